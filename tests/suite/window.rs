//! Real windows, on each back end, driven by real key events.

use recre8::Button;
use recre8_machine::devices::{Action, Bindings, Key, Layout};
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Controls, Hotkey, Session};
use recre8_machine::{Input, Native, Picture, PowerOn};

use crate::support::Ran;
use crate::support::display::{Display, MONITOR, Window, eventually, on_each_back_end};

const SCALE: usize = 2;
const SIDE: usize = 128 * SCALE;

/// `hello` in a window, beside a session that says what the window should show.
struct Play<'a> {
    display: &'a Display,
    window: Window<'a>,
    model: Session,
}

impl<'a> Play<'a> {
    fn start(display: &'a Display, backend: &str, more: &[&str]) -> Self {
        Self::with_keys(display, backend, more, &Bindings::default())
    }

    /// `keys` are those that the window is expected to show.
    fn with_keys(display: &'a Display, backend: &str, more: &[&str], keys: &Bindings) -> Self {
        let scale = SCALE.to_string();
        let run = ["run", "hello", "--record", "play.replay", "--scale", &scale];
        let window = display.open(&[&run[..], &["--backend", backend], more].concat());
        let help = keys.help(&Layout::default());
        let mut model = Session::new(Box::new(Native::new(hello::cart)), PowerOn::default());
        model.tick(Controls::default());
        let play = Self { display, window, model: model.with_help(help) };
        play.wait_for_model("the first screen");
        play
    }

    /// Taps `key`, and waits until the window shows what one tick of `meaning` does.
    #[track_caller]
    fn tap(&mut self, key: &str, meaning: impl Into<Controls>) {
        let before = self.picture();
        self.model.tick(meaning.into());
        self.model.tick(Controls::default());
        assert_ne!(self.picture(), before, "a tap of {key} must show, or it proves nothing");
        self.window.tap(key);
        self.wait_for_model(key);
    }

    #[track_caller]
    fn tap_left(&mut self) {
        self.tap("Left", Input::from(Button::Left));
    }

    fn picture(&self) -> Picture {
        self.model.picture()
    }

    #[track_caller]
    fn wait_for_model(&self, what: &str) {
        let picture = self.picture();
        self.window.wait_for(what, |shot| shot.shows(&picture));
    }

    #[track_caller]
    fn wait_for_size(&self, size: (usize, usize)) {
        let (what, picture) = (format!("the screen at {size:?}"), self.picture());
        self.window.wait_for(&what, |shot| shot.size() == size && shot.shows(&picture));
    }

    fn xdotool(&self, words: &str) {
        self.display.xdotool(&words.replace("ID", &self.window.id.to_string()));
    }

    /// Closes the window, and gives what was held in the recording, with each run of ticks as one.
    fn close(self) -> Vec<Input> {
        self.window.close();
        let mut inputs = read(self.display, "play.replay").parse::<Replay>().unwrap().inputs;
        inputs.dedup();
        inputs
    }
}

fn read(display: &Display, name: &str) -> String {
    std::fs::read_to_string(display.path(name)).unwrap()
}

on_each_back_end! {
    keys_reach_the_screen_and_the_recording_replays_to_the_same_hashes,
    a_held_key_is_one_press_and_is_released_with_the_focus,
    any_size_of_window_shows_whole_pixels_in_a_letterbox,
    the_pause_menu_stops_the_cart_and_can_quit,
    fullscreen_comes_and_goes_without_opening_the_menu,
    the_game_plays_on_while_its_window_is_hidden,
    the_keys_are_read_from_the_config_file,
}

fn keys_reach_the_screen_and_the_recording_replays_to_the_same_hashes(backend: &str) {
    let display = Display::start();
    let mut play = Play::start(&display, backend, &["--hashes", "live.txt"]);
    play.wait_for_size((SIDE, SIDE));
    // Each tap is shorter than a tick, and the picture is right only if it lasts for exactly one.
    play.tap_left();
    play.tap("Up", Input::from(Button::Up));
    play.xdotool("keydown z keydown g keydown Right");
    let before = play.picture();
    play.window.wait_for("a move", |shot| shot.screen().is_some() && !shot.shows(&before));
    let together = Input::from(Button::A | Button::Right) | Input::player(2, Button::A);
    assert!(play.close().contains(&together));

    let mut headless = display.command(env!("CARGO_BIN_EXE_recre8"));
    headless.args("run hello --headless --replay play.replay --hashes again.txt".split(' '));
    assert!(headless.status().unwrap().success());
    let live = read(&display, "live.txt");
    assert_eq!(live, read(&display, "again.txt"));
    assert_ne!(live.lines().next(), live.lines().last());
}

fn a_held_key_is_one_press_and_is_released_with_the_focus(backend: &str) {
    let display = Display::start();
    let mut play = Play::start(&display, backend, &[]);
    play.xdotool("keydown z");
    play.tap_left();
    // Long enough for the server to repeat X, the key that was pressed last.
    play.xdotool("keydown x sleep 1");
    play.window.blur();
    play.xdotool("keyup z keyup x");
    // A change of size is reported after the loss of focus, so this waits until that is known.
    play.xdotool("windowsize ID 300 300");
    play.wait_for_size((300, 300));
    play.window.focus();
    play.tap_left();
    play.tap_left();

    let held = play.close();
    for button in [Button::A, Button::B] {
        let mut down: Vec<_> = held.iter().map(|input| input.0[0].contains(button)).collect();
        down.dedup();
        assert_eq!(down, [false, true, false], "{button:?} in {held:?}");
    }
}

fn any_size_of_window_shows_whole_pixels_in_a_letterbox(backend: &str) {
    let display = Display::start();
    let mut play = Play::start(&display, backend, &[]);
    play.xdotool("windowmove ID 0 0");
    for (width, height) in [(700, 400), (301, 555), (128, 128)] {
        play.xdotool(&format!("windowsize ID {width} {height}"));
        play.wait_for_size((width, height));
    }
    // As in dragging a corner, and down to less than the screen.
    let drag = (0..100).map(|step| format!("windowsize ID {0} {0} sleep 0.003 ", 1 + step * 5));
    play.xdotool("windowsize ID 1 1 sleep 0.2");
    play.xdotool(&(drag.collect::<String>() + "windowsize ID 385 511"));
    play.wait_for_size((385, 511));
    play.tap_left();
    play.close();
}

fn the_pause_menu_stops_the_cart_and_can_quit(backend: &str) {
    let display = Display::start();
    let mut play = Play::start(&display, backend, &[]);
    play.tap("Escape", Hotkey::Pause);
    play.tap("Down", Input::from(Button::Down));
    play.tap("p", Hotkey::Pause);
    play.tap("Return", Hotkey::Start);
    play.tap("Up", Input::from(Button::Up));
    play.window.tap("z");
    play.window.finish();
    let recording: Replay = read(&display, "play.replay").parse().unwrap();
    assert!(recording.inputs.iter().all(|&input| input == Input::NONE), "the cart saw a menu key");
}

fn fullscreen_comes_and_goes_without_opening_the_menu(backend: &str) {
    let display = Display::with_window_manager();
    let mut play = Play::start(&display, backend, &["--fullscreen"]);
    play.wait_for_size(MONITOR);
    play.window.tap("F11");
    play.wait_for_size((SIDE, SIDE));
    play.window.tap("alt+Return");
    play.wait_for_size(MONITOR);
    play.tap_left();
    play.close();
}

fn the_game_plays_on_while_its_window_is_hidden(backend: &str) {
    let display = Display::start();
    let play = Play::start(&display, backend, &[]);
    play.xdotool("windowunmap --sync ID windowmap --sync ID");
    play.wait_for_model("a still picture to be drawn again");
    // Only a tick acts on an interrupt.
    play.xdotool("windowunmap --sync ID");
    play.window.interrupt();
}

fn the_keys_are_read_from_the_config_file(backend: &str) {
    let display = Display::start();
    std::fs::create_dir_all(display.path("config/recre8")).unwrap();
    let keys = "version = 1\n[player1]\nleft = [\"p\", \"keypad_minus\", \";\"]\n";
    std::fs::write(display.path("config/recre8/keys.toml"), keys).unwrap();
    let mut shown = Bindings::default();
    shown.bind(Action::Player(1, Button::Left), &[Key::named("p").unwrap()]);
    let mut play = Play::with_keys(&display, backend, &[], &shown);
    for key in ["p", "KP_Subtract", "semicolon"] {
        play.tap(key, Input::from(Button::Left));
    }
    play.close();
}

/// Runs a few frames with only the drivers that `drivers` leaves, whatever the machine has.
fn run_with(drivers: &[(&str, &str)], backend: &str) -> Ran {
    let display = Display::start();
    let mut command = display.command(env!("CARGO_BIN_EXE_recre8"));
    command.args(["run", "hello", "--stats", "--frames", "3", "--backend", backend]);
    Ran::of(command.envs(drivers.iter().copied()))
}

#[test]
fn minifb_takes_over_where_there_is_no_adapter() {
    let none = [("WGPU_BACKEND", "metal")];
    assert!(run_with(&none, "auto").succeeds().stdout.contains("back end: minifb"));
    run_with(&none, "pixels").exits(1, &["no graphics adapter", "try another --backend"]);
}

#[test]
fn a_software_adapter_is_used_only_when_pixels_is_asked_for() {
    let software = [("WGPU_BACKEND", "vulkan"), ("VK_LOADER_DRIVERS_SELECT", "*lvp*")];
    assert!(run_with(&software, "auto").succeeds().stdout.contains("back end: minifb"));
    assert!(run_with(&software, "pixels").succeeds().stdout.contains("back end: pixels"));
}

#[test]
fn minifb_has_fullscreen_without_a_window_manager() {
    let display = Display::start();
    let play = Play::start(&display, "minifb", &["--fullscreen"]);
    play.wait_for_size(MONITOR);
    play.window.tap("F11");
    play.wait_for_size((SIDE, SIDE));
    play.close();
}

#[test]
fn minifb_enlarges_the_screen_itself_where_the_server_cannot() {
    let display = Display::start_with(&["-extension", "RENDER"]);
    let mut play = Play::start(&display, "minifb", &[]);
    play.xdotool("windowmove ID 0 0 windowsize ID 501 387");
    play.wait_for_size((501, 387));
    play.tap_left();
    play.close();
}

#[test]
fn the_title_follows_the_launcher_into_a_cart() {
    let display = Display::start();
    let window = display.open(&[]);
    let first = window.title();
    window.wait_for("the launcher", |shot| shot.is_drawn());
    window.tap("Return");
    let second = eventually("a new title", || Some(window.title()).filter(|title| *title != first));
    assert!(second.starts_with("Recre8"), "{second}");
    window.close();
}
