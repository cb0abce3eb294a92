//! Thicket: grow a maze of plants to keep the bugs off your berries, with a mouse or a finger.
//!
//! [`rules`] has the rules, [`levels`] the gardens, [`play`] the pointing and the drawing, [`words`] the
//! text in three languages, and `screens` what leads from one to the next.

mod art;
pub mod levels;
pub mod look;
pub mod play;
pub mod rules;
pub mod saved;
mod screens;
mod tunes;
pub mod words;

use recre8::scene::{Scenes, Transition};
use recre8::text::Font;
use recre8::*;

use play::Play;
use saved::Settings;
pub use screens::Screen;
use screens::{Next, Options};

include_assets!();

const CHANGE: Transition = Transition::iris(0.7, Rect::SCREEN.center());

/// The game.
#[derive(Clone, Default)]
pub struct Thicket {
    /// What it is showing.
    pub screens: Scenes<Screen>,
    /// The language and the volumes.
    pub settings: Settings,
    /// The options, while they lie over the screen and hold it still.
    options: Option<Options>,
    /// Where to draw the cursor, and whether it is holding something.
    cursor: Option<(Vec2, bool)>,
}

impl Game for Thicket {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        ctx.show_cursor(false);
        ctx.show_thumb_pad(false);
        self.settings = Settings::load(ctx);
        match ctx.resumed().and_then(Play::resume) {
            Some(play) => {
                play.start_music(ctx);
                self.screens = Scenes::new(Screen::Garden(Box::new(play)));
            }
            None => self.screens.current_mut().begin(self.settings.words(), ctx),
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        if self.screens.tick(ctx) {
            self.screens.current_mut().begin(self.settings.words(), ctx);
        }
        self.offer_pause_entries(ctx);
        self.cursor = ctx.pointer().pos().map(|pos| (pos, false));
        if let Some(options) = &mut self.options {
            if !options.update(&mut self.settings, ctx) {
                self.options = None;
            }
        } else {
            match self.screens.current_mut().update(&mut self.settings, ctx) {
                Some(Next::Screen(next)) => self.screens.go(next, CHANGE),
                Some(Next::Options) => self.options = Some(Options::default()),
                None => {}
            }
            if let Screen::Garden(play) = self.screens.current() {
                self.cursor = play.cursor();
            }
        }
        ctx.set_typing(
            matches!(self.screens.current(), Screen::Naming(_)) && self.options.is_none(),
        );
    }

    fn draw(&self, gfx: &mut Graphics) {
        let words = self.settings.words();
        self.screens.current().draw(gfx, words, self.screens.time());
        if let Some(options) = &self.options {
            options.draw(gfx, words);
        }
        self.screens.draw(gfx);
        if let Some((pos, is_holding)) = self.cursor {
            art::draw_cursor(gfx, pos, is_holding);
        }
    }
}

impl Thicket {
    fn offer_pause_entries(&mut self, ctx: &mut Context) {
        let words = self.settings.words();
        if ctx.pause_entry(words.options) {
            self.options = Some(Options::default());
        }
        let Screen::Garden(play) = self.screens.current() else { return };
        let run = play.run;
        let [restarts, leaves] =
            [words.restart, words.to_title].map(|label| ctx.pause_entry(label));
        if restarts || leaves {
            self.options = None;
            self.screens.go(if restarts { Screen::garden(run) } else { Screen::default() }, CHANGE);
        }
    }
}

game!(Thicket::default());
