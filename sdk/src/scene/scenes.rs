use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Lockout, Transition};
use crate::timing::Stopwatch;
use crate::{Context, Graphics};

/// Which screen a game is on, and the change to the next. `S` is the game's own type, usually an enum.
///
/// The game sees no buttons or clicks during a change. After it, a held A, B, X or Y stays hidden until it is let go.
///
/// ```
/// use recre8::scene::{Scenes, Transition};
/// use recre8::*;
///
/// #[derive(Clone)]
/// enum Scene {
///     Title,
///     Playing,
/// }
///
/// struct Cave(Scenes<Scene>);
///
/// impl Game for Cave {
///     fn update(&mut self, ctx: &mut Context) {
///         if self.0.tick(ctx) {
///             // A scene has just begun, out of sight: load its map, and start its music.
///         }
///         if let Scene::Title = self.0.current() && ctx.just_pressed(Button::A) {
///             self.0.go(Scene::Playing, Transition::fade(0.6));
///         }
///     }
///
///     fn draw(&self, gfx: &mut Graphics) {
///         match self.0.current() {
///             Scene::Title => gfx.clear(Color::BLUE),
///             Scene::Playing => gfx.clear(Color::GREEN),
///         }
///         self.0.draw(gfx);
///     }
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenes<S> {
    current: S,
    next: Option<S>,
    time: Stopwatch,
    transition: Transition,
    /// How many ticks of the transition's first half are showing.
    covered: u32,
    lockout: Lockout,
}

impl<S> Scenes<S> {
    /// Starts on `first`, with no transition.
    #[must_use]
    pub fn new(first: S) -> Self {
        Self {
            current: first,
            next: None,
            time: Stopwatch::new(),
            transition: Transition::CUT,
            covered: 0,
            lockout: Lockout::default(),
        }
    }

    /// Starts a change to `next`. It is ignored if the scene is already being left, so a door can ask
    /// on every tick that the hero touches it.
    pub fn go(&mut self, next: S, transition: Transition) {
        if self.next.is_none() {
            // A scene that is still being uncovered is covered again from where it is.
            let covered = u64::from(self.covered) * u64::from(transition.half_ticks);
            self.covered = (covered / u64::from(self.transition.half_ticks.max(1))) as u32;
            (self.next, self.transition) = (Some(next), transition);
        }
    }

    /// Call it first on each tick. Returns true on the tick when a new scene becomes the current one.
    pub fn tick(&mut self, ctx: &mut Context) -> bool {
        let was_changing = self.is_changing();
        self.time.tick();
        self.covered = match self.next {
            Some(_) => self.covered.saturating_add(1).min(self.transition.half_ticks),
            None => self.covered.saturating_sub(1),
        };
        let next = self.next.take_if(|_| self.covered == self.transition.half_ticks);
        let has_begun = next.is_some();
        if let Some(next) = next {
            (self.current, self.time) = (next, Stopwatch::new());
        }
        if was_changing {
            self.lockout.lock(ctx);
        } else {
            self.lockout.tick(ctx);
        }
        if self.is_changing() {
            ctx.hide_input();
        }
        has_begun
    }

    /// Call it last in `draw`, to cover the scene during a change.
    pub fn draw(&self, gfx: &mut Graphics) {
        let shown =
            if self.is_leaving() { self.transition } else { self.transition.for_uncovering() };
        shown.draw(gfx, self.covered as f32 / shown.half_ticks.max(1) as f32);
    }

    /// The scene to update and draw.
    #[must_use]
    pub const fn current(&self) -> &S {
        &self.current
    }

    /// The same, for scenes that hold their own state.
    pub const fn current_mut(&mut self) -> &mut S {
        &mut self.current
    }

    /// The time since the current scene began.
    #[must_use]
    pub const fn time(&self) -> Stopwatch {
        self.time
    }

    /// Whether the current scene is being covered.
    #[must_use]
    pub const fn is_leaving(&self) -> bool {
        self.next.is_some()
    }

    /// Whether a scene is being covered or uncovered.
    #[must_use]
    pub const fn is_changing(&self) -> bool {
        self.is_leaving() || self.covered > 0
    }
}

// The next scene is saved as a list, since JSON can't tell `Some(None)` from `None`.
impl<S: Serialize> Serialize for Scenes<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Self { current, next, time, transition, covered, lockout } = self;
        (current, next.as_slice(), time, transition, covered, lockout).serialize(serializer)
    }
}

impl<'de, S: Deserialize<'de>> Deserialize<'de> for Scenes<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (current, mut next, time, transition, covered, lockout) =
            <(S, Vec<S>, Stopwatch, Transition, u32, Lockout)>::deserialize(deserializer)?;
        Ok(Self { current, next: next.pop(), time, transition, covered, lockout })
    }
}
