//! A cart that is ready to play, and reading one from a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use recre8::Cart;
use recre8_cartridge::limits::MAX_CARTRIDGE_BYTES;
use recre8_cartridge::{Cartridge, CartridgeError, Details};
use recre8_machine::replay::CartName;
use recre8_machine::{AssetSwap, Native, Program};
use recre8_sandbox::{LoadError, Sandbox, WasmCart};

/// A cart that is ready to power on.
#[derive(Clone)]
pub struct Loaded {
    /// What `recre8 run` takes to find it again.
    pub origin: PathBuf,
    /// Its id, title and author.
    pub details: Details,
    /// What runs.
    pub code: Code,
    /// The folder that it was built from, if it was.
    pub project: Option<PathBuf>,
    /// If this is a quick build, which runs more instructions, makes the build that would be shipped.
    pub shipping_build: Option<MakeCart>,
}

/// Makes a cart, which may take a while.
pub type MakeCart = Arc<dyn Fn() -> Result<Loaded> + Send + Sync>;

/// A cart's code.
#[derive(Clone)]
pub enum Code {
    /// Linked into this program.
    Native(fn() -> Cart),
    /// Run in the sandbox.
    Wasm(WasmCart),
    /// No cart, but something else that runs on the console, such as the player of a sound file.
    Made(Arc<dyn Fn() -> Box<dyn Program> + Send + Sync>),
}

impl Code {
    /// A new instance of it.
    pub fn program(&self) -> Box<dyn Program> {
        match self {
            Self::Native(cart) => Box::new(Native::new(*cart)),
            Self::Wasm(cart) => Box::new(Sandbox::new(cart)),
            Self::Made(make) => make(),
        }
    }
}

impl Loaded {
    /// Reads a cartridge or a wasm file.
    pub fn from_file(path: &Path) -> Result<Self> {
        Self::from_wasm(&read_cart_to_play(path)?.wasm, path)
    }

    /// `origin` names the cart in errors, and stands in for the details that it lacks.
    pub fn from_wasm(wasm: &[u8], origin: &Path) -> Result<Self> {
        Self::load(wasm, origin, WasmCart::load)
    }

    /// The same, for a build of the user's own that has debug information.
    pub fn from_wasm_with_backtraces(wasm: &[u8], origin: &Path) -> Result<Self> {
        Self::load(wasm, origin, WasmCart::load_with_backtraces)
    }

    /// The same cart, with other assets than it was built with.
    pub fn with_assets(&self, swap: AssetSwap) -> Self {
        match &self.code {
            Code::Wasm(cart) => Self { code: Code::Wasm(cart.with_assets(swap)), ..self.clone() },
            Code::Native(_) | Code::Made(_) => self.clone(),
        }
    }

    fn load(
        wasm: &[u8],
        origin: &Path,
        load: fn(&[u8]) -> Result<WasmCart, LoadError>,
    ) -> Result<Self> {
        let code = Code::Wasm(load(wasm).with_context(|| origin.display().to_string())?);
        Ok(Self {
            origin: origin.into(),
            details: details_or_name(wasm, origin),
            code,
            project: None,
            shipping_build: None,
        })
    }

    /// How a recording names this cart.
    pub fn name(&self) -> CartName {
        CartName::new(&self.details.id, &self.details.title)
    }
}

pub fn details_or_name(wasm: &[u8], origin: &Path) -> Details {
    let (found, name) =
        (Details::read(wasm), origin.file_stem().unwrap_or_default().to_string_lossy());
    let or_name = |text: &str| if text.is_empty() { name.to_string() } else { text.into() };
    let mut details = Details::new(&or_name(&found.id), &or_name(&found.title), &found.author);
    details.forbids_rewinding = found.forbids_rewinding;
    details.keeps_author_keys = found.keeps_author_keys;
    details
}

/// Reads a cartridge, or a wasm file as a cartridge with no label or source.
pub fn read_cart_file(path: &Path) -> Result<Cartridge> {
    cart_from_bytes(path, read(path)?)
}

/// The same, for a file that has been read.
pub fn cart_from_bytes(path: &Path, file: Vec<u8>) -> Result<Cartridge> {
    decode_with(path, file, Cartridge::decode)
}

/// The same as [`read_cart_file`], but sooner, for leaving the source packed.
pub fn read_cart_to_play(path: &Path) -> Result<Cartridge> {
    decode_with(path, read(path)?, Cartridge::decode_without_source)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(recre8_files::read(path, MAX_CARTRIDGE_BYTES as u64)?)
}

fn decode_with(
    path: &Path,
    file: Vec<u8>,
    decode: fn(&[u8]) -> Result<Cartridge, CartridgeError>,
) -> Result<Cartridge> {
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
