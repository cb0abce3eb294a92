//! One map being edited: its tools, what is beside it, and its canvas.

use egui::{
    Color32, Key, Label, Modifiers, Pos2, Rect, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::camera::Camera;
use super::icons;
use super::layer::Kind;
use super::open_map::OpenMap;
use super::overlays::{Overlays, Placed, outline};
use super::pointer::Pointer;
use super::render::{Look, flag_color, texels};
use super::scene::Scene;
use super::side::{Inspector, LayerList, Palette};
use super::texture::{Drawn, MapTexture};
use super::tools::{ObjectTools, TileTools, arrow};
use crate::area::{Area, Point};
use crate::files::Files;
use crate::panel::Context;
use crate::theme;
use crate::widgets::icons::GRID;
use crate::widgets::{Control, pressed};

const POINTS_AN_ARROW: f32 = 64.0;

#[derive(Default)]
pub struct Editor {
    /// There is none until the size of the canvas is known.
    pub camera: Option<Camera>,
    pub palette: Palette,
    /// Pixels of the map to bring into view.
    wanted: Option<Area>,
    overlays: Overlays,
    tiles: TileTools,
    objects: ObjectTools,
    layers: LayerList,
    inspector: Inspector,
    pointer: Pointer,
    texture: MapTexture,
}

impl Editor {
    /// Forgets what belonged to the last map.
    pub fn reset(&mut self) {
        (self.camera, self.wanted, self.layers) = Default::default();
        self.tiles.reset();
        self.objects.reset();
    }

    /// Brings a cell of the layer that is being edited into view, and marks it.
    pub fn go_to(&mut self, map: &OpenMap, cell: Point) {
        self.wanted = Some(map.scene.pixels(map.layer, Area::at(cell)));
        self.tiles.point_out(map, cell);
    }

    pub fn tool_buttons(&mut self, ui: &mut Ui, map: &mut OpenMap, files: &mut Files) {
        match map.is_on_objects() {
            true => self.objects.buttons(ui, map, files),
            false => self.tiles.buttons(ui, map, files),
        }
    }

    /// From the right.
    pub fn view_buttons(&mut self, ui: &mut Ui, map: &OpenMap) {
        let fits =
            Control::new("Fit", "Show the whole map.").icon(&icons::FIT).key(Key::Num0).show(ui);
        let tip =
            "The wheel zooms too. Pan with the middle button, the arrows, or Space and a drag.";
        let zooms_in = Control::new("Zoom in", tip).icon(&icons::ZOOM_IN).key(Key::Plus).show(ui)
            || pressed(ui, Modifiers::NONE, Key::Equals);
        let zooms_out =
            Control::new("Zoom out", tip).icon(&icons::ZOOM_OUT).key(Key::Minus).show(ui);
        if let Some(camera) = &mut self.camera {
            camera.zoom_by(isize::from(zooms_in) - isize::from(zooms_out), camera.rect.center());
            if fits {
                camera.fit(map.scene.area.scaled(map.scene.tile_size));
            }
        }
        ui.separator();
        let Overlays { has_flags, has_screens, has_grid, .. } = &mut self.overlays;
        Control::new("Flags", "Colour the cells that have flags.")
            .icon(&icons::FLAG)
            .key(Key::L)
            .toggle(ui, has_flags);
        Control::new("Screens", "Show where each screen of 128x128 pixels ends.")
            .icon(&icons::SCREEN)
            .key(Key::S)
            .toggle(ui, has_screens);
        Control::new("Grid", "Show lines between the cells.")
            .icon(&GRID)
            .command(Key::G)
            .toggle(ui, has_grid);
    }

    pub fn side(&mut self, ui: &mut Ui, map: &mut OpenMap, files: &mut Files) {
        self.layers.show(ui, map, files, &mut self.overlays.fades_others);
        ui.separator();
        if map.is_on_objects() && !self.objects.needs_tile() {
            self.inspector.show(ui, map, files, self.objects.chosen(map));
        } else if map.is_editable()
            && let Some(brush) =
                self.palette.show(ui, &map.art, &self.tiles.brush(map), self.flags())
        {
            self.tiles.set_brush(brush);
        }
    }

    /// Those that colour their cells.
    pub fn flags(&self) -> u8 {
        if self.overlays.has_flags { !self.overlays.muted_flags } else { 0 }
    }

    /// The canvas, and the line below it.
    pub fn canvas(&mut self, ui: &mut Ui, map: &mut OpenMap, cx: &mut Context) {
        let size = (ui.available_size() - vec2(0.0, theme::ROW + ui.spacing().item_spacing.y))
            .max(Vec2::splat(16.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The map"));
        let whole = map.scene.area.scaled(map.scene.tile_size);
        let mut camera = self.camera.unwrap_or_else(|| Camera::opening_on(whole, rect));
        (camera.rect, camera.density) = (rect, ui.pixels_per_point());
        if let Some(wanted) = self.wanted.take() {
            camera.go_to(wanted);
        }

        let touches = self.pointer.take(ui, &mut camera, response.hovered());
        if !touches.is_empty() {
            // What is beside the canvas has been drawn already.
            ui.ctx().request_repaint();
        }
        for touch in touches {
            match map.is_on_objects() {
                true => self.objects.touch(
                    touch,
                    self.tiles.brush(map).get([0; 2]),
                    &camera,
                    map,
                    cx.files,
                ),
                false => self.tiles.touch(touch, map, cx.files),
            }
        }
        let hovered = response
            .hover_pos()
            .filter(|_| !self.pointer.is_panning())
            .map(|at| camera.pixel_at(at));
        let near = map.scene.cell_at(map.layer, hovered.unwrap_or(camera.pixel_at(rect.center())));
        self.tiles.keys(ui, map, cx, near);
        if map.is_on_objects() && map.is_editable() && pressed(ui, Modifiers::COMMAND, Key::V) {
            self.objects.paste(map, cx, near);
        }
        if let Some([x, y]) = arrow(ui, Modifiers::NONE) {
            camera.pan(vec2(x as f32, y as f32) * -POINTS_AN_ARROW);
        }
        camera.keep_near(whole);
        // A map that can't be read yet is opened on afresh once it can.
        self.camera = Some(camera).filter(|_| !whole.is_empty());

        self.paint(ui, &camera, map, hovered);
        ui.horizontal(|ui| self.status(ui, &camera, map, hovered));
    }

    fn paint(&mut self, ui: &Ui, camera: &Camera, map: &OpenMap, hovered: Option<Point>) {
        let (painter, mut scene) = (ui.painter_at(camera.rect), map.scene.clone());
        painter.rect_filled(camera.rect, 0, theme::WELL);
        let (cursor, cells) =
            self.tiles.preview(map, hovered.map(|pixel| scene.cell_at(map.layer, pixel)));
        if cells.is_some() {
            scene.cells[map.layer] = cells;
        }
        if let Some(objects) = self.objects.preview(map).filter(|_| map.is_on_objects()) {
            scene.layers[map.layer].kind = Kind::Objects(objects.into());
        }
        let step = (1.0 / camera.zoom()).max(1.0) as i32;
        let look = Look {
            layer: map.layer,
            fades_others: self.overlays.fades_others,
            flags: self.flags(),
        };
        let area = texels(camera.seen().grown(step), step);
        let texture = self.texture.update(
            ui.ctx(),
            Drawn { scene: scene.clone(), art: map.art.clone(), look, area, step },
        );
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture, camera.rect_of(area.scaled([step; 2])), all, Color32::WHITE);

        self.overlays.paint_lines(&painter, camera, &scene, map.layer);
        self.paint_objects(&painter, camera, &scene, map);
        let selected = self.tiles.selected().filter(|_| map.cells().is_some());
        for (area, color) in [(cursor, theme::INK), (selected, theme::ACCENT)] {
            if let Some(area) = area.filter(|area| !area.is_empty()) {
                outline(&painter, camera.rect_of(scene.pixels(map.layer, area)), color);
            }
        }
    }

    fn paint_objects(
        &self,
        painter: &egui::Painter,
        camera: &Camera,
        scene: &Scene,
        map: &OpenMap,
    ) {
        for (n, layer) in
            scene.layers.iter().enumerate().filter(|(n, it)| it.is_shown || *n == map.layer)
        {
            for (place, object) in layer.objects().iter().enumerate() {
                let color = match n == map.layer {
                    true if self.objects.chosen(map) == Some(place) => theme::ACCENT,
                    true => theme::GOOD,
                    false => theme::QUIET.gamma_multiply(0.7),
                };
                let has_label = n == map.layer && camera.zoom() >= 1.0;
                Placed::new(object, layer.offset, &map.art, camera).paint(
                    painter,
                    object,
                    camera.zoom(),
                    color,
                    has_label,
                );
            }
        }
        if let Some(handle) = self.objects.handle(map, scene.objects(map.layer), camera) {
            painter.rect_filled(handle, 1, theme::ACCENT);
        }
    }

    fn status(&mut self, ui: &mut Ui, camera: &Camera, map: &OpenMap, hovered: Option<Point>) {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.weak(format!("{}%", (camera.zoom() * 100.0).round()));
            if self.overlays.has_flags {
                self.legend(ui, map);
            }
            let [width, height] = map.scene.area.size;
            let cell = hovered.map(|pixel| map.scene.cell_at(map.layer, pixel));
            let words = match (
                hovered.zip(cell).filter(|(_, cell)| map.scene.area.contains(*cell)),
                map.cells(),
            ) {
                (Some((_, [x, y])), Some(cells)) => {
                    format!("cell {x}, {y}: {}", map.art.describe(cells.get([x, y])))
                }
                (Some(([x, y], _)), None) => format!("pixel {x}, {y}"),
                (None, _) => format!(
                    "{width}x{height} tiles of {}x{}",
                    map.scene.tile_size[0], map.scene.tile_size[1]
                ),
            };
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(RichText::new(words).weak()).truncate());
            });
        });
    }

    fn legend(&mut self, ui: &mut Ui, map: &OpenMap) {
        let in_use = map.art.flags_in_use();
        if in_use == 0 {
            ui.weak("No tile has a flag yet; give them in Sprites.");
        }
        for flag in (0..8).rev().filter(|flag| in_use >> flag & 1 == 1) {
            let (name, is_muted) =
                (map.art.flag_name(flag), self.overlays.muted_flags >> flag & 1 == 1);
            let label = format!("Flag {name}");
            let color = flag_color(flag).gamma_multiply(if is_muted { 0.4 } else { 1.0 });
            let button =
                egui::Button::new(RichText::new(name).small().color(Color32::BLACK)).fill(color);
            let button = ui.add(button.small().sense(Sense::CLICK));
            if super::side::named(button, &label, "Show or hide this flag.").clicked() {
                self.overlays.muted_flags ^= 1 << flag;
            }
        }
    }
}
