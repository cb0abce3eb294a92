use std::sync::Arc;

use recre8::host::pack::{self, Level, Look, PackedCells};
use recre8::map::{Cell, MAX_LAYERS};

/// The cart's maps, and the layers of the current one. A layer that has never held a sprite takes no memory.
#[derive(Clone)]
pub(crate) struct Map {
    pub levels: Arc<[Level]>,
    pub current: usize,
    pub width: usize,
    pub height: usize,
    layers: [Option<Arc<[Cell]>>; MAX_LAYERS],
    /// One for every layer, from the back.
    pub looks: Arc<[Look]>,
}

impl Map {
    /// The first of `levels` is current. If there are none, `plain` is the only map.
    pub fn new(plain: &pack::Map, levels: Vec<Level>) -> Self {
        let levels = if levels.is_empty() { [plain.to_level()].into() } else { levels.into() };
        Self::loaded(levels, 0)
    }

    /// Gives how many bytes it read and made.
    pub fn load(&mut self, number: usize) -> usize {
        let Some(level) = self.levels.get(number) else { return 0 };
        let cells = level.width * level.height * level.layers.len();
        // A packed layer may hold any number of steps that make no cells.
        let packed_bytes: usize = level.layers.iter().map(PackedCells::bytes).sum();
        *self = Self::loaded(self.levels.clone(), number);
        packed_bytes + cells * size_of::<Cell>()
    }

    fn loaded(levels: Arc<[Level]>, current: usize) -> Self {
        let Level { width, height, ref layers, ref looks } = levels[current];
        let layers = std::array::from_fn(|n| {
            let mut cells = layers.get(n)?.unpack();
            cells.resize(width * height, Cell::EMPTY);
            Some(cells.into())
        });
        let others =
            (0..MAX_LAYERS as u8).filter(|&layer| looks.iter().all(|look| look.layer != layer));
        let looks = looks.iter().copied().chain(others.map(Look::plain)).collect();
        Self { levels, current, width, height, layers, looks }
    }

    /// The current map, as it is now.
    pub fn to_pack(&self) -> pack::Map {
        let used = self.layers.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let cells = |n| match self.layer(n) {
            Some(cells) => cells.iter().map(|cell| cell.narrow()).collect(),
            None => vec![Default::default(); self.width * self.height],
        };
        pack::Map {
            width: self.width,
            height: self.height,
            layers: (0..used as u32).map(cells).collect(),
        }
    }

    /// The cells of a layer, row by row, unless it is unused.
    pub fn layer(&self, layer: u32) -> Option<&[Cell]> {
        self.layers.get(layer as usize)?.as_deref()
    }

    pub fn cell(&self, layer: u32, x: i64, y: i64) -> Cell {
        self.layer(layer).zip(self.offset(x, y)).map_or(Cell::EMPTY, |(cells, at)| cells[at])
    }

    /// Gives how many cells it had to make, which is a whole layer's if that was unused.
    pub fn set_cell(&mut self, layer: u32, x: i64, y: i64, cell: Cell) -> usize {
        let area = self.width * self.height;
        let (Some(at), Some(cells)) = (self.offset(x, y), self.layers.get_mut(layer as usize))
        else {
            return 0;
        };
        let made = if cells.is_none() { area } else { 0 };
        let cells = cells.get_or_insert_with(|| vec![Cell::EMPTY; area].into());
        Arc::make_mut(cells)[at] = cell;
        made
    }

    /// The memory of the layers that it does not share with `earlier`.
    pub fn own_bytes(&self, earlier: Option<&Self>) -> usize {
        let is_shared = |n: u32, cells| {
            earlier.and_then(|map| map.layer(n)).is_some_and(|old| std::ptr::eq(old, cells))
        };
        let own = (0..MAX_LAYERS as u32)
            .filter_map(|n| self.layer(n).filter(|&cells| !is_shared(n, cells)));
        own.map(size_of_val).sum()
    }

    /// Where a cell is in a layer, unless it is off the map.
    #[inline]
    pub fn offset(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width as i64).contains(&x) && (0..self.height as i64).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}
