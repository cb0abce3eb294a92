//! The tools for a layer of objects.

use egui::{Key, Modifiers, Rect, Ui, Vec2};

use super::object_drag::{Action, Drag};
use crate::area::{Point, each};
use crate::files::Files;
use crate::map::camera::Camera;
use crate::map::cells::Tile;
use crate::map::icons::{ARROW, DUPLICATE, POINT, TILE};
use crate::map::object::{Object, Shape};
use crate::map::open_map::OpenMap;
use crate::map::placed::{Placed, object_box};
use crate::panel::Context;
use crate::widgets::buttons::{ClipboardAction, ClipboardButtons, IconButton};
use crate::widgets::{Control, DragEvent, Phase, arrow, icons, pressed, pressed_delete};

/// The side of the handle that resizes an object, in points.
const HANDLE: f32 = 9.0;
/// A drag of fewer points is a click, and moves nothing.
const MIN_DRAG: f32 = 3.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Choose,
    Point,
    Box,
    Tile,
}

const TOOLS: [(Tool, IconButton, &str); 4] = [
    (
        Tool::Choose,
        IconButton::new("Choose", &ARROW, Key::M),
        "Click an object to edit it. Drag it or use the arrows to move it, and drag its corner to resize it. Hold Ctrl to leave the grid.",
    ),
    (
        Tool::Point,
        IconButton::new("Add a point", &POINT, Key::P),
        "Click to add a point, such as a start. Hold Ctrl to leave the grid.",
    ),
    (
        Tool::Box,
        IconButton::new("Add a box", &icons::BOX, Key::U),
        "Drag out a box, such as a door or a trap. Hold Ctrl to leave the grid.",
    ),
    (
        Tool::Tile,
        IconButton::new("Add a tile", &TILE, Key::T),
        "Click to add an object that has the chosen tile as its sprite. Hold Ctrl to leave the grid.",
    ),
];

#[derive(Default)]
pub struct ObjectTools {
    tool: Tool,
    /// A layer, and an object of it.
    chosen: Option<(usize, usize)>,
    drag: Option<Drag>,
    /// With its text.
    clipboard: Option<(Object, String)>,
}

impl ObjectTools {
    /// Its place in the layer that is being edited.
    pub fn chosen(&self, map: &OpenMap) -> Option<usize> {
        let (layer, object) = self.chosen?;
        (layer == map.layer && object < map.scene.objects(layer).len()).then_some(object)
    }

    fn choose(&mut self, map: &OpenMap, object: usize) {
        self.chosen = Some((map.layer, object));
    }

    pub fn needs_tile(&self) -> bool {
        self.tool == Tool::Tile
    }

    /// What it gives is for [`keys`](Self::keys).
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        map: &mut OpenMap,
        files: &mut Files,
    ) -> Option<ClipboardAction> {
        for (tool, button, tip) in TOOLS {
            let control = button.control(tip).on(self.tool == tool);
            if control.enabled(map.is_editable() || tool == Tool::Choose).show(ui) {
                self.tool = tool;
            }
        }
        ui.separator();
        let has_chosen = self.chosen(map).is_some() && map.is_editable();
        let duplicate = Control::new("Duplicate", "Add a copy of the chosen object, beside it.");
        if duplicate.icon(&DUPLICATE).command(Key::D).enabled(has_chosen).show(ui)
            && let Some((mut object, text)) = self.copy(map, files)
        {
            object.position[0] += object.size[0].max(map.scene.tile_size[0].into());
            self.add_copy(map, files, &object, &text);
        }
        let delete = Control::new("Delete the object", "Take the chosen object off the map.");
        if delete.icon(&icons::BIN).key_name(Some("Delete")).enabled(has_chosen).show(ui) {
            self.delete(map, files);
        }
        ui.separator();
        let paste_tip =
            "Put the copied object under the pointer, or else in the middle of the view.";
        let (can_copy, can_edit) = (has_chosen, map.is_editable());
        ClipboardButtons { what: "the chosen object", paste_tip, can_copy, can_edit }.show(ui)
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
        if action == Some(ClipboardAction::Paste) {
            return self.paste(map, cx, near);
        }
        let Some(chosen) = self.chosen(map).filter(|_| map.is_editable()) else { return };
        let is_cut = action == Some(ClipboardAction::Cut);
        if is_cut || action == Some(ClipboardAction::Copy) {
            self.clipboard = self.copy(map, cx.files);
            cx.tell("Copied the object");
        }
        let (layer, [width, height]) = (map.layer, map.scene.tile_size);
        let by_cells = arrow(ui, Modifiers::SHIFT).map(|[x, y]| [x * width, y * height]);
        if is_cut || pressed_delete(ui) {
            self.delete(map, cx.files);
        } else if let Some(by) = by_cells.or_else(|| arrow(ui, Modifiers::NONE)) {
            let mut object = map.scene.objects(layer)[chosen].clone();
            object.position = each(|n| object.position[n] + f64::from(by[n]));
            map.edit(cx.files, "moving an object", |map| map.set_object(layer, chosen, &object));
        } else if pressed(ui, Modifiers::NONE, Key::Escape) {
            (self.chosen, self.drag) = (None, None);
        }
    }

    /// The chosen object, and its text.
    fn copy(&self, map: &OpenMap, files: &mut Files) -> Option<(Object, String)> {
        let chosen = self.chosen(map)?;
        let text = map.tiled(files)?.copy_object(map.layer, chosen)?;
        Some((map.scene.objects(map.layer)[chosen].clone(), text))
    }

    fn delete(&mut self, map: &mut OpenMap, files: &mut Files) {
        if let Some((layer, chosen)) = self.chosen.take() {
            map.edit(files, "deleting an object", |map| map.remove_object(layer, chosen));
        }
    }

    fn paste(&mut self, map: &mut OpenMap, cx: &mut Context, near: Point) {
        let Some((mut object, text)) = self.clipboard.clone() else {
            return cx.warn("There is no object to paste; choose one, and copy it");
        };
        let (corner, cell) = (object_box(&object, &map.art)[0], map.scene.area.nearest(near));
        for n in 0..2 {
            let side = f64::from(map.scene.tile_size[n]);
            object.position[n] += (f64::from(cell[n]) - (corner[n] / side).floor()) * side;
        }
        let lacks_tile = matches!(object.shape, Shape::Tile(tile) if !map.art.can_paint(tile));
        if lacks_tile || !self.add_copy(map, cx.files, &object, &text) {
            cx.warn("The object is from a map with other tilesets, or in Tiled's other format; add it afresh");
        }
    }

    /// Returns whether the map took it.
    fn add_copy(
        &mut self,
        map: &mut OpenMap,
        files: &mut Files,
        object: &Object,
        text: &str,
    ) -> bool {
        let (layer, place) = (map.layer, map.scene.objects(map.layer).len());
        map.edit(files, "copying an object", |map| {
            map.paste_object(layer, text);
            map.set_object(layer, place, object);
        });
        self.choose(map, place);
        self.chosen(map).is_some()
    }

    /// For another map.
    pub fn reset(&mut self) {
        *self = Self { clipboard: self.clipboard.take(), ..Self::default() };
    }

    /// The corner to drag, if the chosen object has a size.
    pub fn handle(&self, map: &OpenMap, objects: &[Object], camera: &Camera) -> Option<Rect> {
        let object = objects.get(self.chosen(map).filter(|_| map.is_editable())?)?;
        let placed = Placed::new(object, map.scene.offset(map.layer), &map.art, camera);
        let has_size =
            matches!(object.shape, Shape::Box | Shape::Tile(_)) && object.rotation == 0.0;
        has_size.then(|| Rect::from_center_size(placed.rect.max, Vec2::splat(HANDLE)))
    }

    /// The layer's objects as they will be when the drag ends.
    pub fn preview(&self, map: &OpenMap) -> Option<Vec<Object>> {
        let (drag, mut objects) = (self.drag.as_ref()?, map.scene.objects(map.layer).to_vec());
        match drag.action {
            Action::Add => objects.push(drag.now.clone()),
            _ => objects[self.chosen(map)?] = drag.now.clone(),
        }
        Some(objects)
    }

    /// `event` is in the map's pixels. A new tile object gets `tile`.
    pub fn apply(
        &mut self,
        event: DragEvent,
        tile: Tile,
        camera: &Camera,
        map: &mut OpenMap,
        files: &mut Files,
    ) {
        if event.phase == Phase::Press {
            self.drag = self.start(event, tile, camera, map);
        }
        let Some(drag) = &mut self.drag else { return };
        if drag.action == Action::Add || (event.at - drag.from).length() * camera.zoom() > MIN_DRAG
        {
            drag.now = drag.object_at(event, map);
        } else {
            drag.now = drag.before.clone();
        }
        let Some(Drag { action, now, .. }) = self.drag.take_if(|_| event.phase == Phase::Release)
        else {
            return;
        };
        let (layer, count) = (map.layer, map.scene.objects(map.layer).len());
        if action == Action::Add {
            map.edit(files, "adding an object", |map| map.add_object(layer, &now));
            self.choose(map, count);
            // Tiles are often placed many at a time. The others are named next.
            self.tool = if self.needs_tile() { Tool::Tile } else { Tool::Choose };
        } else if let Some(chosen) = self.chosen(map) {
            let label =
                if action == Action::Move { "moving an object" } else { "resizing an object" };
            map.edit(files, label, |map| map.set_object(layer, chosen, &now));
        }
    }

    fn start(
        &mut self,
        event: DragEvent,
        tile: Tile,
        camera: &Camera,
        map: &OpenMap,
    ) -> Option<Drag> {
        let drag = |action, object: Object| Drag {
            action,
            from: event.at,
            before: object.clone(),
            now: object,
        };
        let shape = match self.tool {
            _ if event.is_secondary() || !map.is_editable() => None,
            Tool::Choose => None,
            Tool::Point => Some(Shape::Point),
            Tool::Box => Some(Shape::Box),
            Tool::Tile if tile == 0 => return None,
            Tool::Tile => Some(Shape::Tile(tile)),
        };
        if let Some(shape) = shape {
            return Some(drag(Action::Add, Object { shape, ..Object::default() }));
        }
        let (objects, at) = (map.scene.objects(map.layer), camera.to_window(event.at));
        if self.handle(map, objects, camera).is_some_and(|handle| handle.expand(2.0).contains(at)) {
            return Some(drag(Action::Resize, objects[self.chosen(map)?].clone()));
        }
        // The smallest, so that one inside another can be reached.
        let placed =
            objects.iter().map(|it| Placed::new(it, map.scene.offset(map.layer), &map.art, camera));
        let under =
            placed.enumerate().rev().filter(|(n, it)| it.is_at(at, &objects[*n], camera.zoom()));
        let found = under.min_by(|(_, a), (_, b)| a.rect.area().total_cmp(&b.rect.area()));
        self.chosen = found.map(|(object, _)| (map.layer, object));
        map.is_editable().then_some(drag(Action::Move, objects[self.chosen?.1].clone()))
    }
}
