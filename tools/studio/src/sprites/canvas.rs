//! The enlarged pixels that are drawn on.

use egui::{Color32, CursorIcon, Painter, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType};

use super::open_picture::OpenPicture;
use super::texture::{Mapping, PictureTexture, View};
use super::tools::{Tool, Tools};
use crate::area::{Area, Point, each};
use crate::panel::Context;
use crate::sheet::CELL;
use crate::theme;
use crate::widgets::{PanZoom, ViewChange};

/// In points to a pixel.
const MAX_ZOOM: f32 = 96.0;
/// A pixel that is smaller than this, in points, has no line round it.
const MIN_GRID: f32 = 8.0;
/// How much larger each step of zoom makes it.
const ZOOM_STEP: f32 = 1.4;

#[derive(Default)]
pub struct Canvas {
    pub hides_grid: bool,
    /// The pixel under the pointer.
    pub hovered: Option<Point>,
    /// Unless it is as large as fits.
    zoom: Option<f32>,
    /// How far it is from the middle.
    pan: Vec2,
    pub pan_zoom: PanZoom,
    /// The size that `zoom` and `pan` were chosen for.
    size: [i32; 2],
    texture: PictureTexture,
}

impl Canvas {
    /// `onion` is the corner of the frame that shows through.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        tools: &mut Tools,
        area: Area,
        onion: Option<Point>,
    ) {
        let (room, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let shown = match tools.is_tiled {
            true => Area {
                corner: each(|n| area.corner[n] - area.size[n]),
                size: area.size.map(|side| 3 * side),
            },
            false => area,
        };
        let (change, drags) = self.pan_zoom.take(ui, &response);
        let mapping = self.move_view(change, room, shown, ui.pixels_per_point());
        // Tests and screen readers find the pixels by this.
        let pixels = ui.interact(mapping.rect(area), response.id.with("pixels"), Sense::hover());
        pixels.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Canvas"));

        // Each call saves the picture, so all of a frame's moves go in one.
        for events in drags.chunk_by(|a, b| a.phase == b.phase) {
            let path = Vec::from_iter(events.iter().map(|event| mapping.point(event.at)));
            tools.apply(cx, open, area, events[0], &path);
        }
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 3, theme::WELL);
        self.texture.draw(&painter, mapping, open, View { area, extent: shown, onion });
        if !self.hides_grid && !tools.is_tiled {
            draw_grid(
                &painter,
                mapping,
                area,
                open.art.frames.first().map_or([CELL; 2], |it| it.0.size),
            );
        }
        draw_marks(&painter, mapping, area, tools);

        let under = response
            .hover_pos()
            .map(|position| mapping.point(position))
            .filter(|&it| shown.contains(it) && !self.pan_zoom.is_panning());
        self.hovered = under.map(|point| area.wrap(point));
        if let Some(point) = under {
            let is_held = tools.tool == Tool::Select
                && tools.selection.area().is_some_and(|it| it.contains(point));
            if ui.ctx().output(|output| output.cursor_icon) == CursorIcon::Default {
                ui.ctx().set_cursor_icon(if is_held {
                    CursorIcon::Move
                } else {
                    CursorIcon::Crosshair
                });
            }
            mapping.outline(&painter, Area::at(point), theme::INK);
        }
    }

    fn move_view(&mut self, change: ViewChange, room: Rect, shown: Area, density: f32) -> Mapping {
        if std::mem::replace(&mut self.size, shown.size) != shown.size || change.fits {
            (self.zoom, self.pan) = (None, Vec2::ZERO);
        }
        self.pan += change.pan;
        let fitting = Mapping::fitting_zoom(shown.size, room.size() - Vec2::splat(12.0), density)
            .min(MAX_ZOOM);
        let old = self.zoom.unwrap_or(fitting);
        if change.zoom != 0 {
            let wanted = old * ZOOM_STEP.powi(change.zoom as i32) * density;
            let zoom = (if change.zoom > 0 { wanted.ceil() } else { wanted.floor() } / density)
                .clamp(fitting.min(1.0), MAX_ZOOM);
            let still = change.about - room.center();
            (self.zoom, self.pan) = (Some(zoom), still + (self.pan - still) * zoom / old);
        }
        let zoom = self.zoom.unwrap_or(fitting);
        let size = Vec2::from(shown.size.map(|side| side as f32 * zoom));
        let slack =
            if zoom > fitting { (size - room.size() * 0.8).abs() / 2.0 } else { Vec2::ZERO };
        self.pan = self.pan.clamp(-slack, slack);
        Mapping::centered(shown, room.center() + self.pan, zoom, density)
    }
}

/// Faint lines between pixels, and stronger ones between cells or frames.
fn draw_grid(painter: &Painter, mapping: Mapping, area: Area, cell: [i32; 2]) {
    let visible = mapping.rect(area).intersect(painter.clip_rect());
    let [first, last] =
        [visible.min, visible.max].map(|corner| area.nearest(mapping.point(corner)));
    for axis in 0..2 {
        for at in first[axis] + 1..=last[axis] {
            let (gap, opacity) = if at % cell[axis] == 0 { (cell[axis], 110) } else { (1, 48) };
            if gap as f32 * mapping.zoom < MIN_GRID {
                continue;
            }
            let stroke = Stroke::new(1.0, Color32::from_rgba_unmultiplied(140, 140, 150, opacity));
            let corner = mapping.rect(Area::at([at; 2])).min;
            match axis {
                0 => painter.vline(corner.x, visible.y_range(), stroke),
                _ => painter.hline(visible.x_range(), corner.y, stroke),
            };
        }
    }
}

fn draw_marks(painter: &Painter, mapping: Mapping, area: Area, tools: &Tools) {
    let (rect, axis) = (mapping.rect(area), Stroke::new(1.0, theme::BLUE));
    if tools.mirrors[0] {
        painter.vline(rect.center().x, rect.y_range().expand(4.0), axis);
    }
    if tools.mirrors[1] {
        painter.hline(rect.x_range().expand(4.0), rect.center().y, axis);
    }
    if tools.is_tiled {
        // Only its corners are marked, or a line would hide the seams.
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            painter.circle(corner, 2.5, theme::INK, Stroke::new(1.0, Color32::BLACK));
        }
    }
    if let Some(selected) = tools.selection.area() {
        mapping.outline(painter, selected, theme::ACCENT);
    }
}
