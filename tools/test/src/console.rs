use std::marker::PhantomData;

use recre8::{Buttons, Cart, Color, Game};
use recre8_files::printable;
use recre8_machine::replay::Replay;
use recre8_machine::{
    Checkpoint, Hardware, Input, Machine, Native, Picture, PointerButton, PowerOn, SCREEN_PIXELS,
    SIDE, Start, TickInput,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Goldens;
use crate::replays::IGNORED_CHECKPOINT;
use crate::sound::Heard;

/// A console with no window, for a test to play.
///
/// It is an owned value, so tests run in parallel. If the cart panics, so does the call that ran it,
/// with the frame and the cart's own file and line.
pub struct Console<G> {
    machine: Machine<Native>,
    start: Start,
    goldens: Goldens,
    heard: Heard,
    /// Only a [`Recorder`](crate::Recorder) reads it.
    pub(crate) played: Replay,
    game: PhantomData<G>,
}

impl<G: Game + 'static> Console<G> {
    /// Powers on with seed 0 and an empty save. The screen is black until the first tick.
    #[track_caller]
    pub fn boot(game: G) -> Self {
        Self::boot_with(game, &PowerOn::default())
    }

    /// Powers on with another seed or save.
    #[track_caller]
    pub fn boot_with(game: G, start: &PowerOn) -> Self {
        Self::starting(game, start.clone().into())
    }

    /// Powers on with `checkpoint` as what `ctx.resumed()` gives, to test one room of a long game. If
    /// the game has not taken it by the end of the first tick, that tick panics.
    ///
    /// ```
    /// # use recre8::*;
    /// # #[derive(Default)]
    /// # struct Cave { room: u8 }
    /// # impl Game for Cave {
    /// #     fn boot(&mut self, ctx: &mut Context) { self.room = ctx.resumed().unwrap_or(0) }
    /// #     fn update(&mut self, ctx: &mut Context) {
    /// #         if ctx.just_pressed(Button::A) { self.room += 1; ctx.checkpoint(&self.room) }
    /// #     }
    /// #     fn draw(&self, _: &mut Graphics) {}
    /// # }
    /// let mut console = recre8_test::Console::resume(Cave::default(), &7);
    /// console.tap(Button::A); // through the door
    /// assert_eq!(console.last_checkpoint(), Some(8));
    /// ```
    #[track_caller]
    pub fn resume(game: G, checkpoint: &(impl Serialize + ?Sized)) -> Self {
        let mut start = Start::default();
        match serde_json::to_string(checkpoint) {
            Ok(json) => start.checkpoint = Some(Checkpoint::new(json)),
            Err(error) => panic!("JSON can't hold the checkpoint: {error}"),
        }
        Self::starting(game, start)
    }

    /// Powers on with the seed, the save and the checkpoint of a replay's text, ready to
    /// [`play`](Self::play) it.
    ///
    /// ```
    /// # use recre8::*;
    /// # #[derive(Default)]
    /// # struct Cave { room: u8 }
    /// # impl Game for Cave {
    /// #     fn boot(&mut self, ctx: &mut Context) { self.room = ctx.resumed().unwrap_or(0) }
    /// #     fn update(&mut self, ctx: &mut Context) {
    /// #         if ctx.just_pressed(Button::A) { self.room += 1; ctx.checkpoint(&self.room) }
    /// #     }
    /// #     fn draw(&self, _: &mut Graphics) {}
    /// # }
    /// let replay = "resume 7\n1 a";
    /// let mut console = recre8_test::Console::boot_for_replay(Cave::default(), replay);
    /// assert_eq!(console.play(replay).game().room, 8);
    /// ```
    #[track_caller]
    pub fn boot_for_replay(game: G, replay: &str) -> Self {
        Self::starting(game, parse(replay).full_start())
    }

    #[track_caller]
    fn starting(game: G, start: Start) -> Self {
        let mut game = Some(game);
        let program = Native::new(move || Cart::new(game.take().expect("a console boots once")));
        let mut machine = Machine::starting(program, &start);
        machine.enable_sound();
        let (goldens, heard) = (Goldens::of_this_crate(), Heard::default());
        let mut console =
            Self { machine, start, goldens, heard, played: Replay::default(), game: PhantomData };
        console.report();
        console
    }

    /// Keeps goldens somewhere other than the `tests/golden/` of the crate under test.
    #[must_use]
    pub fn with_goldens(self, goldens: Goldens) -> Self {
        Self { goldens, ..self }
    }

    /// Runs `ticks` ticks with a button, several, or an [`Input`] for several players held.
    #[track_caller]
    pub fn hold(&mut self, buttons: impl Into<Input>, ticks: u32) -> &mut Self {
        let mut input = self.idle_input();
        input.pads = buttons.into();
        for _ in 0..ticks {
            self.tick(input.clone());
        }
        self
    }

    /// Runs one tick with the buttons held. It is always a fresh press: if one of them was held on
    /// the tick before, a tick with nothing held comes first.
    #[track_caller]
    pub fn tap(&mut self, buttons: impl Into<Input>) -> &mut Self {
        let (input, before) = (buttons.into(), self.machine.hardware().input());
        let still_held = input.0.iter().zip(before.0).any(|(now, before)| now.intersects(before));
        self.wait(still_held.into()).hold(input, 1)
    }

    /// Runs `ticks` ticks with nothing held on the pads.
    #[track_caller]
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Buttons::NONE, ticks)
    }

    /// Runs the ticks of a replay's text, such as `include_str!("win.replay")`. Its checks are not
    /// made, and its seed, save and checkpoint, if it has any, must be those that the console booted with.
    #[track_caller]
    pub fn play(&mut self, replay: &str) -> &mut Self {
        let replay = parse(replay);
        assert!(
            replay.start == PowerOn::default() || replay.start == self.start.power_on,
            "the replay has a seed or a save of its own, {:?}; give that to `Console::boot_with`",
            replay.start
        );
        assert!(
            replay.checkpoint.is_none() || replay.checkpoint == self.start.checkpoint,
            "the replay resumes from a checkpoint; start with `Console::boot_for_replay`"
        );
        for input in replay.ticks() {
            self.tick(input);
        }
        self
    }

    /// The game.
    #[must_use]
    pub fn game(&self) -> &G {
        self.machine.program().cart().and_then(Cart::game).expect("the console booted a G")
    }

    /// The game, to put it in a state that would take long to play to.
    pub fn game_mut(&mut self) -> &mut G {
        self.machine
            .program_mut()
            .cart_mut()
            .and_then(Cart::game_mut)
            .expect("the console booted a G")
    }

    /// How many ticks have run.
    #[must_use]
    pub fn frame(&self) -> u32 {
        self.machine.frame()
    }

    /// The screen's 16,384 colour indices, row by row.
    #[must_use]
    pub fn pixels(&self) -> &[u8] {
        self.machine.hardware().pixels()
    }

    /// The colour of one pixel of the screen.
    #[must_use]
    #[track_caller]
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        assert!(x < SIDE && y * SIDE < SCREEN_PIXELS, "{x}, {y} is off the screen");
        Color::new(self.pixels()[y * SIDE + x])
    }

    /// The screen as it is displayed.
    #[must_use]
    pub fn picture(&self) -> Picture {
        self.machine.picture()
    }

    /// The cart's save, to boot another console with.
    #[must_use]
    pub fn save(&self) -> &[u8] {
        self.machine.hardware().save()
    }

    /// The last checkpoint that the game made, if it has made one. Panics if that is not a `T`.
    #[must_use]
    #[track_caller]
    pub fn last_checkpoint<T: DeserializeOwned>(&self) -> Option<T> {
        let json = &self.machine.hardware().last_checkpoint()?.checkpoint.as_ref()?.value;
        match serde_json::from_str(json) {
            Ok(value) => Some(value),
            Err(error) => panic!("the checkpoint {} is of another type: {error}", printable(json)),
        }
    }

    /// Panics unless the screen, as displayed, matches `tests/golden/NAME.png`.
    #[track_caller]
    pub fn assert_screen(&mut self, name: &str) -> &mut Self {
        if let Err(failure) = self.goldens.check_screen(name, &self.picture(), self.frame()) {
            panic!("{failure}");
        }
        self
    }

    /// The sound since power-on or the last [`assert_sound`](Self::assert_sound), at 22,050 samples
    /// a second. Only its first ten minutes are kept.
    #[must_use]
    pub fn samples(&self) -> &[i16] {
        &self.heard.samples
    }

    /// Panics unless the sound since power-on, or since the last call, matches
    /// `tests/golden/NAME.hashes`.
    #[track_caller]
    pub fn assert_sound(&mut self, name: &str) -> &mut Self {
        let heard = std::mem::take(&mut self.heard);
        if let Err(failure) = self.goldens.check_sound(name, heard, self.frame()) {
            panic!("{failure}");
        }
        self
    }

    pub(crate) fn hardware(&self) -> &Hardware {
        self.machine.hardware()
    }

    /// The next tick's input if the test asks for nothing: the pointer stays as it was left.
    pub(crate) fn idle_input(&self) -> TickInput {
        let mut input = TickInput::default();
        let left = self.hardware().tick_input().pointer;
        input.pointer = left.without(PointerButton::WheelUp).without(PointerButton::WheelDown);
        input
    }

    #[track_caller]
    pub(crate) fn tick(&mut self, input: TickInput) {
        self.played.push(&input);
        // `report` finds the crash.
        let _ = self.machine.tick_with(input);
        self.heard.add_tick(self.machine.samples());
        self.report();
        assert!(!self.machine.hardware().has_ignored_checkpoint(), "{IGNORED_CHECKPOINT}");
    }

    #[track_caller]
    fn report(&mut self) {
        for line in self.machine.take_log() {
            println!("{}", printable(&line));
        }
        if let Some(crash) = self.machine.crash() {
            panic!("{}", printable(&crash.to_string()));
        }
    }
}

#[track_caller]
fn parse(replay: &str) -> Replay {
    match replay.parse() {
        Ok(replay) => replay,
        Err(error) => panic!("the replay is wrong on {error}"),
    }
}
