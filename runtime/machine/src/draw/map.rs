use recre8::host::pack::{ImageLayer, Look};
use recre8::map::Cell;
use recre8::{Flip, MapCell};

use super::cell_grid::CellGrid;
use super::sprite::TILE;
use super::vector::{Simd, dispatch};
use super::{Block, Canvas};
use crate::SIDE;
use crate::map::Map;
use crate::sheet::Sheet;

/// The most cells of a row that can be on the screen.
const MAX_VISIBLE: usize = SIDE / TILE as usize + 1;

/// Which cells of a map to draw.
pub(crate) struct MapPart {
    pub cells: Block,
    /// A bit for each. All ones leaves the hidden ones out.
    pub layers: u32,
    pub flags: u8,
    /// The tick, which decides what an animated cell shows.
    pub frame: u32,
}

impl MapPart {
    pub fn shows(&self, look: &Look) -> bool {
        self.layers.unbounded_shr(look.layer.into()) & 1 != 0
            && !(look.is_hidden && self.layers == u32::MAX)
    }
}

impl Canvas {
    pub fn map(&mut self, sheet: &Sheet, map: &Map, part: &MapPart, at: (f64, f64)) {
        let Some((x, y)) = self.state.point(at.0, at.1) else { return };
        let MapPart { cells, flags, frame, .. } = *part;
        let corner = [x - cells.left * TILE, y - cells.top * TILE];
        for look in map.looks.iter().filter(|look| part.shows(look)) {
            if let Some(image) = look.image {
                if flags == 0 {
                    // An image may reach above and left of the map, where no cells can be asked for.
                    let start = |at, first_cell| if first_cell == 0 { 0 } else { at };
                    let (left, top) = (start(x, cells.left), start(y, cells.top));
                    let (right, bottom) = (x + cells.width() * TILE, y + cells.height() * TILE);
                    self.image_layer(
                        sheet,
                        image,
                        origin(look, corner),
                        Block { left, top, right, bottom },
                    );
                }
            } else if let Some(layer) = map.layer(look.layer.into()) {
                let origin = origin(look, corner);
                let whole = Block::new(0, 0, map.width as i64, map.height as i64);
                let visible = cells.within(self.cells_under_clip(origin)).within(whole);
                self.work += visible.area();
                let cells = Cells { layer, width: map.width, visible, origin, flags, frame };
                if sheet.is_plain() {
                    dispatch!(self.level, simd => self.cells::<_, true>(simd, sheet, &cells));
                } else {
                    dispatch!(self.level, simd => self.cells::<_, false>(simd, sheet, &cells));
                }
            }
        }
    }

    /// `within` is the part of the screen that the cells which were asked for cover.
    fn image_layer(&mut self, sheet: &Sheet, image: ImageLayer, (x, y): (i64, i64), within: Block) {
        let Some(picture) = sheet.picture(image.picture.into()).map(CellGrid::of) else { return };
        let (clip, whole) = (self.state.clip, Block::new(0, 0, picture.width, picture.height));
        let Some(visible) = clip.overlap(within).filter(|_| !whole.is_empty()) else { return };
        let starts = |repeats: bool, start: i64, length: i64, shown: std::ops::Range<i64>| {
            let first = shown.start - (shown.start - start).rem_euclid(length);
            if repeats { first..shown.end } else { start..start + 1 }.step_by(length as usize)
        };
        self.state.clip = visible;
        for y in starts(image.repeats[1], y, picture.height, visible.rows()) {
            for x in starts(image.repeats[0], x, picture.width, visible.columns()) {
                self.unscaled_picture(sheet, &picture, whole, (x, y), Flip::NONE);
            }
        }
        self.state.clip = clip;
    }

    /// `IS_PLAIN` is [`Sheet::is_plain`], which lets the compiler leave out all that other carts need.
    #[inline(always)]
    fn cells<S: Simd, const IS_PLAIN: bool>(&mut self, simd: S, sheet: &Sheet, cells: &Cells) {
        let Cells { layer, width, visible, origin, flags, frame } = *cells;
        let has_flags =
            |cell: Cell| flags == 0 || sheet.flags_of(cell.number().into()) & flags != 0;
        // An animated cell has its own flags and not those of its frames, so such rows are sifted first.
        let is_animated = !IS_PLAIN && sheet.has_animations();
        let known =
            |cell: Cell| if IS_PLAIN { MapCell::from_bits(cell.bits()).into() } else { cell };
        let is_wanted = |cell: Cell| !cell.is_empty() && (is_animated || has_flags(cell));
        let mut chosen = [Cell::EMPTY; MAX_VISIBLE];
        // Where two tiles side by side are not cut by the sides of the clip.
        let pair_places = self.state.clip.left..=self.state.clip.right - 2 * TILE;
        for row in visible.rows() {
            let (mut x, y) = (origin.0 + visible.left * TILE, origin.1 + row * TILE);
            let start = row as usize * width + visible.left as usize;
            let mut rest = &layer[start..][..visible.width() as usize];
            if is_animated {
                for (chosen, &cell) in chosen.iter_mut().zip(rest) {
                    *chosen = if has_flags(cell) { sheet.shown(cell, frame) } else { Cell::EMPTY };
                }
                rest = &chosen[..rest.len()];
            }
            while let Some(cell) = rest.split_off_first().copied().map(known) {
                if is_wanted(cell) {
                    if let [next, after @ ..] = rest
                        && let next = known(*next)
                        && is_wanted(next)
                        && (cell.flip(), next.flip()) == (Flip::NONE, Flip::NONE)
                        && pair_places.contains(&x)
                    {
                        self.tile_pair(simd, sheet, [cell, next], x, y);
                        (rest, x) = (after, x + TILE);
                    } else {
                        self.tile(simd, sheet, cell, x, y);
                    }
                }
                x += TILE;
            }
        }
    }
}

/// Where a layer's corner is on the screen, when the map's is at `corner`.
pub(super) fn origin(look: &Look, corner: [i64; 2]) -> (i64, i64) {
    let [x, y] = [0, 1].map(|axis| {
        let scrolled = i128::from(corner[axis]) * i128::from(look.parallax[axis]);
        scrolled.div_euclid(Look::WITH_THE_MAP.into()) as i64 + i64::from(look.offset[axis])
    });
    (x, y)
}

/// The part of one layer that is to be drawn.
struct Cells<'a> {
    layer: &'a [Cell],
    width: usize,
    visible: Block,
    /// Where cell 0, 0 would be drawn.
    origin: (i64, i64),
    flags: u8,
    frame: u32,
}
