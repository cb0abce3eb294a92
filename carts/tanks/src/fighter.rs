//! A tank with armour and a gun.

use recre8::tank::{Heading, Tank};
use recre8::timing::{Stopwatch, Timer};
use recre8::*;

pub const FULL_ARMOR: u32 = 3;

const SPEED: f32 = 0.6;
/// A direction every three ticks: slow enough to aim by tapping.
const TURN_RATE: u16 = 683;
const RELOAD_SECONDS: f32 = 0.83;
/// After a hit, nothing else can harm a tank for so long.
const SHIELD_SECONDS: f32 = 1.0;
const SPREAD_SHOTS: u32 = 5;
const SPREAD_ANGLE: i32 = 2048;

/// One team's tank.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    /// Where it is, and how it moves.
    pub tank: Tank,
    /// The hits that it can still take.
    pub armor: u32,
    /// Nobody drives it, so it is not on the field.
    pub(crate) is_absent: bool,
    pub(crate) reload: Timer,
    pub(crate) shield: Timer,
    spread_shots: u32,
    /// For how long its tracks have run.
    pub(crate) driving_time: Stopwatch,
}

impl Fighter {
    pub(crate) fn new(pos: Vec2, heading: Heading) -> Self {
        let tank = Tank::new(pos, heading).move_speed(SPEED).turn_rate(TURN_RATE);
        Self {
            tank,
            armor: FULL_ARMOR,
            is_absent: false,
            reload: Timer::DONE,
            shield: Timer::DONE,
            spread_shots: 0,
            driving_time: Stopwatch::new(),
        }
    }

    pub(crate) fn absent() -> Self {
        Self { armor: 0, is_absent: true, ..Self::new(Vec2::ZERO, Heading::EAST) }
    }

    /// Whether it is still in the round.
    pub fn is_alive(&self) -> bool {
        self.armor > 0
    }

    pub(crate) fn cool_down(&mut self) {
        self.reload.tick();
        self.shield.tick();
    }

    pub(crate) fn just_fired(&self) -> bool {
        self.reload.is_running() && !self.reload.elapsed().has_reached(0.1)
    }

    /// Fires, and returns the angle of each shell from the barrel. There are none while it reloads.
    pub(crate) fn fire(&mut self) -> &'static [i32] {
        if self.reload.is_running() {
            return &[];
        }
        let spread = self.spread_shots > 0;
        self.reload = Timer::new(RELOAD_SECONDS);
        self.spread_shots = self.spread_shots.saturating_sub(1);
        if spread { &[-SPREAD_ANGLE, 0, SPREAD_ANGLE] } else { &[0] }
    }

    /// Returns whether the hit did harm.
    pub(crate) fn take_hit(&mut self) -> bool {
        let harmed = !self.shield.is_running();
        if harmed {
            (self.armor, self.shield) = (self.armor - 1, Timer::new(SHIELD_SECONDS));
        }
        harmed
    }

    pub(crate) fn take_supply(&mut self, supply: Supply) {
        match supply {
            Supply::Repair => self.armor = FULL_ARMOR,
            Supply::Spread => self.spread_shots = SPREAD_SHOTS,
        }
    }
}

/// What is dropped in the middle of the field now and then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Repair,
    Spread,
}
