//! A hero's state, and what a game can ask of it and do to it.

use super::{Controls, Countdown, HeroEvent, Surface, Tiles, Tuning};
use crate::body::narrow;
use crate::collide::slope_offset;
use crate::float::Bounded;
use crate::{Body, Buttons, Rect, Vec2, vec2};

/// What a hero is doing. Each but the first is an ability in use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HeroMode {
    /// Standing, running, jumping or falling.
    #[default]
    Free,
    /// Sliding down a wall.
    WallSlide,
    /// Gliding.
    Glide,
    /// Dashing.
    Dash,
    /// Holding a wall.
    Climb,
    /// Rolling.
    Roll,
    /// Diving.
    Dive,
    /// Steered by an ability of the game's own.
    Custom,
    /// Holding a ladder.
    Ladder,
    /// Swimming.
    Swim,
}

/// A hero that runs and jumps, and does whatever else its tuning allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Platformer {
    /// Its numbers and abilities, which can change between any two ticks.
    pub tuning: Tuning,
    /// Its buttons.
    pub controls: Controls,
    pub(super) body: Body,
    pub(super) velocity: Vec2,
    pub(super) facing: f32,
    pub(super) mode: HeroMode,
    pub(super) ground: Option<Surface>,
    /// The gradient of the ground that it last stood on.
    pub(super) gradient: f32,
    pub(super) in_water: bool,
    /// False from being put somewhere until it has looked for the ground.
    pub(super) oriented: bool,
    /// The velocity of what last carried it, which a jump adds to its own.
    pub(super) lift: Vec2,
    pub(super) held: Buttons,
    pub(super) timers: Timers,
    /// The upward speed of the jump whose button is still held.
    pub(super) rising: Option<f32>,
    /// The direction that stands in for the player's while the steering timer runs.
    pub(super) forced_x: f32,
    pub(super) dash_direction: Vec2,
    pub(super) spent: Spent,
    pub(super) events: u32,
    pub(super) landing_speed: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Timers {
    pub(super) coyote: Countdown,
    pub(super) jump_buffer: Countdown,
    pub(super) dash_buffer: Countdown,
    pub(super) sustain: Countdown,
    pub(super) steering: Countdown,
    /// What is left of a dash or a roll.
    pub(super) mode: Countdown,
    pub(super) dash_aim: Countdown,
    pub(super) dash_cooldown: Countdown,
}

/// What has been used since the last landing. Counting up lets the tuning change in mid-air.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spent {
    pub(super) air_jumps: u8,
    pub(super) dashes: u8,
    pub(super) stamina: f32,
}

impl Platformer {
    /// A hero at rest, facing right, with a [`Preset`](super::Preset) or a [`Tuning`].
    #[must_use]
    pub fn new(top_left: Vec2, tuning: impl Into<Tuning>) -> Self {
        Self {
            tuning: tuning.into(),
            controls: Controls::default(),
            body: Body::new(top_left.x, top_left.y),
            velocity: Vec2::ZERO,
            facing: 1.0,
            mode: HeroMode::Free,
            ground: None,
            gradient: 0.0,
            in_water: false,
            oriented: false,
            lift: Vec2::ZERO,
            held: Buttons::NONE,
            timers: Timers::default(),
            rising: None,
            forced_x: 0.0,
            dash_direction: Vec2::ZERO,
            spent: Spent::default(),
            events: 0,
            landing_speed: 0.0,
        }
    }

    /// The exact box that collides.
    #[must_use]
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.body.x(), self.body.y(), self.tuning.size.x, self.tuning.size.y)
    }

    /// The pixel at which to draw the hitbox's top-left corner.
    #[must_use]
    pub fn pixel(&self) -> (i32, i32) {
        self.body.pixel()
    }

    /// [`pixel`](Self::pixel), lowered on a slope so that the middle of its feet meets the ground.
    /// See [`slope_offset`].
    #[must_use]
    pub fn pixel_on(&self, tiles: &(impl Tiles + ?Sized)) -> (i32, i32) {
        let (x, y) = self.pixel();
        (x, y.saturating_add(slope_offset(self.hitbox().at(vec2(x as f32, y as f32)), tiles)))
    }

    /// [`pixel`](Self::pixel) as `i16`s, which stop at 32,767.
    #[must_use]
    pub fn draw_pos(&self) -> (i16, i16) {
        narrow(self.pixel())
    }

    /// Its own velocity, without that of whatever carries it. On the ground it has no y, even on a slope.
    #[must_use]
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Whether it stands on something.
    #[must_use]
    pub fn on_ground(&self) -> bool {
        self.ground.is_some()
    }

    /// What it stands on, if anything.
    #[must_use]
    pub fn surface(&self) -> Option<Surface> {
        self.ground
    }

    /// How far the ground under it drops for each pixel to the right: -1 on a
    /// [`SlopeUp`](super::Tile::SlopeUp), and 0 on the level or in the air.
    #[must_use]
    pub fn gradient(&self) -> f32 {
        if self.on_ground() { self.gradient } else { 0.0 }
    }

    /// Whether it can swim and its middle is in water, even if it is only wading.
    #[must_use]
    pub fn in_water(&self) -> bool {
        self.in_water
    }

    /// -1 when it faces left, and 1 when it faces right.
    #[must_use]
    pub fn facing(&self) -> f32 {
        self.facing
    }

    /// What it is doing.
    #[must_use]
    pub fn mode(&self) -> HeroMode {
        self.mode
    }

    /// How many more times it can dash before it lands.
    #[must_use]
    pub fn dashes_left(&self) -> u8 {
        let dashes = if self.tuning.abilities.dash { self.tuning.dashes } else { 0 };
        dashes.saturating_sub(self.spent.dashes)
    }

    /// The stamina that is left for climbing.
    #[must_use]
    pub fn stamina(&self) -> f32 {
        (self.tuning.stamina - self.spent.stamina).at_least(0.0)
    }

    /// How fast it was falling when it last landed.
    #[must_use]
    pub fn landing_speed(&self) -> f32 {
        self.landing_speed
    }

    /// Whether `event` happened in the last tick.
    #[must_use]
    pub fn just(&self, event: HeroEvent) -> bool {
        self.events & event.bit() != 0
    }

    /// What happened in the last tick, in the order in which [`HeroEvent`] lists them.
    pub fn events(&self) -> impl Iterator<Item = HeroEvent> + use<> {
        let mut left = self.events;
        core::iter::from_fn(move || {
            let event = *HeroEvent::ALL.get(left.trailing_zeros() as usize)?;
            left &= !event.bit();
            Some(event)
        })
    }

    /// Takes `buttons` as already held, so that the press that closed a menu is not also a jump.
    pub fn ignore(&mut self, buttons: Buttons) {
        self.held = buttons;
    }

    /// Starts afresh at `top_left`. A button that is still held doesn't count as a new press.
    pub fn respawn(&mut self, top_left: Vec2) {
        let Self { tuning, controls, held, .. } = *self;
        *self = Self { controls, held, ..Self::new(top_left, tuning) };
    }

    /// Jumps to `top_left` and carries on as it was: for doors, and screens that wrap.
    pub fn set_pos(&mut self, top_left: Vec2) {
        self.body.set_pos(top_left.x, top_left.y);
        self.oriented = false;
    }

    /// Faces left if `facing` is negative, and otherwise right.
    pub fn set_facing(&mut self, facing: f32) {
        self.facing = if facing < 0.0 { -1.0 } else { 1.0 };
    }

    /// Replaces the velocity, and ends any jump, dash, climb, roll or dive: for knock-back, and
    /// for a game's own abilities.
    pub fn set_velocity(&mut self, velocity: Vec2) {
        self.enter(HeroMode::Free);
        self.velocity = velocity;
        if velocity.y < 0.0 {
            (self.ground, self.timers.coyote) = (None, Countdown::OFF);
        }
    }

    /// Throws it as a spring does: [`set_velocity`](Self::set_velocity), then
    /// [`refill`](Self::refill).
    pub fn launch(&mut self, velocity: Vec2) {
        self.set_velocity(velocity);
        self.refill();
        self.report(HeroEvent::Launched);
    }

    /// Gives back dashes, air jumps and stamina, as the ground does.
    pub fn refill(&mut self) {
        self.spent = Spent::default();
    }

    pub(super) fn report(&mut self, event: HeroEvent) {
        self.events |= event.bit();
    }

    /// Changes mode, which ends the hold that a jump had on speed and steering.
    pub(super) fn enter(&mut self, mode: HeroMode) {
        (self.mode, self.rising, self.timers.steering) = (mode, None, Countdown::OFF);
    }
}
