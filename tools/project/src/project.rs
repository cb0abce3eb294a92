//! A cart's Cargo project.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use cargo_metadata::{MetadataCommand, Package};
use recre8_cartridge::limits::MAX_MEMORY_BYTES;
use recre8_cartridge::{Details, SourceFile};

use crate::cargo::{self, Built, Echo, WasmBuild};
use crate::freshness::{Record, Stale, Stamp};
use crate::sources::Sources;
use crate::{dependencies, head_start, importers, rustflags};

/// Overflow is checked because it is under `cargo test`, and the two must agree.
const CART_PROFILE: &[&str] = &["overflow-checks=true"];

/// A cart's Cargo project.
#[derive(Clone)]
pub struct Project {
    /// As the user gave it.
    pub folder: PathBuf,
    /// The package's name.
    pub name: String,
    /// What its manifest says of the game.
    pub details: Details,
    /// Where cargo builds it.
    pub target_folder: PathBuf,
    workspace_folder: PathBuf,
    pub(crate) stamp: Stamp,
}

impl Project {
    /// Reads the manifest in `folder`.
    pub fn open(folder: &Path) -> Result<Self> {
        let manifest = folder.join("Cargo.toml");
        if !manifest.is_file() {
            bail!(
                "{} has no Cargo.toml, so it is not a project; make one with `recre8 new`",
                folder.display()
            );
        }
        let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec().map_err(
            |error| match error {
                cargo_metadata::Error::Io(cause) => cargo::not_runnable(&cause),
                cargo_metadata::Error::CargoMetadata { stderr } => {
                    anyhow!("cargo can't read {}:\n{}", manifest.display(), stderr.trim_end())
                }
                other => other.into(),
            },
        )?;
        let same_file = |other: &Path| other.canonicalize().ok() == manifest.canonicalize().ok();
        let package =
            metadata.packages.iter().find(|package| same_file(package.manifest_path.as_std_path()));
        let package = package.with_context(|| {
            format!("{} is a workspace; name the folder of one cart in it", folder.display())
        })?;

        let name = package.name.to_string();
        Ok(Self {
            folder: folder.into(),
            details: details(package).with_context(|| manifest.display().to_string())?,
            stamp: Stamp::new(
                package.manifest_path.with_file_name("").as_std_path().components().collect(),
                &name,
                metadata.target_directory.as_std_path(),
            ),
            name,
            target_folder: metadata.target_directory.clone().into(),
            workspace_folder: metadata.workspace_root.clone().into(),
        })
    }

    /// The cart as wasm to ship, with its details.
    pub fn compile(&self, echo: Echo) -> Result<Vec<u8>> {
        Ok(self.compile_with(cargo::home_remap().into_iter().collect(), Vec::new(), echo)?.0)
    }

    /// `rustflags` are for every crate in the cart, and `own_flags` for the project's alone.
    pub(crate) fn compile_with(
        &self,
        rustflags: Vec<String>,
        own_flags: Vec<String>,
        echo: Echo,
    ) -> Result<(Vec<u8>, Built, Record)> {
        importers::enable(&self.folder)?;
        let rustflags =
            rustflags::for_project(&self.folder)?.into_iter().chain(rustflags).collect();
        let build = WasmBuild {
            profile: CART_PROFILE,
            rustflags,
            own_flags,
            max_memory_bytes: MAX_MEMORY_BYTES,
        };
        let _lock = self.stamp.lock()?;
        head_start::give(&self.folder, head_start::WASM, |blank| {
            let for_blank = WasmBuild { own_flags: Vec::new(), ..build.clone() };
            cargo::build_wasm(blank, &for_blank, echo).map(drop)
        });
        let (built, record) = self.stamp.build(|stale| {
            self.forget_builds(stale);
            cargo::build_wasm(&self.folder, &build, echo)
        })?;
        let mut wasm = recre8_files::read(&built.wasm, u64::MAX)?;
        if let Some(problem) = dependencies::explain_imports(cargo::cargo(&self.folder), &wasm) {
            bail!(problem);
        }
        self.details.append_to(&mut wasm);
        Ok((wasm, built, record))
    }

    /// The files that were last [compiled](Self::compile), for a cartridge to carry. It leaves out
    /// `output`, hidden files, what `.gitignore` names, build output and other cartridges.
    pub fn sources(&self, output: &Path) -> Result<Vec<SourceFile>> {
        let Self { folder, target_folder, workspace_folder, .. } = self;
        let files = Sources { folder, target_folder, workspace_folder }.collect(output)?;
        if !self.stamp.is_current() {
            bail!("{} changed while it was being built; build it again", folder.display());
        }
        Ok(files)
    }

    /// What makes `cargo clean` fail makes the build fail too, with a better message.
    fn forget_builds(&self, stale: Stale) {
        let clean = |name: &str| {
            let mut command = cargo::cargo(&self.folder);
            command.args(["clean", "--package", name]);
            command
        };
        let names = match &stale {
            Stale::Unknown => vec![self.name.clone()],
            Stale::Packages(folders) => {
                folders.iter().filter_map(|folder| package_name(folder)).collect()
            }
        };
        for name in names {
            let mut wasm = clean(&name);
            cargo::use_profile(&mut wasm, CART_PROFILE);
            let _ = wasm.output();
            // The native tests were built from the same files.
            if matches!(stale, Stale::Packages(_)) {
                let _ = clean(&name).output();
            }
        }
    }
}

/// What `[package.metadata.recre8]` says.
fn details(package: &Package) -> Result<Details> {
    let setting =
        |key: &str| Some(&package.metadata["recre8"][key]).filter(|value| !value.is_null());
    let wrong = |key, value, advice| {
        anyhow!("`{key}` under [package.metadata.recre8] is {value}; {advice}")
    };
    let text = |key, default| {
        setting(key).map_or(Ok(default), |value| {
            value.as_str().ok_or_else(|| wrong(key, value, "put it in quotes"))
        })
    };
    let switch = |key, default| {
        setting(key).map_or(Ok(default), |value| {
            value.as_bool().ok_or_else(|| wrong(key, value, "use true or false, with no quotes"))
        })
    };
    // Cargo's authors may carry addresses, which nobody means to put on a label.
    let author =
        package.authors.first().and_then(|author| author.split('<').next()).unwrap_or_default();
    let name = package.name.as_str();
    let mut details =
        Details::new(text("id", name)?, text("title", name)?, text("author", author)?);
    details.forbids_rewinding = !switch("rewind", true)?;
    details.keeps_author_keys = switch("author_keys", false)?;
    Ok(details)
}

fn package_name(folder: &Path) -> Option<String> {
    let manifest: toml::Table =
        std::fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    Some(manifest.get("package")?.get("name")?.as_str()?.into())
}
