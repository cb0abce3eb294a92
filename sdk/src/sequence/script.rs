use core::fmt::Display;

use super::progress::Progress;
use crate::timing::{Blend, Ease};
use crate::ui::{Dialogue, Reply, Speaker};
use crate::{Context, Vec2};

/// What a step or a whole script gives: its answer, or that it is still [`Waiting`].
pub type Step<T = ()> = Result<T, Waiting>;

/// A step is not over yet. Pass it on with `?`.
///
/// ```
/// # use recre8::sequence::*;
/// fn pause(script: &mut Script) -> Result<(), Waiting> {
///     script.wait(1.0)?; // leaves here, until a second has passed
///     script.call(|ctx| ctx.log("time's up"))
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting;

/// The steps that a script is made of. When one ends, the next begins on the same tick.
///
/// A script can call other functions of steps, and loop:
///
/// ```
/// # use recre8::{sequence::*, *};
/// fn knock(script: &mut Script) -> Step {
///     for _ in 0..3 {
///         script.call(|ctx| ctx.play_tone(Tone::new(110.0, 0.05)))?;
///         script.wait(0.3)?;
///     }
///     script.until(|ctx| ctx.just_pressed(Button::A))
/// }
/// ```
pub struct Script<'s, 'a> {
    ctx: &'s mut Context<'a>,
    progress: &'s mut Progress,
    dialogue: &'s mut Dialogue,
    /// How many steps this run through the script has passed.
    passed: usize,
    is_waiting: bool,
}

impl<'s, 'a> Script<'s, 'a> {
    pub(super) fn new(
        ctx: &'s mut Context<'a>,
        progress: &'s mut Progress,
        dialogue: &'s mut Dialogue,
    ) -> Self {
        Self { ctx, progress, dialogue, passed: 0, is_waiting: false }
    }

    /// Lets `seconds` pass.
    #[track_caller]
    pub fn wait(&mut self, seconds: f32) -> Step {
        self.during(seconds, |_, _| {})
    }

    /// Does something once.
    #[track_caller]
    pub fn call(&mut self, action: impl FnOnce(&mut Context)) -> Step {
        self.until(|ctx| {
            action(ctx);
            true
        })
    }

    /// Runs `is_done` on each tick until it is true. It can move things too, such as a hero who walks to a door.
    #[track_caller]
    pub fn until(&mut self, is_done: impl FnOnce(&mut Context) -> bool) -> Step {
        self.step(|script| is_done(script.ctx).then_some(0)).map(drop)
    }

    /// Runs `action` on each tick for `seconds`, with a share that goes from 0 to exactly 1.
    #[track_caller]
    pub fn during(&mut self, seconds: f32, action: impl FnOnce(&mut Context, f32)) -> Step {
        let step = |script: &mut Self| {
            let time = script.progress.time;
            action(script.ctx, time.progress(seconds));
            time.has_reached(seconds).then_some(0)
        };
        self.step(step).map(drop)
    }

    /// Moves `pos` from wherever it is to `goal`, in `seconds`.
    #[track_caller]
    pub fn move_to(&mut self, pos: &mut Vec2, goal: Vec2, seconds: f32, ease: Ease) -> Step {
        let step = |script: &mut Self| {
            let Progress { time, start, .. } = script.progress;
            if time.ticks() == 0 {
                *start = *pos;
            }
            let is_there = time.has_reached(seconds);
            *pos = if is_there { goal } else { start.blend(goal, ease.at(time.progress(seconds))) };
            is_there.then_some(0)
        };
        self.step(step).map(drop)
    }

    /// Says something, and waits until it has been read. See [`Dialogue::say`].
    #[track_caller]
    pub fn say(&mut self, speaker: Speaker, text: impl Display) -> Step {
        self.ask(speaker, text, &[""; 0]).map(drop)
    }

    /// Asks something, and gives the place of the player's choice, counted from 0. See [`Dialogue::ask`].
    #[track_caller]
    pub fn ask(
        &mut self,
        speaker: Speaker,
        text: impl Display,
        choices: &[impl Display],
    ) -> Step<usize> {
        self.step(|script| {
            if !script.dialogue.is_open() {
                script.dialogue.ask(script.ctx, speaker, text, choices);
            }
            match script.dialogue.tick(script.ctx)? {
                Reply::Read => Some(0),
                Reply::Chose(place) => Some(place),
            }
        })
    }

    /// Gives `condition` as it was when the script first came here, so that a branch stays taken.
    ///
    /// ```
    /// # use recre8::{sequence::*, ui::Speaker};
    /// fn toll(script: &mut Script, coins: &mut u32) -> Step {
    ///     if script.check(*coins >= 5)? {
    ///         script.call(|_| *coins -= 5)?;
    ///         script.say(Speaker::NOBODY, "The gate opens.")?;
    ///     }
    ///     Ok(())
    /// }
    /// ```
    #[track_caller]
    pub fn check(&mut self, condition: bool) -> Step<bool> {
        self.step(|_| Some(condition.into())).map(|answer| answer != 0)
    }

    /// Gives the answer of a step that is over, or else runs `attempt` for one.
    #[track_caller]
    fn step(&mut self, attempt: impl FnOnce(&mut Self) -> Option<usize>) -> Step<usize> {
        assert!(!self.is_waiting, "the step before this one needs a `?` after it");
        if self.passed == self.progress.answers.len() {
            self.progress.enter_step();
            let Some(answer) = attempt(self) else {
                self.progress.time.tick();
                self.is_waiting = true;
                return Err(Waiting);
            };
            self.progress.finish_step(answer);
        }
        self.passed += 1;
        Ok(self.progress.answers[self.passed - 1])
    }
}
