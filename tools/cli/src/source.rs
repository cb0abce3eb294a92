//! Finding the cart that a person named: a bundled name, a project folder, a cartridge or a wasm file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use recre8_player::Loaded;
use recre8_project::{Echo, Project, load_project};

use crate::bundled::{self, Bundled};

pub enum Source {
    Bundled(&'static Bundled),
    Project(Box<Project>),
    File(PathBuf),
}

impl Source {
    /// A project or a file comes before a bundled cart of the same name.
    pub fn find(cart: &Path) -> Result<Self> {
        let bundled = bundled::ALL.iter().find(|bundled| cart.as_os_str() == bundled.name);
        match bundled {
            _ if cart.is_file() => Ok(Self::File(cart.into())),
            Some(bundled) if !cart.join("Cargo.toml").exists() => Ok(Self::Bundled(bundled)),
            _ if cart.is_dir() => Ok(Self::Project(Box::new(Project::open(cart)?))),
            _ if cart.exists() => Ok(Self::File(cart.into())),
            _ => {
                let names: Vec<_> = bundled::ALL.iter().map(|bundled| bundled.name).collect();
                bail!(
                    "there is no file, folder or bundled cart called {}; the bundled ones are {}",
                    cart.display(),
                    names.join(", ")
                )
            }
        }
    }

    pub fn load(&self) -> Result<Loaded> {
        match self {
            Self::Bundled(bundled) => Ok(bundled.load()),
            Self::Project(project) => load_project(project, Echo::Live),
            Self::File(path) => Loaded::from_file(path),
        }
    }

    pub fn project(&self) -> Option<&Project> {
        match self {
            Self::Project(project) => Some(project),
            _ => None,
        }
    }
}
