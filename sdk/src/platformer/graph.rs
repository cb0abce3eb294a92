//! The stock animation graph for a hero.

use super::driver::declare_params;
use crate::anim::{Animator, Clip, Cond, GraphSpec, StateSpec, TransitionSpec};

/// Under this speed the hero looks still.
const STILL: f32 = 1.0;
/// A landing ends after this long, even if its clip loops.
const LONGEST_LANDING: f32 = 0.25;

/// Declares each pose once, with its state's name and the pose whose clip it borrows.
macro_rules! poses {
    ($($(#[$doc:meta])* $pose:ident $name:literal or $fallback:ident,)*) => {
        /// A state of the stock hero graph.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Pose {
            $(
                $(#[$doc])*
                #[doc = concat!("\n\nThe state `", $name, "`. Without a clip of its own, it takes ")]
                #[doc = concat!("that of `", stringify!($fallback), "`.")]
                $pose,
            )*
        }

        impl Pose {
            /// Every pose.
            pub const ALL: &[Self] = &[$(Self::$pose),*];

            /// The name of its state.
            #[must_use]
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            const fn fallback(self) -> Self {
                [$(Self::$fallback),*][self as usize]
            }
        }
    };
}

poses! {
    /// Standing.
    Idle "idle" or Idle,
    /// Running. The clip plays at its own speed at 90 px/s.
    Run "run" or Idle,
    /// Sprinting. The clip plays at its own speed at 140 px/s.
    Sprint "sprint" or Run,
    /// Turning at speed.
    Skid "skid" or Run,
    /// Coming down, with no sideways speed.
    Land "land" or Idle,
    /// Rising.
    Jump "jump" or Idle,
    /// Falling.
    Fall "fall" or Jump,
    /// Rising from a jump in the air.
    AirJump "air_jump" or Jump,
    /// Rising from a wall jump.
    WallJump "wall_jump" or Jump,
    /// Gliding.
    Glide "glide" or Fall,
    /// Sliding down a wall.
    WallSlide "wall_slide" or Fall,
    /// Holding a wall, and still.
    Hang "hang" or WallSlide,
    /// Climbing. The clip plays at its own speed at 45 px/s.
    Climb "climb" or Hang,
    /// Dashing.
    Dash "dash" or Jump,
    /// Rolling.
    Roll "roll" or Dash,
    /// Diving.
    Dive "dive" or Fall,
    /// Climbing a ladder. The clip plays at its own speed at 50 px/s, and stops when the hero does.
    Ladder "ladder" or Climb,
    /// Swimming.
    Swim "swim" or Tread,
    /// In water, and drifting.
    Tread "tread" or Swim,
}

/// A game's clips for the stock hero graph, whose states are the [`Pose`]s. Only the idle
/// clip is needed: a pose without one borrows that of the nearest pose that has.
///
/// ```
/// # use recre8::{anim::*, platformer::*, *};
/// # let tiles = |_: i32, y: i32| if y >= 1 { Tile::Solid } else { Tile::Empty };
/// let mut hero = Platformer::new(vec2(0.0, 0.0), Preset::Precise);
/// let mut animator = HeroClips::new(Clip::uniform(Playback::Loop, &[1], 1.0))
///     .clip(Pose::Run, Clip::uniform(Playback::Loop, &[2, 3], 0.1).marker(0, "step"))
///     .animator();
/// let mut driver = HeroDriver::new(&animator.params);
///
/// hero.tick(Button::Right.into(), &tiles);
/// animator.update_with(&mut driver, &hero, DT);
/// assert!(animator.sprite() == 2 && animator.reached("step"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct HeroClips([Option<Clip>; Pose::ALL.len()]);

impl HeroClips {
    /// Clips for a hero that looks the same whatever it does.
    pub fn new(idle: Clip) -> Self {
        Self(Default::default()).clip(Pose::Idle, idle)
    }

    /// Gives `pose` a clip of its own.
    pub fn clip(mut self, pose: Pose, clip: Clip) -> Self {
        self.0[pose as usize] = Some(clip);
        self
    }

    /// An animator of the stock graph.
    ///
    /// # Panics
    ///
    /// If a clip is faulty, with the [`SpecError`](crate::anim::SpecError) that names its state.
    /// Compile the [`spec`](Self::spec) to handle that yourself.
    #[must_use]
    #[track_caller]
    pub fn animator(&self) -> Animator {
        self.spec().animator()
    }

    /// The stock graph, to which a game can add parameters, states and transitions.
    ///
    /// Its transitions have priorities 0 and 1, and most leave any state. To stay in a state of
    /// your own, enter it by a higher one that [holds](TransitionSpec::holds), or [lock](StateSpec::lock) it.
    ///
    /// `ladder` is in it only if it has a clip, and so are `swim` and `tread` if either has, which
    /// leaves those names to a game with ladders or water of its own. Without them a hero shows
    /// `hang` and `climb` on a ladder, and in water what it would on land.
    pub fn spec(&self) -> GraphSpec {
        let states =
            Pose::ALL.iter().filter(|&&pose| self.has_state(pose)).map(|&pose| self.state(pose));
        let optional = optional_transitions().into_iter().filter(|&(pose, _)| self.has_state(pose));
        let optional = optional.map(|(pose, when)| TransitionSpec::any(pose.name(), when).holds());
        optional
            .chain(transitions())
            .fold(states.fold(declare_params(), GraphSpec::state), GraphSpec::transition)
    }

    fn has_state(&self, pose: Pose) -> bool {
        let has_clip = |pose: Pose| self.0[pose as usize].is_some();
        match pose {
            Pose::Ladder => has_clip(pose),
            Pose::Swim | Pose::Tread => has_clip(Pose::Swim) || has_clip(Pose::Tread),
            _ => true,
        }
    }

    /// `swim` and `tread` borrow from each other, and are only states if one has a clip.
    fn state(&self, pose: Pose) -> StateSpec {
        let mut lender = pose;
        let state = loop {
            match &self.0[lender as usize] {
                Some(clip) => break StateSpec::new(pose.name(), clip.clone()),
                None => lender = lender.fallback(),
            }
        };
        match lender {
            Pose::Run => state.rate_by("speed", 90.0, 0.5, 2.0),
            Pose::Sprint => state.rate_by("speed", 140.0, 0.5, 2.0),
            Pose::Climb => state.rate_by("fall_speed", 45.0, 0.5, 2.0),
            Pose::Ladder => state.rate_by("fall_speed", 50.0, 0.0, 2.0),
            _ => state,
        }
    }
}

/// These come first and hold their states, so they win over those that would show in their place.
fn optional_transitions() -> [(Pose, Cond); 3] {
    /// Faster than a hero sinks.
    const PADDLING: f32 = 25.0;
    let is = |name: &'static str| Cond::Is(name.into());
    let paddling = || {
        Cond::Above("speed".into(), PADDLING)
            | Cond::Above("fall_speed".into(), PADDLING)
            | Cond::Below("fall_speed".into(), -PADDLING)
    };
    [
        (Pose::Ladder, is("mode_ladder")),
        (Pose::Swim, is("mode_swim") & paddling()),
        (Pose::Tread, is("mode_swim") & !paddling()),
    ]
}

/// Apart from the triggered ones, no two conditions hold at once, so no two states take turns.
fn transitions() -> impl Iterator<Item = TransitionSpec> {
    let is = |name: &'static str| Cond::Is(name.into());
    let fired = |name: &'static str| Cond::Trigger(name.into());
    let to = |pose: Pose, when| TransitionSpec::any(pose.name(), when);
    let moving = || Cond::Above("speed".into(), STILL);
    let rising = || Cond::Below("fall_speed".into(), -STILL);
    let scaling = || rising() | Cond::Above("fall_speed".into(), STILL);
    let running = || is("grounded") & moving();
    let landed = is("grounded") & !moving() & (Cond::Finished | Cond::After(LONGEST_LANDING));
    [
        to(Pose::Land, fired("landed") & is("grounded") & !moving()).priority(1),
        to(Pose::AirJump, fired("air_jumped") & is("airborne") & rising()).priority(1).restart(),
        to(Pose::WallJump, fired("wall_jumped") & is("airborne") & rising()).priority(1).restart(),
        TransitionSpec::new([Pose::Land.name()], Pose::Idle.name(), landed),
        to(Pose::Idle, is("grounded") & !moving()).except([Pose::Land.name()]),
        to(Pose::Run, running() & !is("skidding") & !is("sprinting")),
        to(Pose::Sprint, is("sprinting") & running() & !is("skidding")),
        to(Pose::Skid, is("skidding") & running()),
        to(Pose::Jump, is("airborne") & rising())
            .except([Pose::AirJump.name(), Pose::WallJump.name()]),
        to(Pose::Fall, is("airborne") & !rising()),
        to(Pose::Glide, is("gliding")),
        to(Pose::WallSlide, is("wall_sliding")),
        to(Pose::Hang, is("climbing") & !scaling()),
        to(Pose::Climb, is("climbing") & scaling()),
        to(Pose::Dash, is("dashing")),
        to(Pose::Roll, is("rolling")),
        to(Pose::Dive, is("diving")),
    ]
    .into_iter()
}
