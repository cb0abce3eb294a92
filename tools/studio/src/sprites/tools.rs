//! The drawing tools, and what a press and a drag do with each.

use egui::{Key, Ui};

use super::icons;
use super::open_picture::OpenPicture;
use super::selection::Selection;
use crate::area::{Area, Point, each};
use crate::panel::Context;
use crate::shapes;
use crate::widgets::buttons::{self, IconButton};
use crate::widgets::{Control, DragEvent, Phase};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Line,
    Box,
    Ellipse,
    Picker,
    Select,
}

const TOOLS: [(Tool, IconButton, &str); 8] = [
    (
        Tool::Pencil,
        buttons::PENCIL,
        "Paint pixels. Shift and a click draws a line from the last one.",
    ),
    (Tool::Eraser, buttons::ERASER, "Make pixels transparent."),
    (Tool::Fill, buttons::FILL, "Paint all the pixels of one colour that touch."),
    (
        Tool::Line,
        IconButton::new("Line", &icons::LINE, Key::L),
        "Drag a line. Shift keeps it level, upright or diagonal.",
    ),
    (Tool::Box, buttons::BOX, "Drag a box. Shift makes it a square."),
    (
        Tool::Ellipse,
        IconButton::new("Ellipse", &icons::ELLIPSE, Key::O),
        "Drag an ellipse. Shift makes it a circle.",
    ),
    (
        Tool::Picker,
        buttons::PICKER,
        "Take a pixel's colour. The right button does so with any tool.",
    ),
    (
        Tool::Select,
        buttons::SELECT,
        "Drag to select, then drag that or press the arrows to move it. Ctrl+A selects all, and Esc nothing.",
    ),
];

enum Drag {
    Stroke,
    Shape {
        start: Point,
        before: Box<OpenPicture>,
    },
    Pick,
    Select {
        start: Point,
    },
    /// `grip` is the pointer's place within the selection.
    Move {
        grip: Point,
    },
}

pub struct Tools {
    pub tool: Tool,
    /// One of the 16, or `None` for transparent.
    pub color: Option<u8>,
    pub selection: Selection,
    /// Whether what is drawn is repeated across each axis.
    pub mirrors: [bool; 2],
    /// Whether the canvas is shown tiled, so that strokes go on across its edges.
    pub is_tiled: bool,
    fills_shapes: bool,
    drag: Option<Drag>,
    /// Where the pencil last was.
    last: Option<Point>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Pencil,
            color: Some(7),
            selection: Selection::default(),
            mirrors: [false; 2],
            is_tiled: false,
            fills_shapes: false,
            drag: None,
            last: None,
        }
    }
}

impl Tools {
    pub fn show(&mut self, ui: &mut Ui) {
        for (tool, button, tip) in TOOLS {
            if button.control(tip).on(self.tool == tool).show(ui) {
                (self.tool, self.drag) = (tool, None);
            }
        }
        ui.add_space(10.0);
        let solid =
            Control::new("Solid shapes", "Fill boxes and ellipses, in place of outlining them.");
        solid.icon(&icons::SOLID).key(Key::S).toggle(ui, &mut self.fills_shapes);
        let across =
            Control::new("Mirror left and right", "Repeat what you draw on the other side.");
        across.icon(&icons::MIRROR_X).key(Key::X).toggle(ui, &mut self.mirrors[0]);
        let down = Control::new("Mirror top and bottom", "Repeat what you draw in the other half.");
        down.icon(&icons::MIRROR_Y).key(Key::Y).toggle(ui, &mut self.mirrors[1]);
        let tiling =
            Control::new("Tiling", "Show it side by side with itself, and draw across the seams.");
        tiling.icon(&icons::TILING).key(Key::T).toggle(ui, &mut self.is_tiled);
    }

    /// Forgets all that belongs to one place in one picture.
    pub fn reset(&mut self) {
        (self.selection, self.drag, self.last) = (Selection::default(), None, None);
    }

    /// `area` is the part of the picture that is on the canvas, and `path` has the pixels of `event` and of the
    /// moves after it.
    pub fn apply(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        area: Area,
        event: DragEvent,
        path: &[Point],
    ) {
        let is_shifted = event.modifiers.shift;
        match event.phase {
            Phase::Press => {
                self.press(cx, open, area, path[0], event.picks());
                self.last = self.last.filter(|_| is_shifted);
                if !matches!(self.drag, Some(Drag::Select { .. })) {
                    self.drag_through(cx, open, area, path, is_shifted);
                }
            }
            Phase::Move => self.drag_through(cx, open, area, path, is_shifted),
            Phase::Release => self.drag = None,
        }
    }

    fn press(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        area: Area,
        point: Point,
        picks: bool,
    ) {
        let held = self.selection.area().filter(|selected| selected.contains(point));
        self.drag = match (if picks { Tool::Picker } else { self.tool }, held) {
            (Tool::Picker, _) => Some(Drag::Pick),
            (Tool::Select, Some(held)) => {
                Some(Drag::Move { grip: each(|n| point[n] - held.corner[n]) })
            }
            (Tool::Select, None) => {
                self.selection = Selection::default();
                Some(Drag::Select { start: area.nearest(point) })
            }
            (Tool::Pencil | Tool::Eraser, _) => Some(Drag::Stroke),
            (Tool::Line | Tool::Box | Tool::Ellipse, _) => {
                Some(Drag::Shape { start: point, before: open.clone().into() })
            }
            (Tool::Fill, _) => {
                let look = |point| self.is_selected(point).then(|| open.art.shown(point));
                let points = shapes::flood(area, self.on_canvas(area, point), look);
                self.paint(cx, open, &open.clone(), area, "filling", points);
                None
            }
        };
    }

    fn drag_through(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        area: Area,
        path: &[Point],
        is_shifted: bool,
    ) {
        let (Some(&end), Some(drag)) = (path.last(), self.drag.take()) else { return };
        match &drag {
            Drag::Stroke => {
                let lines = path
                    .iter()
                    .flat_map(|&to| shapes::line(self.last.replace(to).unwrap_or(to), to));
                let (points, label) = (
                    lines.collect(),
                    if self.tool == Tool::Eraser { "erasing" } else { "drawing" },
                );
                self.paint(cx, open, &open.clone(), area, label, points);
            }
            Drag::Shape { start, before } => {
                let end = if is_shifted {
                    shapes::constrained(*start, end, self.tool == Tool::Line)
                } else {
                    end
                };
                let (label, points) = match self.tool {
                    Tool::Line => ("a line", shapes::line(*start, end)),
                    Tool::Box => {
                        ("a box", shapes::rectangle(Area::between(*start, end), self.fills_shapes))
                    }
                    _ => (
                        "an ellipse",
                        shapes::ellipse(Area::between(*start, end), self.fills_shapes),
                    ),
                };
                self.paint(cx, open, before, area, label, points);
            }
            Drag::Pick if area.contains(self.on_canvas(area, end)) => {
                self.color = open.art.shown(self.on_canvas(area, end));
            }
            Drag::Select { start }
                if area.nearest(end) != *start || self.selection.area().is_some() =>
            {
                self.selection = Selection::of(Area::between(*start, area.nearest(end)));
            }
            Drag::Move { grip } => {
                let corner = each(|n| end[n] - grip[n]);
                if self.selection.area().is_some_and(|selected| selected.corner != corner) {
                    self.selection.move_to(cx, open, area, corner);
                }
            }
            Drag::Pick | Drag::Select { .. } => {}
        }
        self.drag = Some(drag);
    }

    fn paint(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        before: &OpenPicture,
        area: Area,
        label: &str,
        points: Vec<Point>,
    ) {
        self.selection.settle();
        let mut points =
            Vec::from_iter(points.into_iter().map(|point| self.on_canvas(area, point)));
        for axis in (0..2).filter(|&axis| self.mirrors[axis]) {
            let across = area.corner[axis] + area.last()[axis];
            let mirrored =
                |point: &Point| each(|n| if n == axis { across - point[n] } else { point[n] });
            points.extend(Vec::from_iter(points.iter().map(mirrored)));
        }
        points.retain(|&point| area.contains(point) && self.is_selected(point));
        let mut art = before.art.clone();
        let pixel = self.color.filter(|_| self.tool != Tool::Eraser).map(|color| art.ink(color));
        open.put(cx, &mut art, points.into_iter().map(|point| (point, pixel)));
        open.save_over(cx, label, before, art);
    }

    fn is_selected(&self, point: Point) -> bool {
        self.selection.area().is_none_or(|selected| selected.contains(point))
    }

    pub fn on_canvas(&self, area: Area, point: Point) -> Point {
        if self.is_tiled { area.wrap(point) } else { point }
    }
}
