//! A project's builds, loaded for playing.

use std::sync::Arc;

use anyhow::{Context, Result};
use recre8_machine::AssetSwap;
use recre8_player::Loaded;

use crate::builder::{Builder, QuickBuild};
use crate::cargo::Echo;
use crate::project::Project;

/// Builds `project` as it would ship.
pub fn load_project(project: &Project, echo: Echo) -> Result<Loaded> {
    let loaded = Loaded::from_wasm(&project.compile(echo)?, &project.folder)?;
    Ok(Loaded { project: Some(project.folder.clone()), ..loaded })
}

/// A project's quick builds, as carts.
pub struct QuickCarts {
    builder: Builder,
    /// The last build that ran the compiler. Later ones only swap its assets.
    compiled: Option<Loaded>,
    swap: Option<AssetSwap>,
}

impl QuickCarts {
    /// Nothing is built until [`build`](Self::build) is called.
    pub fn new(project: Project) -> Self {
        Self { builder: Builder::new(project), compiled: None, swap: None }
    }

    /// The assets that the last build swapped in, if it took no compiler.
    pub fn swap(&self) -> Option<&AssetSwap> {
        self.swap.as_ref()
    }

    /// The last build, with the assets of [`Builder::preview_assets`].
    pub fn preview(&mut self) -> Option<Loaded> {
        let (compiled, swap) = (self.compiled.as_ref()?, self.builder.preview_assets()?);
        Some(compiled.with_assets(self.swap.insert(swap).clone()))
    }

    /// Builds the project as it is now.
    pub fn build(&mut self, echo: Echo) -> Result<Loaded> {
        self.swap = None;
        let wasm = match self.builder.build(echo)? {
            QuickBuild::Wasm(wasm) => wasm,
            QuickBuild::Assets(swap) => {
                self.swap = Some(swap.clone());
                return Ok(self
                    .compiled
                    .as_ref()
                    .context("the last build could not be loaded")?
                    .with_assets(swap));
            }
        };
        self.compiled = None;
        let project = self.builder.project().clone();
        let mut cart = Loaded::from_wasm_with_backtraces(&wasm, &project.folder)?;
        cart.project = Some(project.folder.clone());
        cart.shipping_build = Some(Arc::new(move || load_project(&project, Echo::Afterwards)));
        Ok(self.compiled.insert(cart).clone())
    }
}
