//! The frames that the sprite on the canvas is one of: a preview of them, and the onion skin.

use std::time::Duration;

use egui::{Key, Modifiers, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::art::USUAL_SECONDS;
use super::icons;
use super::open_picture::OpenPicture;
use super::place::Place;
use super::texture::{Mapping, PictureTexture, View};
use crate::area::{Area, Point};
use crate::panel::Context;
use crate::sheet;
use crate::theme;
use crate::widgets::{Control, heading, icons as shared};

/// The side of the preview, in points.
const SIDE: f32 = 90.0;

#[derive(Default)]
pub struct Animation {
    /// When it started to play, by the window's clock.
    started: Option<f64>,
    has_onion_skin: bool,
    texture: PictureTexture,
}

/// Each with its seconds, and the number of the one on the canvas.
fn frames(open: &OpenPicture, place: &Place) -> (Vec<(Area, f64)>, usize) {
    let frames = match place.cells(&open.art) {
        _ if !open.art.frames.is_empty() => open.art.frames.clone(),
        Some((_, cells)) => place
            .numbers(open)
            .iter()
            .map(|&it| (sheet::pixels_of(it, cells), USUAL_SECONDS))
            .collect(),
        None => vec![(place.area, USUAL_SECONDS)],
    };
    let current = frames.iter().position(|(frame, _)| frame.contains(place.area.corner));
    (frames, current.unwrap_or(0))
}

impl Animation {
    /// Where the pixels of the frame before start, if they are to show through the canvas.
    pub fn onion_skin(&self, open: &OpenPicture, place: &Place) -> Option<Point> {
        let (frames, current) = frames(open, place);
        let (before, own) =
            (frames[(current + frames.len() - 1) % frames.len()].0, frames[current].0);
        let corner = [0, 1].map(|n| before.corner[n] + place.area.corner[n] - own.corner[n]);
        (self.has_onion_skin && before != own && own.holds(place.area)).then_some(corner)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        place: &mut Place,
    ) {
        let (frames, current) = frames(open, place);
        heading(ui, "Animation");
        ui.horizontal(|ui| {
            self.preview(ui, open, &frames, current);
            ui.vertical(|ui| {
                ui.horizontal(|ui| self.transport(ui, place, &frames, current));
                ui.horizontal(|ui| {
                    if open.art.frames.is_empty() && place.cells(&open.art).is_some() {
                        add_or_remove(ui, cx, open, place);
                    }
                    ui.weak(format!("Frame {} of {}", current + 1, frames.len()));
                });
            });
        });
    }

    fn preview(
        &mut self,
        ui: &mut Ui,
        open: &OpenPicture,
        frames: &[(Area, f64)],
        mut shown: usize,
    ) {
        if let Some(started) = self.started.filter(|_| frames.len() > 1) {
            let seconds = frames.iter().map(|(_, seconds)| seconds.clamp(0.001, 60.0));
            let mut left = (ui.input(|input| input.time) - started) % seconds.clone().sum::<f64>();
            let is_past_now = |seconds| {
                left -= seconds;
                left < 0.0
            };
            shown = seconds.into_iter().position(is_past_now).unwrap_or(0);
            ui.ctx().request_repaint_after(Duration::try_from_secs_f64(-left).unwrap_or_default());
        }
        let (room, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Image, true, format!("Preview of frame {}", shown + 1))
        });
        let (frame, density, painter) =
            (frames[shown].0, ui.pixels_per_point(), ui.painter_at(room));
        let zoom = Mapping::fitting_zoom(frame.size, room.size(), density).min(8.0);
        painter.rect_filled(room, 3, theme::WELL);
        let mapping = Mapping::centered(frame, room.center(), zoom, density);
        self.texture.draw(&painter, mapping, open, View::of(frame));
    }

    fn transport(
        &mut self,
        ui: &mut Ui,
        place: &mut Place,
        frames: &[(Area, f64)],
        current: usize,
    ) {
        let (count, is_playing) = (frames.len(), self.started.is_some());
        let play = Control::new(
            "Play the frames",
            "Play or stop the preview. You can draw while it plays.",
        );
        let icon = if is_playing { &shared::PAUSE } else { &shared::PLAY };
        if play.icon(icon).key(Key::P).on(is_playing).enabled(count > 1).show(ui) {
            self.started = (!is_playing).then(|| ui.input(|input| input.time));
        }
        let steps = [
            ("Frame before", &icons::BEFORE, Key::Comma, count - 1),
            ("Frame after", &icons::AFTER, Key::Period, 1),
        ];
        for (label, icon, key, step) in steps {
            if Control::new(label, "Put that frame on the canvas.")
                .icon(icon)
                .key(key)
                .enabled(count > 1)
                .show(ui)
            {
                place.area = frames[(current + step) % count].0;
            }
        }
        let onion =
            Control::new("Onion skin", "Let the frame before show faintly through this one.");
        onion
            .icon(&icons::ONION)
            .key(Key::K)
            .enabled(count > 1)
            .toggle(ui, &mut self.has_onion_skin);
    }
}

fn add_or_remove(ui: &mut Ui, cx: &mut Context, open: &mut OpenPicture, place: &mut Place) {
    let (mut numbers, name) =
        (place.numbers(open), place.named(open).map(|named| named.name.clone()));
    let next = numbers.iter().max().and_then(|&last| place.cell_after(&open.art, last));
    let fewer = Control::new("Fewer frames", "Leave out the last frame. Its pixels stay.")
        .icon(&icons::MINUS);
    let more = Control::new(
        "More frames",
        "Add the sprite after the last frame. A name with several is an array in Rust.",
    );
    let removes = fewer.shortcut(Modifiers::SHIFT, Key::A).enabled(numbers.len() > 1).show(ui);
    let adds = more.icon(&shared::PLUS).key(Key::A).enabled(next.is_some()).show(ui);
    match (removes, adds) {
        (true, _) => _ = numbers.pop(),
        (_, true) => numbers.extend(next),
        _ => return,
    }
    let saved = name.as_ref().map_or(Ok(()), |name| {
        open.edit_manifest(cx, "changing the frames", |manifest| {
            manifest.set_numbers(name, &numbers);
            Ok(())
        })
    });
    if let Err(why) = saved {
        return cx.warn(why);
    }
    if let Some(&last) = numbers.last() {
        place.area.corner = sheet::pixels_of(last, [1, 1]).corner;
    }
    match name {
        Some(name) => place.name = name,
        None => place.unnamed_frames = numbers,
    }
}
