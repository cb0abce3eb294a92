//! `recre8 build` and `recre8 unpack`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use recre8_files::{check_writable, write_atomic};
use recre8_machine::Picture;
use recre8_sandbox::{Cartridge, Details};

use crate::args::{BuildArgs, Format};
use crate::project::{Echo, Project};
use crate::source::{Loaded, read_cart_file};
use crate::{label, terminal, tree, web};

pub fn build(args: &BuildArgs) -> Result<()> {
    let project = if args.cart.is_file() { None } else { Some(Project::open(&args.cart)?) };
    let (path, format) = match (&args.output, &project) {
        (Some(output), _) => output.clone(),
        (None, Some(project)) => (default_output(project)?, Format::Cartridge),
        (None, None) => bail!(
            "{} is already built; say what to make of it, as in `-o game.html`",
            args.cart.display()
        ),
    };
    check_writable(&path)?;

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
    let file = match format {
        Format::Wasm => cartridge.wasm,
        Format::Page => web::page(&cart, &cartridge.wasm, &cartridge.label)?,
        Format::Cartridge => {
            if args.no_source {
                cartridge.source.clear();
            } else if let Some(project) = &project {
                cartridge.source = project.sources(&path)?;
            }
            cartridge.encode().with_context(|| path.display().to_string())?
        }
    };
    write_atomic(&path, &file)?;
    terminal::output(format_args!("Wrote {} ({} KiB)", path.display(), file.len().div_ceil(1024)));
    Ok(())
}

/// Nobody named this file, so it replaces only an earlier cartridge.
fn default_output(project: &Project) -> Result<PathBuf> {
    let path = project.folder.join(format!("{}.png", project.name));
    if path.exists() && read_cart_file(&path).is_err() {
        bail!(
            "{} is there already, and is not a cartridge; name another file with -o",
            path.display()
        );
    }
    Ok(path)
}

pub fn take_label(cart: &Loaded, project: Option<&Project>) -> Result<Picture> {
    let replay = project
        .map(|project| project.folder.join("tests/label.replay"))
        .filter(|path| path.exists());
    let replay = replay.as_deref().map(recre8_test::read_replay).transpose()?;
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
    tree::write_new(
        &source.iter().map(|file| (file.path().into(), file.bytes().into())).collect(),
        folder,
    )?;
    terminal::output(format_args!("Unpacked {} files into {}", source.len(), folder.display()));
    terminal::output(
        "Nothing was built. Building runs a project's code outside the sandbox, so read a stranger's first.",
    );
    Ok(())
}
