//! Where the parts of the grid are, and which pitches it shows.

use std::ops::Range;

use egui::{Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use recre8::NOTES_PER_SOUND;
use recre8::host::bank::MAX_PITCH;

use crate::sound::effect::Effect;

pub const PITCHES: i32 = MAX_PITCH as i32 + 1;
/// The height of a pitch, unless the effect spans more than then fit.
const USUAL_ROW: f32 = 11.0;
const FEWEST_ROWS: i32 = 13;
/// A tune needs two octaves to move in, however low the grid is.
const TWO_OCTAVES: i32 = 25;
const PIANO_WIDTH: f32 = 34.0;
const SCROLL_WIDTH: f32 = 10.0;
const RULER_HEIGHT: f32 = 18.0;
const LANE_HEIGHT: f32 = 20.0;
const GAP: f32 = 2.0;
const MIN_HEIGHT: f32 = 200.0;
/// An empty effect is shown round this pitch.
const G4: i32 = 31;

/// The pitches in sight.
#[derive(Clone, Copy, Default)]
pub struct View {
    lowest: f32,
    /// With none, it is fitted to the notes when it is next shown.
    rows: i32,
}

impl View {
    /// Fits the view again if a note has changed to a pitch outside it.
    pub fn keep_in_sight(&mut self, old: &Effect, new: &Effect) {
        let mut changed = new.notes.iter().zip(&old.notes).filter(|(new, old)| new != old);
        if changed
            .any(|(it, _)| it.note.volume > 0 && !self.pitches().contains(&it.note.pitch.into()))
        {
            self.rows = 0;
        }
    }

    pub fn pitches(self) -> Range<i32> {
        let lowest = self.lowest.round() as i32;
        lowest..lowest + self.rows
    }

    pub fn center_on(&mut self, pitch: f32) {
        self.lowest = (pitch - self.rows as f32 / 2.0).clamp(0.0, (PITCHES - self.rows) as f32);
    }

    fn middle(self) -> f32 {
        self.lowest + self.rows as f32 / 2.0
    }

    fn fit(&mut self, effect: &Effect, height: f32) {
        let heard = effect.notes.iter().filter(|it| it.note.volume > 0);
        let pitches = heard.map(|it| i32::from(it.note.pitch));
        let (low, high) = (pitches.clone().min().unwrap_or(G4), pitches.max().unwrap_or(G4));
        self.rows = ((height / USUAL_ROW) as i32).max(high - low + 5).clamp(TWO_OCTAVES, PITCHES);
        self.center_on((low + high + 1) as f32 / 2.0);
    }
}

/// A part of the grid that takes the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    Ruler,
    Notes,
    Volumes,
    Waves,
    Effects,
    Piano,
    Scroll,
}

const REGIONS: [(Region, &str, &str); 7] = [
    (
        Region::Ruler,
        "Ruler",
        "Click to put the cursor here, or drag to select notes (Shift+Left or Right, Ctrl+A). Drag a handle to move the end or the loop.",
    ),
    (Region::Notes, "Notes", ""),
    (Region::Volumes, "Volumes", "Drag to set each note's volume."),
    (Region::Waves, "Waves", "Click or drag to give notes the wave that is chosen above."),
    (
        Region::Effects,
        "Note effects",
        "Click or drag to give notes the effect that is chosen above. The right button takes it off.",
    ),
    (
        Region::Piano,
        "Piano",
        "Click to hear a pitch. On the grid, the left button draws notes and the right erases them.",
    ),
    (
        Region::Scroll,
        "Pitches",
        "Drag to see higher or lower notes. The wheel does that too, and with Ctrl it zooms.",
    ),
];

pub struct Layout {
    pub whole: Rect,
    /// By [`Region`].
    rects: [Rect; 7],
    pub pitches: Range<i32>,
}

impl Layout {
    /// Takes all the room that is left, and follows the wheel.
    pub fn allocate(ui: &mut Ui, view: &mut View, effect: &Effect) -> Self {
        let size = vec2(ui.available_width(), ui.available_height().max(MIN_HEIGHT));
        let (_, whole) = ui.allocate_space(size);
        let across = Rangef::new(whole.left() + PIANO_WIDTH, whole.right() - SCROLL_WIDTH);
        let volumes = (whole.height() / 10.0).clamp(28.0, 56.0);
        let notes = whole.height() - RULER_HEIGHT - volumes - 2.0 * LANE_HEIGHT - 4.0 * GAP;
        let mut top = whole.top();
        let [ruler, notes, volumes, waves, effects] =
            [RULER_HEIGHT, notes, volumes, LANE_HEIGHT, LANE_HEIGHT].map(|height| {
                top += height + GAP;
                Rect::from_x_y_ranges(across, top - height - GAP..=top - GAP)
            });
        let piano = notes.with_min_x(whole.left()).with_max_x(notes.left());
        let scroll = notes.with_min_x(notes.right() + GAP).with_max_x(whole.right());
        let rects = [ruler, notes, volumes, waves, effects, piano, scroll];
        for (region, label, tip) in REGIONS {
            let part = ui.interact(
                rects[region as usize],
                ui.id().with(label),
                Sense::CLICK | Sense::DRAG,
            );
            part.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, label));
            if !tip.is_empty() {
                part.on_hover_text_at_pointer(tip);
            }
        }
        if view.rows == 0 {
            view.fit(effect, notes.height());
        }
        if ui.rect_contains_pointer(whole) {
            let (wheel, zoom) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
            let middle = view.middle() + wheel / USUAL_ROW;
            view.rows = ((view.rows as f32 / zoom).round() as i32).clamp(FEWEST_ROWS, PITCHES);
            view.center_on(middle);
        }
        Self { whole, rects, pitches: view.pitches() }
    }

    pub fn rect(&self, region: Region) -> Rect {
        self.rects[region as usize]
    }

    pub fn region_at(&self, at: egui::Pos2) -> Option<Region> {
        REGIONS
            .into_iter()
            .map(|(region, ..)| region)
            .find(|&region| self.rect(region).contains(at))
    }

    /// The left edge of a note, which may be a part of the way through one.
    pub fn x(&self, index: f32) -> f32 {
        egui::lerp(self.rect(Region::Notes).x_range(), index / NOTES_PER_SOUND as f32)
    }

    /// How many notes from the left `x` is.
    pub fn notes_to(&self, x: f32) -> f32 {
        egui::remap_clamp(x, self.rect(Region::Notes).x_range(), 0.0..=NOTES_PER_SOUND as f32)
    }

    pub fn index_at(&self, x: f32) -> usize {
        (self.notes_to(x) as usize).min(NOTES_PER_SOUND - 1)
    }

    pub fn columns(&self, range: Range<usize>) -> Rangef {
        Rangef::new(self.x(range.start as f32), self.x(range.end as f32))
    }

    pub fn row_height(&self) -> f32 {
        self.rect(Region::Notes).height() / self.pitches.len() as f32
    }

    pub fn row(&self, pitch: u8) -> Rangef {
        let above = (i32::from(pitch) - self.pitches.start) as f32 * self.row_height();
        let bottom = self.rect(Region::Notes).bottom() - above;
        Rangef::new(bottom - self.row_height(), bottom)
    }

    /// The nearest pitch that is in sight.
    pub fn pitch_at(&self, y: f32) -> u8 {
        let above = ((self.rect(Region::Notes).bottom() - y) / self.row_height()) as i32;
        (self.pitches.start + above).clamp(self.pitches.start, self.pitches.end - 1) as u8
    }

    pub fn cell(&self, index: usize, pitch: u8) -> Rect {
        Rect::from_x_y_ranges(self.columns(index..index + 1), self.row(pitch))
    }
}
