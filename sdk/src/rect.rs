use crate::{Vec2, vec2};

/// A box with its top-left corner at `x`, `y`.
///
/// ```
/// use recre8::*;
///
/// let hero = Rect::new(10.0, 10.0, 6.0, 8.0);
/// assert!(hero.overlaps(Rect::new(15.0, 12.0, 4.0, 4.0)));
/// assert!(!hero.overlaps(Rect::new(16.0, 12.0, 4.0, 4.0))); // touching is not overlapping
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Rect {
    /// The whole screen.
    pub const SCREEN: Self =
        Self::new(0.0, 0.0, crate::SCREEN_SIZE as f32, crate::SCREEN_SIZE as f32);

    /// A box from its top-left corner and its size.
    #[must_use]
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// A box of `size` whose middle is `center`.
    #[must_use]
    pub const fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// The top-left corner.
    #[must_use]
    pub const fn pos(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The width and height.
    #[must_use]
    pub const fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The right edge.
    #[must_use]
    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    #[must_use]
    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    #[must_use]
    pub const fn center(self) -> Vec2 {
        vec2(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The same size, with its top-left corner at `pos`.
    #[must_use]
    pub const fn at(self, pos: Vec2) -> Self {
        Self::new(pos.x, pos.y, self.w, self.h)
    }

    /// The same box, moved by `delta`.
    #[must_use]
    pub const fn offset(self, delta: Vec2) -> Self {
        Self::new(self.x + delta.x, self.y + delta.y, self.w, self.h)
    }

    /// The box with each edge moved outward by `margin`, or inward if that is negative.
    #[must_use]
    pub const fn grow(self, margin: f32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2.0 * margin, self.h + 2.0 * margin)
    }

    /// Whether `point` is inside. The top and left edges count; the other two don't.
    #[must_use]
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether the boxes reach into each other. Touching is not overlapping.
    #[must_use]
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }
}
