use std::sync::Arc;

use recre8::host::pack;
use recre8::{MAX_MAP_LAYERS, MapCell};

/// The map's layers. One that has never held a sprite takes no memory.
#[derive(Clone)]
pub(crate) struct Map {
    pub width: usize,
    pub height: usize,
    layers: [Option<Arc<[MapCell]>>; MAX_MAP_LAYERS],
}

impl Map {
    pub fn new(packed: pack::Map) -> Self {
        let (width, height) = (packed.width, packed.height);
        let mut layers = packed.layers.into_iter().map(|mut cells| {
            cells.resize(width * height, MapCell::default());
            cells.into()
        });
        Self { width, height, layers: std::array::from_fn(|_| layers.next()) }
    }

    pub fn to_pack(&self) -> pack::Map {
        let used = self.layers.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let cells = |n| {
            self.layer(n)
                .map_or_else(|| vec![MapCell::default(); self.width * self.height], Vec::from)
        };
        pack::Map {
            width: self.width,
            height: self.height,
            layers: (0..used as u32).map(cells).collect(),
        }
    }

    /// The cells of a layer, row by row, unless it is unused.
    pub fn layer(&self, layer: u32) -> Option<&[MapCell]> {
        self.layers.get(layer as usize)?.as_deref()
    }

    pub fn cell(&self, layer: u32, x: i64, y: i64) -> MapCell {
        self.layer(layer)
            .zip(self.offset(x, y))
            .map_or_else(MapCell::default, |(cells, at)| cells[at])
    }

    pub fn set_cell(&mut self, layer: u32, x: i64, y: i64, cell: MapCell) {
        let area = self.width * self.height;
        if let (Some(at), Some(cells)) = (self.offset(x, y), self.layers.get_mut(layer as usize)) {
            let cells = cells.get_or_insert_with(|| vec![MapCell::default(); area].into());
            Arc::make_mut(cells)[at] = cell;
        }
    }

    /// The memory of the layers that it does not share with `earlier`.
    pub fn own_bytes(&self, earlier: Option<&Self>) -> usize {
        let is_shared = |n: u32, cells| {
            earlier.and_then(|map| map.layer(n)).is_some_and(|old| std::ptr::eq(old, cells))
        };
        let own = (0..MAX_MAP_LAYERS as u32)
            .filter_map(|n| self.layer(n).filter(|&cells| !is_shared(n, cells)));
        own.map(size_of_val).sum()
    }

    fn offset(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width as i64).contains(&x) && (0..self.height as i64).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}
