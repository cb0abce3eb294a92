//! Everything that the game says, in each of its languages. A language that lacks a line doesn't compile.
//!
//! The French and the Russian were translated from the English by a language model.

mod english;
mod french;
mod russian;

use crate::rules::Refusal;

/// The languages to choose from.
pub static LANGUAGES: [Words; 3] = [english::WORDS, french::WORDS, russian::WORDS];

type Line = &'static str;

/// All of the game's text in one language.
#[derive(Debug)]
#[expect(missing_docs, reason = "the English says what each line is")]
pub struct Words {
    /// The language's name for itself.
    pub own_name: Line,
    pub credit: Line,

    pub play: Line,
    pub carry_on: Line,
    pub new_game: Line,
    pub scores: Line,
    pub options: Line,
    pub language: Line,
    pub music: Line,
    pub effects: Line,
    pub back: Line,
    pub restart: Line,
    pub to_title: Line,

    /// A name for each level, and what the hedgehog says there. An empty line starts a new page.
    pub gardens: [(Line, Line); 6],
    /// What each of [`Seed::ALL`](crate::rules::Seed::ALL) does.
    pub seeds: [Line; 5],
    /// One for each [`Refusal`].
    pub refusals: [Line; 5],
    /// The first garden's lessons: sowing, starting a wave, hedges, growing and moving.
    pub lessons: [Line; 5],
    pub dig_up: Line,

    pub won: Line,
    pub lost: Line,
    pub score: Line,
    pub next: Line,
    pub try_again: Line,
    pub give_up: Line,

    pub harvest: Line,
    pub ending: Line,
    pub ask_name: Line,
    /// The name of a player who types none.
    pub nobody: Line,
    pub done: Line,
}

impl Words {
    /// Tells the player why something can't be done.
    pub fn refusal(&self, refusal: Refusal) -> Line {
        self.refusals[refusal as usize]
    }
}
