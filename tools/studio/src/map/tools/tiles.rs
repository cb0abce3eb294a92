//! The tools for a layer of tiles.

use egui::{Key, Modifiers, Ui};
use recre8::Flip;

use super::selection::Selection;
use crate::area::{Area, Point, minus, plus};
use crate::files::Files;
use crate::map::cells::Cells;
use crate::map::open_map::OpenMap;
use crate::map::stamp::Stamp;
use crate::panel::Context;
use crate::shapes::line;
use crate::widgets::buttons::{self, ClipboardAction, ClipboardButtons, IconButton};
use crate::widgets::{DragEvent, Phase, arrow, pressed, pressed_delete, pressed_deselect};

/// A larger box or move shows only its outline until it is let go.
const MAX_CELLS_PREVIEWED: usize = 256 * 256;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Box,
    Picker,
    Select,
}

const TOOLS: [(Tool, IconButton, &str); 6] = [
    (
        Tool::Pencil,
        buttons::PENCIL,
        "Paint with the chosen tiles. Shift and a click draws a line from the last.",
    ),
    (Tool::Eraser, buttons::ERASER, "Empty cells."),
    (Tool::Fill, buttons::FILL, "Paint all the joined cells that have the same tile."),
    (Tool::Box, buttons::BOX, "Drag out a box of the chosen tiles."),
    (
        Tool::Picker,
        buttons::PICKER,
        "Click a tile, or drag over several, to paint with them. The right button does this with any tool.",
    ),
    (
        Tool::Select,
        buttons::SELECT,
        "Drag over cells. Then drag them or use the arrows to move them, or cut, copy, paste, flip or delete them.",
    ),
];

type Transform = fn(&Stamp) -> Stamp;

const TRANSFORMS: [(IconButton, &str, Transform); 3] = [
    (buttons::FLIP_X, "Flip the selection, or else the chosen tiles.", |it| it.flipped(Flip::X)),
    (buttons::FLIP_Y, "Flip the selection, or else the chosen tiles.", |it| it.flipped(Flip::Y)),
    (buttons::TURN, "Turn the selection clockwise, or else the chosen tiles.", Stamp::turned),
];

#[derive(Clone, Copy)]
struct Drag {
    tool: Tool,
    /// Whether it began in the selection.
    is_moving: bool,
    from: Point,
    to: Point,
}

#[derive(Default)]
pub struct TileTools {
    tool: Tool,
    brush: Option<Stamp>,
    selection: Option<Selection>,
    clipboard: Option<Stamp>,
    drag: Option<Drag>,
    last_painted: Option<Point>,
}

impl TileTools {
    /// Until one is chosen, it is the first tile that has anything on it.
    pub fn brush(&self, map: &OpenMap) -> Stamp {
        self.brush.clone().unwrap_or_else(|| Stamp::single(map.art.first_drawn()))
    }

    /// Takes up the pencil, unless the tool paints already.
    pub fn set_brush(&mut self, brush: Stamp) {
        self.brush = Some(brush);
        if !matches!(self.tool, Tool::Fill | Tool::Box) {
            (self.tool, self.selection) = (Tool::Pencil, None);
        }
    }

    /// Marks a cell, and paints with its tile next.
    pub fn point_out(&mut self, map: &OpenMap, cell: Point) {
        let area = Area::at(cell);
        let tile = map.cells().map(|cells| Stamp::copied(cells, area)).filter(|it| !it.is_eraser());
        self.brush = tile.or(self.brush.take());
        self.selection = Some(Selection::new(area));
    }

    /// For another map, whose numbers may be other tiles.
    pub fn reset(&mut self) {
        *self = Self { tool: self.tool, clipboard: self.clipboard.take(), ..Self::default() };
    }

    pub fn selected(&self) -> Option<Area> {
        let moved = self.drag.filter(|drag| drag.is_moving).map(|drag| minus(drag.to, drag.from));
        Some(self.selection.as_ref()?.area.moved(moved.unwrap_or_default()))
    }

    /// What it gives is for [`keys`](Self::keys).
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        map: &mut OpenMap,
        cx: &mut Context,
    ) -> Option<ClipboardAction> {
        let can_paint = map.is_editable() && map.cells().is_some();
        for (tool, button, tip) in TOOLS {
            let is_enabled = can_paint || tool == Tool::Select && map.cells().is_some();
            let control = button.control(tip).enabled(is_enabled);
            if control.on(self.tool_for(map) == tool).show(ui) {
                self.tool = tool;
                self.selection.take_if(|_| tool != Tool::Select);
            }
        }
        ui.separator();
        for (button, tip, change) in TRANSFORMS {
            if button.control(tip).enabled(can_paint).show(ui) {
                match self.selection {
                    Some(_) => self.transform(map, cx, change),
                    None => self.brush = Some(change(&self.brush(map))),
                }
            }
        }
        ui.separator();
        ClipboardButtons {
            what: "the selected tiles",
            paste_tip: "Put the copied tiles under the pointer, or else in the middle of the view.",
            can_copy: self.selection.is_some() && map.cells().is_some(),
            can_edit: can_paint,
        }
        .show(ui)
    }

    /// A paste goes to the cell `near`.
    pub fn keys(
        &mut self,
        ui: &Ui,
        map: &mut OpenMap,
        cx: &mut Context,
        action: Option<ClipboardAction>,
        near: Point,
    ) {
        let Some(cells) = map.cells().cloned() else { return };
        if pressed(ui, Modifiers::COMMAND, Key::A) {
            (self.tool, self.selection) = (Tool::Select, Some(Selection::new(map.scene.area)));
        }
        if action == Some(ClipboardAction::Paste) {
            return self.paste(map, cx, cells, near);
        }
        if pressed_deselect(ui) {
            (self.selection, self.drag) = (None, None);
        }
        let Some(selection) = &self.selection else { return };
        let is_cut = action == Some(ClipboardAction::Cut);
        if is_cut || action == Some(ClipboardAction::Copy) {
            self.clipboard = Some(selection.lift(&cells).1);
            let [width, height] = selection.area.size;
            cx.tell(format!("Copied {width}x{height} tiles"));
        }
        if is_cut || pressed_delete(ui) {
            map.set_cells(cx.files, "erasing tiles", selection.lift(&cells).0);
            self.selection = None;
        } else if let Some(way) = arrow(ui, Modifiers::NONE) {
            self.shift(map, cx.files, "moving tiles", way, Stamp::clone);
        }
    }

    fn paste(&mut self, map: &mut OpenMap, cx: &mut Context, cells: Cells, near: Point) {
        let Some(stamp) = self.clipboard.clone() else {
            return cx.warn("There are no tiles to paste; select some, and copy them");
        };
        if !stamp.tiles().iter().all(|&tile| tile == 0 || map.art.can_paint(tile)) {
            return cx.warn("This map doesn't have the tiles that were copied; paste them into one with the same tilesets");
        }
        let bounds = map.scene.area;

        let corner = Area::new(near, stamp.size()).inside(bounds).corner;
        let (selection, result) = Selection::put_down(cells, stamp, corner, bounds);
        (self.tool, self.selection) = (Tool::Select, Some(selection));
        map.set_cells(cx.files, "pasting tiles", result);
    }

    /// The selection and the cells, once its tiles are changed and moved.
    fn shifted(&self, map: &OpenMap, by: Point, change: Transform) -> Option<(Selection, Cells)> {
        let selection = self.selection.as_ref().filter(|_| map.is_editable())?;
        let (under, stamp) = selection.lift(map.cells()?);
        Some(Selection::put_down(
            under,
            change(&stamp),
            plus(selection.area.corner, by),
            map.scene.area,
        ))
    }

    fn shift(
        &mut self,
        map: &mut OpenMap,
        files: &mut Files,
        label: &str,
        by: Point,
        change: Transform,
    ) {
        if let Some((selection, cells)) = self.shifted(map, by, change) {
            self.selection = Some(selection);
            map.set_cells(files, label, cells);
        }
    }

    fn transform(&mut self, map: &mut OpenMap, cx: &mut Context, change: Transform) {
        let Some((turned, cells)) = self.shifted(map, [0; 2], change) else { return };
        let fits = |selection: &Selection| map.scene.area.holds(selection.area);
        if self.selection.as_ref().is_some_and(fits) && !fits(&turned) {
            return cx
                .warn("Turned, these tiles would not fit on the map; move them, or enlarge it");
        }
        self.selection = Some(turned);
        map.set_cells(cx.files, "flipping tiles", cells);
    }

    fn tool_for(&self, map: &OpenMap) -> Tool {
        if map.is_editable() { self.tool } else { Tool::Select }
    }

    /// `event` is in the map's pixels.
    pub fn apply(&mut self, event: DragEvent, map: &mut OpenMap, files: &mut Files) {
        let Some(mut cells) = map.cells().cloned() else { return };
        let cell =
            map.scene.cell_at(map.layer, [event.at.x, event.at.y].map(|at| at.floor() as i32));
        if event.phase == Phase::Press {
            let picks = event.picks() && map.is_editable();
            let tool = if picks { Tool::Picker } else { self.tool_for(map) };
            self.selection.take_if(|it| {
                tool != Tool::Select || !it.area.contains(cell) || !map.is_editable()
            });
            let is_line = event.modifiers.shift && matches!(tool, Tool::Pencil | Tool::Eraser);
            let from = self.last_painted.filter(|_| is_line).unwrap_or(cell);
            self.drag = Some(Drag { tool, is_moving: self.selection.is_some(), from, to: from });
        }
        let Some(before) = self.drag else { return };
        let (drag, bounds) = (Drag { to: cell, ..before }, map.scene.area);
        self.drag = Some(drag).filter(|_| event.phase != Phase::Release);
        let (area, brush) =
            (Area::between(drag.from, cell).overlap(bounds), self.stamp_of(drag.tool, map));
        match (drag.tool, event.phase) {
            (Tool::Pencil | Tool::Eraser, _)
                if event.phase == Phase::Press || cell != before.to =>
            {
                for at in line(before.to, cell) {
                    brush.cover(
                        &mut cells,
                        brush.block_at(at, drag.from).overlap(bounds),
                        drag.from,
                    );
                }
                self.last_painted = Some(cell);
                map.set_cells(
                    files,
                    if brush.is_eraser() { "erasing tiles" } else { "painting tiles" },
                    cells,
                );
            }
            (Tool::Fill, Phase::Press) => {
                brush.flood(&mut cells, cell, bounds);
                map.set_cells(files, "filling with tiles", cells);
            }
            (Tool::Box, Phase::Release) => {
                brush.cover(&mut cells, area, area.corner);
                map.set_cells(files, "a box of tiles", cells);
            }
            (Tool::Picker, Phase::Release) if !area.is_empty() => self.pick(map, area, event),
            (Tool::Select, Phase::Release) if drag.is_moving => {
                self.shift(map, files, "moving tiles", minus(cell, drag.from), Stamp::clone);
            }
            (Tool::Select, Phase::Release) if !area.is_empty() => {
                self.selection = Some(Selection::new(area))
            }
            _ => {}
        }
    }

    /// With Shift, it is from whichever layer shows there.
    fn pick(&mut self, map: &mut OpenMap, area: Area, event: DragEvent) {
        let shown = map.scene.layer_at([event.at.x, event.at.y].map(|at| at.floor() as i32));
        map.layer = shown.filter(|_| event.modifiers.shift).unwrap_or(map.layer);
        if let Some(cells) = map.cells() {
            self.set_brush(Stamp::copied(cells, area));
        }
    }

    fn stamp_of(&self, tool: Tool, map: &OpenMap) -> Stamp {
        if tool == Tool::Eraser { Stamp::single(0) } else { self.brush(map) }
    }

    /// The cells to outline, and the layer as it would be after a click at `hovered`, or the end of the drag.
    pub fn preview(&self, map: &OpenMap, hovered: Option<Point>) -> (Option<Area>, Option<Cells>) {
        let bounds = map.scene.area;
        let is_small = |area: Area| area.count() <= MAX_CELLS_PREVIEWED;
        let covered = |brush: &Stamp, area: Area, origin| {
            let mut cells = map.cells().filter(|_| is_small(area))?.clone();
            brush.cover(&mut cells, area, origin);
            Some(cells)
        };
        match (self.drag, hovered.filter(|&cell| bounds.contains(cell) && map.cells().is_some())) {
            (Some(Drag { is_moving: true, from, to, .. }), _) => {
                let moved = self.selected().filter(|&area| is_small(area));
                (
                    None,
                    moved.and_then(|_| Some(self.shifted(map, minus(to, from), Stamp::clone)?.1)),
                )
            }
            (
                Some(Drag {
                    tool: tool @ (Tool::Box | Tool::Picker | Tool::Select), from, to, ..
                }),
                _,
            ) => {
                let area = Area::between(from, to).overlap(bounds);
                (
                    Some(area),
                    if tool == Tool::Box {
                        covered(&self.brush(map), area, area.corner)
                    } else {
                        None
                    },
                )
            }
            (Some(Drag { tool, from, to, .. }), _) => {
                (Some(self.stamp_of(tool, map).block_at(to, from).overlap(bounds)), None)
            }
            (None, Some(cell)) if self.tool_for(map) == Tool::Pencil => {
                let brush = self.brush(map);
                let area = brush.block_at(cell, cell).overlap(bounds);
                (Some(area), if brush.is_eraser() { None } else { covered(&brush, area, cell) })
            }
            (None, cell) => (cell.map(Area::at), None),
        }
    }
}
