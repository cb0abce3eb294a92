//! The enlarged pixels that are drawn on.

use egui::{
    Color32, CursorIcon, Event, Key, Modifiers, Painter, PointerButton, Popup, Rect, Response,
    Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
};

use super::open_picture::OpenPicture;
use super::texture::{Mapping, PictureTexture, View};
use super::tools::{Pointer, Tool, Tools};
use crate::area::{Area, Point, each};
use crate::panel::Context;
use crate::sheet::CELL;
use crate::theme;
use crate::widgets::{pressed, takes_keys};

/// In points to a pixel.
const MAX_ZOOM: f32 = 96.0;
/// A pixel that is smaller than this, in points, has no line round it.
const MIN_GRID: f32 = 8.0;
/// How far the wheel turns for a step of zoom, in points.
const WHEEL_STEP: f32 = 39.0;

#[derive(Default)]
pub struct Canvas {
    pub hides_grid: bool,
    /// The pixel under the pointer.
    pub hovered: Option<Point>,
    /// Unless it is as large as fits.
    zoom: Option<f32>,
    /// How far it is from the middle.
    pan: Vec2,
    wheel: f32,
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
        let is_panning = takes_keys(ui) && ui.input(|input| input.key_down(Key::Space));
        let mapping = self.look(ui, &response, shown, is_panning);
        // Tests and screen readers find the pixels by this.
        let pixels = ui.interact(mapping.rect(area), response.id.with("pixels"), Sense::hover());
        pixels.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Canvas"));

        let is_shifted = ui.input(|input| input.modifiers.shift);
        for pointer in pointer_events(ui, room, mapping, !is_panning, tools.is_dragging()) {
            tools.apply(cx, open, area, pointer, is_shifted);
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
            .filter(|&it| shown.contains(it));
        self.hovered = under.map(|point| area.wrap(point));
        if let Some(point) = under {
            let is_held = tools.tool == Tool::Select
                && tools.selection.area().is_some_and(|it| it.contains(point));
            ui.ctx().set_cursor_icon(if is_panning || is_held {
                CursorIcon::Move
            } else {
                CursorIcon::Crosshair
            });
            mapping.outline(&painter, Area::at(point), theme::INK);
        }
    }

    /// Follows the wheel, the keys that zoom, and a drag that pans.
    fn look(&mut self, ui: &Ui, response: &Response, shown: Area, is_panning: bool) -> Mapping {
        let (room, density) = (response.rect, ui.pixels_per_point());
        if std::mem::replace(&mut self.size, shown.size) != shown.size
            || pressed(ui, Modifiers::NONE, Key::Num0)
        {
            (self.zoom, self.pan) = (None, Vec2::ZERO);
        }
        if response.dragged_by(PointerButton::Middle) || is_panning && response.dragged() {
            self.pan += response.drag_delta();
        }
        if response.hovered() {
            self.wheel +=
                ui.input(|input| input.smooth_scroll_delta.y + input.zoom_delta().ln() * 200.0);
        }
        let by_wheel = (self.wheel / WHEEL_STEP).trunc();
        self.wheel -= by_wheel * WHEEL_STEP;
        let key = |key| f32::from(u8::from(pressed(ui, Modifiers::NONE, key)));
        let steps = by_wheel + key(Key::Plus) + key(Key::Equals) - key(Key::Minus);

        let fitting = Mapping::fitting_zoom(shown.size, room.size() - Vec2::splat(12.0), density)
            .min(MAX_ZOOM);
        let old = self.zoom.unwrap_or(fitting);
        if steps != 0.0 {
            let wanted = old * 1.4f32.powf(steps) * density;
            let zoom = (if steps > 0.0 { wanted.ceil() } else { wanted.floor() } / density)
                .clamp(fitting.min(1.0), MAX_ZOOM);
            // The pixel under the pointer stays there.
            let still =
                response.hover_pos().map_or(Vec2::ZERO, |position| position - room.center());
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

/// Every event counts, so that a quick stroke keeps its curve however slowly frames are drawn.
fn pointer_events(
    ui: &Ui,
    room: Rect,
    mapping: Mapping,
    can_press: bool,
    mut is_down: bool,
) -> Vec<Pointer> {
    let can_press = can_press && ui.is_enabled() && !Popup::is_any_open(ui.ctx());
    let is_on_canvas =
        |at| room.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|top| top == ui.layer_id());
    let mut events = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match (event, events.last_mut()) {
            (Event::PointerButton { button: PointerButton::Middle, .. }, _) => {}
            (Event::PointerButton { pos, button, pressed: true, modifiers }, _)
                if can_press && is_on_canvas(pos) =>
            {
                let picks = button != PointerButton::Primary || modifiers.alt;
                events.push(Pointer::Press { point: mapping.point(pos), picks });
                is_down = true;
            }
            (Event::PointerButton { pressed: false, .. }, _) => {
                events.push(Pointer::Release);
                is_down = false;
            }
            (Event::PointerMoved(pos), Some(Pointer::Move(path))) => path.push(mapping.point(pos)),
            (Event::PointerMoved(pos), _) if is_down => {
                events.push(Pointer::Move(vec![mapping.point(pos)]))
            }
            _ => {}
        }
    }
    events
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
