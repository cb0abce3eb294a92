//! Which part of the picture is on the canvas.

use egui::{Key, Modifiers, Ui};
use recre8_assets::editing::is_named_sheet;

use super::art::Art;
use super::open_picture::OpenPicture;
use crate::area::{Area, Point};
use crate::manifest::Named;
use crate::sheet::{self, CELL, block, cell_at};
use crate::widgets::{Control, pressed};

/// A picture that is the sheet only for want of another opens whole if it is no larger than this.
const SMALL: i32 = 64;

#[derive(Default)]
pub struct Place {
    pub area: Area,
    /// The size that a click in the whole picture chooses.
    step: [i32; 2],
    /// The corner of the last area that was not the whole picture, to go back to.
    corner: Point,
    /// Of several names for one sprite, the one to show.
    pub name: String,
    /// The frames of an animation on the sheet that has no name yet.
    pub unnamed_frames: Vec<u8>,
}

impl Place {
    pub fn start(open: &OpenPicture) -> Self {
        let art = &open.art;
        let has_cells = art.is_sheet
            && (is_named_sheet(&art.file) || art.whole.size.iter().any(|&it| it > SMALL));
        let step = art.frames.first().map_or([CELL; 2], |(frame, _)| frame.size);
        let mut place = Self { area: art.whole, step, ..Self::default() };
        if has_cells || !art.frames.is_empty() {
            // Sprite 0 stands for an empty cell of a map.
            place.choose(open, if has_cells { [CELL, 0] } else { [0, 0] });
        }
        place
    }

    /// Goes to the named sprite, the frame or the block at a pixel.
    pub fn choose(&mut self, open: &OpenPicture, point: Point) {
        let (art, point) = (&open.art, open.art.whole.nearest(point));
        let large =
            open.manifest.sprites().iter().filter(|named| art.is_sheet && named.cells != [1, 1]);
        let sprites = large
            .flat_map(|named| named.numbers.iter().map(|&it| sheet::pixels_of(it, named.cells)));
        let frames =
            art.frames.iter().map(|&(frame, _)| frame).filter(|frame| frame.size == self.step);
        let grid = if art.is_sheet { [CELL; 2] } else { self.step };
        let block = Area { size: self.step, ..Area::at(point).snapped(grid) };
        self.area =
            frames.chain(sprites).find(|it| it.contains(point)).unwrap_or(block).inside(art.whole);
    }

    /// Goes to the cells between two pixels.
    pub fn span(&mut self, art: &Art, from: Point, to: Point) {
        let cells =
            Area::between(art.whole.nearest(from), art.whole.nearest(to)).snapped([CELL; 2]);
        self.area = Area::between(cells.corner, art.whole.nearest(cells.last()));
    }

    /// Its first sprite and its size in cells, if it has a number.
    pub fn cells(&self, art: &Art) -> Option<(u8, [u8; 2])> {
        sheet::cells_of(self.area).filter(|_| art.is_sheet)
    }

    /// Every sprite in it.
    pub fn sprites(&self, art: &Art) -> Vec<u8> {
        self.cells(art).into_iter().flat_map(|(first, cells)| block(first, cells)).collect()
    }

    /// Its names.
    pub fn names<'a>(&self, open: &'a OpenPicture) -> impl Iterator<Item = &'a Named> + use<'a> {
        let cells = self.cells(&open.art);
        open.manifest.sprites().iter().filter(move |named| {
            cells.is_some_and(|(first, cells)| {
                named.cells == cells && named.numbers.contains(&first)
            }) && !named.is_bookkeeping()
        })
    }

    /// The name that is shown.
    pub fn named<'a>(&self, open: &'a OpenPicture) -> Option<&'a Named> {
        self.names(open).min_by_key(|named| named.name != self.name)
    }

    /// The first cell of each frame of the sheet's animation that it is in, which may be itself alone.
    pub fn numbers(&self, open: &OpenPicture) -> Vec<u8> {
        match (self.named(open), self.cells(&open.art)) {
            (Some(named), _) => named.numbers.clone(),
            (_, Some((first, _))) if self.unnamed_frames.contains(&first) => {
                self.unnamed_frames.clone()
            }
            (_, cells) => Vec::from_iter(cells.map(|(first, _)| first)),
        }
    }

    /// The cell at which a frame would start that came after the one at `first`.
    pub fn cell_after(&self, art: &Art, first: u8) -> Option<u8> {
        let (Area { corner: [x, y], .. }, size) = (sheet::pixels_of(first, [1, 1]), self.area.size);
        let places = [[x + size[0], y], [0, y + size[1]]].map(|corner| Area { corner, size });
        places
            .into_iter()
            .find(|&it| art.whole.holds(it) && sheet::cells_of(it).is_some())
            .and_then(|it| cell_at(it.corner))
    }

    pub fn show_sizes(&mut self, ui: &mut Ui, art: &Art) {
        if self.area != art.whole {
            self.corner = self.area.corner;
        }
        let frame = art.frames.iter().map(|&(it, _)| it).find(|it| it.contains(self.corner));
        for (side, key) in [(8, Key::Num1), (16, Key::Num2), (32, Key::Num3)] {
            let (label, tip) =
                (side.to_string(), format!("Edit {side} by {side} pixels at a time."));
            let fits = art.whole.size.iter().all(|&it| it >= side);
            let is_on = self.area.size == [side; 2] && frame != Some(self.area);
            if Control::new(&label, &tip).key(key).on(is_on).enabled(fits).show(ui) {
                self.step = [side; 2];
                self.area = Area { corner: self.corner, size: self.step }.inside(art.whole);
            }
        }
        if Control::new("All", "Edit the whole picture.")
            .key(Key::Num4)
            .on(self.area == art.whole)
            .show(ui)
        {
            self.area = art.whole;
        }
        if let Some(frame) = frame
            && Control::new("Frame", "Edit one frame at a time.")
                .key(Key::Num5)
                .on(self.area == frame)
                .show(ui)
        {
            (self.area, self.step) = (frame, frame.size);
        }
    }

    /// Q and W go to the sprite before and after, as in PICO-8, and `arrow` to the one beside.
    pub fn follow_keys(&mut self, ui: &Ui, art: &Art, arrow: Option<Point>) {
        let (Area { corner, size }, whole) = (self.area, art.whole);
        let last_column = (whole.size[0] / size[0] - 1) * size[0];
        let beside = |[x, y]: Point| [corner[0] + x * size[0], corner[1] + y * size[1]];
        let wanted = if pressed(ui, Modifiers::NONE, Key::W) {
            vec![beside([1, 0]), [0, corner[1] + size[1]]]
        } else if pressed(ui, Modifiers::NONE, Key::Q) {
            vec![beside([-1, 0]), [last_column, corner[1] - size[1]]]
        } else {
            Vec::from_iter(arrow.map(beside))
        };
        let areas = wanted.into_iter().map(|corner| Area { corner, size });
        self.area = areas.into_iter().find(|&area| whole.holds(area)).unwrap_or(self.area);
    }
}
