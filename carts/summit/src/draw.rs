//! Puts each scene together, from the back to the front.

use recre8::*;

use crate::attempt::Attempt;
use crate::hour::Hour;
use crate::room::ease;
use crate::{LAMP_TICKS, SCROLL_TICKS, Scene, Summit, props, screens, sky};

impl Summit {
    pub(crate) fn draw_scene(&self, gfx: &mut Graphics) {
        let index = self.attempt.index;
        let hour = match &self.scene {
            Scene::Title => self.draw_title(gfx),
            Scene::Rising(next) if self.scene_ticks > LAMP_TICKS => self.draw_scroll(gfx, next),
            Scene::Ending => self.draw_room(gfx, Hour::Dawn),
            _ => self.draw_room(gfx, Hour::of_room(index)),
        };
        hour.set_colors(gfx);
    }

    fn draw_title(&self, gfx: &mut Graphics) -> Hour {
        sky::draw(gfx, Hour::Sunset, 0.0);
        screens::draw_title(gfx, self.best, self.unfinished);
        self.wick.draw(gfx, &self.attempt.hero);
        sky::draw_weather(gfx, Hour::Sunset);
        Hour::Sunset
    }

    fn draw_room(&self, gfx: &mut Graphics, hour: Hour) -> Hour {
        sky::draw(gfx, hour, self.attempt.index as f32);
        gfx.camera(self.shake % 2, 0);
        props::draw_room(gfx, &self.attempt);
        self.particles.draw(gfx);
        if self.attempt.has_moth() && !matches!(self.scene, Scene::Ending) {
            props::draw_moth(gfx, self.moth, 0);
        }
        if !matches!(self.scene, Scene::Returning) {
            self.wick.draw(gfx, &self.attempt.hero);
        }
        gfx.camera(0, 0);
        sky::draw_weather(gfx, hour);
        if let Scene::Ending = self.scene {
            screens::draw_ending(gfx, &self.score, self.is_record, self.spark, self.scene_ticks);
        } else {
            screens::draw_hud(gfx, &self.attempt, &self.score, self.ticks_in_room);
        }
        hour
    }

    /// The next room slides down over this one. The hour changes behind the cloud between them.
    fn draw_scroll(&self, gfx: &mut Graphics, next: &Attempt) -> Hour {
        let progress = ease((self.scene_ticks - LAMP_TICKS) as f32 / SCROLL_TICKS as f32);
        let hour = Hour::of_room(if progress < 0.5 { self.attempt.index } else { next.index });
        sky::draw(gfx, hour, self.attempt.index as f32 + progress);
        let scrolled = floor(progress * Rect::SCREEN.h);
        for (attempt, top) in [(&self.attempt, scrolled), (next, scrolled - Rect::SCREEN.h)] {
            gfx.camera(0, -top);
            props::draw_room(gfx, attempt);
        }
        gfx.camera(0, 0);
        sky::draw_passing_cloud(gfx, progress);
        self.particles.draw(gfx);
        hour
    }
}
