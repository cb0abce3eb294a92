//! `recre8 build` and `recre8 unpack`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use recre8_cartridge::{Cartridge, Details};
use recre8_files::{terminal, write_atomic};
use recre8_machine::Picture;
use recre8_player::{Loaded, OutputGuard, OutputKind, label, read_cart_file, read_replay};
use recre8_project::export::{self, Platform, Program};
use recre8_project::{Echo, Project, web};

use crate::args::{BuildArgs, Format};

pub fn build(args: &BuildArgs, format: Format) -> Result<()> {
    let project = if args.cart.is_file() { None } else { Some(Project::open(&args.cart)?) };
    let path = output_path(args, project.as_ref())?;
    check_output(args, &path, format)?;

    let mut cartridge = match &project {
        Some(project) => {
            Cartridge::new(project.compile(Echo::Live)?, Picture::default(), Vec::new())
        }
        None => read_cart_file(&args.cart)?,
    };
    let cart = Loaded::from_wasm(&cartridge.wasm, &args.cart)?;
    // Otherwise the save of a cart that says nothing of itself would change with its file's name.
    if Details::read(&cartridge.wasm) != cart.details {
        cart.details.append_to(&mut cartridge.wasm);
    }
    if format != Format::Wasm && cartridge.label == Picture::default() {
        cartridge.label = take_label(&cart, project.as_ref())?;
    }
    let write = |file: &[u8]| write_atomic(&path, file).map(|()| file.len());
    let size = match format {
        Format::Wasm => write(&cartridge.wasm)?,
        Format::Page => write(web::page(&cartridge, &cache_folder()?)?.as_bytes())?,
        Format::PageZip => write(&export::zip_page(&web::page(&cartridge, &cache_folder()?)?)?)?,
        Format::Program(platform) => {
            Program::new(&cartridge, platform, &cache_folder()?)?.write(&path)?
        }
        Format::ProgramZip(platform) => {
            write(&Program::new(&cartridge, platform, &cache_folder()?)?.zip()?)?
        }
        Format::Cartridge => {
            if args.no_source {
                cartridge.source.clear();
            } else if let Some(project) = &project {
                cartridge.source = project.sources(&path)?;
            }
            write(&cartridge.encode().with_context(|| path.display().to_string())?)?
        }
    };
    terminal::output(format_args!("Wrote {} ({} KiB)", path.display(), size.div_ceil(1024)));
    Ok(())
}

fn output_path(args: &BuildArgs, project: Option<&Project>) -> Result<PathBuf> {
    Ok(match (&args.output, project, args.platform) {
        (Some(path), ..) => path.clone(),
        (None, Some(project), None) => project.folder.join(format!("{}.png", project.name)),
        (None, Some(project), Some(platform)) => {
            project.folder.join(platform.file_name(&project.name))
        }
        (None, None, Some(platform)) => {
            let stem = args.cart.file_stem().unwrap_or_default().to_string_lossy();
            args.cart.with_file_name(platform.file_name(&stem))
        }
        (None, None, None) => bail!(
            "{} is already built; say what to make of it, as in `-o game.html`",
            args.cart.display()
        ),
    })
}

fn check_output(args: &BuildArgs, path: &Path, format: Format) -> Result<()> {
    let kind = match format {
        Format::Cartridge => OutputKind::Cartridge,
        Format::Wasm => OutputKind::Wasm,
        Format::Page => OutputKind::Page,
        Format::PageZip | Format::ProgramZip(_) => OutputKind::Archive,
        Format::Program(Platform::MacOs) => return export::check_bundle_replaceable(path),
        Format::Program(_) => OutputKind::Program,
    };
    let mut guard = OutputGuard::new(args.force);
    guard.protect(&args.cart);
    guard.allow(path, kind)
}

/// Where the console's own builds are kept between exports.
pub fn cache_folder() -> Result<PathBuf> {
    recre8_desktop::cache_dir()
        .context("there is no home folder to keep the console's builds in; set XDG_CACHE_HOME")
}

pub fn take_label(cart: &Loaded, project: Option<&Project>) -> Result<Picture> {
    let replay = project
        .map(|project| project.folder.join("tests/label.replay"))
        .filter(|path| path.exists());
    let replay = replay.as_deref().map(read_replay).transpose()?;
    Ok(label::take(&cart.code, replay).unwrap_or_else(|crash| {
        terminal::warning(format_args!("the label is a plain one, because {crash}"));
        label::plain()
    }))
}

pub fn unpack(cartridge: &Path, folder: &Path) -> Result<()> {
    let source = read_cart_file(cartridge)?.source;
    if source.is_empty() {
        bail!(
            "{} holds no source; ask its author for a cartridge built without --no-source",
            cartridge.display()
        );
    }
    recre8_project::unpack(&source, folder)?;
    terminal::output(format_args!("Unpacked {} files into {}", source.len(), folder.display()));
    terminal::output(
        "Nothing was built. Building runs a project's code outside the sandbox, so read a stranger's first.",
    );
    Ok(())
}
