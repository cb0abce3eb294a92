//! The command as a stranger gets it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::project::{share_sdk_build, target_folder};
use crate::support::{Ran, Scratch, repository};

/// A git repository of the working tree, so that uncommitted changes are tested too.
fn copy_repository(to: &Path) {
    let mut walk = ignore::WalkBuilder::new(repository());
    for entry in
        walk.require_git(false).build().map(Result::unwrap).filter(|entry| entry.path().is_file())
    {
        let target = to.join(entry.path().strip_prefix(repository()).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(entry.path(), target).unwrap();
    }
    for arguments in [
        "init -q",
        "add -A",
        "-c user.name=test -c user.email=test -c commit.gpgsign=false commit -qm copy",
    ] {
        Ran::of(Command::new("git").args(arguments.split(' ')).current_dir(to)).succeeds();
    }
}

/// Removes cargo's own clones of the repository called `name`, and returns how many there were.
fn remove_cargos_clones(name: &str) -> usize {
    let home = std::env::var_os("CARGO_HOME")
        .map_or_else(|| std::env::home_dir().unwrap().join(".cargo"), PathBuf::from);
    let clones = ["git/db", "git/checkouts"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(home.join(folder)).unwrap());
    let ours = clones
        .map(Result::unwrap)
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(name));
    ours.map(|entry| fs::remove_dir_all(entry.path()).unwrap()).count()
}

/// Cargo would take a build script's run in an earlier test's clone for fresh, with that clone's path in it.
fn forget_earlier_clones(prefix: &str) {
    let profile = Path::new(env!("CARGO_BIN_EXE_recre8")).parent().unwrap();
    for run in fs::read_dir(profile.join("build")).unwrap().map(Result::unwrap) {
        let fingerprint = profile.join(".fingerprint").join(run.file_name());
        let output = fs::read_to_string(run.path().join("output")).unwrap_or_default();
        if output.contains(prefix) && fingerprint.exists() {
            fs::remove_dir_all(fingerprint).unwrap();
        }
    }
}

#[test]
#[ignore = "builds the command again; `tools/check slow` runs it"]
fn an_installed_command_works_with_its_source_gone() {
    let scratch = Scratch::new();
    const PREFIX: &str = "recre8-install-test-";
    let name = format!("{PREFIX}{}", std::process::id());
    forget_earlier_clones(PREFIX);
    copy_repository(&scratch.path(&name));
    let mut install = Command::new(env!("CARGO"));
    install.args([
        "install",
        "--locked",
        "--debug",
        "--git",
        &format!("file://{}", scratch.path(&name).display()),
    ]);
    install
        .args(["recre8-cli", "--root", "root", "--target-dir", "target"])
        .current_dir(scratch.path(""));
    // These take longest to optimise, and have little to do here.
    for name in ["assets", "cli", "desktop", "player", "project", "studio", "test"] {
        install.arg(format!("--config=profile.dev.package.recre8-{name}.opt-level=0"));
    }
    // Sharing the build folder reuses the dependencies, and leaves the command under test alone.
    let installed = Ran::of(
        install
            .env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()),
    );
    assert_eq!(remove_cargos_clones(&name), 2, "{}", installed.stderr);
    installed.succeeds();
    fs::remove_dir_all(scratch.path(&name)).unwrap();

    let run = |arguments: &str| {
        let mut command = Command::new(scratch.path("root/bin/recre8"));
        command.args(arguments.split(' ')).current_dir(scratch.path("")).env_remove("BLESS");
        Ran::of(
            command
                .env("CARGO_TARGET_DIR", target_folder())
                .env("XDG_CACHE_HOME", scratch.path("cache")),
        )
        .succeeds();
    };
    run("new installed-game --template platformer");
    share_sdk_build(&scratch.path("installed-game"));
    run("test installed-game");
    run("build installed-game -o game.png");
    run("build game.png -o game.html");
    run("unpack game.png copy");
    share_sdk_build(&scratch.path("copy"));
    run("run game.png --headless --replay copy/tests/start.replay --hashes a");
    run("run copy --headless --replay copy/tests/start.replay --hashes b");
    assert_eq!(scratch.text("a"), scratch.text("b"));
}
