//! Rectangles of pixels, and the cells of the first sheet.

/// A pixel's column and row.
pub type Point = [i32; 2];

/// The side of a cell, in pixels.
pub const CELL: i32 = recre8::TILE_SIZE;
/// The side of the first sheet, in pixels.
pub const SHEET: i32 = recre8::SHEET_SIZE;
const COLUMNS: i32 = SHEET / CELL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub corner: Point,
    pub size: [i32; 2],
}

impl Area {
    pub fn of_size(size: [i32; 2]) -> Self {
        Self { corner: [0; 2], size }
    }

    /// The smallest that holds both pixels.
    pub fn between(a: Point, b: Point) -> Self {
        Self { corner: each(|n| a[n].min(b[n])), size: each(|n| (a[n] - b[n]).abs() + 1) }
    }

    /// A block of the sheet's cells.
    pub fn of_cells(first: u8, cells: [u8; 2]) -> Self {
        let first = i32::from(first);
        let corner = [first % COLUMNS * CELL, first / COLUMNS * CELL];
        Self { corner, size: cells.map(|count| i32::from(count) * CELL) }
    }

    /// Its last pixel.
    pub fn last(self) -> Point {
        each(|n| self.corner[n] + self.size[n] - 1)
    }

    pub fn contains(self, point: Point) -> bool {
        (0..2).all(|n| (0..self.size[n]).contains(&(point[n] - self.corner[n])))
    }

    pub fn holds(self, other: Self) -> bool {
        self.contains(other.corner) && self.contains(other.last())
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let ([left, top], [right, bottom]) = (self.corner, self.last());
        (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
    }

    /// The pixel of it that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        each(|n| point[n].min(self.last()[n]).max(self.corner[n]))
    }

    /// The pixel of it that would be at `point` if it were tiled without end.
    pub fn wrap(self, point: Point) -> Point {
        each(|n| self.corner[n] + (point[n] - self.corner[n]).rem_euclid(self.size[n]))
    }

    /// Moved as little as puts it inside `bounds`, and cut down if it is larger.
    pub fn inside(self, bounds: Self) -> Self {
        let size = each(|n| self.size[n].min(bounds.size[n]));
        let room = Self { corner: bounds.corner, size: each(|n| bounds.size[n] - size[n] + 1) };
        Self { corner: room.nearest(self.corner), size }
    }

    /// Grown to the lines of a grid.
    pub fn snapped(self, step: [i32; 2]) -> Self {
        let first = each(|n| self.corner[n] / step[n] * step[n]);
        Self::between(first, each(|n| (self.last()[n] / step[n] + 1) * step[n] - 1))
    }

    /// Its first sprite and its size in cells, if it starts at a cell and lies on the sheet.
    pub fn as_cells(self) -> Option<(u8, [u8; 2])> {
        let whole = self.snapped([CELL; 2]);
        let first = cell_at(self.corner).filter(|_| whole.corner == self.corner)?;
        cell_at(whole.last()).map(|_| (first, whole.size.map(|side| (side / CELL) as u8)))
    }
}

/// A value for each axis.
pub fn each<T>(of_axis: impl FnMut(usize) -> T) -> [T; 2] {
    std::array::from_fn(of_axis)
}

/// The sprite that a pixel of the sheet is in.
pub fn cell_at([x, y]: Point) -> Option<u8> {
    Area::of_size([SHEET; 2]).contains([x, y]).then(|| (y / CELL * COLUMNS + x / CELL) as u8)
}

/// The sprites of a block of cells, as far as it lies on the sheet.
pub fn block(first: u8, cells: [u8; 2]) -> impl Iterator<Item = u8> {
    let [left, top] = Area::of_cells(first, cells).corner;
    let places = Area::of_size(cells.map(i32::from)).points();
    places.filter_map(move |[x, y]| cell_at([left + x * CELL, top + y * CELL]))
}
