use std::sync::{Arc, LazyLock};

use recre8::host::IMPORT_MODULE;
use recre8_cartridge::backtrace::instrument;
use recre8_cartridge::prepare::{Prepared, can_be_copied, prepare};
use recre8_machine::AssetSwap;
use wasmi::{CompilationMode, Config, Engine, ExternType, Linker, Module};

use crate::imports::{self, State};
use crate::limits::{MAX_CALL_DEPTH, MAX_LOCALS, MAX_VALUE_STACK_BYTES, MAX_WASM_BYTES};

/// Why a wasm file can't be run as a cart.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is past [`MAX_WASM_BYTES`].
    #[error("the cart has {} KiB of code and data, and the limit is {} KiB; drop some dependencies or data", .0 / 1024, MAX_WASM_BYTES / 1024)]
    TooLarge(usize),
    /// It is not valid Wasm 2.0.
    #[error("the cart is not valid wasm ({0}); build it again, or ask for a fresh copy")]
    Invalid(String),
    /// It imports from a later version of the ABI.
    #[error(
        "the cart was built for a newer ABI, {0}, and this console has {IMPORT_MODULE}; update Recre8"
    )]
    NewerAbi(String),
    /// It imports something that the console does not have.
    #[error("the cart imports `{module}::{name}`, which this console does not have; {}", if module == IMPORT_MODULE { "update Recre8" } else { "a cart gets only Recre8's calls, so remove the dependency that wants it" })]
    UnknownImport {
        /// The module that it imports from.
        module: String,
        /// The name of the import.
        name: String,
    },
    /// It lacks an export, or has it with the wrong type.
    #[error(
        "the cart does not export `{0}` as the ABI asks; in Rust, name the game in `game!(...)`"
    )]
    MissingExport(&'static str),
}

/// A cart's wasm, checked and compiled. Clones share it, on any thread.
#[derive(Clone)]
pub struct WasmCart {
    pub(crate) compiled: Arc<Compiled>,
    pub(crate) asset_swap: Option<AssetSwap>,
}

pub(crate) struct Compiled {
    pub module: Module,
    pub linker: Linker<State>,
    pub globals: Vec<String>,
    /// The cart as it was built, with its debug information, if it keeps a list of its calls.
    pub debug_wasm: Option<Box<[u8]>>,
    /// Worked out at the first snapshot, since it reads all of the code again.
    pub can_be_copied: LazyLock<bool, Box<dyn FnOnce() -> bool + Send>>,
}

impl WasmCart {
    /// Checks and compiles a wasm file. None of its code runs.
    ///
    /// # Errors
    ///
    /// If it is too large, is not valid, or does not fit the ABI.
    pub fn load(wasm: &[u8]) -> Result<Self, LoadError> {
        if wasm.len() > MAX_WASM_BYTES {
            return Err(LoadError::TooLarge(wasm.len()));
        }
        Self::compile(wasm, None)
    }

    /// Like [`load`](Self::load), for a build of the user's own that has debug information. It runs a little
    /// slower, and its crashes have backtraces. Its size is not checked.
    ///
    /// # Errors
    ///
    /// If it is not valid, or does not fit the ABI.
    #[doc(hidden)]
    pub fn load_with_backtraces(wasm: &[u8]) -> Result<Self, LoadError> {
        Self::compile(&instrument(wasm).map_err(|error| invalid(&error))?, Some(wasm.into()))
    }

    /// The same code, with other assets than it was built with.
    #[doc(hidden)]
    #[must_use]
    pub fn with_assets(&self, swap: AssetSwap) -> Self {
        Self { compiled: self.compiled.clone(), asset_swap: Some(swap) }
    }

    fn compile(wasm: &[u8], debug_wasm: Option<Box<[u8]>>) -> Result<Self, LoadError> {
        if !wasm.starts_with(b"\0asm\x01\0\0\0") {
            return Err(LoadError::Invalid("it does not start as a wasm module does".into()));
        }
        let prepared = prepare(wasm).map_err(|error| invalid(&error))?;
        if prepared.locals > MAX_LOCALS {
            return Err(LoadError::Invalid(format!("its functions have over {MAX_LOCALS} locals")));
        }
        let engine = Engine::new(config().wasm_multi_memory(debug_wasm.is_some()));
        let module = Module::new(&engine, &prepared.wasm).map_err(|error| invalid(&error))?;
        check_imports(&module)?;
        check_exports(&module)?;
        let linker = imports::linker(&engine).map_err(|error| invalid(&error))?;
        let Prepared { wasm, globals, .. } = prepared;
        let can_be_copied =
            LazyLock::new(Box::new(move || can_be_copied(&wasm).unwrap_or(false)) as Box<_>);
        let compiled = Arc::new(Compiled { module, linker, globals, debug_wasm, can_be_copied });
        Ok(Self { compiled, asset_swap: None })
    }
}

fn invalid(error: &dyn std::error::Error) -> LoadError {
    LoadError::Invalid(error.to_string().lines().next().unwrap_or_default().into())
}

fn config() -> Config {
    let mut config = Config::default();
    config
        .consume_fuel(true)
        // Lazy compilation charges a function's first call, which would tie the budget to history.
        .compilation_mode(CompilationMode::Eager)
        .allow_start_fn(false)
        // Its results differ between processors.
        .wasm_relaxed_simd(false)
        .set_max_recursion_depth(MAX_CALL_DEPTH)
        .set_max_stack_height(MAX_VALUE_STACK_BYTES);
    config
}

fn check_imports(module: &Module) -> Result<(), LoadError> {
    let version = |module: &str| module.strip_prefix("recre8_v")?.parse::<u32>().ok();
    let short = |text: &str| text.chars().take(80).collect();
    if let Some(newer) =
        module.imports().find(|import| version(import.module()) > version(IMPORT_MODULE))
    {
        return Err(LoadError::NewerAbi(short(newer.module())));
    }
    let unknown = module.imports().find(|import| {
        import.module() != IMPORT_MODULE
            || !imports::NAMES.contains(&import.name())
            || import.ty().func().is_none()
    });
    unknown.map_or(Ok(()), |import| {
        Err(LoadError::UnknownImport { module: short(import.module()), name: short(import.name()) })
    })
}

fn check_exports(module: &Module) -> Result<(), LoadError> {
    for (name, required) in [("recre8_update", true), ("recre8_draw", true), ("recre8_boot", false)]
    {
        match module.get_export(name) {
            Some(ExternType::Func(kind))
                if kind.params().is_empty() && kind.results().is_empty() => {}
            None if !required => {}
            _ => return Err(LoadError::MissingExport(name)),
        }
    }
    match module.get_export("memory") {
        Some(ExternType::Memory(_)) => Ok(()),
        _ => Err(LoadError::MissingExport("memory")),
    }
}
