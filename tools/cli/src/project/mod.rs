//! A cart's Cargo project.

mod cargo;
mod importers;
mod sources;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use cargo_metadata::MetadataCommand;
use recre8_sandbox::Details;
use recre8_sandbox::limits::MAX_MEMORY_BYTES;

pub use cargo::{Echo, build_wasm, cargo};

#[derive(Clone)]
pub struct Project {
    /// As the user gave it.
    pub folder: PathBuf,
    /// The package's name.
    pub name: String,
    pub details: Details,
    pub target_folder: PathBuf,
    workspace_folder: PathBuf,
}

impl Project {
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

        let setting = |key: &str, default: &str| match &package.metadata["recre8"][key] {
            serde_json::Value::Null => Ok(default.to_owned()),
            value => value.as_str().map(String::from).with_context(|| {
                format!(
                    "{}: `{key}` under [package.metadata.recre8] is {value}; put it in quotes",
                    manifest.display()
                )
            }),
        };
        let name = package.name.to_string();
        // Cargo's authors may carry addresses, which nobody means to put on a label.
        let author =
            package.authors.first().and_then(|author| author.split('<').next()).unwrap_or_default();
        Ok(Self {
            folder: folder.into(),
            details: Details::new(
                &setting("id", &name)?,
                &setting("title", &name)?,
                &setting("author", author)?,
            ),
            name,
            target_folder: metadata.target_directory.clone().into(),
            workspace_folder: metadata.workspace_root.clone().into(),
        })
    }

    /// The cart as wasm, with its details.
    pub fn compile(&self, echo: Echo) -> Result<Vec<u8>> {
        self.enable_importers()?;
        let mut wasm = build_wasm(&self.folder, cargo::CART_PROFILE, MAX_MEMORY_BYTES, echo)?;
        self.details.append_to(&mut wasm);
        Ok(wasm)
    }
}
