//! `summit`, exported for real.

use std::fs;
use std::process::Command;

use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;

use super::wine::{Wine, enter_fullscreen};
use crate::exports::wait_until_runnable;
use crate::support::display::{Display, MONITOR, Window};
use crate::support::project::bundled_cartridge;
use crate::support::{Ran, Scratch, repository};

/// Exports `summit` into the display's home, as `name`, and returns the file.
fn export(platform: &str, display: &Display, name: &str) -> Vec<u8> {
    let scratch = Scratch::new();
    let cartridge = bundled_cartridge("summit");
    let build = |output: &str| {
        let mut build = scratch.command(&format!("build --for {platform} -o {output}"));
        build.arg(&cartridge);
        build
    };
    Ran::of(&mut build("game")).succeeds();
    // The player is kept, so this needs no Rust.
    Ran::of(build("game.zip").env("PATH", "").env("CARGO", "none").env("RUSTC", "none")).succeeds();
    let program = fs::read(scratch.path("game")).unwrap();
    assert!(program.len() < 10 << 20, "{} bytes", program.len());

    let zip = fs::read(scratch.path("game.zip")).unwrap();
    let zip = rawzip::ZipArchive::from_slice(&zip).unwrap();
    let first = zip.entries().next().unwrap().unwrap();
    assert_eq!(first.file_path().as_ref(), name.as_bytes());
    assert_eq!(first.crc32(), rawzip::crc32(&program));

    fs::copy(scratch.path("game"), display.path(name)).unwrap();
    fs::copy(cartridge, display.path("summit.png")).unwrap();
    fs::copy(repository().join("carts/summit/tests/win.replay"), display.path("win.replay"))
        .unwrap();
    program
}

/// `game` makes the exported program's command from its arguments.
fn plays_as_its_cartridge(
    display: &Display,
    press_alt_enter: fn(&Display, &Window),
    game: impl Fn(&str) -> Command,
) {
    let agrees_with_cartridge = |replay: &str| {
        let run = format!("run summit.png --headless --replay {replay} --hashes expected");
        Ran::of(display.command(env!("CARGO_BIN_EXE_recre8")).args(run.split(' '))).succeeds();
        let [found, expected] =
            ["found", "expected"].map(|name| fs::read(display.path(name)).unwrap());
        assert!(!found.is_empty() && found == expected, "{replay}");
    };
    Ran::of(&mut game("--headless --replay win.replay --hashes found")).succeeds();
    agrees_with_cartridge("win.replay");

    let window =
        display.open_titled(&mut game("--scale 2 --record live.replay --hashes found"), "Summit");
    window.wait_for("the title", |shot| {
        shot.screen().is_some_and(|screen| screen.iter().any(|&rgb| rgb != screen[0]))
    });
    display.xdotool("key z sleep 0.5 keydown Right sleep 0.5 keyup Right");
    press_alt_enter(display, &window);
    window.wait_for("fullscreen", |shot| shot.size() == MONITOR && shot.screen().is_some());
    window.close();
    assert!(fs::read_to_string(display.path("live.replay")).unwrap().contains("right"));
    agrees_with_cartridge("live.replay");

    let licenses = Ran::of(&mut game("--licenses")).succeeds().stdout;
    let list: Vec<_> = licenses.lines().take_while(|line| !line.starts_with("===")).collect();
    assert!(
        list.iter().any(|line| line.starts_with("wasmi v"))
            && licenses.contains("Permission is hereby granted")
    );
    let is_copyleft = |line: &&&str| {
        ["GPL", "MPL"].iter().any(|name| line.contains(name)) && !line.contains(" OR ")
    };
    assert_eq!(list.iter().find(is_copyleft), None);
}

#[test]
#[ignore = "builds the player"]
fn summit_for_linux_plays_as_its_cartridge() {
    let display = Display::with_window_manager();
    export("linux", &display, "summit");
    wait_until_runnable(&display.path("summit"));
    let press_alt_enter = |display: &Display, _: &Window| display.xdotool("key alt+Return");
    plays_as_its_cartridge(&display, press_alt_enter, |arguments| {
        let mut game = display.command(display.path("summit").to_str().unwrap());
        game.args(arguments.split(' '));
        game
    });
}

#[test]
#[ignore = "builds the player, and needs Wine"]
fn summit_for_windows_plays_as_its_cartridge_with_an_icon_and_no_console() {
    let wine = Wine::start();
    let program = export("windows", &wine.display, "summit.exe");
    let image = editpe::Image::parse(&program[..]).unwrap();
    assert_eq!(image.subsystem(), IMAGE_SUBSYSTEM_WINDOWS_GUI);
    let icon = image.resource_directory().unwrap().get_main_icon().unwrap().unwrap();
    assert_eq!(
        png::Decoder::new(std::io::Cursor::new(icon)).read_info().unwrap().info().size(),
        (256, 256)
    );
    plays_as_its_cartridge(&wine.display, enter_fullscreen, |arguments| {
        wine.command("summit.exe".as_ref(), arguments)
    });
}
