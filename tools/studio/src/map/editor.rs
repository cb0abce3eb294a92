//! One map being edited: its tools, what is beside it, and its canvas.

use egui::{
    Color32, Key, Label, Modifiers, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::camera::Camera;
use super::icons;
use super::layer::Kind;
use super::open_map::OpenMap;
use super::overlays::Overlays;
use super::placed::Placed;
use super::render::{Look, flag_color, texels};
use super::scene::Scene;
use super::side::{Inspector, LayerList, Palette};
use super::texture::{Drawn, MapTexture};
use super::tools::{ObjectTools, TileTools};
use crate::area::{Area, Point};
use crate::files::Files;
use crate::panel::Context;
use crate::theme;
use crate::widgets::buttons::{self, ClipboardAction};
use crate::widgets::{Control, DragEvent, PanZoom, arrow, named, outline, paint_texture};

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
    pan_zoom: PanZoom,
    /// What the toolbar has asked for. It waits for the canvas, which knows where a paste goes.
    clipboard_action: Option<ClipboardAction>,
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

    pub fn tool_buttons(&mut self, ui: &mut Ui, map: &mut OpenMap, cx: &mut Context) {
        self.clipboard_action = match map.is_on_objects() {
            true => self.objects.buttons(ui, map, cx.files),
            false => self.tiles.buttons(ui, map, cx),
        };
    }

    /// From the right.
    pub fn view_buttons(&mut self, ui: &mut Ui) {
        self.pan_zoom.buttons(ui);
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
        buttons::GRID.control("Show lines between the cells.").toggle(ui, has_grid);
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

        let (change, drags) = self.pan_zoom.take(ui, &response);
        camera.change(change, whole);
        if !drags.is_empty() {
            // What is beside the canvas has been drawn already.
            ui.ctx().request_repaint();
        }
        for event in drags {
            let event = DragEvent { at: camera.to_map(event.at), ..event };
            match map.is_on_objects() {
                true => self.objects.apply(
                    event,
                    self.tiles.brush(map).get([0; 2]),
                    &camera,
                    map,
                    cx.files,
                ),
                false => self.tiles.apply(event, map, cx.files),
            }
        }
        let hovered = response
            .hover_pos()
            .filter(|_| !self.pan_zoom.is_panning())
            .map(|at| camera.pixel_at(at));
        let near = map.scene.cell_at(map.layer, hovered.unwrap_or(camera.pixel_at(rect.center())));
        let action = self.clipboard_action.take();
        match map.is_on_objects() {
            true => self.objects.keys(ui, map, cx, action, near),
            false => self.tiles.keys(ui, map, cx, action, near),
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
        paint_texture(&painter, texture, camera.rect_of(area.scaled([step; 2])));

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
            if named(button, &label, None, "Show or hide this flag.").clicked() {
                self.overlays.muted_flags ^= 1 << flag;
            }
        }
    }
}
