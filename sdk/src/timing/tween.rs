use super::{Ease, Timer};
use crate::{Rect, Vec2, Vec3, lerp};

/// A value that has others between any two, so that a [`Tween`] can move it.
///
/// ```
/// # use recre8::{timing::Blend, *};
/// assert_eq!(vec2(0.0, 8.0).blend(vec2(4.0, 0.0), 0.25), vec2(1.0, 6.0));
/// ```
pub trait Blend: Copy {
    /// The value a share `t` of the way to `to`. `t` may pass 1.
    #[must_use]
    fn blend(self, to: Self, t: f32) -> Self;
}

impl Blend for f32 {
    fn blend(self, to: Self, t: f32) -> Self {
        lerp(self, to, t)
    }
}

impl Blend for Vec2 {
    fn blend(self, to: Self, t: f32) -> Self {
        self + (to - self) * t
    }
}

impl Blend for Vec3 {
    fn blend(self, to: Self, t: f32) -> Self {
        self + (to - self) * t
    }
}

impl Blend for Rect {
    fn blend(self, to: Self, t: f32) -> Self {
        let size = self.size().blend(to.size(), t);
        Self::new(0.0, 0.0, size.x, size.y).at(self.pos().blend(to.pos(), t))
    }
}

/// A number, a vector or a box on its way from one value to another.
///
/// ```
/// use recre8::timing::{Ease, Tween};
///
/// let mut title_y = Tween::new(-20.0, 30.0, 0.5).ease(Ease::Bounce);
/// while !title_y.tick() {
///     assert!(title_y.value() <= 30.0);
/// }
/// assert_eq!(title_y.value(), 30.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Tween<T> {
    pub(crate) from: T,
    pub(crate) to: T,
    pub(crate) timer: Timer,
    pub(crate) ease: Ease,
}

impl<T: Blend> Tween<T> {
    /// Goes from `from` to `to` in `seconds`, at one speed.
    pub const fn new(from: T, to: T, seconds: f32) -> Self {
        Self { from, to, timer: Timer::new(seconds), ease: Ease::Linear }
    }

    /// Rests at `value`, until it is told to [`go_to`](Self::go_to) another.
    pub const fn resting(value: T) -> Self {
        Self { from: value, to: value, timer: Timer::DONE, ease: Ease::Linear }
    }

    /// Speeds up and slows down in this way.
    pub const fn ease(mut self, ease: Ease) -> Self {
        self.ease = ease;
        self
    }

    /// Starts again from where it is now, toward `to`, with the same ease.
    pub fn go_to(&mut self, to: T, seconds: f32) {
        *self = Self::new(self.value(), to, seconds).ease(self.ease);
    }

    /// Moves on by one tick. Returns true once, on the tick when it arrives. One that takes no time
    /// is there from the start, and says so on its first tick.
    pub const fn tick(&mut self) -> bool {
        self.timer.tick()
    }

    /// Whether it has yet to arrive.
    #[must_use]
    pub const fn is_running(&self) -> bool {
        self.timer.is_running()
    }

    /// Where it is now. Once it has arrived, that is exactly its goal.
    #[must_use]
    pub fn value(&self) -> T {
        if self.is_running() {
            self.from.blend(self.to, self.ease.at(self.timer.progress()))
        } else {
            self.to
        }
    }
}
