//! The command for Windows.

use std::fs;

use recre8::Button;
use recre8_cartridge::{Cartridge, SourceFile};
use recre8_desktop::SaveFile;
use recre8_machine::Input;
use recre8_machine::replay::Replay;

use super::wine::{Wine, enter_fullscreen};
use crate::carts::ECHO;
use crate::pointing::{changes, wait_for_releases};
use crate::saves::COUNTER;
use crate::support::Ran;
use crate::support::display::MONITOR;
use crate::support::project::cart_folders;
use crate::support::shot::Shot;

#[test]
#[ignore = "needs Wine"]
fn every_bundled_replay_gives_the_frames_and_the_sound_that_it_does_on_linux() {
    let wine = Wine::start();
    for cart in cart_folders() {
        let files = fs::read_dir(cart.join("tests")).unwrap().map(|entry| entry.unwrap().path());
        let replays: Vec<_> =
            files.filter(|path| path.extension() == Some("replay".as_ref())).collect();
        assert!(!replays.is_empty());
        for replay in replays {
            wine.write("r", fs::read(&replay).unwrap());
            let run = format!("run {} --headless --replay r", cart.file_name().unwrap().display());
            wine.run_on_linux(&format!("{run} --hashes a.txt --wav a.wav")).succeeds();
            wine.run(&format!("{run} --hashes b.txt --wav b.wav")).succeeds();
            let is_same =
                |ending| wine.read(&format!("a.{ending}")) == wine.read(&format!("b.{ending}"));
            assert!(is_same("txt") && is_same("wav"), "{}", replay.display());
        }
    }
}

#[test]
#[ignore = "needs Wine"]
fn each_back_end_takes_keys_and_the_mouse_and_obeys_alt_enter_and_alt_f4() {
    let wine = Wine::start();
    let display = &wine.display;
    wine.write("echo.wasm", wat::parse_str(ECHO).unwrap());
    // There is no GPU here, so `auto` falls back on the processor.
    for (asked, used) in [("auto", "minifb"), ("pixels", "pixels")] {
        let run =
            format!("run echo.wasm --scale 2 --record r --hashes live --stats --backend {asked}");
        let window = display.open_command(wine.recre8(&run).env("WGPU_BACKEND", "vulkan"));
        let is_drawn = |size| {
            move |shot: &Shot| {
                shot.size() == size && shot.screen().is_some_and(|screen| screen[200] != [0; 3])
            }
        };
        window.wait_for("the screen", is_drawn((256, 256)));
        display.xdotool(&format!("mousemove --window {} 21 41 click 1", window.id));
        wait_for_releases(&window, 1);
        // The cart logs each click, which shows that the key before it has had a tick of its own.
        display.xdotool("key Left click 1");
        wait_for_releases(&window, 2);
        display.xdotool("key z click 1");
        wait_for_releases(&window, 3);
        display.xdotool("click 2");
        wait_for_releases(&window, 4);
        display.xdotool("key h i");
        window.wait_to_print("typed hi");
        enter_fullscreen(display, &window);
        window.wait_for("fullscreen", is_drawn(MONITOR));
        display.xdotool(&format!("keydown alt key --window {} F4 keyup alt", window.id));
        assert!(window.finish().contains(&format!("back end: {used}")));

        let replay: Replay = String::from_utf8(wine.read("r")).unwrap().parse().unwrap();
        assert_eq!(changes(&replay)[..2], ["+click 10,20", "-click 10,20"]);
        assert!(
            [Button::Left, Button::A]
                .iter()
                .all(|&button| replay.inputs.contains(&Input::from(button)))
        );
        wine.run_on_linux("run echo.wasm --headless --replay r --hashes again").succeeds();
        assert!(wine.read("live") == wine.read("again"));
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_save_is_kept_in_a_window_and_carries_on_between_windows_and_linux() {
    let wine = Wine::start();
    wine.write("counter.wasm", wat::parse_str(COUNTER).unwrap());
    wine.run("run counter.wasm --frames 5").succeeds();
    wine.run_on_linux("run counter.wasm --headless --frames 3 --save-dir data/recre8/saves")
        .succeeds();
    wine.run(r"run counter.wasm --headless --frames 2 --save-dir data\recre8\saves --hashes NUL")
        .succeeds();
    let save = SaveFile::open(&wine.display.path("data/recre8/saves"), "counter");
    assert_eq!(save.get()[..4], 10_u32.to_le_bytes());
    assert!(!wine.display.path("NUL").exists());
}

#[test]
#[ignore = "needs Wine"]
fn a_new_project_is_the_one_that_linux_makes_and_its_commands_suit_cmd() {
    let wine = Wine::start();
    let made = Ran::of(wine.recre8("new --template platformer").arg(r"made\my game")).succeeds();
    assert!(made.stdout.contains(r#"recre8 run "made\my game""#), "{}", made.stdout);
    wine.run_on_linux("new twin --template platformer").succeeds();
    for file in
        ["src/lib.rs", "assets/sheet.png", "sdk/recre8/src/lib.rs", "sdk/recre8-files/Cargo.toml"]
    {
        assert!(
            wine.read(&format!("made/my game/{file}")) == wine.read(&format!("twin/{file}")),
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_cartridge_from_linux_unpacks_whole_whatever_its_names() {
    let wine = Wine::start();
    let names = [
        ("art/Hero.png", "art/Hero.png"),
        ("art/hero.png", "art/_hero.png"),
        ("why?.txt", "why_.txt"),
    ];
    let source = names.map(|(name, _)| SourceFile::new(name, name.into()).unwrap());
    let cartridge =
        Cartridge::new(wat::parse_str(ECHO).unwrap(), Default::default(), source.into());
    wine.write("odd.png", cartridge.encode().unwrap());
    wine.run("unpack odd.png here")
        .exits(0, &["art/hero.png is unpacked as", "why?.txt is unpacked as"]);
    wine.run_on_linux("unpack odd.png there").succeeds();
    for (name, on_windows) in names {
        assert_eq!(wine.read(&format!("here/{on_windows}")), name.as_bytes());
        assert_eq!(wine.read(&format!("there/{name}")), name.as_bytes());
    }
}
