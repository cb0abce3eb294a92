//! The enemies. Each is a kind and an age, and what it does follows from those two.

use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

/// Every kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Weaves down the screen in a string.
    Moth,
    /// Stops, trembles, and dives at where the ship was.
    Diver,
    /// Hovers and takes aim.
    Gunner,
    /// Breaks into pebbles.
    Rock,
    /// Flies straight.
    Pebble,
    /// Drops a gift when it is shot.
    Carrier,
    /// The boss.
    Core,
}

/// What all enemies of a kind share.
pub(crate) struct Stats {
    pub health: u32,
    pub radius: f32,
    pub points: u32,
}

impl Kind {
    pub(crate) const fn stats(self) -> Stats {
        let (health, radius, points) = match self {
            Self::Moth => (1, 5.0, 50),
            Self::Diver => (2, 5.0, 100),
            Self::Gunner => (10, 7.0, 300),
            Self::Rock => (6, 7.0, 80),
            Self::Pebble => (1, 3.0, 20),
            Self::Carrier => (3, 6.0, 100),
            Self::Core => (300, 14.0, 5000),
        };
        Stats { health, radius, points }
    }
}

/// A shot of the ship's or of an enemy's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bullet {
    /// Its centre.
    pub pos: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
}

/// One enemy.
#[derive(Clone)]
pub struct Enemy {
    /// What it is.
    pub kind: Kind,
    /// Its centre.
    pub pos: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    pub(crate) health: u32,
    pub(crate) age: Stopwatch,
    /// It shows white while this runs, after a hit.
    pub(crate) flash: Timer,
}

/// The age at which a diver dives, in seconds.
pub(crate) const DIVE: f32 = 1.17;
const DOWN: f32 = PI / 2.0;

impl Enemy {
    pub(crate) fn new(kind: Kind, pos: Vec2, velocity: Vec2) -> Self {
        let health = kind.stats().health;
        Self { kind, pos, velocity, health, age: Stopwatch::new(), flash: Timer::DONE }
    }

    /// Whether a circle touches it.
    pub fn touches(&self, center: Vec2, radius: f32) -> bool {
        self.pos.distance(center) < self.kind.stats().radius + radius
    }

    pub(crate) fn hurt(&mut self, damage: u32) {
        self.health = self.health.saturating_sub(damage);
        self.flash = Timer::new(0.03);
    }

    /// From 1 when unhurt to 0.
    pub(crate) fn health_left(&self) -> f32 {
        self.health as f32 / self.kind.stats().health as f32
    }

    pub(crate) fn is_angry(&self) -> bool {
        self.health_left() < 0.35
    }

    pub(crate) fn update(&mut self, ship: Vec2, bullets: &mut Vec<Bullet>) {
        self.age.tick();
        self.flash.tick();
        let time = self.age.ticks() as f32;
        let aim = (ship - self.pos).to_angle();
        self.velocity = match self.kind {
            Kind::Moth => vec2(cos(time * 0.05) * 1.1, 0.7),
            Kind::Diver if !self.age.has_reached(DIVE) => self.ease_to(vec2(self.pos.x, 24.0)),
            Kind::Diver if self.age.just_reached(DIVE) => Vec2::from_angle(aim) * 2.2,
            Kind::Diver | Kind::Pebble => self.velocity,
            Kind::Gunner if !self.age.has_reached(7.0) => self.ease_to(vec2(self.pos.x, 28.0)),
            Kind::Gunner => vec2(0.0, -0.6),
            Kind::Rock => vec2(0.0, 0.5),
            Kind::Carrier => vec2(cos(time * 0.03) * 0.5, 0.35),
            Kind::Core => self.ease_to(vec2(64.0 + sin(time * 0.015) * 36.0, 32.0)),
        };
        self.pos += self.velocity;

        match self.kind {
            Kind::Gunner if self.age.ahead(0.5).every(1.5) => self.fan(bullets, aim, 3, 0.45, 0.9),
            Kind::Core if self.age.has_reached(1.5) => self.attack(bullets, aim),
            _ => {}
        }
    }

    /// The core's three attacks, which change as it cracks.
    fn attack(&self, bullets: &mut Vec<Bullet>, aim: f32) {
        let turn = self.age.ticks() as f32 * 0.037;
        if self.is_angry() {
            if self.age.every(0.2) {
                self.fan(bullets, turn, 4, TAU / 4.0, 0.8);
            }
            if self.age.every(1.33) {
                self.fan(bullets, aim, 1, 0.0, 1.4);
            }
        } else if self.health_left() < 0.7 {
            if self.age.every(0.83) {
                self.fan(bullets, DOWN + turn, 16, TAU / 16.0, 0.75);
            }
        } else if self.age.every(0.92) {
            self.fan(bullets, aim, 5, 0.35, 1.0);
        }
    }

    /// Fires `count` bullets, `gap` radians apart, centred on `angle`.
    fn fan(&self, bullets: &mut Vec<Bullet>, angle: f32, count: u8, gap: f32, speed: f32) {
        let first = angle - gap * f32::from(count - 1) / 2.0;
        bullets.extend((0..count).map(|i| {
            let velocity = Vec2::from_angle(first + gap * f32::from(i)) * speed;
            Bullet { pos: self.pos, velocity }
        }));
    }

    /// A velocity that slows as it nears `target`.
    fn ease_to(&self, target: Vec2) -> Vec2 {
        (target - self.pos) * 0.05
    }
}
