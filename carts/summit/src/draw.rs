//! Puts each scene together, from the back to the front.

use recre8::*;

use crate::attempt::Attempt;
use crate::hour::Hour;
use crate::{Scene, Summit, props, screens, sky};

impl Summit {
    pub(crate) fn draw_scene(&self, gfx: &mut Graphics) {
        match &self.scene {
            Scene::Title => self.draw_title(gfx),
            Scene::Rising(next) if self.scrolled() > 0.0 => self.draw_scroll(gfx, next),
            Scene::Ending => self.draw_room(gfx, Hour::Dawn),
            _ => self.draw_room(gfx, Hour::of_room(self.attempt.index)),
        }
    }

    fn draw_title(&self, gfx: &mut Graphics) {
        Hour::Sunset.set_colors(gfx);
        sky::draw(gfx, Hour::Sunset, 0.0);
        screens::draw_title(gfx, self.best, self.unfinished);
        self.wick.draw(gfx, &self.attempt.hero);
        sky::draw_weather(gfx, Hour::Sunset);
    }

    fn draw_room(&self, gfx: &mut Graphics, hour: Hour) {
        hour.set_colors(gfx);
        sky::draw(gfx, hour, self.attempt.index as f32);
        let shake = self.shake.elapsed().cycle(&[0, -1], DT);
        self.draw_world(&mut gfx.at((if self.shake.is_running() { shake } else { 0 }, 0)));
        sky::draw_weather(gfx, hour);
        if let Scene::Ending = self.scene {
            screens::draw_ending(gfx, &self.score, self.is_record, self.spark, self.scene_time);
        } else {
            screens::draw_hud(gfx, &self.attempt, &self.score, self.room_time);
        }
    }

    fn draw_world(&self, gfx: &mut Graphics) {
        props::draw_room(gfx, &self.attempt);
        self.particles.draw(gfx);
        if self.attempt.has_moth() && !matches!(self.scene, Scene::Ending) {
            props::draw_moth(gfx, self.moth, 0);
        }
        if !matches!(self.scene, Scene::Returning(_)) {
            self.wick.draw(gfx, &self.attempt.hero);
        }
    }

    /// The next room slides down over this one. The hour changes behind the cloud between them.
    fn draw_scroll(&self, gfx: &mut Graphics, next: &Attempt) {
        let progress = self.scrolled();
        let hour = Hour::of_room(if progress < 0.5 { self.attempt.index } else { next.index });
        hour.set_colors(gfx);
        sky::draw(gfx, hour, self.attempt.index as f32 + progress);
        let scrolled = floor(progress * Rect::SCREEN.h);
        for (attempt, top) in [(&self.attempt, scrolled), (next, scrolled - Rect::SCREEN.h)] {
            props::draw_room(&mut gfx.at((0, top)), attempt);
        }
        sky::draw_passing_cloud(gfx, progress);
        self.particles.draw(gfx);
    }
}
