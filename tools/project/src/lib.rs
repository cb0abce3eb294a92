//! Making, building and watching a cart's Cargo project, and exporting a cart as a web page or a program. This crate is
//! only for Recre8's own programs.
//!
//! ```no_run
//! use recre8_project::{Echo, Origin, Project};
//!
//! let folder = std::path::Path::new("my-game");
//! recre8_project::create(folder, Origin::Template("platformer"))?;
//! let wasm = Project::open(folder)?.compile(Echo::Live)?;
//! # anyhow::Ok(())
//! ```

mod asset_script;
mod builder;
mod cargo;
#[cfg(feature = "player")]
mod carts;
mod dependencies;
mod embedded;
#[cfg(feature = "export")]
pub mod export;
mod freshness;
mod head_start;
mod importers;
mod inputs;
mod kept;
mod kit;
mod manifest;
pub mod native_tests;
mod new;
mod portable_names;
mod project;
mod rustflags;
mod sources;
mod tree;
mod watch;
pub mod web;

pub use builder::{Builder, QuickBuild};
pub use cargo::{CompileError, Echo, cargo};
#[cfg(feature = "player")]
pub use carts::{QuickCarts, load_project};
pub use new::{Origin, create, unpack};
pub use project::Project;
pub use watch::Watcher;

/// What carts are built for.
const TARGET: &str = "wasm32-unknown-unknown";
