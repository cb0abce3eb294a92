//! Real mouse and key events in a window on each back end, and the same input from `fuzz`.

use recre8_machine::replay::Replay;
use recre8_machine::{Input, PointerButton};

use crate::carts::ECHO;
use crate::support::Scratch;
use crate::support::display::{Display, Window, eventually, on_each_back_end};

/// The window is 700 by 400, so the screen is three times its size and has margins of 158 and 8.
const MARGINS: (i32, i32) = (158, 8);

fn open<'a>(display: &'a Display, backend: &str) -> Window<'a> {
    std::fs::write(display.path("echo.wasm"), wat::parse_str(ECHO).unwrap()).unwrap();
    let run = format!(
        "run echo.wasm --record play.replay --hashes live.txt --scale 2 --backend {backend}"
    );
    let window = display.open(&run.split(' ').collect::<Vec<_>>());
    display.xdotool(&format!(
        "mousemove 790 590 windowmove {0} 0 0 windowsize {0} 700 400",
        window.id
    ));
    window.wait_for("the new size", |shot| shot.size() == (700, 400) && shot.is_drawn());
    window
}

/// The move to a place in the screen, in thirds of a pixel.
fn to(x: i32, y: i32) -> String {
    format!("mousemove {} {}", MARGINS.0 + x, MARGINS.1 + y)
}

pub fn wait_for_releases(window: &Window, count: usize) {
    let releases = || window.output().lines().filter(|line| *line == "up").count();
    eventually("a release", || (releases() >= count).then_some(()));
}

/// Closes the window, checks that its recording gives the same frames with no window, and returns that.
fn close(display: &Display, window: Window) -> Replay {
    window.close();
    let mut headless = display.command(env!("CARGO_BIN_EXE_recre8"));
    headless.args("run echo.wasm --headless --replay play.replay --hashes again.txt".split(' '));
    assert!(headless.output().unwrap().status.success());
    let [live, again, replay] = ["live.txt", "again.txt", "play.replay"]
        .map(|name| std::fs::read_to_string(display.path(name)).unwrap());
    assert_eq!(live, again);
    assert!(live.lines().any(|hash| Some(hash) != live.lines().next()));
    replay.parse().unwrap()
}

/// Each press and release, as in `+click 1,2`.
pub fn changes(replay: &Replay) -> Vec<String> {
    let pointers: Vec<_> = replay.ticks().map(|tick| tick.pointer).collect();
    let mut changes = Vec::new();
    for pair in pointers.windows(2) {
        for &button in PointerButton::ALL
            .iter()
            .filter(|&&button| pair[0].holds(button) != pair[1].holds(button))
        {
            let (x, y) = pair[1].pos().expect("a change has a place");
            changes.push(format!(
                "{}{} {x},{y}",
                if pair[1].holds(button) { '+' } else { '-' },
                button.name()
            ));
        }
    }
    changes
}

on_each_back_end! {
    clicks_land_on_their_pixels_in_a_letterbox_and_a_drag_ends_at_the_edge,
    text_comes_in_the_players_layout_with_dead_keys_and_presses_no_button,
    the_pause_menu_can_be_clicked_and_its_clicks_are_not_the_carts,
}

fn clicks_land_on_their_pixels_in_a_letterbox_and_a_drag_ends_at_the_edge(backend: &str) {
    let display = Display::start();
    let window = open(&display, backend);
    // All of these are shorter than a tick. The first is just outside the screen, and is no click.
    let clicks = [(-1, 50), (0, 0), (383, 383), (32, 33)]
        .map(|(x, y)| format!("{} mousedown 1 mouseup 1", to(x, y)));
    window.within_a_tick(&clicks.join(" "));
    wait_for_releases(&window, 3);
    display.xdotool(&format!("{} mousedown 3 mousemove 790 98 mouseup 3", to(30, 30)));
    wait_for_releases(&window, 4);
    display.xdotool(&format!("{} click 4 sleep 0.2 mousedown 1 sleep 0.2", to(60, 60)));
    window.blur();
    wait_for_releases(&window, 5);
    display.xdotool("mouseup 1");

    let replay = close(&display, window);
    let expected = "+click 0,0 -click 0,0 +click 127,127 -click 127,127 +click 10,11 -click 10,11 \
        +right_click 10,10 -right_click 127,30 +click 20,20 -click 20,20";
    let (wheel, buttons): (Vec<_>, Vec<_>) =
        changes(&replay).into_iter().partition(|change| change.contains("wheel"));
    assert_eq!(buttons.join(" "), expected);
    assert!(wheel.iter().all(|change| change.ends_with("wheel_up 20,20")), "{wheel:?}");
    // xdotool's wheel is a plain button, unlike a real one, and winit takes its release for a notch too.
    let notches = replay.ticks().filter(|tick| tick.pointer.holds(PointerButton::WheelUp)).count();
    assert_eq!(notches, if backend == "pixels" { 2 } else { 1 });
}

fn text_comes_in_the_players_layout_with_dead_keys_and_presses_no_button(backend: &str) {
    // Keys go by their codes, which are their places. 108 is AltGr, 22 Backspace and 36 Enter.
    let layouts = [
        ("fr", "24 50+25 34 26 65 108+26 22 33 36", "aZê €\u{8}p\n"),
        ("cz", "50+21 27 21 39 29", "řśz"),
        ("ru", "52 50+53 37+54 55", "яЧм"),
    ];
    for (layout, keys, text) in layouts {
        let display = Display::start();
        assert!(display.command("setxkbmap").arg(layout).status().unwrap().success());
        let window = open(&display, backend);
        display.xdotool(&format!("{} click 2", to(9, 9)));
        wait_for_releases(&window, 1);
        display.xdotool(&format!("sleep 0.2 key {keys}"));
        window.wait_to_print(text.trim_end().chars().last().unwrap().encode_utf8(&mut [0; 4]));
        display.xdotool("click 1");
        wait_for_releases(&window, 2);

        let replay = close(&display, window);
        assert_eq!(replay.ticks().map(|tick| tick.text().to_owned()).collect::<String>(), text);
        assert!(replay.inputs.iter().all(|&input| input == Input::NONE));
    }
}

fn the_pause_menu_can_be_clicked_and_its_clicks_are_not_the_carts(backend: &str) {
    let display = Display::start();
    let window = open(&display, backend);
    let playing = window.wait_for("the game", |shot| shot.is_drawn());
    window.tap("Escape");
    window.wait_for("the menu", |shot| shot.is_drawn() && *shot != playing);
    display.xdotool(&format!("{} mousedown 1 sleep 0.2 mouseup 1", to(3 * 64, 3 * 60)));
    window.wait_to_print("Wave");

    let replay = close(&display, window);
    let choices: Vec<_> =
        replay.ticks().filter_map(|tick| tick.choice().map(str::to_owned)).collect();
    assert_eq!((choices, changes(&replay)), (vec!["Wave".to_owned()], Vec::new()));
}

#[test]
fn fuzz_points_types_and_chooses_and_shrinks_them_all() {
    // It crashes on a letter of several bytes, typed while the right button is held in the last column. Typing
    // is turned on by the pause menu alone.
    let fault = "(if (i32.and (i32.and (i32.eq (call $byte (i32.const 0)) (i32.const 127))
            (i32.shr_u (call $byte (i32.const 2)) (i32.const 1)))
            (i32.and (i32.gt_u (local.get $new) (i32.const 0))
                (i32.gt_u (i32.load8_u (i32.add (i32.const 22) (global.get $typed))) (i32.const 127))))
        (then unreachable))";
    let source = ECHO
        .replace("(i32.const 4)) (then", "(i32.const 0)) (then")
        .replace("(global.set $typed (i32.add (global.get $typed) (local.get $new)))", fault);
    let scratch = Scratch::new();
    scratch.write("echo.wasm", wat::parse_str(source).unwrap());
    scratch
        .run("fuzz echo.wasm --seconds 300 --seed 1 -o found.replay")
        .exits(1, &["found.replay"]);

    let found = scratch.text("found.replay");
    let ticks: Vec<_> = found.parse::<Replay>().unwrap().ticks().collect();
    let [first, last] = &ticks[..] else { panic!("{found}") };
    assert_eq!(
        (first.choice(), first.pointer.held().count(), first.text()),
        (Some("Wave"), 0, ""),
        "{found}"
    );
    assert_eq!(last.pointer.held().collect::<Vec<_>>(), [PointerButton::Right], "{found}");
    assert_eq!((last.text().chars().count(), last.pads), (1, Input::NONE), "{found}");
}
