//! The tests panel. Most of these play replays in this process, with `recre8-test`'s own code, and print
//! its reports as a test program would.

mod fixtures;
mod refusals;
mod reviewing;
mod running;

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use egui::{Key, Modifiers};
use recre8::{Button, Cart, Color, Context, Game, Graphics, Tone};
use recre8_machine::Native;
use recre8_studio::Tab;
use recre8_studio::goldens::{Runner, TestsPanel};
use recre8_test::{Goldens, Mode, check_replay, replay_files};

use crate::support::{Project, Window};

/// A dot that walks right, and beeps on A.
#[derive(Clone, Default)]
struct Walker {
    x: f32,
    is_changed: bool,
}

impl Game for Walker {
    fn update(&mut self, ctx: &mut Context) {
        self.x += ctx.dpad().x;
        if ctx.just_pressed(Button::A) {
            ctx.play_tone(Tone::new(if self.is_changed { 660.0 } else { 440.0 }, 0.1));
        }
        assert!(!(self.is_changed && ctx.is_down(Button::B)), "B is broken");
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        let color = if self.is_changed { Color::RED } else { Color::WHITE };
        gfx.set_pixel(self.x, 5, color);
        gfx.set_pixel(100, 90, color);
    }
}

fn original() -> Cart {
    Cart::new(Walker::default())
}

fn changed() -> Cart {
    Cart::new(Walker { is_changed: true, ..Walker::default() })
}

/// Two screens, and a sound of three seconds and a bit, which differs in its second.
const WALK: &str = "10 right\nscreen near\n60 right\n1 a\n120\nscreen far\nsound beep\n";

/// A project whose one replay has the goldens of `cart`.
fn blessed(replay: &str, cart: fn() -> Cart) -> Project {
    let project = Project::empty();
    project.write("tests/walk.replay", replay);
    let goldens = Goldens::new(project.path(""), Mode::Bless);
    check_replay(Native::new(cart), &project.path("tests/walk.replay"), &goldens, |_| {}).unwrap();
    project
}

fn golden(project: &Project, name: &str) -> Option<Vec<u8>> {
    fs::read(project.path("tests/golden").join(name)).ok()
}

/// What the test that `game!` writes does, in both SDKs, less the later one's second runs.
fn play_replays(cart: fn() -> Cart, folder: &Path) {
    let goldens = Goldens::new(folder, Mode::Check);
    let play = |path: &Path| check_replay(Native::new(cart), path, &goldens, |_| {}).err();
    let failures: Vec<_> =
        replay_files(folder).iter().filter_map(|path| Some(play(path)?.to_string())).collect();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

/// Runs `test`, and prints what a program with only that test would.
fn report(runner: &Runner, name: &str, test: impl FnOnce()) -> bool {
    runner.print("\nrunning 1 test");
    let Err(panic) = catch_unwind(AssertUnwindSafe(test)) else {
        runner.print(&format!("test {name} ... ok\n\ntest result: ok. 1 passed; 0 failed"));
        return true;
    };
    let words = panic.downcast::<String>().unwrap();
    runner.print(&format!(
        "test {name} ... FAILED\n\nfailures:\n\n---- {name} stdout ----\na line of the log\n\n\
         thread '{name}' (7) panicked at src/lib.rs:9:1:\n{words}\n\n\nfailures:\n    {name}\n\n\
         test result: FAILED. 0 passed; 1 failed\n\nerror: test failed, to rerun pass `--lib`"
    ));
    false
}

fn panel(window: &mut Window) -> &mut TestsPanel {
    window.studio().panel().unwrap()
}

fn open_with(
    project: &Project,
    job: impl Fn(&Runner) -> anyhow::Result<bool> + Send + Sync + 'static,
) -> Window {
    let mut window = project.open(Tab::Tests);
    panel(&mut window).job = Arc::new(job);
    window
}

/// The studio, after one run of `test`.
fn after_test(project: &Project, test: impl Fn(&Path) + Send + Sync + 'static) -> Window {
    let mut window =
        open_with(project, move |runner| Ok(report(runner, "a_test", || test(runner.folder()))));
    run(&mut window);
    window
}

fn after_replays(project: &Project, cart: fn() -> Cart) -> Window {
    after_test(project, move |folder| play_replays(cart, folder))
}

fn run(window: &mut Window) {
    window.click("Run the tests");
    window.wait(|window| !panel(window).is_running());
}

#[track_caller]
fn assert_says(window: &Window, all: &[&str]) {
    for words in all {
        assert!(window.says(words), "{words:?} is missing from {:#?}", window.0.root());
    }
}
