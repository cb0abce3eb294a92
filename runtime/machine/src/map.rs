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

    fn offset(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width as i64).contains(&x) && (0..self.height as i64).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}
