//! Games as programs of their own. These are made from the workspace's own player, so they need no build;
//! `elsewhere` has the real exports.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use recre8_cartridge::{Cartridge, Details};
use recre8_machine::Picture;
use recre8_project::export::{Platform, Program};

use crate::carts;
use crate::projects::cargo;
use crate::support::{Ran, Scratch, repository};

const LICENSES: &str = "some crate: MIT";
const PLATFORM: Platform = if cfg!(windows) { Platform::Windows } else { Platform::Linux };

/// A green screen, which B crashes.
const HOLDER: &str = r#"(module
    (import "recre8_v1" "host_pad" (func $buttons (param i32) (result i32)))
    (import "recre8_v1" "host_clear" (func $clear (param i32)))
    (memory (export "memory") 1)
    (func (export "recre8_update")
        (if (i32.and (call $buttons (i32.const 1)) (i32.const 32)) (then unreachable)))
    (func (export "recre8_draw") (call $clear (i32.const 3))))"#;

fn cartridge(change: impl FnOnce(&mut Details)) -> Cartridge {
    let (mut wasm, mut details) =
        (wat::parse_str(HOLDER).unwrap(), Details::new("h.1", "Hold <on>", "Ada"));
    change(&mut details);
    details.append_to(&mut wasm);
    Cartridge::new(wasm, Picture::default(), Vec::new())
}

fn program(cartridge: &Cartridge, platform: Platform) -> Program {
    let name = format!("recre8-player{}", std::env::consts::EXE_SUFFIX);
    let player = fs::read(Path::new(env!("CARGO_BIN_EXE_recre8")).with_file_name(name));
    let player = player.expect("`cargo test --workspace` builds the player");
    Program::from_player(cartridge, platform, &player, LICENSES).unwrap()
}

fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures/0.1.0").join(name)
}

/// Another test's child may hold a program open for writing, between its fork and its exec.
pub fn wait_until_runnable(program: &Path) {
    let is_busy = |error: std::io::Error| error.kind() == std::io::ErrorKind::ExecutableFileBusy;
    while Command::new(program).arg("--help").output().is_err_and(is_busy) {
        std::thread::yield_now();
    }
}

#[test]
fn a_program_and_an_app_play_as_their_cartridge_does_and_carry_their_licences() {
    let scratch = Scratch::new();
    scratch.write("play.replay", fs::read(fixture("play.replay")).unwrap());
    scratch.write("game.png", fs::read(fixture("starfall.png")).unwrap());
    scratch.run("run game.png --headless --replay play.replay --hashes expected").succeeds();
    let cartridge = recre8_player::read_cart_file(&scratch.path("game.png")).unwrap();
    let mut forms = vec![(PLATFORM, "game.exe", "game.exe")];
    forms.extend(cfg!(unix).then_some((
        Platform::MacOs,
        "game.app",
        "game.app/Contents/MacOS/game",
    )));
    for (platform, name, executable) in forms {
        // The second replaces the first.
        for _ in 0..2 {
            program(&cartridge, platform).write(&scratch.path(name)).unwrap();
        }
        wait_until_runnable(&scratch.path(executable));
        let run = |arguments: &str| {
            let mut game = Command::new(scratch.path(executable));
            Ran::of(game.args(arguments.split(' ')).current_dir(scratch.path(""))).succeeds()
        };
        run(&format!("--headless --replay play.replay --hashes {name}.txt"));
        assert_eq!(scratch.text(&format!("{name}.txt")), scratch.text("expected"));
        assert_eq!(run("--licenses").stdout.trim(), LICENSES);
    }
}

#[test]
#[cfg(not(target_os = "macos"))]
fn an_app_has_its_title_as_text_and_its_zip_keeps_the_program_runnable() {
    let scratch = Scratch::new();
    let app = Program::from_player(&cartridge(|_| {}), Platform::MacOs, b"code", LICENSES).unwrap();
    app.write(&scratch.path("h.app")).unwrap();
    let list = scratch.text("h.app/Contents/Info.plist");
    assert!(list.contains(">Hold &lt;on&gt;<") && list.contains(">games.recre8.h-1<"), "{list}");

    let zip = app.zip().unwrap();
    let zip = rawzip::ZipArchive::from_slice(&zip).unwrap();
    let listed = zip.entries().map(Result::unwrap).map(|entry| {
        format!(
            "{:o} {}",
            entry.mode().permissions(),
            String::from_utf8_lossy(entry.file_path().as_ref())
        )
    });
    let expected = [
        "644 hold-on.app/Contents/Info.plist",
        "755 hold-on.app/Contents/MacOS/game",
        "644 hold-on.app/Contents/Resources/game.icns",
        "644 hold-on.app/Contents/Resources/game.recre8",
        "644 LICENSES.txt",
    ];
    assert_eq!(listed.collect::<Vec<_>>(), expected);
}

#[test]
fn a_wrong_export_is_refused_with_the_way_out_before_anything_is_built() {
    let scratch = Scratch::new();
    scratch.write("g.png", cartridge(|_| {}).encode().unwrap());
    scratch.write("mine.exe", "mine");
    scratch.write("mine.zip", "mine");
    scratch.write("mine.app/notes", "mine");
    for (flags, code, words) in [
        ("-o g.exe", 2, "add --for"),
        ("--for amiga", 2, "linux, windows, macos"),
        ("--for windows -o g.html", 2, "not for a program"),
        ("--for macos -o g", 2, ".app"),
        ("--for windows -o mine.exe", 1, "not a game that Recre8 exported"),
        ("--for linux -o mine.zip", 1, "not a zip that Recre8 made"),
        ("--for macos -o mine.app --force", 1, "name another app"),
    ] {
        scratch.run(&format!("build g.png {flags}")).exits(code, &[words]);
    }
    assert!(
        ["mine.exe", "mine.zip", "mine.app/notes"].iter().all(|name| scratch.text(name) == "mine")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_toolchain_is_named_with_what_to_install() {
    let scratch = Scratch::new();
    scratch.write("g.png", cartridge(|_| {}).encode().unwrap());
    recre8_files::write_program(&scratch.path("rustc"), b"#!/bin/sh\necho /missing\n").unwrap();
    wait_until_runnable(&scratch.path("rustc"));
    for (platform, rustc, words) in [
        (
            "windows",
            "rustc",
            &["rustup target add x86_64-pc-windows-gnu", "apt install gcc-mingw"][..],
        ),
        ("linux", "rustc", &["apt install pkg-config"]),
        ("linux", "none", &["rustup.rs"]),
        ("macos", "rustc", &["a computer that runs macos", "-o game.html"]),
    ] {
        let mut build = scratch.command(&format!("build g.png --for {platform}"));
        build
            .env("PATH", "")
            .env("RUSTC", scratch.path(rustc))
            .env("XDG_CACHE_HOME", scratch.path("cache"));
        Ran::of(&mut build).exits(1, words);
    }
}

#[test]
fn a_manifests_rules_reach_its_cartridge_and_its_exports_do_not() {
    let scratch = Scratch::new();
    scratch.plant("ruled", carts::DIFFERS);
    let manifest = scratch.text("ruled/Cargo.toml");
    let set =
        |lines: &str| scratch.write("ruled/Cargo.toml", manifest.replace("author = \"\"", lines));
    set("rewind = \"no\"");
    scratch.run("build ruled").exits(1, &["Cargo.toml", "`rewind`", "true or false"]);

    set("rewind = false\nauthor_keys = true");
    let export =
        |platform| Program::from_player(&cartridge(|_| {}), platform, b"code", "").unwrap();
    export(Platform::Linux).write(&scratch.path("ruled/out/game")).unwrap();
    export(Platform::MacOs).write(&scratch.path("ruled/out/game.app")).unwrap();
    scratch.write("ruled/out/game.zip", export(Platform::Linux).zip().unwrap());
    scratch.run("build ruled -o ruled.png").succeeds();
    let built = recre8_player::read_cart_file(&scratch.path("ruled.png")).unwrap();
    let details = Details::read(&built.wasm);
    assert!(details.forbids_rewinding && details.keeps_author_keys);
    assert!(
        !built.source.is_empty() && !built.source.iter().any(|file| file.path().starts_with("out"))
    );
}

/// Those crates need a C compiler or `dlltool`, and rustup's GNU toolchain for Windows has neither.
#[test]
fn a_project_needs_nothing_on_windows_but_rust() {
    let scratch = Scratch::new();
    scratch.new_project("plain-rust", "");
    let all = "recre8-assets/aseprite,recre8-assets/fonts,recre8-assets/pico8,recre8-assets/tiled";
    for target in ["x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc"] {
        let tree = format!("tree --edges=all --prefix=none --features {all} --target {target}");
        let tree = cargo(&scratch, "plain-rust", &tree).succeeds().stdout;
        assert!(tree.contains("recre8-test v"));
        let needs_more =
            |line: &&str| ["windows", "getrandom", "cc "].iter().any(|name| line.starts_with(name));
        assert_eq!(tree.lines().find(needs_more), None);
    }
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use recre8::Color;
    use recre8_machine::shell::Session;
    use recre8_machine::{Hardware, Native, PowerOn, Rgb};

    use super::*;
    use crate::support::display::{Display, Window};

    fn rgb(color: Color) -> Rgb {
        Hardware::default().picture().colors()[usize::from(color.index())]
    }

    fn wait_for_color(window: &Window, color: Color) {
        let rgb = rgb(color);
        window.wait_for(&format!("{color:?}"), |shot| {
            shot.screen().is_some_and(|screen| screen[0] == rgb)
        });
    }

    fn open<'a>(display: &'a Display, cartridge: &Cartridge) -> Window<'a> {
        program(cartridge, Platform::Linux).write(&display.path("game")).unwrap();
        wait_until_runnable(&display.path("game"));
        let mut game = display.command(display.path("game").to_str().unwrap());
        display.open_titled(game.args(["--scale", "2"]), "Hold <on>")
    }

    /// Crashes the game, rewinds, and says whether that undid the crash.
    fn can_rewind(window: &Window) -> bool {
        wait_for_color(window, Color::DARK_GREEN);
        window.tap("x");
        wait_for_color(window, Color::RED);
        window.tap("BackSpace");
        // The news of the mute comes no sooner than what the key before it did.
        window.tap("m");
        let bottom = |screen: &[Rgb]| screen[128 * 117..].to_vec();
        let muted = muted_notice();
        let shot = window.wait_for("the news", |shot| {
            shot.screen().is_some_and(|screen| bottom(&screen)[256..] == bottom(&muted)[256..])
        });
        shot.screen().unwrap()[0] == rgb(Color::DARK_GREEN)
    }

    fn muted_notice() -> Vec<Rgb> {
        let mut session = Session::new(Box::new(Native::new(hello::cart)), PowerOn::default());
        session.notify("Muted");
        session.picture().rgb().collect()
    }

    #[test]
    fn a_player_gets_no_authors_keys_unless_the_manifest_says_so() {
        for (keeps, forbids, expected) in
            [(false, false, false), (true, false, true), (true, true, false)]
        {
            let display = Display::start();
            let cartridge = cartridge(|details| {
                (details.keeps_author_keys, details.forbids_rewinding) = (keeps, forbids);
            });
            assert_eq!(can_rewind(&open(&display, &cartridge)), expected, "{keeps} {forbids}");
        }
    }

    #[test]
    fn a_cartridge_can_forbid_rewinding_in_the_command_too() {
        for forbids in [false, true] {
            let display = Display::start();
            let file = cartridge(|details| details.forbids_rewinding = forbids).encode().unwrap();
            fs::write(display.path("g.png"), file).unwrap();
            assert_eq!(can_rewind(&display.open(&["run", "g.png", "--scale", "2"])), !forbids);
        }
    }

    #[test]
    fn a_crash_names_a_replay_that_repeats_it() {
        let display = Display::start();
        let window = open(&display, &cartridge(|_| {}));
        wait_for_color(&window, Color::DARK_GREEN);
        window.tap("x");
        window.wait_to_print(".replay");
        let output = window.output();
        let replay = output.lines().find(|line| line.ends_with(".replay")).unwrap();
        let mut again = display.command(display.path("game").to_str().unwrap());
        Ran::of(again.args(["--headless", "--replay", replay])).exits(1, &["crashed on frame"]);
    }
}
