//! Draws a part of a map into pixels, so that the GPU has one picture to show however many cells it has.

use egui::{Color32, ColorImage};
use recre8::{DisplayColor, Flip};

use super::art::{Art, Picture};
use super::cells::{Cells, Tile, split};
use super::layer::{Kind, Layer};
use super::object::{Object, Shape};
use super::placed::object_box;
use super::scene::Scene;
use crate::area::{Area, Point, each, plus, times};
use crate::theme;

const FADED: f32 = 0.3;
const HIDDEN: f32 = 0.6;
const FLAG_OPACITY: u8 = 120;

/// What is drawn besides the map.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// The layer that is being edited, which shows even if it is hidden.
    pub layer: usize,
    pub fades_others: bool,
    /// The flags that colour their cells.
    pub flags: u8,
}

pub fn flag_color(number: usize) -> Color32 {
    theme::color(DisplayColor::new(8 + number as u8).rgb())
}

/// The texels of `area`, each of which shows the middle one of `step` by `step` pixels of the map.
pub fn render(scene: &Scene, art: &Art, look: Look, area: Area, step: i32) -> ColorImage {
    let size = area.size.map(|side| side as usize);
    let image = ColorImage::filled(size, Color32::TRANSPARENT);
    let mut target = Target { image, area, step, palette: art.palette.map(theme::color) };
    let background = theme::color(scene.background.unwrap_or(art.palette[0]));
    target.paint(scene.area.scaled(scene.tile_size), 255, |_| Some(background));

    let overhang = art.overhang(scene.tile_size);
    let is_drawn = |(n, layer): &(usize, &Layer)| layer.is_shown || *n == look.layer;
    for (n, layer) in scene.layers.iter().enumerate().filter(is_drawn) {
        let share = match layer.is_shown {
            false => HIDDEN,
            true if look.fades_others && n != look.layer => FADED,
            true => 1.0,
        };
        let opacity = (layer.opacity * share * 255.0) as u8;
        match (&layer.kind, scene.cells(n)) {
            (_, Some(cells)) => {
                target.each_tile(scene, n, cells, overhang, |target, cell, tile| {
                    target.tile(art.tile(tile), cell, tile, opacity);
                });
            }
            (Kind::Image(name), _) => {
                if let Some(picture) = art.images.get(name) {
                    target.picture(
                        picture,
                        Area::new(layer.offset, picture.size),
                        Flip::NONE,
                        opacity,
                    );
                }
            }
            _ => {
                layer.objects().iter().for_each(|it| target.object(it, layer.offset, art, opacity))
            }
        }
    }
    // Hidden layers too, since they are often there for their flags.
    for (n, cells) in (0..scene.layers.len()).filter_map(|n| Some((n, scene.cells(n)?))) {
        if look.flags != 0 && (!look.fades_others || n == look.layer) {
            target.each_tile(scene, n, cells, 0, |target, cell, tile| {
                target.flags(cell, art.tile(tile).map_or(0, |picture| picture.flags) & look.flags);
            });
        }
    }
    target.image
}

/// The texels whose pixels are in an area.
pub fn texels(pixels: Area, step: i32) -> Area {
    let first_from = |pixel: i32| (pixel - step / 2 + step - 1).div_euclid(step);
    Area::up_to(pixels.corner.map(first_from), pixels.end().map(first_from))
}

struct Target {
    image: ColorImage,
    area: Area,
    step: i32,
    palette: [Color32; 16],
}

impl Target {
    /// Gives the pixels of each cell that isn't empty and may be seen, and its tile.
    fn each_tile(
        &mut self,
        scene: &Scene,
        layer: usize,
        cells: &Cells,
        overhang: i32,
        mut draw: impl FnMut(&mut Self, Area, Tile),
    ) {
        let (held, offset) = (cells.area(), scene.offset(layer));
        let [columns, rows] = each(|n| {
            let cell = |pixel: i32| (pixel - offset[n]).div_euclid(scene.tile_size[n]);
            let mut seen = Vec::new();
            for pixel in
                (self.area.corner[n]..self.area.end()[n]).map(|at| at * self.step + self.step / 2)
            {
                let first =
                    cell(pixel - overhang).max(seen.last().map_or(held.corner[n], |last| last + 1));
                seen.extend(first..held.end()[n].min(cell(pixel + overhang) + 1));
            }
            seen
        });
        for at in rows.iter().flat_map(|&y| columns.iter().map(move |&x| [x, y])) {
            let tile = cells.get(at);
            if tile != 0 {
                draw(
                    self,
                    Area::new(plus(times(at, scene.tile_size), offset), scene.tile_size),
                    tile,
                );
            }
        }
    }

    fn tile(&mut self, picture: Option<&Picture>, cell: Area, tile: Tile, opacity: u8) {
        let (number, flip) = split(tile);
        let Some(picture) = picture else {
            // A tile with no picture is a chequer in a colour of its own.
            let color = self.palette[1 + number as usize % 15];
            return self.paint(cell, opacity, |[x, y]| ((x / 2 + y / 2) % 2 == 0).then_some(color));
        };
        let [width, height] = picture.size;
        let size = if flip.contains(Flip::DIAGONAL) { [height, width] } else { picture.size };
        // A tile of another size than the grid's stands on its cell's bottom left corner.
        let corner = plus([cell.corner[0], cell.end()[1] - size[1]], picture.offset);
        self.picture(picture, Area::new(corner, size), flip, opacity);
    }

    fn object(&mut self, object: &Object, offset: Point, art: &Art, opacity: u8) {
        if let Shape::Tile(tile) = object.shape
            && let Some(picture) = art.tile(tile)
        {
            let [corner, size] =
                object_box(object, art).map(|pair| pair.map(|it| it.round() as i32));
            self.picture(picture, Area::new(plus(corner, offset), size), split(tile).1, opacity);
        }
    }

    /// Stretches it over `pixels`.
    fn picture(&mut self, picture: &Picture, pixels: Area, flip: Flip, opacity: u8) {
        let (palette, [width, height]) = (self.palette, pixels.size);
        let [is_across, is_down, is_diagonal] =
            [Flip::X, Flip::Y, Flip::DIAGONAL].map(|it| flip.contains(it));
        let drawn = if is_diagonal { [height, width] } else { [width, height] };
        self.paint(pixels, opacity, |[x, y]| {
            let (x, y) = (
                if is_across { width - 1 - x } else { x },
                if is_down { height - 1 - y } else { y },
            );
            let mut at = if is_diagonal { [y, x] } else { [x, y] };
            if drawn != picture.size {
                at = each(|n| {
                    (i64::from(at[n]) * i64::from(picture.size[n]) / i64::from(drawn[n])) as i32
                });
            }
            let color = *picture.pixels.get((at[1] * picture.size[0] + at[0]) as usize)?;
            palette.get(usize::from(color)).copied()
        });
    }

    /// A stripe for each flag, and a dark one, so that it shows on a tile of its own colour.
    fn flags(&mut self, cell: Area, flags: u8) {
        if flags != 0 {
            let colors = (0..8).filter(|n| flags >> n & 1 == 1).flat_map(|n| [flag_color(n); 3]);
            let stripes = Vec::from_iter([Color32::BLACK].into_iter().chain(colors));
            self.paint(cell, FLAG_OPACITY, |[x, y]| {
                Some(stripes[(x + y) as usize % stripes.len()])
            });
        }
    }

    /// `color` is given a pixel from the corner of `pixels`.
    fn paint(&mut self, pixels: Area, opacity: u8, color: impl Fn(Point) -> Option<Color32>) {
        let (seen, step) = (texels(pixels, self.step).overlap(self.area), self.step);
        for y in seen.corner[1]..seen.end()[1] {
            let row = (y - self.area.corner[1]) * self.image.size[0] as i32 - self.area.corner[0];
            for x in seen.corner[0]..seen.end()[0] {
                let at = [
                    x * step + step / 2 - pixels.corner[0],
                    y * step + step / 2 - pixels.corner[1],
                ];
                if let Some(color) = color(at) {
                    let texel = &mut self.image.pixels[(row + x) as usize];
                    *texel = if opacity == 255 {
                        color
                    } else {
                        texel.blend(color.gamma_multiply_u8(opacity))
                    };
                }
            }
        }
    }
}
