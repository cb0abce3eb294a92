//! Putting a garden's picture together, with what the hand is about to do.

use std::borrow::Cow;

use recre8::ui::Panel;
use recre8::*;

use super::draw_bars::{draw_compost, draw_counts, draw_go, draw_tray};
use super::draw_garden::{draw_ground, draw_life, draw_trail};
use super::hand::{Job, Load};
use super::{Play, Spot};
use crate::rules::{FIELD, Ground, Plant, Refusal, Seed};
use crate::words::Words;
use crate::{art, look};

/// A note lies at the top of the garden, or at the bottom while the finger is near the top.
const HIGH_NOTE: Rect = Rect::new(FIELD.x, FIELD.y + 1.0, FIELD.w, 22.0);
const LOW_NOTE: Rect = Rect { y: FIELD.bottom() - HIGH_NOTE.h - 1.0, ..HIGH_NOTE };
/// What is carried is drawn above the finger, which would hide it.
const CARRY: Vec2 = vec2(2.0, -5.0);

impl Play {
    pub(crate) fn draw(&self, gfx: &mut Graphics, words: &Words) {
        self.draw_field(gfx);
        self.draw_bars(gfx, words);
        self.effects.draw(gfx);
        if let Some(outcome) = &self.outcome {
            return outcome.draw(gfx, words);
        }
        if self.greeting.is_open() {
            let (name, _) = words.gardens[self.run.level];
            look::BOARD.draw(gfx, Rect { y: FIELD.y + 2.0, h: 21.0, ..FIELD });
            look::HEADING.print(gfx, name, FIELD.y + 12.0);
            return self.greeting.draw(gfx);
        }
        self.draw_note(gfx, words);
        if let (Some(load), Some(pos)) = (self.hand.load(&self.garden), self.finger.pos()) {
            let sprite = match load {
                Load::Seed(seed) => art::plant(seed, 0),
                Load::Plant(plant) => art::plant(plant.seed, plant.size),
            };
            gfx.sprite_centered(sprite, pos + CARRY);
        } else if let Some(lesson) = self.lesson {
            lesson.draw_gesture(gfx, &self.garden);
        }
    }

    fn draw_field(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_GREEN);
        let gfx = &mut gfx.scope();
        self.effects.camera.apply(gfx);
        // The job is tried on a copy, which shows the trail and the reach that it would give.
        let (job, mut trial) = (self.hand.job(&self.garden), Cow::Borrowed(&self.garden));
        let is_allowed = job.is_some_and(|job| job.apply(trial.to_mut()).is_ok());
        draw_ground(gfx, &self.garden);
        draw_trail(gfx, &trial);
        draw_life(gfx, &self.garden, &self.effects);
        if let Some(Spot::Plot(plot)) = self.hand.over {
            if let Some(plant) = trial.plant_at(plot) {
                draw_reach(gfx, plant, self.garden.level.ground);
            }
            if job.is_some() {
                art::draw_corners(
                    gfx,
                    plot.rect(),
                    if is_allowed { Color::WHITE } else { Color::RED },
                );
            }
        }
    }

    fn draw_bars(&self, gfx: &mut Graphics, words: &Words) {
        let Self { garden, hand, .. } = self;
        draw_counts(gfx, garden, matches!(self.refusal, Some((Refusal::TooDry, _))));
        match hand.load(garden) {
            Some(Load::Plant(plant)) if garden.raid.is_none() && hand.over != hand.pressed => {
                let is_lit = matches!(hand.job(garden), Some(Job::DigUp(_)));
                draw_compost(gfx, words.dig_up, plant.worth(), is_lit);
            }
            load => {
                let held = if let Some(Load::Seed(seed)) = load { Some(seed) } else { None };
                draw_tray(gfx, garden, held.or(hand.chosen));
                draw_go(gfx, garden, self.is_fast, hand.pressed == Some(Spot::Go));
            }
        }
    }

    /// The most pressing of: a refusal, the lesson, and what the packet under the finger does.
    fn draw_note(&self, gfx: &mut Graphics, words: &Words) {
        let (line, color) = match (self.refusal, self.hand.over, self.lesson) {
            (Some((refusal, _)), ..) => (words.refusal(refusal), Color::DARK_PURPLE),
            (_, _, Some(lesson)) => (words.lessons[lesson as usize], Color::DARK_BLUE),
            (_, Some(Spot::Packet(seed)), _) => (words.seeds[seed as usize], Color::DARK_BLUE),
            _ => return,
        };
        let is_finger_high = self.finger.pos().is_some_and(|pos| pos.y < HIGH_NOTE.bottom() + 2.0);
        let rect = if is_finger_high { LOW_NOTE } else { HIGH_NOTE };
        Panel::new(color).rounded().draw(gfx, rect);
        look::NOTE.print(gfx, line, rect.center().y);
    }
}

fn draw_reach(gfx: &mut Graphics, plant: Plant, ground: Ground) {
    if plant.seed != Seed::Hedge {
        let (_, color) = art::ground(ground);
        gfx.at(plant.plot.center()).circle(0, 0, plant.reach(), color);
    }
}
