//! What a session shows.

use recre8::TICKS_PER_SECOND;

use super::Session;
use crate::Picture;
use crate::shell::{error_screen, overlay, style};

const NOTICE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A catch-up that is over sooner than this shows no progress bar, which would only flash.
const TICKS_BEFORE_PROGRESS: u32 = 10;

impl Session {
    /// Shows `text` along the bottom of the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), NOTICE_TICKS));
    }

    /// Shows a problem along the top of the screen, until this is called with `None`.
    pub fn set_banner(&mut self, text: Option<String>) {
        self.banner = text;
    }

    /// What to show: the cart's screen, under whatever the console has to say.
    #[must_use]
    pub fn picture(&self) -> Picture {
        let journey = self.journey.as_ref().filter(|_| self.is_catching_up());
        let mut picture =
            journey.map_or_else(|| self.machine().picture(), |journey| journey.left_behind.clone());
        if let Some(journey) = journey.filter(|journey| journey.ticks_taken > TICKS_BEFORE_PROGRESS)
        {
            picture.dim();
            picture.overlay(|gfx| {
                overlay::progress(gfx, self.timeline.position(), journey.target, &self.help)
            });
        } else if let Some(menu) = &self.menu {
            picture.dim();
            picture.overlay(|gfx| menu.draw(gfx, &self.help));
        } else if let Some(crash) = self.machine().crash() {
            picture.dim();
            picture.overlay(|gfx| error_screen::draw(gfx, crash, &self.recent_log, &self.help));
        } else if self.time.shows_bar() {
            picture.overlay(|gfx| overlay::time_bar(gfx, &self.timeline, self.time.label()));
        }
        if let Some(text) = &self.banner {
            picture.overlay(|gfx| overlay::banner(gfx, text));
        }
        if let Some((text, _)) = &self.notice {
            picture.overlay(|gfx| style::notice(gfx, text));
        }
        picture
    }
}
