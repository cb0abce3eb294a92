//! Building a project again and again, as quickly as each edit allows.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use recre8_files::terminal;
use recre8_machine::AssetSwap;

use crate::asset_script::AssetScript;
use crate::cargo::Echo;
use crate::freshness::Record;
use crate::inputs::package_of;
use crate::project::Project;

/// These undo parts of the shipping profile. A profile of its own would build the build script and its
/// importers a second time.
const RUSTFLAGS: [&str; 2] = ["--cfg=recre8_debug", "-Clinker-plugin-lto=no"];
const OWN_FLAGS: [&str; 5] = [
    "-Clto=off",
    "-Copt-level=2",
    "-Ccodegen-units=256",
    "-Cdebuginfo=line-tables-only",
    "-Cstrip=none",
];

/// What a [`Builder`] has made.
pub enum QuickBuild {
    /// The cart as wasm, with debug information. It gives the frames that the shipped cart does.
    Wasm(Vec<u8>),
    /// Only assets have changed since the last wasm, and not so as to change any Rust.
    Assets(AssetSwap),
}

/// Makes quick builds of one project.
pub struct Builder {
    project: Project,
    last: Option<LastBuild>,
    has_tried: bool,
}

struct LastBuild {
    record: Record,
    script: Option<AssetScript>,
    /// The files that the compiler itself read, as text.
    compiled_files: String,
}

impl Builder {
    /// A builder that has built nothing yet.
    pub fn new(project: Project) -> Self {
        Self { project, last: None, has_tried: false }
    }

    /// The project, as its manifest was at the last build.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Builds the project as it is now.
    pub fn build(&mut self, echo: Echo) -> Result<QuickBuild> {
        if let Some(last) = &self.last {
            let (folder, changed) =
                (self.project.stamp.folder(), self.project.stamp.changed_since(&last.record));
            if changed.iter().all(|file| last.is_only_asset(file, folder))
                && let Some(script) = &last.script
                && let Some(pack) = script.run(folder)
            {
                return Ok(QuickBuild::Assets(AssetSwap::new(&script.pack, &pack)));
            }
            if changed.iter().any(|file| is_setting(file)) {
                self.project = Project::open(&self.project.folder)?;
            }
        } else if self.has_tried {
            // With no good build to compare with, the manifest may have changed.
            self.project = Project::open(&self.project.folder)?;
        }
        self.has_tried = true;
        self.compile(echo).map(QuickBuild::Wasm)
    }

    /// The assets that the next build is likely to swap in, several times sooner. Only that build is sure.
    pub fn preview_assets(&self) -> Option<AssetSwap> {
        let script = self.last.as_ref()?.script.as_ref()?;
        Some(AssetSwap::new(&script.pack, &script.preview(self.project.stamp.folder())?))
    }

    fn compile(&mut self, echo: Echo) -> Result<Vec<u8>> {
        let kept = self.project.target_folder.join("recre8").join("incremental");
        let own_flags = OWN_FLAGS
            .map(String::from)
            .into_iter()
            .chain([format!("-Cincremental={}", kept.display())]);
        let (wasm, built, record) = self.project.compile_with(
            RUSTFLAGS.map(String::from).into(),
            own_flags.collect(),
            echo,
        )?;
        if prints(&wasm) {
            terminal::warning(
                "a cart has no terminal, so `println!` and `dbg!` show nothing; use `recre8::debug::log` or `debug::watch`",
            );
        }
        let list: PathBuf =
            built.wasm.with_file_name("deps").join(built.wasm.file_name().unwrap_or_default());
        let compiled_files = fs::read_to_string(list.with_extension("d")).ok();
        let script = built
            .script
            .filter(|_| compiled_files.is_some())
            .and_then(|(program, out)| AssetScript::new(program, &out));
        self.last =
            Some(LastBuild { record, script, compiled_files: compiled_files.unwrap_or_default() });
        Ok(wasm)
    }
}

impl LastBuild {
    /// Whether `file` can reach the cart in `folder` only through its build script.
    fn is_only_asset(&self, file: &Path, folder: &Path) -> bool {
        let name = file.file_name().unwrap_or_default().to_string_lossy().replace(' ', "\\ ");
        let is_code =
            name.ends_with(".rs") || is_setting(file) || self.compiled_files.contains(&name);
        !is_code && package_of(file).is_none_or(|package| package == folder)
    }
}

fn is_setting(file: &Path) -> bool {
    file.ends_with("Cargo.toml") || file.ends_with(".cargo/config.toml")
}

/// Whether the linker has kept the standard library's printing, by the names of the functions.
fn prints(wasm: &[u8]) -> bool {
    let is_print = |name: &str| {
        name.contains("stdio") && (name.ends_with("_print") || name.ends_with("_eprint"))
    };
    recre8_cartridge::backtrace::function_names(wasm).any(is_print)
}
