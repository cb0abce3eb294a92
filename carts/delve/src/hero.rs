//! The player: an actor that carries two others, a lantern and at times a sword.

use recre8::arcade::*;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::effects::Effects;
use crate::terrain::{Terrain, layers};

pub const MOST_HEARTS: u32 = 5;
pub const SWING_SECONDS: f32 = 0.2;

const SPEED: f32 = 56.0;
const FEET: Rect = Rect::new(-3.0, -3.0, 6.0, 6.0);
const HEIGHT: f32 = 8.0;
/// Enough to clear two tiles, with a little to spare.
const HOP_SPEED: f32 = 88.0;
const BLADE: Rect = Rect::new(-7.0, -7.0, 14.0, 14.0);
const REACH: f32 = 8.0;
/// The pause between the end of one swing and the next.
const RECOVERY_SECONDS: f32 = 0.1;
const KNOCK_BACK: f32 = 170.0;
const SHIELD_SECONDS: f32 = 1.17;
const FALL_SECONDS: f32 = 0.6;

/// The player.
#[derive(Clone, Debug)]
pub struct Hero {
    /// The actor that walks.
    pub body: ActorId,
    /// The actor that gives light. It rides on the body.
    pub lantern: ActorId,
    /// Health.
    pub hearts: u32,
    /// Keys that have been found and not yet used.
    pub keys: u32,
    /// Along x or y, with a length of 1.
    pub facing: Vec2,
    /// The actor that strikes, during a swing. It rides on the body.
    pub sword: Option<ActorId>,
    /// The time since the last swing began.
    pub swing: Stopwatch,
    /// Nothing can do harm while it runs.
    pub(crate) shield: Timer,
    /// Runs during a fall into a pit.
    pub(crate) fall: Timer,
    firm_ground: Vec2,
}

/// What a checkpoint holds of the hero.
#[derive(Serialize, Deserialize)]
pub struct HeroState {
    motion: Motion,
    hearts: u32,
    keys: u32,
    facing: Vec2,
    swing: Stopwatch,
    shield: Timer,
    fall: Timer,
    firm_ground: Vec2,
}

impl Hero {
    pub(crate) fn new(world: &mut World, pos: Vec2) -> Self {
        let legs =
            Character::new(Vec2::splat(SPEED), Vec2::splat(900.0)).braking(Vec2::splat(900.0));
        let body =
            Actor::new(pos, legs).with_hitbox(FEET).with_height(HEIGHT).on_layers(layers::HERO);
        let hero = Self {
            body: world.add(body),
            lantern: world.add(Actor::new(pos, None)),
            hearts: MOST_HEARTS,
            keys: 0,
            facing: Vec2::Y,
            sword: None,
            swing: Stopwatch::new().ahead(SWING_SECONDS + RECOVERY_SECONDS),
            shield: Timer::DONE,
            fall: Timer::DONE,
            firm_ground: pos,
        };
        hero.place_held_items(world);
        hero
    }

    pub(crate) fn state(&self, world: &World) -> HeroState {
        let Self { body, hearts, keys, facing, swing, shield, fall, firm_ground, .. } = *self;
        let motion = world[body].motion();
        HeroState { motion, hearts, keys, facing, swing, shield, fall, firm_ground }
    }

    pub(crate) fn set_state(&mut self, world: &mut World, state: HeroState) {
        let HeroState { motion, hearts, keys, facing, swing, shield, fall, firm_ground } = state;
        world[self.body].set_motion(motion);
        let hearts = hearts.min(MOST_HEARTS);
        *self = Self { hearts, keys, facing, swing, shield, fall, firm_ground, ..*self };
        if !self.swing.has_reached(SWING_SECONDS) {
            self.add_sword(world);
        }
        self.place_held_items(world);
    }

    fn add_sword(&mut self, world: &mut World) {
        let sword = Actor::new(world[self.body].pos(), None);
        self.sword = Some(world.add(sword.with_hitbox(BLADE).on_layers(layers::SWORD)));
    }

    pub(crate) fn control(&mut self, ctx: &mut Context, world: &mut World, effects: &mut Effects) {
        self.swing.tick();
        if let Some(sword) = self.sword.take_if(|_| self.swing.has_reached(SWING_SECONDS)) {
            world.remove(sword);
        }
        if self.fall.is_running() {
            return;
        }
        self.shield.tick();
        let (held, pos) = (ctx.dpad(), world[self.body].pos());
        world[self.body].steer(held);
        // On a diagonal, keep facing whichever way was held first.
        if held != Vec2::ZERO && held.dot(self.facing) <= 0.0 && self.sword.is_none() {
            self.facing = if held.x == 0.0 { held } else { vec2(held.x.signum(), 0.0) };
            self.place_held_items(world);
        }
        if ctx.just_pressed(Button::B) && world[self.body].on_floor() {
            world[self.body].push(Vec3::Z * HOP_SPEED);
            effects.hero_hopped(ctx, pos.xy());
        }
        if ctx.just_pressed(Button::A) && self.swing.has_reached(SWING_SECONDS + RECOVERY_SECONDS) {
            self.add_sword(world);
            self.swing = Stopwatch::new();
            self.place_held_items(world);
            effects.sword_swung(ctx);
        }
    }

    fn place_held_items(&self, world: &mut World) {
        let hand =
            if self.facing.x == 0.0 { vec2(6.0 * self.facing.y, 0.0) } else { self.facing * 6.0 };
        let sword = self.sword.map(|sword| (sword, self.facing * REACH));
        for (thing, offset) in sword.into_iter().chain([(self.lantern, hand)]) {
            // Both are in the world and carry nothing, so this is never refused.
            let _ = world.attach(thing, self.body, offset);
        }
    }

    /// Starts or ends a fall. Returns whether one has just started.
    pub(crate) fn check_for_fall(&mut self, world: &mut World, terrain: &Terrain) -> bool {
        let body = &mut world[self.body];
        let pos = body.pos().xy();
        if self.fall.is_running() {
            if self.fall.tick() {
                body.set_pos(self.firm_ground);
                body.set_environment(Vec2::ZERO);
                self.lose_a_heart();
            }
        } else if body.on_floor() && terrain.is_pit(pos) {
            self.fall = Timer::new(FALL_SECONDS);
            return true;
        } else if terrain.is_firm(FEET.offset(pos).grow(4.0)) {
            self.firm_ground = pos;
        }
        false
    }

    /// Takes a blow that comes from `from`. Returns whether it did harm.
    pub(crate) fn take_hit(&mut self, world: &mut World, from: Vec2) -> bool {
        let harmed = !self.fall.is_running() && self.lose_a_heart();
        if harmed {
            let away = (world[self.body].pos().xy() - from).normalize_or(-self.facing);
            world[self.body].push(away * KNOCK_BACK);
        }
        harmed
    }

    /// One mistake costs one heart, even if it is a blow that ends in a pit.
    fn lose_a_heart(&mut self) -> bool {
        let harmed = !self.shield.is_running();
        if harmed {
            (self.hearts, self.shield) = (self.hearts - 1, Timer::new(SHIELD_SECONDS));
        }
        harmed
    }
}
