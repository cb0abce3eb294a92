//! A rectangle of values that is cheap to clone, so that undo can keep every version of it.

use std::sync::Arc;

/// The side of a chunk, which is what an edit copies.
const SIDE: usize = 32;

type Chunk<T> = [T; SIDE * SIDE];

/// Pixels or map cells. A clone shares each chunk until one side changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T: Eq> {
    width: usize,
    height: usize,
    /// Rows of chunks. What lies beyond the edges is the default.
    bands: Vec<Arc<Vec<Arc<Chunk<T>>>>>,
}

impl<T: Copy + Default + Eq> Grid<T> {
    /// A grid of default values.
    pub fn new(width: usize, height: usize) -> Self {
        let blank = Arc::new([T::default(); SIDE * SIDE]);
        let band = Arc::new(vec![blank; width.div_ceil(SIDE)]);
        Self { width, height, bands: vec![band; height.div_ceil(SIDE)] }
    }

    /// A grid of what `value` gives for each x and y. It is asked row by row.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let band = |top: usize| {
            let mut chunks = vec![[T::default(); SIDE * SIDE]; width.div_ceil(SIDE)];
            for y in top..height.min(top + SIDE) {
                for x in 0..width {
                    chunks[x / SIDE][y % SIDE * SIDE + x % SIDE] = value(x, y);
                }
            }
            Arc::new(chunks.into_iter().map(Arc::new).collect())
        };
        Self { width, height, bands: (0..height).step_by(SIDE).map(band).collect() }
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.height
    }

    /// `None` beyond its edges.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<T> {
        (x < self.width && y < self.height)
            .then(|| self.bands[y / SIDE][x / SIDE][y % SIDE * SIDE + x % SIDE])
    }

    /// Does nothing beyond its edges.
    pub fn set(&mut self, x: usize, y: usize, value: T) {
        if self.get(x, y).is_some_and(|old| old != value) {
            let chunk = &mut Arc::make_mut(&mut self.bands[y / SIDE])[x / SIDE];
            Arc::make_mut(chunk)[y % SIDE * SIDE + x % SIDE] = value;
        }
    }

    /// The values of a row, from the left.
    pub fn row(&self, y: usize) -> impl Iterator<Item = T> {
        let chunks = self.bands[y / SIDE].iter();
        chunks.flat_map(move |chunk| &chunk[y % SIDE * SIDE..][..SIDE]).copied().take(self.width)
    }

    /// The x and y of each value that differs in `other`, which has the same size. Shared chunks cost nothing.
    pub fn differences(&self, other: &Self) -> Vec<(usize, usize)> {
        let mut places = Vec::new();
        for (row, (ours, theirs)) in self.bands.iter().zip(&other.bands).enumerate() {
            for (column, (ours, theirs)) in ours.iter().zip(theirs.iter()).enumerate() {
                if ours != theirs {
                    let differing = (0..SIDE * SIDE).filter(|&at| ours[at] != theirs[at]);
                    places.extend(
                        differing.map(|at| (column * SIDE + at % SIDE, row * SIDE + at / SIDE)),
                    );
                }
            }
        }
        places
    }
}
