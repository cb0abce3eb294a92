use super::{HeroEvent, HeroMode, Platformer};
use crate::anim::{Driver, GraphSpec, ParamId, Params};

type Reading<Value> = (&'static str, fn(&Platformer) -> Value);

const FLOATS: [Reading<f32>; 2] =
    [("speed", |hero| hero.velocity.x.abs()), ("fall_speed", |hero| hero.velocity.y)];

const BOOLS: [Reading<bool>; 12] = [
    ("grounded", |hero| is_plain(hero) && hero.on_ground()),
    ("airborne", |hero| is_plain(hero) && !hero.on_ground()),
    ("sprinting", |hero| {
        hero.tuning.abilities.sprint
            && hero.held.intersects(hero.controls.sprint)
            && hero.velocity.x.abs() > hero.tuning.run_speed
    }),
    ("skidding", |hero| hero.velocity.x * hero.facing < 0.0),
    ("wall_sliding", |hero| hero.mode == HeroMode::WallSlide),
    ("gliding", |hero| hero.mode == HeroMode::Glide),
    ("dashing", |hero| hero.mode == HeroMode::Dash),
    ("climbing", |hero| matches!(hero.mode, HeroMode::Climb | HeroMode::Ladder)),
    ("rolling", |hero| hero.mode == HeroMode::Roll),
    ("diving", |hero| hero.mode == HeroMode::Dive),
    // Games have bools of their own called `on_ladder` and `swimming`, which these must not overwrite.
    ("mode_ladder", |hero| hero.mode == HeroMode::Ladder),
    ("mode_swim", |hero| hero.mode == HeroMode::Swim),
];

const TRIGGERS: [(&str, HeroEvent); 3] = [
    ("landed", HeroEvent::Landed),
    ("air_jumped", HeroEvent::AirJumped),
    ("wall_jumped", HeroEvent::WallJumped),
];

/// No ability is in use that has one of the exclusive bools.
fn is_plain(hero: &Platformer) -> bool {
    matches!(hero.mode, HeroMode::Free | HeroMode::Custom | HeroMode::Swim)
}

/// A spec with every parameter that the driver sets.
pub(super) fn declare_params() -> GraphSpec {
    let spec = FLOATS.iter().fold(GraphSpec::new(), |spec, &(name, _)| spec.float(name));
    let spec = BOOLS.iter().fold(spec, |spec, &(name, _)| spec.bool(name));
    TRIGGERS.iter().fold(spec, |spec, &(name, _)| spec.trigger(name, 0.0))
}

/// Sets an animator's parameters from a [`Platformer`]. A graph of the game's own can declare any
/// of them, and leave out the rest.
///
/// | kind | names |
/// |---|---|
/// | floats | `speed` (sideways, never negative), `fall_speed` (negative on the way up) |
/// | bools, of which exactly one is true | `grounded`, `airborne`, `wall_sliding`, `gliding`, `dashing`, `climbing`, `rolling`, `diving` |
/// | other bools | `sprinting`, `skidding`, `mode_ladder` (with `climbing`), `mode_swim` (with `grounded` or `airborne`) |
/// | triggers | `landed`, `air_jumped`, `wall_jumped` |
#[derive(Clone, Debug)]
pub struct HeroDriver {
    floats: [Option<ParamId>; FLOATS.len()],
    bools: [Option<ParamId>; BOOLS.len()],
    triggers: [Option<ParamId>; TRIGGERS.len()],
}

impl HeroDriver {
    /// The bools of which exactly one is true, for [`Graph::flickering_pairs`](crate::anim::Graph::flickering_pairs).
    pub const EXCLUSIVE: &[&str] = &[
        "grounded",
        "airborne",
        "wall_sliding",
        "gliding",
        "dashing",
        "climbing",
        "rolling",
        "diving",
    ];

    /// A driver for every animator of the graph that these `params` belong to.
    #[must_use]
    pub fn new(params: &Params) -> Self {
        Self {
            floats: FLOATS.map(|(name, _)| params.id(name)),
            bools: BOOLS.map(|(name, _)| params.id(name)),
            triggers: TRIGGERS.map(|(name, _)| params.id(name)),
        }
    }
}

impl Driver<Platformer> for HeroDriver {
    fn drive(&mut self, hero: &Platformer, params: &mut Params) {
        for (id, (_, read)) in self.floats.iter().zip(&FLOATS) {
            if let Some(id) = *id {
                params.set_float(id, read(hero));
            }
        }
        for (id, (_, read)) in self.bools.iter().zip(&BOOLS) {
            if let Some(id) = *id {
                params.set_bool(id, read(hero));
            }
        }
        for (id, &(_, event)) in self.triggers.iter().zip(&TRIGGERS) {
            if let Some(id) = id.filter(|_| hero.just(event)) {
                params.fire(id);
            }
        }
    }
}
