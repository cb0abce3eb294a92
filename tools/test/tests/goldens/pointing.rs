//! Scripting the pointer, typing and the pause menu.

use recre8::pointer::Click;
use recre8::*;
use recre8_test::{Console, Recorder};

/// A click starts a name, Enter ends it, and the pause menu clears it.
#[derive(Clone, Debug, Default, PartialEq)]
struct Form {
    name: String,
    is_naming: bool,
    scrolled: i32,
    dragged_ticks: u32,
}

impl Game for Form {
    const POINTER: bool = true;

    fn update(&mut self, ctx: &mut Context) {
        let pointer = ctx.pointer();
        self.is_naming |= pointer.just_pressed(Click::Left);
        self.scrolled += pointer.wheel();
        self.dragged_ticks += u32::from(pointer.is_down(Click::Right));
        ctx.set_typing(self.is_naming);
        self.is_naming &= !typing::edit_line(&mut self.name, &ctx.typed(), 8);
        if ctx.pause_entry("Clear") {
            self.name.clear();
        }
    }

    fn draw(&self, _: &mut Graphics) {}
}

#[test]
fn what_a_bot_points_types_and_chooses_is_a_replay_that_does_the_same() {
    let mut recorder = Recorder::boot(Form::default());
    let console = recorder.console();
    console.click((5, 6)).type_text("x").choose_pause_entry("Clear").type_text("Zoe\u{8}ë\n");
    console
        .scroll(-3)
        .wait(2)
        .press_pointer(Click::Right)
        .point((9.9, 9.0))
        .wait(4)
        .point_away()
        .wait(1);
    let expected = Form { name: "Zoë".into(), is_naming: false, scrolled: -3, dragged_ticks: 6 };
    assert_eq!(recorder.game(), &expected);
    assert_eq!(Console::boot(Form::default()).play(&recorder.replay()).game(), &expected);
}

#[test]
fn a_drag_presses_moves_and_releases() {
    let mut recorder = Recorder::boot(Form::default());
    recorder.console().drag((5, 6), vec2(70.5, 80.0));
    assert!(
        recorder.replay().ends_with("1 at 5,6 click\n1 at 70,80 click\n1\n"),
        "{}",
        recorder.replay()
    );
}

#[test]
#[should_panic(expected = "has not called `ctx.set_typing(true)`")]
fn typing_at_a_game_that_is_not_listening_fails() {
    Console::boot(Form::default()).type_text("a");
}

#[test]
#[should_panic(expected = "call `point` first")]
fn pressing_while_the_pointer_is_away_fails() {
    Console::boot(Form::default()).press_pointer(Click::Left);
}

#[test]
#[should_panic(expected = "it has [Clear]")]
fn choosing_an_entry_that_is_not_there_fails_with_those_that_are() {
    Console::boot(Form::default()).wait(1).choose_pause_entry("Clean");
}

#[test]
#[should_panic(expected = "const POINTER: bool = true")]
fn pointing_at_a_game_with_no_pointer_fails() {
    struct Blind;
    impl Game for Blind {
        fn update(&mut self, _: &mut Context) {}
        fn draw(&self, _: &mut Graphics) {}
    }
    Console::boot(Blind).click((1, 1));
}
