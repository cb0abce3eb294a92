//! Monsters, and how each kind hunts.

use recre8::arcade::*;
use recre8::collide::cast_ray;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::terrain::{Terrain, layers};

/// Monsters that are further than this from the hero are skipped by the physics.
const WAKING_DISTANCE: f32 = 96.0;
const SIGHT: f32 = 56.0;
const STUN_SECONDS: f32 = 0.33;
/// A slime leaps this often, and waits half as long for its first leap.
const LEAP_SECONDS: f32 = 1.17;
const LEAP_SPEED: f32 = 95.0;
const LEAP_RISE: f32 = 55.0;
/// The warden stalks, winds up, charges and rests, and each of those ends on one of these ticks.
const WARDEN_BEATS: [u32; 4] = [70, 110, 140, 190];
const CHARGE_SPEED: f32 = 125.0;

/// A kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Leaps now and then, and is low enough to hop over.
    Slime,
    /// Weaves through the air, over pits too.
    Bat,
    /// Walks straight at whoever it sees.
    Skeleton,
    /// Charges, and holds the last key.
    Warden,
}

struct Build {
    health: u32,
    speed: f32,
    width: f32,
    height: f32,
    /// How hard the sword throws it.
    knock_back: f32,
}

impl Species {
    const fn build(self) -> Build {
        match self {
            Self::Slime => {
                Build { health: 2, speed: 0.0, width: 6.0, height: 4.0, knock_back: 190.0 }
            }
            Self::Bat => {
                Build { health: 1, speed: 36.0, width: 6.0, height: 12.0, knock_back: 190.0 }
            }
            Self::Skeleton => {
                Build { health: 3, speed: 32.0, width: 6.0, height: 12.0, knock_back: 160.0 }
            }
            Self::Warden => {
                Build { health: 12, speed: 26.0, width: 11.0, height: 16.0, knock_back: 60.0 }
            }
        }
    }

    pub(crate) const fn full_health(self) -> u32 {
        self.build().health
    }
}

/// A monster.
#[derive(Clone, Debug)]
pub struct Monster {
    /// Its actor.
    pub body: ActorId,
    /// Its kind.
    pub species: Species,
    /// The blows that it can still take.
    pub health: u32,
    pub(crate) stun: Timer,
    /// For how long it has hunted the hero.
    pub(crate) hunt: Stopwatch,
    /// Where the level puts it.
    pub(crate) home: Vec2,
    /// The way that it will charge.
    aim: Vec2,
}

/// What a checkpoint holds of a monster.
#[derive(Serialize, Deserialize)]
pub struct MonsterState {
    pub home: Vec2,
    motion: Motion,
    /// Its health would carry the old build's tuning along.
    wounds: u32,
    stun: Timer,
    hunt: Stopwatch,
    aim: Vec2,
}

impl Monster {
    pub(crate) fn new(world: &mut World, species: Species, pos: Vec2) -> Self {
        let Build { health, speed, width, height, .. } = species.build();
        let actor = Actor::new(pos, Character::new(Vec2::splat(speed), Vec2::splat(300.0)))
            .with_hitbox(Rect::around(Vec2::ZERO, Vec2::splat(width)))
            .with_height(height)
            .on_layers(layers::MONSTERS)
            .meeting(layers::HERO | layers::SWORD);
        Self {
            body: world.add(actor),
            species,
            health,
            stun: Timer::DONE,
            hunt: Stopwatch::new(),
            home: pos,
            aim: Vec2::ZERO,
        }
    }

    pub(crate) fn has_hunted(&self) -> bool {
        self.hunt.ticks() > 0
    }

    pub(crate) fn has_stirred(&self) -> bool {
        self.has_hunted() || self.health < self.species.full_health()
    }

    pub(crate) fn state(&self, world: &World) -> MonsterState {
        let Self { body, species, health, stun, hunt, home, aim } = *self;
        let (motion, wounds) = (world[body].motion(), species.full_health() - health);
        MonsterState { home, motion, wounds, stun, hunt, aim }
    }

    pub(crate) fn set_state(&mut self, world: &mut World, state: MonsterState) {
        world[self.body].set_motion(state.motion);
        self.health = self.species.full_health().saturating_sub(state.wounds).max(1);
        (self.stun, self.hunt, self.aim) = (state.stun, state.hunt, state.aim);
    }

    /// Whether it is about to charge.
    pub fn is_winding_up(&self) -> bool {
        let [stalk, wind_up, _, rest] = WARDEN_BEATS;
        self.species == Species::Warden && (stalk..wind_up).contains(&(self.hunt.ticks() % rest))
    }

    /// Whether its touch does harm. Only the warden's does while it reels from a blow.
    pub(crate) fn is_dangerous(&self) -> bool {
        !self.stun.is_running() || self.species == Species::Warden
    }

    /// Steers its actor, just before that moves.
    pub(crate) fn think(&mut self, actor: &mut Actor, hero: Vec2, terrain: &Terrain) -> Flow {
        let pos = actor.pos().xy();
        if pos.distance_squared(hero) > WAKING_DISTANCE * WAKING_DISTANCE {
            return Flow::Skip;
        }
        let (way, distance) = (hero - pos).normalize_and_length();
        actor.steer(Vec2::ZERO);
        self.stun.tick();
        let hunts = match self.species {
            Species::Warden if self.has_hunted() => true,
            _ => {
                !self.stun.is_running()
                    && distance < SIGHT
                    && cast_ray(pos, hero - pos, terrain).is_none()
            }
        };
        if !hunts {
            return Flow::Move;
        }
        self.hunt.tick();
        let is_safe = |stride: f32| terrain.is_firm(Rect::around(pos + way * stride, Vec2::ONE));
        match self.species {
            Species::Slime
                if self.hunt.ahead(LEAP_SECONDS / 2.0).every(LEAP_SECONDS) && is_safe(12.0) =>
            {
                actor.push((way * LEAP_SPEED).extend(LEAP_RISE));
            }
            Species::Bat => {
                actor.steer(way + way.perp() * sin(self.hunt.ticks() as f32 * 0.08) * 1.5)
            }
            Species::Skeleton if is_safe(4.0) => actor.steer(way),
            Species::Warden => self.steer_warden(actor, way),
            _ => {}
        }
        Flow::Move
    }

    fn steer_warden(&mut self, actor: &mut Actor, way: Vec2) {
        let [stalk, wind_up, charge, rest] = WARDEN_BEATS;
        let beat = self.hunt.ticks() % rest;
        if beat < stalk {
            // The aim is fixed as the wind-up starts, which leaves time to step aside.
            self.aim = way;
            actor.steer(way);
        } else if (wind_up..charge).contains(&beat) {
            actor.set_environment(self.aim * CHARGE_SPEED);
        }
    }

    /// Takes a blow that travels along `way`. Returns whether it did harm.
    pub(crate) fn take_hit(&mut self, actor: &mut Actor, way: Vec2) -> bool {
        let harmed = !self.stun.is_running();
        if harmed {
            (self.health, self.stun) = (self.health - 1, Timer::new(STUN_SECONDS));
            actor.push(way * self.species.build().knock_back);
        }
        harmed
    }

    pub(crate) fn has_fallen(&self, actor: &Actor, terrain: &Terrain) -> bool {
        let may_fall = self.species != Species::Bat && self.has_stirred() && actor.on_floor();
        may_fall && terrain.is_pit(actor.pos().xy())
    }
}
