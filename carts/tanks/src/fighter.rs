//! A tank with armour and a gun.

use recre8::tank::{Heading, Tank};
use recre8::*;

pub const FULL_ARMOR: u32 = 3;

const SPEED: f32 = 0.6;
/// A direction every three ticks: slow enough to aim by tapping.
const TURN_RATE: u16 = 683;
const RELOAD_TICKS: u32 = 50;
/// After a hit, nothing else can harm a tank for so long.
const SHIELD_TICKS: u32 = 60;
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
    pub(crate) reload_ticks: u32,
    pub(crate) shield_ticks: u32,
    spread_shots: u32,
    /// For how many ticks its tracks have run.
    pub(crate) mileage: u32,
}

impl Fighter {
    pub(crate) fn new(pos: Vec2, heading: Heading) -> Self {
        let tank = Tank::new(pos, heading).move_speed(SPEED).turn_rate(TURN_RATE);
        Self {
            tank,
            armor: FULL_ARMOR,
            is_absent: false,
            reload_ticks: 0,
            shield_ticks: 0,
            spread_shots: 0,
            mileage: 0,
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
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
    }

    pub(crate) fn just_fired(&self) -> bool {
        self.reload_ticks > RELOAD_TICKS - 6
    }

    /// Fires, and returns the angle of each shell from the barrel. There are none while it reloads.
    pub(crate) fn fire(&mut self) -> &'static [i32] {
        if self.reload_ticks > 0 {
            return &[];
        }
        let spread = self.spread_shots > 0;
        (self.reload_ticks, self.spread_shots) =
            (RELOAD_TICKS, self.spread_shots.saturating_sub(1));
        if spread { &[-SPREAD_ANGLE, 0, SPREAD_ANGLE] } else { &[0] }
    }

    /// Returns whether the hit did harm.
    pub(crate) fn take_hit(&mut self) -> bool {
        let harmed = self.shield_ticks == 0;
        if harmed {
            (self.armor, self.shield_ticks) = (self.armor - 1, SHIELD_TICKS);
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
