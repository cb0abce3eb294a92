//! The player: an actor that carries two others, a lantern and at times a sword.

use recre8::arcade::*;
use recre8::*;

use crate::effects::Effects;
use crate::terrain::{Terrain, layers};

pub const MOST_HEARTS: u32 = 5;
pub const SWING_TICKS: u32 = 12;
pub const FALL_TICKS: u32 = 36;

const SPEED: f32 = 56.0;
const FEET: Rect = Rect::new(-3.0, -3.0, 6.0, 6.0);
const HEIGHT: f32 = 8.0;
/// Enough to clear two tiles, with a little to spare.
const HOP_SPEED: f32 = 88.0;
const BLADE: Rect = Rect::new(-7.0, -7.0, 14.0, 14.0);
const REACH: f32 = 8.0;
/// The pause between the end of one swing and the next.
const RECOVERY_TICKS: u32 = 6;
const KNOCK_BACK: f32 = 170.0;
const SHIELD_TICKS: u32 = 70;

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
    /// Ticks since the last swing began.
    pub swing_ticks: u32,
    /// Ticks for which nothing can do harm.
    pub(crate) shield_ticks: u32,
    /// Ticks left of a fall into a pit.
    pub(crate) fall_ticks: u32,
    firm_ground: Vec2,
}

/// What a checkpoint holds of the hero: motion, facing, the last firm ground, and the counts and timers.
pub type State = (Motion, Vec2, Vec2, [u32; 5]);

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
            swing_ticks: SWING_TICKS + RECOVERY_TICKS,
            shield_ticks: 0,
            fall_ticks: 0,
            firm_ground: pos,
        };
        hero.place_held_items(world);
        hero
    }

    pub(crate) fn state(&self, world: &World) -> State {
        let counts = [self.hearts, self.keys, self.swing_ticks, self.shield_ticks, self.fall_ticks];
        (world[self.body].motion(), self.facing, self.firm_ground, counts)
    }

    pub(crate) fn set_state(&mut self, world: &mut World, state: State) {
        let (motion, facing, firm_ground, counts) = state;
        world[self.body].set_motion(motion);
        (self.facing, self.firm_ground) = (facing, firm_ground);
        [self.hearts, self.keys, self.swing_ticks, self.shield_ticks, self.fall_ticks] = counts;
        self.hearts = self.hearts.min(MOST_HEARTS);
        if self.swing_ticks < SWING_TICKS {
            self.draw_sword(world);
        }
        self.place_held_items(world);
    }

    fn draw_sword(&mut self, world: &mut World) {
        let sword = Actor::new(world[self.body].pos(), None);
        self.sword = Some(world.add(sword.with_hitbox(BLADE).on_layers(layers::SWORD)));
    }

    pub(crate) fn control(&mut self, ctx: &mut Context, world: &mut World, effects: &mut Effects) {
        self.swing_ticks += 1;
        if let Some(sword) = self.sword.take_if(|_| self.swing_ticks >= SWING_TICKS) {
            world.remove(sword);
        }
        if self.fall_ticks > 0 {
            return;
        }
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
        let (held, pos) = (ctx.dpad(), world[self.body].pos());
        world[self.body].steer(held);
        // On a diagonal, keep facing whichever way was held first.
        if held != Vec2::ZERO && held.dot(self.facing) <= 0.0 && self.sword.is_none() {
            self.facing = if held.x == 0.0 { held } else { vec2(held.x.signum(), 0.0) };
        }
        if ctx.just_pressed(Button::B) && world[self.body].on_floor() {
            world[self.body].push(Vec3::Z * HOP_SPEED);
            effects.hero_hopped(ctx, pos.xy());
        }
        if ctx.just_pressed(Button::A) && self.swing_ticks >= SWING_TICKS + RECOVERY_TICKS {
            self.draw_sword(world);
            self.swing_ticks = 0;
            effects.sword_swung(ctx);
        }
        self.place_held_items(world);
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
        if self.fall_ticks > 0 {
            self.fall_ticks -= 1;
            if self.fall_ticks == 0 {
                body.set_pos(self.firm_ground);
                body.set_environment(Vec2::ZERO);
                self.lose_a_heart();
            }
        } else if body.on_floor() && terrain.is_pit(pos) {
            self.fall_ticks = FALL_TICKS;
        } else if terrain.is_firm(FEET.offset(pos).grow(4.0)) {
            self.firm_ground = pos;
        }
        self.fall_ticks == FALL_TICKS
    }

    /// Takes a blow that comes from `from`. Returns whether it did harm.
    pub(crate) fn take_hit(&mut self, world: &mut World, from: Vec2) -> bool {
        let harmed = self.fall_ticks == 0 && self.lose_a_heart();
        if harmed {
            let away = (world[self.body].pos().xy() - from).normalize_or(-self.facing);
            world[self.body].push(away * KNOCK_BACK);
        }
        harmed
    }

    /// One mistake costs one heart, even if it is a blow that ends in a pit.
    fn lose_a_heart(&mut self) -> bool {
        let harmed = self.shield_ticks == 0;
        if harmed {
            (self.hearts, self.shield_ticks) = (self.hearts - 1, SHIELD_TICKS);
        }
        harmed
    }
}
