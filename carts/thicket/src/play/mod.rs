//! One garden being played: the hedgehog's greeting, planting, the waves and the outcome.

mod checkpoint;
mod draw;
mod draw_bars;
mod draw_garden;
mod effects;
mod finger;
mod hand;
mod lesson;
mod outcome;
pub mod spot;

use recre8::timing::Timer;
use recre8::ui::Dialogue;
use recre8::*;

use crate::assets::{music, sounds};
use crate::levels::LEVELS;
use crate::rules::{Event, Garden, Refusal};
use crate::saved::Run;
use crate::words::Words;
use crate::{look, tunes};
use effects::Effects;
use finger::Finger;
use hand::{Hand, Job};
pub use lesson::Lesson;
use outcome::Outcome;
use spot::Spot;

/// How many ticks of a wave pass in one, when it is hurried.
const FAST_TICKS: u32 = 3;
const REFUSAL_SECONDS: f32 = 1.8;

/// What the player wants that lies outside this garden.
pub(crate) enum Request {
    Options,
    /// The next garden, or this one again.
    Enter(Run),
    /// To stop here, with this score.
    GiveUp(u32),
}

/// A garden, and the player's hand in it.
#[derive(Clone)]
pub struct Play {
    /// The run, as it stood when this garden began.
    pub run: Run,
    /// The state of the rules.
    pub garden: Garden,
    /// What the first garden is teaching.
    pub lesson: Option<Lesson>,
    /// The hedgehog's greeting.
    pub greeting: Dialogue,
    /// Why the last thing that the player tried wasn't done, for as long as that shows.
    pub refusal: Option<(Refusal, Timer)>,
    is_fast: bool,
    finger: Finger,
    hand: Hand,
    effects: Effects,
    outcome: Option<Outcome>,
}

impl Play {
    pub(crate) fn new(run: Run) -> Self {
        Self {
            run,
            garden: Garden::new(&LEVELS[run.level], Vec::new()),
            lesson: Lesson::of(run.level, 0),
            greeting: look::dialogue(),
            refusal: None,
            is_fast: false,
            finger: Finger::default(),
            hand: Hand::default(),
            effects: Effects::default(),
            outcome: None,
        }
    }

    pub(crate) fn begin(&mut self, words: &Words, ctx: &mut Context) {
        self.greeting.say(ctx, look::HEDGEHOG, words.gardens[self.run.level].1);
        self.start_music(ctx);
    }

    pub(crate) fn start_music(&self, ctx: &mut Context) {
        let is_calm = self.garden.raid.is_none();
        tunes::play(if is_calm { music::POTTING_SHED } else { music::SIX_LEGS }, ctx);
    }

    /// Where the cursor is, and whether it is holding something.
    pub(crate) fn cursor(&self) -> Option<(Vec2, bool)> {
        Some((self.finger.pos()?, self.hand.load(&self.garden).is_some()))
    }

    pub(crate) fn update(&mut self, words: &Words, ctx: &mut Context) -> Option<Request> {
        self.effects.tick();
        self.refusal.take_if(|(_, timer)| timer.tick());
        self.finger.tick(ctx);
        if let Some(outcome) = &mut self.outcome {
            // The d-pad is the menu's now.
            self.finger.steered = None;
            return outcome.update(words, ctx);
        }
        if self.greeting.is_open() {
            if self.greeting.tick(ctx).is_some() {
                self.checkpoint(ctx);
            }
            return None;
        }

        self.run_wave(ctx);
        match self.move_hand(ctx) {
            Some(Spot::Gear) => return Some(Request::Options),
            Some(Spot::Go) => self.go(ctx),
            _ if ctx.just_pressed(Button::B) => self.go(ctx),
            _ => {}
        }
        None
    }

    /// Does any job that a release asks for, and otherwise returns the spot that was tapped.
    fn move_hand(&mut self, ctx: &mut Context) -> Option<Spot> {
        self.hand.over = self.finger.pos().and_then(|pos| Spot::at(pos, self.garden.level));
        if finger::just_pressed(ctx) {
            self.hand.pressed = self.hand.over;
            if self.hand.load(&self.garden).is_some() {
                ctx.play_sound(sounds::PICK);
            }
        }
        if finger::is_down(ctx) || self.hand.pressed.is_none() {
            return None;
        }
        if !finger::just_released(ctx) {
            // It was let go while a menu was open.
            self.hand.pressed = None;
            return None;
        }
        if let Some(job) = self.hand.job(&self.garden) {
            self.work(job, ctx);
        }
        self.hand.let_go()
    }

    fn work(&mut self, job: Job, ctx: &mut Context) {
        let result = job.apply(&mut self.garden);
        self.refusal = result.err().map(|refusal| (refusal, Timer::new(REFUSAL_SECONDS)));
        if result.is_ok() {
            self.effects.show_job(job, &self.garden, ctx);
            self.lesson = self.lesson.and_then(|lesson| lesson.next(job, &self.garden));
        } else {
            ctx.play_sound(sounds::REFUSE);
        }
    }

    /// Starts a wave, or changes the speed of the one that is under way.
    fn go(&mut self, ctx: &mut Context) {
        if self.garden.raid.is_some() {
            self.is_fast = !self.is_fast;
            ctx.play_sound(sounds::PICK);
        } else if self.lesson == Some(Lesson::Sow) && self.garden.plants().is_empty() {
            // A player who has yet to learn how to plant could only watch the berries go.
            ctx.play_sound(sounds::REFUSE);
        } else if self.outcome.is_none() {
            (self.lesson, self.refusal, self.hand) = (None, None, Hand::default());
            self.garden.start_wave();
            self.start_music(ctx);
            ctx.play_sound(sounds::WAVE);
            self.checkpoint(ctx);
        }
    }

    fn run_wave(&mut self, ctx: &mut Context) {
        let ticks = if self.is_fast { FAST_TICKS } else { 1 };
        let events: Vec<Event> = (0..ticks).flat_map(|_| self.garden.tick()).collect();
        for event in events {
            self.effects.show_event(event, ctx);
            if let Event::Rained(_) = event {
                self.lesson = Lesson::of(self.run.level, self.garden.waves_done);
                self.start_music(ctx);
            }
        }
        if self.garden.is_won() || self.garden.is_lost() {
            self.hand = Hand::default();
            self.outcome = Some(Outcome::begin(self.run, &self.garden, ctx));
        }
    }
}
