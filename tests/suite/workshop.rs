//! Making a game in a real window: reloading, rewinding, and the keys that make files.

use std::fs;

use recre8::{Color, DisplayColor};

use crate::carts;
use crate::support::display::{Display, Window, eventually};
use crate::support::project::{bundled_cartridge, target_folder};
use crate::support::{Scratch, repository};

/// The top-left of the screen is the background, and the pixels of row 64 count the frames.
const GAME: &str = "use recre8::*;
#[derive(Default)]
pub struct Planted;
impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) { assert!(!ctx.is_down(Button::B)); }
    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        for bit in (0..32).filter(|bit| gfx.frame() >> bit & 1 == 1).collect::<Vec<_>>() {
            gfx.set_pixel(bit, 64, Color::WHITE);
        }
    }
}";

fn rgb(color: Color) -> [u8; 3] {
    DisplayColor::from(color).rgb()
}

/// Waits until `background` shows, with the time bar or without, and gives the frame that is drawn.
fn frame_on(window: &Window, background: Color, has_time_bar: bool) -> u32 {
    let shot = window.wait_for("the game", |shot| {
        let bottom = rgb(if has_time_bar { Color::DARK_BLUE } else { background });
        shot.screen().is_some_and(|screen| {
            screen[63 * 128] == rgb(background) && screen[127 * 128] == bottom
        })
    });
    let screen = shot.screen().unwrap();
    (0..32).map(|bit| u32::from(screen[64 * 128 + bit] == rgb(Color::WHITE)) << bit).sum()
}

fn run_project<'a>(
    scratch: &Scratch,
    display: &'a Display,
    name: &str,
    flags: &[&str],
) -> Window<'a> {
    // The first build is too slow to wait for a window.
    let first = scratch.run(&format!("run {name} --headless --frames 1")).succeeds();
    assert!(!first.stderr.contains("println!"), "{}", first.stderr);
    let mut run = display.command(env!("CARGO_BIN_EXE_recre8"));
    run.args(["run", "--backend", "minifb"])
        .arg(scratch.path(name))
        .args(flags)
        .env("CARGO_TARGET_DIR", target_folder());
    run.envs(std::env::vars_os().filter(|(name, _)| name == "HOME"));
    display.open_command(&mut run)
}

#[test]
fn an_edit_resumes_on_the_same_frame_and_a_broken_build_leaves_the_game_running() {
    let (scratch, display) = (Scratch::new(), Display::start());
    scratch.plant("live", GAME);
    let window = run_project(&scratch, &display, "live", &[]);
    eventually("some play", || (frame_on(&window, Color::BLUE, false) > 20).then_some(()));
    window.tap("F1");
    let frozen = frame_on(&window, Color::BLUE, true);

    // `write` saves by renaming, as many editors do.
    let source = scratch.text("live/src/lib.rs").replace("BLUE", "GREEN");
    scratch.write("live/src/lib.rs", &source);
    assert_eq!(frame_on(&window, Color::GREEN, true), frozen);
    window.wait_to_print(&format!("Reloaded at frame {}", frozen + 1));

    // An edit to what a link leads to is an edit too.
    scratch.write("elsewhere.csv", "1");
    std::os::unix::fs::symlink(scratch.path("elsewhere.csv"), scratch.path("live/assets/map.csv"))
        .unwrap();
    let reloads = |count| {
        eventually("a reload", || {
            (window.output().matches("Reloaded").count() == count).then_some(())
        })
    };
    reloads(2);
    scratch.write("elsewhere.csv", "1,1");
    reloads(3);

    window.tap("comma");
    eventually("a step back", || {
        (frame_on(&window, Color::GREEN, true) == frozen - 1).then_some(())
    });
    window.tap("F7");
    window.wait_to_print("play_1.replay");

    scratch.write("live/src/lib.rs", source.replace("GREEN", "GREN"));
    window.wait_to_print(
        "the last good build keeps running: src/lib.rs:7:26: no associated item named `GREN`",
    );
    window.wait_for("the banner", |shot| {
        shot.screen().is_some_and(|screen| screen[0] == rgb(Color::DARK_PURPLE))
    });
    window.tap("F1");
    eventually("more play", || {
        (frame_on(&window, Color::GREEN, false) > frozen + 20).then_some(())
    });

    window.tap("x");
    window.wait_to_print("To see it again");
    window.tap("BackSpace");
    frame_on(&window, Color::GREEN, true);
    window.tap("F8");
    window.wait_to_print("Saved live-1.gif");
    window.close();

    scratch.write("live/src/lib.rs", source);
    assert!(
        scratch
            .run("test live")
            .succeeds()
            .stdout
            .contains(&format!("play_1.replay ... ok: {frozen} frames"))
    );
}

#[test]
fn a_reload_keeps_the_room_and_its_map_assets_need_no_compiler_and_both_kinds_of_test_pass() {
    let (scratch, display) = (Scratch::new(), Display::start());
    let source =
        format!("{}include_assets!();", carts::ROOMS.replace("Assets::EMPTY", "assets::ASSETS"));
    let load = "ctx.load_map(assets::MAPS[usize::from(self.room == 3)]);";
    scratch.plant("rooms", &source.replace("// The test loads a map here.", load));
    scratch.write("rooms/assets/assets.toml", "version = 1\n[maps]\nearly = {}\nlate = {}");
    scratch.write("rooms/assets/early.csv", "9");
    scratch.write("rooms/assets/late.csv", "11");
    let window = run_project(&scratch, &display, "rooms", &["--record", "r"]);
    let shows = |room: u8, band: u8| {
        let colors = [room, band].map(|index| rgb(Color::new(index)));
        window.wait_for("the room", |shot| {
            shot.screen().is_some_and(|screen| [screen[0], screen[10 * 128]] == colors)
        });
    };
    for room in 1..=3 {
        shows(room, 9);
        window.tap("z");
    }
    shows(4, 11);

    let printed = window.output().len();
    scratch.write("rooms/assets/late.csv", "10");
    shows(4, 10);
    window.wait_to_print("The play before this checkpoint is kept as r.kept-1");
    window.wait_to_print(", from the checkpoint on frame ");
    assert!(!window.output()[printed..].contains("Compiling"), "{}", window.output());

    // The same buttons would now get nowhere.
    let edited = scratch
        .text("rooms/src/lib.rs")
        .replace("Button::A", "Button::Y")
        .replace("u8 = 1", "u8 = 2");
    scratch.write("rooms/src/lib.rs", edited);
    shows(5, 10);
    window.tap("F7");
    window.wait_to_print("play_1.replay");
    window.tap("F9");
    window.wait_to_print("play_2.replay. It ends on another screen");
    window.tap("Prior");
    window.tap("Prior");
    shows(4, 9);
    window.close();

    assert!(scratch.text("rooms/tests/play_1.replay").contains("\nresume 3\n"));
    assert!(scratch.text("rooms/tests/play_2.replay").starts_with("version 1"));
    assert!(scratch.run("test rooms").succeeds().stdout.contains("play_2.replay ... ok"));
}

#[test]
#[ignore = "builds the first SDK again; `tools/check slow` runs it"]
fn released_games_swap_their_assets_on_the_first_sdk_without_the_compiler() {
    let (scratch, display) = (Scratch::new(), Display::start());
    fs::copy(repository().join("tests/fixtures/0.1.0/starfall.png"), scratch.path("g.png"))
        .unwrap();
    scratch.run("unpack g.png first").succeeds();
    // Other names keep these builds apart from others in the shared target folder.
    fs::rename(scratch.path("first/sdk"), scratch.path("first/sdk-first")).unwrap();
    let manifest =
        scratch.text("first/Cargo.toml").replace("name = \"starfall\"", "name = \"first\"");
    scratch.write("first/Cargo.toml", manifest.replace("\"sdk", "\"sdk-first"));
    let window = run_project(&scratch, &display, "first", &[]);
    window.wait_for("the game", |shot| shot.is_drawn());
    window.tap("F1");

    let sheet =
        recre8_machine::encode_indexed_png(&[1; 128 * 128], 128, &[[0; 3], rgb(Color::PINK)], 1);
    let printed = window.output().len();
    scratch.write("first/assets/sheet.png", sheet);
    window.wait_to_print(
        "is the first that looks different. To keep your place, call `ctx.checkpoint`",
    );
    window.wait_for("the new art", |shot| {
        shot.screen().is_some_and(|screen| screen.contains(&rgb(Color::PINK)))
    });
    assert!(!window.output()[printed..].contains("Compiling"), "{}", window.output());
}

#[test]
fn the_launcher_lists_and_plays_a_cartridge_in_its_folder() {
    let display = Display::start();
    fs::copy(bundled_cartridge("gallery"), display.path("friend.png")).unwrap();
    let window = display.open(&["--backend", "minifb"]);
    let first = window.wait_for("the launcher", |shot| {
        shot.screen().is_some_and(|screen| screen[0] == rgb(Color::DARK_BLUE))
    });
    window.tap("Left");
    window.wait_for("the last entry", |shot| *shot != first);
    window.tap("z");
    eventually("the cartridge's title", || (window.title() == "Recre8 - Gallery").then_some(()));
}
