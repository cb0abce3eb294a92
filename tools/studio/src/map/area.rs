//! Boxes of whole cells or pixels.

/// A column and a row, or a pixel.
pub type Point = [i32; 2];

/// From `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The top left corner.
    pub min: Point,
    /// One past the bottom right corner.
    pub max: Point,
}

/// The sum of two points.
pub fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

/// The way from `b` to `a`.
pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

/// Each part of `a` times that of `b`.
pub fn times(a: Point, b: Point) -> Point {
    [a[0] * b[0], a[1] * b[1]]
}

impl Area {
    /// From a corner and a size.
    pub fn new(min: Point, size: Point) -> Self {
        Self { min, max: plus(min, size) }
    }

    /// The smallest that holds both points.
    pub fn between(a: Point, b: Point) -> Self {
        Self::new(a, [1; 2]).union(Self::new(b, [1; 2]))
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        minus(self.max, self.min).map(|side| side.max(0))
    }

    /// Whether it holds no point.
    pub fn is_empty(self) -> bool {
        self.size().contains(&0)
    }

    /// Whether it holds `point`.
    pub fn contains(self, point: Point) -> bool {
        (0..2).all(|n| (self.min[n]..self.max[n]).contains(&point[n]))
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                min: [0, 1].map(|n| self.min[n].min(other.min[n])),
                max: [0, 1].map(|n| self.max[n].max(other.max[n])),
            },
        }
    }

    /// What both hold.
    pub fn overlap(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|n| self.min[n].max(other.min[n])),
            max: [0, 1].map(|n| self.max[n].min(other.max[n])),
        }
    }

    /// The same size, elsewhere.
    pub fn moved(self, by: Point) -> Self {
        Self { min: plus(self.min, by), max: plus(self.max, by) }
    }

    /// In units that are `factor` times smaller.
    pub fn scaled(self, factor: Point) -> Self {
        Self { min: times(self.min, factor), max: times(self.max, factor) }
    }

    /// With `margin` more on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min.map(|at| at - margin), max: self.max.map(|at| at + margin) }
    }

    /// The nearest point that it holds.
    pub fn nearest(self, point: Point) -> Point {
        [0, 1].map(|n| point[n].min(self.max[n] - 1).max(self.min[n]))
    }

    /// Its points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.min[1]..self.max[1])
            .flat_map(move |y| (self.min[0]..self.max[0]).map(move |x| [x, y]))
    }
}
