use crate::{Vec2, vec2};

/// Which moves a hero has. Running and falling are always on; a `run_speed` of zero stops the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Abilities {
    /// Runs faster while sprint is held.
    pub sprint: bool,
    /// Jumps from the ground.
    pub jump: bool,
    /// Jumps again in the air.
    pub air_jump: bool,
    /// Falls slowly while jump is held.
    pub glide: bool,
    /// Falls slowly while pushing against a wall.
    pub wall_slide: bool,
    /// Jumps off walls.
    pub wall_jump: bool,
    /// Dashes.
    pub dash: bool,
    /// Dashes in eight directions. Otherwise only left and right.
    pub aim_dash: bool,
    /// Holds and climbs walls while grab is held.
    pub climb: bool,
    /// Rolls on landing hard with a direction held, or on tapping down in a run.
    pub roll: bool,
    /// Dives on down and jump in the air.
    pub dive: bool,
    /// Drops through a one-way floor on down and jump.
    pub drop_through: bool,
    /// Climbs [ladders](super::Tile::Ladder), with up and down.
    pub ladder: bool,
    /// Swims in [water](super::Tile::Water). Otherwise it falls through it as through air.
    pub swim: bool,
}

impl Abilities {
    /// None of them.
    pub const NONE: Self = Self::each(false);
    /// All of them.
    pub const ALL: Self = Self::each(true);

    const fn each(on: bool) -> Self {
        Self {
            sprint: on,
            jump: on,
            air_jump: on,
            glide: on,
            wall_slide: on,
            wall_jump: on,
            dash: on,
            aim_dash: on,
            climb: on,
            roll: on,
            dive: on,
            drop_through: on,
            ladder: on,
            swim: on,
        }
    }
}

/// Declares each number once, with its starting figure.
macro_rules! tuning {
    ($($(#[$doc:meta])* $field:ident: $kind:ty = $value:expr,)*) => {
        /// Every number of a hero's movement, in pixels and seconds. Times round to whole ticks.
        ///
        /// ```
        /// # use recre8::{platformer::*, *};
        /// let mut tuning = Preset::Classic.tuning();
        /// tuning.jump_speed = 130.0;
        /// tuning.abilities.glide = true;
        /// let hero = Platformer::new(vec2(8.0, 8.0), tuning);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Tuning {
            $($(#[$doc])* pub $field: $kind,)*
        }

        impl Tuning {
            /// What every preset starts from.
            pub(super) const BASE: Self = Self { $($field: $value,)* };
        }
    };
}

tuning! {
    /// Which moves are switched on.
    abilities: Abilities =
        Abilities { jump: true, drop_through: true, ladder: true, swim: true, ..Abilities::NONE },
    /// The width and height of the hitbox.
    size: Vec2 = vec2(6.0, 8.0),

    /// The top speed of a run.
    run_speed: f32 = 90.0,
    /// The top speed of a sprint.
    sprint_speed: f32 = 140.0,
    /// How fast the hero speeds up, stops and turns.
    acceleration: f32 = 1000.0,
    /// How fast speed above the top speed is shed, while its direction is held.
    excess_drag: f32 = 400.0,
    /// The share of those two rates that is left in the air.
    air_control: f32 = 0.65,
    /// The share of them that is left on ice.
    ice_grip: f32 = 0.15,

    /// The pull downward.
    gravity: f32 = 900.0,
    /// Under this vertical speed, with jump held, the hero is at the top of an arc.
    apex_speed: f32 = 40.0,
    /// The share of gravity that acts there.
    apex_gravity: f32 = 0.5,
    /// The top speed of a fall.
    fall_speed: f32 = 160.0,
    /// The top speed of a fall with down held.
    fast_fall_speed: f32 = 240.0,
    /// The top speed of a glide's fall.
    glide_speed: f32 = 30.0,

    /// The upward speed of a jump, from the ground or a wall.
    jump_speed: f32 = 105.0,
    /// For how long holding jump keeps that speed.
    jump_sustain: f32 = 0.2,
    /// The share of upward speed that is lost when jump is let go.
    jump_cut: f32 = 0.0,
    /// The upward speed of a jump in the air.
    air_jump_speed: f32 = 100.0,
    /// How many of those there are between landings.
    air_jumps: u8 = 1,

    /// For how long after leaving the ground a jump still works.
    coyote_time: f32 = 0.1,
    /// For how long a press of jump or dash waits for its chance.
    buffer_time: f32 = 0.1,
    /// How far a jump or a dash slips aside to clear a corner, 16 at most.
    corner_slip: f32 = 3.0,

    /// The top speed of a slide down a wall.
    wall_slide_speed: f32 = 40.0,
    /// The outward speed of a wall jump.
    wall_jump_speed: f32 = 130.0,
    /// From how far a wall can be jumped off or grabbed.
    wall_reach: f32 = 2.0,
    /// For how long a wall jump steers for the player.
    wall_jump_lock: f32 = 0.16,

    /// The speed of a dash, in any direction.
    dash_speed: f32 = 240.0,
    /// How long a dash lasts.
    dash_time: f32 = 0.15,
    /// The speed at which it ends.
    dash_exit_speed: f32 = 160.0,
    /// The least time from the start of one dash to that of the next.
    dash_cooldown: f32 = 0.2,
    /// For how long a direction that is pressed late still aims a dash.
    dash_aim_time: f32 = 0.05,
    /// How many dashes there are between landings.
    dashes: u8 = 1,

    /// The speed of climbing up.
    climb_up_speed: f32 = 45.0,
    /// The speed of climbing down.
    climb_down_speed: f32 = 80.0,
    /// The upward speed of the hop over a ledge.
    hop_speed: f32 = 110.0,
    /// For how long that hop steers for the player.
    hop_time: f32 = 0.15,
    /// The stamina that the ground gives back.
    stamina: f32 = 110.0,
    /// Stamina spent in a second of climbing up.
    climb_cost: f32 = 45.0,
    /// Stamina spent in a second of hanging still.
    hang_cost: f32 = 10.0,
    /// Stamina spent by a jump straight up a wall.
    climb_jump_cost: f32 = 27.5,

    /// The speed of a roll.
    roll_speed: f32 = 120.0,
    /// How long a roll lasts.
    roll_time: f32 = 0.32,
    /// The least speed of a fall that ends in a roll.
    roll_landing_speed: f32 = 160.0,
    /// The speed of a dive.
    dive_speed: f32 = 320.0,

    /// The speed on a ladder, in any direction.
    ladder_speed: f32 = 50.0,

    /// The top speed of a swim, in any direction.
    swim_speed: f32 = 55.0,
    /// How fast a swimmer speeds up, stops and turns.
    swim_acceleration: f32 = 300.0,
    /// The speed at which a swimmer sinks with neither up nor down held. At a negative one it floats up.
    sink_speed: f32 = 15.0,
    /// The upward speed of a stroke, which is a jump under water.
    stroke_speed: f32 = 90.0,
    /// The share of a fall's speed that is lost on entering water.
    splash_drag: f32 = 0.5,
}
