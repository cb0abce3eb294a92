/// Something that a hero did in its last tick: the cue for dust and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HeroEvent {
    /// Jumped from the ground or just after leaving it, from a ladder, or out of water.
    Jumped,
    /// Jumped in the air.
    AirJumped,
    /// Jumped away from a wall.
    WallJumped,
    /// Jumped straight up a wall that it held.
    ClimbJumped,
    /// Began a dash.
    Dashed,
    /// Took hold of a wall.
    Grabbed,
    /// Hopped over the top of a wall.
    Hopped,
    /// Lost its hold for want of stamina.
    Exhausted,
    /// Dropped through a one-way floor.
    Dropped,
    /// Began a dive.
    Dived,
    /// Hit a ceiling.
    Bumped,
    /// Came down on the ground. [`landing_speed`](super::Platformer::landing_speed) says how hard.
    Landed,
    /// Began a roll.
    Rolled,
    /// Was thrown by a spring, or by [`launch`](super::Platformer::launch).
    Launched,
    /// Was pressed against something solid by a moving platform, which now overlaps it.
    Crushed,
    /// Took hold of a ladder.
    GrabbedLadder,
    /// Went into water, up to its middle.
    EnteredWater,
    /// Swam a stroke upward.
    Stroked,
    /// Came out of water.
    LeftWater,
}

impl HeroEvent {
    pub(super) const ALL: [Self; 19] = [
        Self::Jumped,
        Self::AirJumped,
        Self::WallJumped,
        Self::ClimbJumped,
        Self::Dashed,
        Self::Grabbed,
        Self::Hopped,
        Self::Exhausted,
        Self::Dropped,
        Self::Dived,
        Self::Bumped,
        Self::Landed,
        Self::Rolled,
        Self::Launched,
        Self::Crushed,
        Self::GrabbedLadder,
        Self::EnteredWater,
        Self::Stroked,
        Self::LeftWater,
    ];

    pub(super) const fn bit(self) -> u32 {
        1 << self as u32
    }
}
