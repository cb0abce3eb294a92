//! A real window, when the keyboard is foreign, the player resets, or the disk or the display fails.

use std::fs;

use recre8::Button;
use recre8_machine::Input;
use recre8_machine::replay::Replay;

use crate::support::display::{Display, Window, eventually};

const BACK_ENDS: [&str; 2] = ["minifb", "pixels"];

fn open<'a>(display: &'a Display, flags: &str) -> Window<'a> {
    let window = display.open(&format!("run {flags} --scale 1").split(' ').collect::<Vec<_>>());
    window.wait_for("the game", |shot| shot.is_drawn());
    window
}

fn recording(display: &Display, name: &str) -> Option<Replay> {
    fs::read_to_string(display.path(name)).ok()?.parse().ok()
}

#[track_caller]
fn wait_for_press(display: &Display, name: &str, button: Button) {
    eventually(name, || {
        recording(display, name).filter(|replay| replay.inputs.contains(&button.into()))
    });
}

fn with_layout(layout: &str) -> Display {
    let display = Display::start();
    assert!(display.command("setxkbmap").args(layout.split(' ')).status().unwrap().success());
    display
}

#[test]
fn the_four_keys_at_the_bottom_left_are_the_buttons_on_any_layout() {
    for (backend, layout) in [("minifb", "ru"), ("minifb", "us -variant dvorak"), ("pixels", "ru")]
    {
        let display = with_layout(layout);
        let window = open(&display, &format!("hello --backend {backend} --record r"));
        // By their codes, which are their places.
        for (code, button) in
            [("52", Button::A), ("53", Button::B), ("54", Button::X), ("55", Button::Y)]
        {
            window.tap(code);
            wait_for_press(&display, "r", button);
        }
        window.close();
        let held = recording(&display, "r")
            .unwrap()
            .inputs
            .into_iter()
            .fold(Input::NONE, |all, held| all | held);
        assert_eq!(
            held,
            (Button::A | Button::B | Button::X | Button::Y).into(),
            "{backend}, {layout}"
        );
    }
}

#[test]
fn a_stray_key_or_a_click_shows_the_keys_as_the_layout_prints_them() {
    use recre8_machine::devices::{Bindings, Layout};
    use recre8_machine::shell::{Session, TickControls};

    let help = Bindings::default().help(&Layout::for_language("de"));
    let hello = Box::new(recre8_machine::Native::new(hello::cart));
    let (mut model, mut stray) =
        (Session::new(hello, Default::default()).with_help(help), TickControls::default());
    stray.has_stray_press = true;
    model.tick_with(&stray, || true);
    for backend in BACK_ENDS {
        let display = with_layout("de");
        let window = open(&display, &format!("hello --backend {backend}"));
        let click =
            format!("mousemove --window {} 60 60 mousedown 1 sleep 0.1 mouseup 1", window.id);
        for press in ["key a", &click] {
            eventually("the hint", || {
                display.xdotool(press);
                window.shot().filter(|shot| shot.shows(&model.picture()))
            });
            window.tap("space");
            window.wait_for("the hint to go", |shot| shot.shows(&model.machine().picture()));
        }
    }
}

#[test]
fn a_reset_keeps_the_recording_of_the_play_before_it() {
    let display = Display::start();
    let window = open(&display, "hello --backend minifb --record r");
    window.tap("Left");
    wait_for_press(&display, "r", Button::Left);
    window.tap("F5");
    window.wait_to_print("kept as r.kept-1");
    window.tap("Up");
    wait_for_press(&display, "r", Button::Up);
    window.close();
    wait_for_press(&display, "r.kept-1", Button::Left);
}

#[test]
fn playing_on_from_a_replay_extends_it() {
    let display = Display::start();
    fs::write(display.path("r"), "# mine\n2 left\nscreen here\n").unwrap();
    let window = open(&display, "hello --backend minifb --replay r --record r");
    eventually("the replay's end", || {
        recording(&display, "r").filter(|replay| replay.inputs.len() > 2)
    });
    window.tap("Up");
    wait_for_press(&display, "r", Button::Up);
    window.close();
    let text = fs::read_to_string(display.path("r")).unwrap();
    assert!(text.starts_with("# mine\n") && text.contains("\n2 left\nscreen here\n"), "{text}");
    assert!(!display.path("r.kept-1").exists());
}

#[test]
fn a_recording_that_cannot_be_written_is_reported_while_there_is_time_to_mend_it() {
    let display = Display::start();
    let window = open(&display, "hello --backend minifb --record out/r");
    eventually("a file in the way", || {
        fs::remove_dir_all(display.path("out"))
            .and_then(|()| fs::write(display.path("out"), ""))
            .ok()
    });
    window.wait_to_print("not being recorded: can't write out/r");
    fs::remove_file(display.path("out")).unwrap();
    assert_eq!(window.close().matches("not being recorded").count(), 1);
    assert!(recording(&display, "out/r").is_some());
}

#[test]
fn the_files_are_written_when_the_x_server_dies() {
    for backend in BACK_ENDS {
        let display = Display::start();
        let _window =
            open(&display, &format!("hello --backend {backend} --gif g --screenshot s --wav w"));
        display.kill();
        eventually(backend, || {
            ["g", "s", "w"].iter().all(|name| display.path(name).exists()).then_some(())
        });
    }
}
