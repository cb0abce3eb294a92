use crate::{TAU, cos};

/// How a change speeds up and slows down.
///
/// ```
/// use recre8::timing::Ease;
///
/// assert_eq!(Ease::In.at(0.5), 0.25);
/// assert_eq!(Ease::Out.at(0.5), 0.75);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Starts gently.
    In,
    /// Ends gently.
    Out,
    /// Starts and ends gently.
    InOut,
    /// Goes a tenth too far, and comes back.
    Back,
    /// Hits the end, and bounces three times.
    Bounce,
    /// Swings past the end, less each time.
    Elastic,
}

impl Ease {
    /// Saves hold an ease's place here, so new ones go last.
    pub(crate) const ALL: [Self; 7] =
        [Self::Linear, Self::In, Self::Out, Self::InOut, Self::Back, Self::Bounce, Self::Elastic];

    /// How far a change has come when a share `t` of its time has passed. It is exactly 0 until `t`
    /// passes 0, and exactly 1 from 1 on.
    #[must_use]
    #[inline]
    pub fn at(self, t: f32) -> f32 {
        if t >= 1.0 {
            return 1.0;
        }
        if t.is_nan() || t <= 0.0 {
            return 0.0;
        }
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Back => 1.0 - left * left * (1.0 - 2.7 * t),
            Self::Bounce => bounce(t),
            Self::Elastic => 1.0 - left * left * left * cos(3.0 * TAU * t),
        }
    }
}

/// A fall that takes 1 unit of time, then hops of 1, a half and a quarter.
fn bounce(t: f32) -> f32 {
    let time = t * 2.75;
    let (top, half_width) = match time {
        ..1.0 => (0.0, 1.0),
        1.0..2.0 => (1.5, 0.5),
        2.0..2.5 => (2.25, 0.25),
        _ => (2.625, 0.125),
    };
    1.0 - half_width * half_width + (time - top) * (time - top)
}
