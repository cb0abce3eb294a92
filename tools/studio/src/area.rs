//! Rectangles of whole pixels or cells.

/// A column and a row, or a width and a height.
pub type Point = [i32; 2];

/// A value for each axis.
pub fn each<T>(mut of_axis: impl FnMut(usize) -> T) -> [T; 2] {
    [of_axis(0), of_axis(1)]
}

pub fn plus(a: Point, b: Point) -> Point {
    each(|n| a[n] + b[n])
}

pub fn minus(a: Point, b: Point) -> Point {
    each(|n| a[n] - b[n])
}

pub fn times(a: Point, b: Point) -> Point {
    each(|n| a[n] * b[n])
}

/// A rectangle of pixels or cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// Its top left point.
    pub corner: Point,
    /// Its width and height, which are never negative.
    pub size: Point,
}

impl Area {
    /// From its top left point, and its width and height.
    pub fn new(corner: Point, size: Point) -> Self {
        Self { corner, size }
    }

    /// One whose corner is at 0, 0.
    pub(crate) fn of_size(size: Point) -> Self {
        Self::new([0; 2], size)
    }

    /// The one that holds only `point`.
    pub(crate) fn at(point: Point) -> Self {
        Self::new(point, [1; 2])
    }

    /// From `corner` up to, but not including, `end`.
    pub(crate) fn up_to(corner: Point, end: Point) -> Self {
        Self::new(corner, minus(end, corner).map(|side| side.max(0)))
    }

    /// The smallest that holds both points.
    pub(crate) fn between(a: Point, b: Point) -> Self {
        Self::at(a).union(Self::at(b))
    }

    /// One past its bottom right point.
    pub(crate) fn end(self) -> Point {
        plus(self.corner, self.size)
    }

    /// Its bottom right point.
    pub(crate) fn last(self) -> Point {
        minus(self.end(), [1; 2])
    }

    /// How many points it holds.
    pub(crate) fn count(self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    /// Whether it holds no point.
    pub fn is_empty(self) -> bool {
        self.count() == 0
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..2).all(|n| (self.corner[n]..self.end()[n]).contains(&point[n]))
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.contains(other.corner) && self.contains(other.last())
    }

    /// Its points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let ([left, top], [right, bottom]) = (self.corner, self.end());
        (top..bottom).flat_map(move |y| (left..right).map(move |x| [x, y]))
    }

    /// The point of it that is nearest to `point`.
    pub(crate) fn nearest(self, point: Point) -> Point {
        each(|n| point[n].min(self.last()[n]).max(self.corner[n]))
    }

    /// The point of it that would be at `point` if it were tiled without end.
    pub(crate) fn wrap(self, point: Point) -> Point {
        each(|n| self.corner[n] + (point[n] - self.corner[n]).rem_euclid(self.size[n]))
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::up_to(
                each(|n| self.corner[n].min(other.corner[n])),
                each(|n| self.end()[n].max(other.end()[n])),
            ),
        }
    }

    /// What both hold.
    pub fn overlap(self, other: Self) -> Self {
        Self::up_to(
            each(|n| self.corner[n].max(other.corner[n])),
            each(|n| self.end()[n].min(other.end()[n])),
        )
    }

    /// The same size, elsewhere.
    pub fn moved(self, by: Point) -> Self {
        Self::new(plus(self.corner, by), self.size)
    }

    /// In units that are `factor` times smaller.
    pub fn scaled(self, factor: Point) -> Self {
        Self::new(times(self.corner, factor), times(self.size, factor))
    }

    /// With `margin` more on every side.
    pub(crate) fn grown(self, margin: i32) -> Self {
        Self::up_to(minus(self.corner, [margin; 2]), plus(self.end(), [margin; 2]))
    }

    /// Moved as little as puts it inside `bounds`, and cut down if it is larger.
    pub(crate) fn inside(self, bounds: Self) -> Self {
        let size = each(|n| self.size[n].min(bounds.size[n]));
        let corners = Self::new(bounds.corner, each(|n| bounds.size[n] - size[n] + 1));
        Self::new(corners.nearest(self.corner), size)
    }

    /// Grown to the lines of a grid.
    pub(crate) fn snapped(self, step: Point) -> Self {
        Self::up_to(
            each(|n| self.corner[n] / step[n] * step[n]),
            each(|n| (self.last()[n] / step[n] + 1) * step[n]),
        )
    }
}
