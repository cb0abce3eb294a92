use super::{Abilities, Tuning};

/// A ready-made [`Tuning`]. The bundled `playground` lets you try each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Wall jumps, a dash in eight directions and climbing. No air jump.
    #[default]
    Precise,
    /// Starts and stops at once, with a jump cut, a sideways dash and an air jump.
    Snappy,
    /// Slow to start and to stop, with a fast sprint and long wall jumps. No dash.
    Momentum,
    /// Runs and jumps.
    Classic,
}

impl Preset {
    /// Every preset, for a menu.
    pub const ALL: &[Self] = &[Self::Precise, Self::Snappy, Self::Momentum, Self::Classic];

    /// The preset's numbers, to change as you like.
    #[must_use]
    pub const fn tuning(self) -> Tuning {
        let base = Tuning::BASE;
        let agile = Abilities { sprint: true, wall_slide: true, wall_jump: true, ..base.abilities };
        match self {
            Self::Precise => Tuning {
                abilities: Abilities { dash: true, aim_dash: true, climb: true, ..agile },
                ..base
            },
            Self::Snappy => Tuning {
                abilities: Abilities { dash: true, air_jump: true, ..agile },
                acceleration: 4000.0,
                jump_cut: 0.5,
                ..base
            },
            Self::Momentum => Tuning {
                abilities: agile,
                sprint_speed: 160.0,
                acceleration: 600.0,
                excess_drag: 200.0,
                wall_jump_speed: 170.0,
                wall_jump_lock: 0.25,
                ..base
            },
            Self::Classic => base,
        }
    }
}

impl From<Preset> for Tuning {
    fn from(preset: Preset) -> Self {
        preset.tuning()
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Preset::default().tuning()
    }
}
