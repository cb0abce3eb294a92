//! Who comes when. A level is data, so change a number and save to try it.

use crate::enemy::Kind::{self, *};

/// A wave ends when all of its squads have come and gone.
pub struct Wave {
    pub name: &'static str,
    pub squads: &'static [Squad],
}

/// Enemies of one kind, which enter one after another.
pub struct Squad {
    /// The tick of the wave on which the first enters.
    pub start: u32,
    pub kind: Kind,
    /// Where each enters, across the screen.
    pub columns: &'static [u8],
}

/// Ticks between the members of a squad.
const GAP: u32 = 18;

impl Squad {
    /// Where a member enters on this tick of the wave, if one does.
    pub fn entry(&self, tick: u32) -> Option<f32> {
        let since = tick.checked_sub(self.start).filter(|since| since.is_multiple_of(GAP))?;
        self.columns.get((since / GAP) as usize).map(|&x| f32::from(x))
    }

    pub fn has_entered(&self, tick: u32) -> bool {
        tick >= self.start + GAP * self.columns.len() as u32
    }
}

const fn squad(start: u32, kind: Kind, columns: &'static [u8]) -> Squad {
    Squad { start, kind, columns }
}

/// The wave at which the second tune begins, counted from 0.
pub const SWARM_WAVE: usize = 3;

pub const WAVES: &[Wave] = &[
    Wave {
        name: "THE TAIL",
        squads: &[
            squad(90, Moth, &[36; 5]),
            squad(240, Moth, &[92; 5]),
            squad(380, Carrier, &[64]),
            squad(480, Moth, &[28, 100, 28, 100, 28, 100]),
        ],
    },
    Wave {
        name: "HAILSTORM",
        squads: &[
            squad(90, Rock, &[30, 98]),
            squad(180, Pebble, &[64, 12, 116, 48, 80]),
            squad(280, Rock, &[64, 18, 108]),
            squad(400, Diver, &[24, 104]),
            squad(520, Rock, &[44, 88]),
            squad(580, Diver, &[104, 64, 24]),
        ],
    },
    Wave {
        name: "THE PICKET",
        squads: &[
            squad(90, Gunner, &[64]),
            squad(200, Moth, &[28; 5]),
            squad(300, Carrier, &[96]),
            squad(400, Gunner, &[28, 100]),
            squad(520, Moth, &[64; 6]),
            squad(660, Diver, &[16, 112, 40, 88]),
        ],
    },
    Wave {
        name: "THE SWARM",
        squads: &[
            squad(90, Moth, &[28, 64, 100, 28, 64, 100, 28, 64, 100]),
            squad(260, Diver, &[12, 32, 52, 76, 96, 116]),
            squad(420, Moth, &[100, 28, 100, 28, 100, 28, 100, 28]),
            squad(460, Gunner, &[64]),
            squad(620, Diver, &[116, 12, 96, 32, 76, 52]),
        ],
    },
    Wave {
        name: "LAST GUARD",
        squads: &[
            squad(90, Rock, &[20, 64, 108]),
            squad(160, Gunner, &[40, 88]),
            squad(320, Carrier, &[32]),
            squad(400, Diver, &[108, 20, 84, 44]),
            squad(540, Gunner, &[20, 108, 64]),
            squad(620, Moth, &[44, 84, 44, 84, 44, 84]),
        ],
    },
    Wave { name: "THE CORE", squads: &[squad(120, Core, &[64])] },
];
