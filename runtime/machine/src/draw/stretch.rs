//! Any area of the sheet or of a picture, drawn at any size and angle.

use recre8::Flip;
use recre8::host::CELL_PICTURES;
use recre8::map::Cell;

use super::cell_grid::CellGrid;
use super::coords::{floor, whole};
use super::sampler::{Sampler, Scale, Strip};
use super::sprite::TILE;
use super::vector::{Lanes, Simd, dispatch};
use super::{Block, Canvas, run};
use crate::SIDE;
use crate::sheet::Sheet;

impl Canvas {
    pub fn sheet_area(
        &mut self,
        sheet: &Sheet,
        source: Block,
        target: [f64; 4],
        flip: Flip,
        angle: f64,
    ) {
        self.area(sheet, None, source, target, flip, angle);
    }

    pub fn picture_area(
        &mut self,
        sheet: &Sheet,
        picture: u32,
        source: Block,
        target: [f64; 4],
        flip: Flip,
        angle: f64,
    ) {
        let cell = Cell::new(picture as u16);
        let picture = match picture {
            ..CELL_PICTURES => sheet.picture(picture).map(CellGrid::of),
            _ => Some(CellGrid::one(&cell)),
        };
        let Some(picture) = picture else { return };
        let ([x, y, w, h], side) = (target, TILE as f64);
        let is_one_cell = (picture.width, picture.height) == (TILE, TILE)
            && source == Block::new(0, 0, TILE, TILE);
        if !is_one_cell || (w, h, angle) != (side, side, 0.0) {
            self.area(sheet, Some(picture), source, target, flip, angle);
        } else if !picture.cell(0, 0).is_empty() {
            self.sprite(sheet, picture.cell(0, 0).flipped(flip), x, y);
        }
    }

    #[inline(always)]
    fn area(
        &mut self,
        sheet: &Sheet,
        picture: Option<CellGrid>,
        source: Block,
        [x, y, w, h]: [f64; 4],
        flip: Flip,
        angle: f64,
    ) {
        let (x, y) = self.state.on_screen(x, y);
        let (w, h) = (floor(w), floor(h));
        let Some(target) = Block::sized((x + w.min(0.0), y + h.min(0.0)), w.abs(), h.abs()) else {
            return;
        };
        if source.is_empty() || !angle.is_finite() {
            return;
        }
        let swapped = flip.contains(Flip::DIAGONAL);
        if let Some(picture) = &picture
            && (w, h, angle, swapped) == (source.width() as f64, source.height() as f64, 0.0, false)
        {
            return self.unscaled_picture(sheet, picture, source, (target.left, target.top), flip);
        }
        let (across, down) = if swapped {
            (source.rows(), source.columns())
        } else {
            (source.columns(), source.rows())
        };
        let sampler = Sampler {
            across: Scale::new(across, target.width(), flip.contains(Flip::X) != (w < 0.0)),
            down: Scale::new(down, target.height(), flip.contains(Flip::Y) != (h < 0.0)),
            swapped,
        };
        match picture {
            Some(picture) => {
                self.pixel_by_pixel(&sampler, target, angle, |x, y| picture.pixel(sheet, x, y))
            }
            None if swapped || angle != 0.0 => {
                self.pixel_by_pixel(&sampler, target, angle, move |x, y| sheet.pixel(x, y))
            }
            None => {
                let visible = target.within(self.state.clip);
                self.work += visible.area();
                dispatch!(self.level, simd => self.strips(simd, sheet, &sampler, target, visible));
            }
        }
    }

    #[inline(always)]
    fn pixel_by_pixel(
        &mut self,
        sampler: &Sampler,
        target: Block,
        angle: f64,
        source: impl Fn(i64, i64) -> u8 + Copy,
    ) {
        if angle != 0.0 {
            return self.rotated(sampler, target, angle, source);
        }
        let visible = target.within(self.state.clip);
        self.work += visible.area();
        for y in visible.rows() {
            for x in visible.columns() {
                let pixel = sampler.at(x - target.left, y - target.top, source);
                self.put(x, y, self.state.sprite_ink(pixel));
            }
        }
    }

    /// Draws in strips from the left. Each takes one shuffle for each of its rows.
    #[inline(always)]
    fn strips<S: Simd>(
        &mut self,
        simd: S,
        sheet: &Sheet,
        sampler: &Sampler,
        target: Block,
        visible: Block,
    ) {
        let inks = Lanes::new(simd, &self.state.sprite_inks);
        let sheet_rows = sheet.pixels.as_chunks::<SIDE>().0;
        let mut columns = visible.columns();
        while !columns.is_empty() {
            let strip = Strip::take(&mut columns, &sampler.across, target.left);
            let order = Lanes::new(simd, &strip.order);
            for (y, row) in (visible.top - target.top..).zip(self.rows(visible.rows())) {
                let source =
                    usize::try_from(sampler.down.source(y)).ok().and_then(|y| sheet_rows.get(y));
                if let Some(pixels) = source.and_then(|row| row[strip.source..].first_chunk()) {
                    let pixels = Lanes::new(simd, pixels).pick(order);
                    inks.pick(pixels).paint(run(row, strip.target));
                }
            }
        }
    }

    /// Turns the middle of each visible pixel back into the upright box, and samples there.
    #[inline(always)]
    fn rotated(
        &mut self,
        sampler: &Sampler,
        target: Block,
        angle: f64,
        source: impl Fn(i64, i64) -> u8 + Copy,
    ) {
        // The sine and cosine of a huge angle take as long as this many pixels.
        self.work += 256;
        // Rounded, so that a quarter turn given as an `f32` is exactly one.
        let [sin, cos] = [libm::sin(angle), libm::cos(angle)]
            .map(|ratio| floor(ratio * 65536.0 + 0.5) / 65536.0);
        let (half_w, half_h) = (target.width() as f64 / 2.0, target.height() as f64 / 2.0);
        let (middle_x, middle_y) = (target.left as f64 + half_w, target.top as f64 + half_h);
        let reach_x = half_w * cos.abs() + half_h * sin.abs() + 1.0;
        let reach_y = half_w * sin.abs() + half_h * cos.abs() + 1.0;
        let corner = (floor(middle_x - reach_x), floor(middle_y - reach_y));
        let bounds = Block::sized(corner, 2.0 * reach_x + 1.0, 2.0 * reach_y + 1.0);
        let visible = bounds.unwrap_or_default().within(self.state.clip);
        let upright = Block::new(0, 0, target.width(), target.height());
        self.work += 4 * visible.area();
        for y in visible.rows() {
            for x in visible.columns() {
                let (dx, dy) = (x as f64 + 0.5 - middle_x, y as f64 + 0.5 - middle_y);
                if let Some((u, v)) =
                    whole(dx * cos + dy * sin + half_w, dy * cos - dx * sin + half_h)
                    && upright.contains(u, v)
                {
                    self.put(x, y, self.state.sprite_ink(sampler.at(u, v, source)));
                }
            }
        }
    }
}
