//! The screens. Each holds its own state, and its `update` says what comes next.

mod backdrop;
mod ending;
mod naming;
mod options;
mod scores;
mod title;

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::music;
use crate::levels::LEVELS;
use crate::play::{Play, Request};
use crate::saved::{Run, Settings, Table};
use crate::tunes;
use crate::words::Words;
use ending::Ending;
use naming::Naming;
pub use options::Options;
use scores::Scores;
use title::Title;

/// What the game is showing.
#[derive(Clone)]
pub enum Screen {
    /// The title, and its menu.
    Title(Title),
    /// A garden in play.
    Garden(Box<Play>),
    /// The harvest, after the last garden.
    Ending(Box<Ending>),
    /// Asking for a name to put on a score.
    Naming(Naming),
    /// The best scores.
    Scores(Scores),
}

/// What a screen leads to.
#[allow(clippy::large_enum_variant, reason = "it is only returned, and never stored")]
pub enum Next {
    Screen(Screen),
    Options,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Title(Title::default())
    }
}

impl Screen {
    /// The garden that `run` has come to.
    pub fn garden(run: Run) -> Self {
        Self::Garden(Box::new(Play::new(run)))
    }

    /// What follows a run: a score that is good enough gets a name.
    fn after_run(score: u32, ctx: &mut Context) -> Self {
        Run::forget(ctx);
        match Table::load(ctx).place_for(score) {
            Some(_) => Self::Naming(Naming::new(score)),
            None => Self::Scores(Scores::new(None, ctx)),
        }
    }

    /// Call it when the screen becomes the current one.
    pub(crate) fn begin(&mut self, words: &Words, ctx: &mut Context) {
        if let Self::Naming(naming) = self {
            naming.begin(words, ctx);
        }
        match self {
            Self::Garden(play) => play.begin(words, ctx),
            Self::Ending(ending) => ending.begin(words, ctx),
            Self::Naming(_) | Self::Scores(_) if ctx.music().is_some() => {}
            _ => tunes::play(music::POTTING_SHED, ctx),
        }
    }

    pub(crate) fn update(&mut self, settings: &mut Settings, ctx: &mut Context) -> Option<Next> {
        let words = settings.words();
        let next = match self {
            Self::Title(title) => return title.update(settings, ctx),
            Self::Garden(play) => match play.update(words, ctx)? {
                Request::Options => return Some(Next::Options),
                Request::Enter(run) if run.level < LEVELS.len() => Self::garden(run),
                Request::Enter(run) => Self::Ending(Box::new(Ending::new(run.score))),
                Request::GiveUp(score) => Self::after_run(score, ctx),
            },
            Self::Ending(ending) => Self::after_run(ending.update(ctx)?, ctx),
            Self::Naming(naming) => Self::Scores(naming.update(words, ctx)?),
            Self::Scores(scores) => scores.update(words, ctx).then(Self::default)?,
        };
        Some(Next::Screen(next))
    }

    pub(crate) fn draw(&self, gfx: &mut Graphics, words: &Words, time: Stopwatch) {
        match self {
            Self::Title(title) => title.draw(gfx, time),
            Self::Garden(play) => play.draw(gfx, words),
            Self::Ending(ending) => ending.draw(gfx, words, time),
            Self::Naming(naming) => naming.draw(gfx, words),
            Self::Scores(scores) => scores.draw(gfx, words),
        }
    }
}
