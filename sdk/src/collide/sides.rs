use core::ops::BitOr;

use crate::Vec2;

/// A side of the thing that moves. Something that lands hits with its bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward lower x.
    Left,
    /// Toward higher x.
    Right,
    /// Toward lower y.
    Top,
    /// Toward higher y.
    Bottom,
}

impl Side {
    /// The side that leads a move along x (axis 0) or y (axis 1).
    #[inline]
    pub(crate) fn leading(axis: usize, forward: bool) -> Self {
        match (axis, forward) {
            (0, false) => Self::Left,
            (0, true) => Self::Right,
            (_, false) => Self::Top,
            (_, true) => Self::Bottom,
        }
    }
}

/// Which sides of the thing that moves have hit something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides {
    /// It met something to its left.
    pub left: bool,
    /// It met something to its right.
    pub right: bool,
    /// It met a ceiling.
    pub top: bool,
    /// It met a floor.
    pub bottom: bool,
}

impl Sides {
    /// Nothing was hit.
    pub const NONE: Self = Self { left: false, right: false, top: false, bottom: false };

    /// Whether anything was hit.
    #[must_use]
    pub const fn any(self) -> bool {
        self.x() || self.y()
    }

    /// Whether movement along x was stopped.
    #[must_use]
    pub const fn x(self) -> bool {
        self.left || self.right
    }

    /// Whether movement along y was stopped.
    #[must_use]
    pub const fn y(self) -> bool {
        self.top || self.bottom
    }

    /// Points away from what was hit: -1, 0 or 1 on each axis.
    #[must_use]
    pub fn normal(self) -> Vec2 {
        let away = |low: bool, high: bool| f32::from(i8::from(low) - i8::from(high));
        Vec2::new(away(self.left, self.right), away(self.top, self.bottom))
    }

    /// `velocity` without the components that head into these sides.
    #[must_use]
    pub fn stop(self, velocity: Vec2) -> Vec2 {
        Vec2::select((velocity * self.normal()).cmplt(Vec2::ZERO), Vec2::ZERO, velocity)
    }

    /// `velocity` with the components that head into these sides reversed.
    #[must_use]
    pub fn reflect(self, velocity: Vec2) -> Vec2 {
        Vec2::select((velocity * self.normal()).cmplt(Vec2::ZERO), -velocity, velocity)
    }
}

impl From<Side> for Sides {
    #[inline]
    fn from(side: Side) -> Self {
        Self {
            left: side == Side::Left,
            right: side == Side::Right,
            top: side == Side::Top,
            bottom: side == Side::Bottom,
        }
    }
}

impl<S: Into<Self>> BitOr<S> for Sides {
    type Output = Self;

    #[inline]
    fn bitor(self, other: S) -> Self {
        let other = other.into();
        Self {
            left: self.left | other.left,
            right: self.right | other.right,
            top: self.top | other.top,
            bottom: self.bottom | other.bottom,
        }
    }
}
