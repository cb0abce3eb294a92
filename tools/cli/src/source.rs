//! Finding the cart that a person named: a bundled name, a project folder, a cartridge or a wasm file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use recre8::Cart;
use recre8_machine::{Native, Program};
use recre8_sandbox::limits::MAX_CARTRIDGE_BYTES;
use recre8_sandbox::{Cartridge, CartridgeError, Details, Sandbox, WasmCart};

use crate::bundled::{self, Bundled};
use crate::project::{Echo, Project};

/// A cart that is ready to power on.
#[derive(Clone)]
pub struct Loaded {
    /// What `recre8 run` takes to find it again.
    pub origin: PathBuf,
    pub details: Details,
    pub code: Code,
    /// Where it was built from, if it was.
    pub project: Option<Project>,
}

#[derive(Clone)]
pub enum Code {
    Native(fn() -> Cart),
    Wasm(WasmCart),
}

impl Code {
    pub fn program(&self) -> Box<dyn Program> {
        match self {
            Self::Native(cart) => Box::new(Native::new(*cart)),
            Self::Wasm(cart) => Box::new(Sandbox::new(cart)),
        }
    }
}

impl From<&Bundled> for Loaded {
    fn from(bundled: &Bundled) -> Self {
        // The id is the package's name, so the game shares its save with a cartridge of it.
        let details = Details::new(&format!("recre8-{}", bundled.name), bundled.title, "");
        Self {
            origin: bundled.name.into(),
            details,
            code: Code::Native(bundled.cart),
            project: None,
        }
    }
}

impl Loaded {
    /// A project or a file comes before a bundled cart of the same name.
    pub fn find(cart: &Path) -> Result<Self> {
        let bundled = bundled::ALL.iter().find(|bundled| cart.as_os_str() == bundled.name);
        match bundled {
            _ if cart.is_file() => Self::from_file(cart),
            Some(bundled) if !cart.join("Cargo.toml").exists() => Ok(bundled.into()),
            _ if cart.is_dir() => Self::from_project(Project::open(cart)?, Echo::Live),
            _ if cart.exists() => Self::from_file(cart),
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

    pub fn from_project(project: Project, echo: Echo) -> Result<Self> {
        let loaded = Self::from_wasm(&project.compile(echo)?, &project.folder)?;
        Ok(Self { project: Some(project), ..loaded })
    }

    pub fn from_file(path: &Path) -> Result<Self> {
        Self::from_wasm(&read_cart_to_play(path)?.wasm, path)
    }

    /// `origin` names the cart in errors, and stands in for the details that it lacks.
    pub fn from_wasm(wasm: &[u8], origin: &Path) -> Result<Self> {
        let code = Code::Wasm(WasmCart::load(wasm).with_context(|| origin.display().to_string())?);
        Ok(Self {
            origin: origin.into(),
            details: details_or_name(wasm, origin),
            code,
            project: None,
        })
    }

    /// A name for files about this cart.
    pub fn file_stem(&self) -> String {
        let words = self
            .details
            .title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        if stem.is_empty() { "cart".into() } else { stem }
    }
}

pub fn details_or_name(wasm: &[u8], origin: &Path) -> Details {
    let (found, name) =
        (Details::read(wasm), origin.file_stem().unwrap_or_default().to_string_lossy());
    let or_name = |text: &str| if text.is_empty() { name.to_string() } else { text.into() };
    Details::new(&or_name(&found.id), &or_name(&found.title), &found.author)
}

/// Reads a cartridge, or a wasm file as a cartridge with no label or source.
pub fn read_cart_file(path: &Path) -> Result<Cartridge> {
    read_with(path, Cartridge::decode)
}

/// The same, but sooner, for leaving the source packed.
pub fn read_cart_to_play(path: &Path) -> Result<Cartridge> {
    read_with(path, Cartridge::decode_without_source)
}

fn read_with(
    path: &Path,
    decode: fn(&[u8]) -> Result<Cartridge, CartridgeError>,
) -> Result<Cartridge> {
    let file = recre8_files::read(path, MAX_CARTRIDGE_BYTES as u64)?;
    if file.starts_with(b"\0asm") || has_ending(path, "wasm") && !file.starts_with(b"\x89PNG") {
        return Ok(Cartridge::new(file, Default::default(), Vec::new()));
    }
    if has_ending(path, "p8") || path.to_string_lossy().to_lowercase().ends_with(".p8.png") {
        bail!(
            "{0} is a PICO-8 cart, whose Lua Recre8 doesn't run; take its art and sound with `recre8 new DIR --from {0}`",
            path.display()
        );
    }
    decode(&file).with_context(|| path.display().to_string())
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
