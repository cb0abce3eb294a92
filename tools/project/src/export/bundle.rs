//! A game for macOS, which is a folder.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use recre8_cartridge::{Details, ExportedGame};
use recre8_files::{DRAFT_PREFIX, terminal, write_atomic, write_program};
use recre8_machine::Picture;

use super::icons;
use crate::sources::is_exported_app;
use crate::tree::Tree;
use crate::web::html;

/// The executable's path in the bundle.
pub const PROGRAM: &str = "Contents/MacOS/game";
/// What `codesign` adds.
const SEAL: &str = "Contents/_CodeSignature/CodeResources";

/// `game` is an [`ExportedGame`] that has no player in it.
pub fn files(player: &[u8], game: Vec<u8>, details: &Details, label: &Picture) -> Result<Tree> {
    let id = details.id.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let holes = [("title", html::escape(&details.title)), ("id", id)];
    let mut files = Tree::from([
        (PROGRAM.into(), player.into()),
        (format!("Contents/{}", ExportedGame::IN_BUNDLE), game),
        ("Contents/Resources/game.icns".into(), icons::icns(label)?),
        ("Contents/Info.plist".into(), html::fill(include_str!("Info.plist"), &holes).into()),
    ]);
    if cfg!(target_os = "macos")
        && let Err(error) = sign(&mut files)
    {
        terminal::warning(format_args!(
            "the app is not signed, so another Mac may refuse it: {error}"
        ));
    }
    Ok(files)
}

/// Signs it in nobody's name. macOS calls a download with no signature at all damaged.
fn sign(files: &mut Tree) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let app = folder.path().join("game.app");
    write_files(files, &app)?;
    let signed = Command::new("codesign").args(["--force", "--sign", "-"]).arg(&app).output()?;
    ensure!(signed.status.success(), "{}", String::from_utf8_lossy(&signed.stderr).trim());
    for path in [PROGRAM, SEAL] {
        files.insert(path.into(), fs::read(app.join(path))?);
    }
    Ok(())
}

/// Fails unless `app` is missing, or an earlier export. No flag makes it replace another folder.
pub fn check_replaceable(app: &Path) -> Result<()> {
    if app.symlink_metadata().is_ok() && !is_exported_app(app) {
        bail!(
            "{} is there already, and is not a game that Recre8 exported; name another app",
            app.display()
        );
    }
    Ok(())
}

pub fn write(files: &Tree, app: &Path) -> Result<()> {
    check_replaceable(app)?;
    let write = || -> Result<()> {
        let folder = std::path::absolute(app)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder)?;
        write_files(files, &draft.path().join("new"))?;
        let old = draft.path().join("old");
        if app.exists() {
            fs::rename(app, &old)?;
        }
        fs::rename(draft.path().join("new"), app).inspect_err(|_| drop(fs::rename(&old, app)))?;
        Ok(())
    };
    write().with_context(|| format!("can't write {}; choose another place", app.display()))
}

fn write_files(files: &Tree, app: &Path) -> Result<()> {
    for (path, bytes) in files {
        let write = if path == PROGRAM { write_program } else { write_atomic };
        write(&app.join(path), bytes)?;
    }
    Ok(())
}
