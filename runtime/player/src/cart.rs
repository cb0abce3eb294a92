//! A cart that is ready to play.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use recre8::Cart;
use recre8_cartridge::Details;
use recre8_machine::replay::CartName;
use recre8_machine::{AssetSwap, Native, Program};
use recre8_sandbox::{LoadError, Sandbox, WasmCart};

use crate::cart_file::read_cart_to_play;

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
    /// Something other than a cart that runs on the console, such as the player of a sound file.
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

/// The details in `wasm`, with the name of the file `origin` for an id or a title that it lacks.
pub fn details_or_name(wasm: &[u8], origin: &Path) -> Details {
    let name = origin.file_stem().unwrap_or_default().to_string_lossy();
    let from_name = Details::new(&name, &name, "");
    let mut details = Details::read(wasm);
    if details.id.is_empty() {
        details.id = from_name.id;
    }
    if details.title.is_empty() {
        details.title = from_name.title;
    }
    details
}
