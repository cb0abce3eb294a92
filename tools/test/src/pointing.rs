//! Scripting the pointer, the keyboard and the pause menu.

use recre8::pointer::Click;
use recre8::{Game, Point};
use recre8_files::printable;
use recre8_machine::{Pointer, PointerButton};

use crate::Console;

/// The pointer, typing and the pause menu. The pointer stays where it is left, with whatever it holds. Each
/// call panics if a player could not give its input: if the game has not asked for it, or if a button or the
/// wheel is used while the pointer is off the screen.
///
/// ```
/// # use recre8::pointer::Click;
/// # use recre8::*;
/// # #[derive(Default)]
/// # struct Cards { dropped_at: Option<Vec2> }
/// # impl Game for Cards {
/// #     const POINTER: bool = true;
/// #     fn update(&mut self, ctx: &mut Context) {
/// #         if ctx.pointer().just_released(Click::Left) { self.dropped_at = ctx.pointer().pos() }
/// #     }
/// #     fn draw(&self, _: &mut Graphics) {}
/// # }
/// let mut console = recre8_test::Console::boot(Cards::default());
/// console.drag((10, 100), (64, 40));
/// assert_eq!(console.game().dropped_at, Some(Vec2::new(64.0, 40.0)));
/// ```
impl<G: Game + 'static> Console<G> {
    /// Runs one tick with the pointer moved to a pixel of the screen.
    #[track_caller]
    pub fn point(&mut self, at: impl Point) -> &mut Self {
        let place = place(at);
        self.change_pointer(|pointer| pointer.moved_to(place))
    }

    /// Runs one tick with the pointer gone from the screen, as when a finger has lifted.
    #[track_caller]
    pub fn point_away(&mut self) -> &mut Self {
        self.change_pointer(|_| Pointer::default())
    }

    /// Runs one tick on which `button` goes down.
    #[track_caller]
    pub fn press_pointer(&mut self, button: Click) -> &mut Self {
        self.hold_on_screen(button.into())
    }

    /// Runs one tick on which `button` comes up.
    #[track_caller]
    pub fn release_pointer(&mut self, button: Click) -> &mut Self {
        self.change_pointer(|pointer| pointer.without(button.into()))
    }

    /// Runs two ticks: one that presses the left button on a pixel, with no hovering first, as a finger
    /// would, and one that releases it.
    #[track_caller]
    pub fn click(&mut self, at: impl Point) -> &mut Self {
        self.press_at(at).release_pointer(Click::Left)
    }

    /// Runs three ticks: one that presses the left button at `from`, as [`click`](Self::click) does, one
    /// that moves it to `to`, and one that releases it there.
    #[track_caller]
    pub fn drag(&mut self, from: impl Point, to: impl Point) -> &mut Self {
        self.press_at(from).point(to).release_pointer(Click::Left)
    }

    /// Runs a tick for each notch of the wheel: up if `notches` is positive, and down if it is negative.
    #[track_caller]
    pub fn scroll(&mut self, notches: i32) -> &mut Self {
        let turn = if notches > 0 { PointerButton::WheelUp } else { PointerButton::WheelDown };
        for _ in 0..notches.unsigned_abs() {
            self.hold_on_screen(turn);
        }
        self
    }

    /// Runs a tick for each character of `text`. Backspace is `'\u{8}'` and Enter is `'\n'`.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let (was_typing, mut input) = (self.is_typing(), self.idle_input());
            input.add_text(character.encode_utf8(&mut [0; 4]));
            self.tick(input);
            assert!(
                was_typing || self.is_typing(),
                "the game did not take {character:?} on frame {}: it has not called `ctx.set_typing(true)`",
                self.frame()
            );
        }
        self
    }

    /// Runs one tick on which the game's own entry in the pause menu has been chosen.
    #[track_caller]
    pub fn choose_pause_entry(&mut self, label: &str) -> &mut Self {
        let mut input = self.idle_input();
        input.choose(label);
        let offered = self.hardware().pause_entries();
        assert!(
            offered.iter().any(|entry| Some(entry.as_str()) == input.choice()),
            "the pause menu has no {label:?} on frame {}; it has [{}]",
            self.frame(),
            printable(&offered.join(", "))
        );
        self.tick(input);
        self
    }

    #[track_caller]
    fn press_at(&mut self, at: impl Point) -> &mut Self {
        let pressed = place(at).holding(PointerButton::Left);
        self.change_pointer(|_| pressed)
    }

    #[track_caller]
    fn hold_on_screen(&mut self, button: PointerButton) -> &mut Self {
        let is_away = G::POINTER && self.idle_input().pointer.pos().is_none();
        assert!(!is_away, "the pointer is off the screen; call `point` first");
        self.change_pointer(|pointer| pointer.holding(button))
    }

    fn is_typing(&self) -> bool {
        self.hardware().input_mode().is_typing
    }

    #[track_caller]
    fn change_pointer(&mut self, change: impl FnOnce(Pointer) -> Pointer) -> &mut Self {
        assert!(G::POINTER, "the game sees no pointer; give it `const POINTER: bool = true;`");
        let mut input = self.idle_input();
        input.pointer = change(input.pointer);
        self.tick(input);
        self
    }
}

#[track_caller]
fn place(at: impl Point) -> Pointer {
    let (x, y) = at.into_f64_pair();
    let pointer = Pointer::at(x.floor() as i32, y.floor() as i32);
    assert!(pointer.pos().is_some(), "{x}, {y} is off the screen; use `point_away`");
    pointer
}
