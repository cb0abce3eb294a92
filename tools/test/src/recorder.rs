use recre8::Game;
use recre8_machine::Input;
use recre8_machine::replay::Check;

use crate::Console;

/// A console that writes down what is played on it, so that a bot can make a replay.
///
/// ```
/// # use recre8::*;
/// # struct Maze;
/// # impl Game for Maze {
/// #     fn update(&mut self, _: &mut Context) {}
/// #     fn draw(&self, _: &mut Graphics) {}
/// # }
/// let mut recorder = recre8_test::Recorder::boot(Maze);
/// recorder.hold(Button::Right, 30).screen("exit");
/// assert_eq!(recorder.replay(), "version 1\nseed 0\n30 right\nscreen exit\n");
/// ```
pub struct Recorder<G> {
    console: Console<G>,
}

impl<G: Game + 'static> Recorder<G> {
    /// Powers on with seed 0 and an empty save.
    #[track_caller]
    pub fn boot(game: G) -> Self {
        Self { console: Console::boot(game) }
    }

    /// Runs `ticks` ticks with the buttons held.
    #[track_caller]
    pub fn hold(&mut self, buttons: impl Into<Input>, ticks: u32) -> &mut Self {
        self.console.hold(buttons, ticks);
        self
    }

    /// The console, for a bot that points, types or taps. Every tick that it runs is written down.
    pub fn console(&mut self) -> &mut Console<G> {
        &mut self.console
    }

    /// Adds a `screen` line, unless there is one of that name: a bot can ask on every tick that
    /// shows what it wants, and gets the first.
    pub fn screen(&mut self, name: &str) -> &mut Self {
        let check = Check::Screen(name.into());
        if self.console.played.marks.iter().all(|mark| mark.check != check) {
            self.console.played.mark(check);
        }
        self
    }

    /// Adds a `sound` line, which checks the sound since power-on or the last one.
    pub fn sound(&mut self, name: &str) -> &mut Self {
        self.console.played.mark(Check::Sound(name.into()));
        self
    }

    /// The game, for the bot to look at.
    #[must_use]
    pub fn game(&self) -> &G {
        self.console.game()
    }

    /// How many ticks have run.
    #[must_use]
    pub fn frame(&self) -> u32 {
        self.console.frame()
    }

    /// The text of the replay so far.
    #[must_use]
    pub fn replay(&self) -> String {
        self.console.played.to_string()
    }
}
