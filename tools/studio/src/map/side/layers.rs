//! The list of layers, with the foremost at the top.

use egui::{Align, Button, Key, Layout, Modifiers, RichText, ScrollArea, Sense, Ui, vec2};
use recre8::map::MAX_LAYERS;

use crate::files::Files;
use crate::map::catalog::Source;
use crate::map::icons::{EYE, EYE_SHUT, FADE, MORE_OBJECTS, MORE_TILES};
use crate::map::layer::Kind;
use crate::map::open_map::OpenMap;
use crate::map::tiled::NewLayer;
use crate::theme;
use crate::widgets::{
    Answer, Control, TextField, heading, icons, named, pressed, select_all, step, typing_ended,
};

const ONLY_TILED: &str =
    "Each layer of a CSV map is a file of its own. For layers and objects, make a new map.";

#[derive(Default)]
pub struct LayerList {
    /// The layer whose name is being typed, and the name so far.
    renaming: Option<(usize, String)>,
    /// The layer that was last brought into view.
    followed: Option<usize>,
}

impl LayerList {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        map: &mut OpenMap,
        files: &mut Files,
        fades_others: &mut bool,
    ) {
        ui.horizontal(|ui| {
            heading(ui, "Layers");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                self.buttons(ui, map, files);
                let tip = "Fade all layers but the one that you are on.";
                Control::new("Fade the others", tip)
                    .icon(&FADE)
                    .key(Key::H)
                    .toggle(ui, fades_others);
            });
        });
        let last = map.scene.layers.len().saturating_sub(1);
        let by = step(ui, Modifiers::NONE, Key::PageDown, Key::PageUp);
        map.layer = map.layer.saturating_add_signed(by).min(last);
        let height = (ui.available_height() * 0.3).max(2.0 * theme::ROW);
        ScrollArea::vertical()
            .id_salt("layers")
            .max_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
                for layer in front_first(map) {
                    ui.horizontal(|ui| self.row(ui, map, files, layer));
                }
            });
    }

    /// From the right.
    fn buttons(&mut self, ui: &mut Ui, map: &mut OpenMap, files: &mut Files) {
        let (tiled, layer) = (map.tiled(files), map.layer);
        let is_csv = matches!(map.entry.source, Source::Csv { .. });
        let control = |label, tip, icon| {
            Control::new(label, if is_csv { ONLY_TILED } else { tip }).icon(icon)
        };
        let delete = control(
            "Delete the layer",
            "Take this layer and all that is on it off the map.",
            &icons::BIN,
        );
        if delete
            // Windows takes Shift+Delete for Cut.
            .shortcut(Modifiers::SHIFT, Key::Backspace)
            .enabled(tiled.is_some() && !map.scene.layers.is_empty())
            .show(ui)
        {
            map.edit(files, "deleting a layer", |map| map.remove_layer(layer));
            map.layer = layer.saturating_sub(1);
        }
        for (is_to_front, label, tip, icon, key) in [
            (
                false,
                "Lower the layer",
                "Move this layer behind the next.",
                &icons::DOWN,
                Key::PageDown,
            ),
            (
                true,
                "Raise the layer",
                "Move this layer in front of the next.",
                &icons::UP,
                Key::PageUp,
            ),
        ] {
            let can_move =
                tiled.as_ref().is_some_and(|map| map.neighbour(layer, is_to_front).is_some());
            if control(label, tip, icon).shortcut(Modifiers::SHIFT, key).enabled(can_move).show(ui)
            {
                map.layer = map
                    .edit(files, "moving a layer", |map| map.move_layer(layer, is_to_front))
                    .unwrap_or(layer);
            }
        }
        let has_room = map.scene.cells.iter().flatten().count() < MAX_LAYERS;
        for (kind, name, label, tip, icon, key) in [
            (
                NewLayer::Objects,
                "objects",
                "New layer of objects",
                "Add a layer for points, boxes and sprites that the game reads.",
                &MORE_OBJECTS,
                Key::O,
            ),
            (
                NewLayer::Tiles,
                "tiles",
                "New layer of tiles",
                "Add a layer of tiles in front of this one. The console has eight.",
                &MORE_TILES,
                Key::N,
            ),
        ] {
            let can_add = tiled.is_some() && (has_room || kind == NewLayer::Objects);
            if control(label, tip, icon).shortcut(Modifiers::SHIFT, key).enabled(can_add).show(ui) {
                let names =
                    [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}{n}")));
                let mut free =
                    names.filter(|name| map.scene.layers.iter().all(|it| it.name != *name));
                let name = free.next().unwrap_or_default();
                map.layer = map
                    .edit(files, "adding a layer", |map| map.add_layer(Some(layer), &name, kind))
                    .unwrap_or(layer);
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, map: &mut OpenMap, files: &mut Files, n: usize) {
        let (layer, is_tiled) = (map.scene.layers[n].clone(), map.tiled(files).is_some());
        ui.add_space(layer.depth.min(8) as f32 * 12.0);
        let label = format!("{} {}", if layer.is_visible { "Hide" } else { "Show" }, layer.name);
        let tip = match is_tiled {
            true => {
                "A hidden layer is not drawn in the game either, but can still be read for its flags."
            }
            false => "This changes only what you see here.",
        };
        if Control::new(&label, tip).icon(if layer.is_visible { &EYE } else { &EYE_SHUT }).show(ui)
        {
            map.set_visible(files, n, !layer.is_visible);
        }
        if let Some((_, name)) = self.renaming.as_mut().filter(|(renamed, _)| *renamed == n) {
            let field =
                TextField::new("Layer name", "The game knows the layer by it.").show(ui, name);
            if let Some(answer) = typing_ended(ui, &field) {
                if answer == Answer::Accepted {
                    map.edit(files, "renaming a layer", |map| map.rename_layer(n, name.trim()));
                }
                self.renaming = None;
            } else if !field.has_focus() {
                select_all(&field, name);
            }
            return;
        }
        let kind = match &layer.kind {
            Kind::Tiles => String::new(),
            Kind::Objects(objects) if objects.len() == 1 => "1 object".into(),
            Kind::Objects(objects) => format!("{} objects", objects.len()),
            Kind::Image(_) => "image".into(),
            Kind::Group => "group".into(),
        };
        let name = RichText::new(&layer.name).color(if layer.is_shown {
            theme::INK
        } else {
            theme::QUIET
        });
        let button =
            Button::selectable(map.layer == n, name).right_text(RichText::new(kind).small().weak());
        let button =
            button.truncate().sense(Sense::CLICK).min_size(vec2(ui.available_width(), theme::ROW));
        let tip = if is_tiled { " Double-click to rename it (Shift+R)." } else { "" };
        let tip = format!("Edit this layer.{tip}");
        let response = named(
            ui.add(button),
            &format!("Layer {}", layer.name),
            Some("Page Up or Page Down"),
            &tip,
        );
        if map.layer == n && self.followed.replace(n) != Some(n) {
            response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        }
        if response.clicked() {
            map.layer = n;
        }
        if is_tiled
            && (response.double_clicked()
                || map.layer == n && pressed(ui, Modifiers::SHIFT, Key::R))
        {
            self.renaming = Some((n, layer.name));
        }
    }
}

/// Each group still comes before its layers.
fn front_first(map: &OpenMap) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    for (n, layer) in map.scene.layers.iter().enumerate() {
        let group = map.scene.layers[..n].iter().rposition(|it| it.depth < layer.depth);
        let place = order.iter().position(|&other| Some(other) == group).map_or(0, |at| at + 1);
        order.insert(place, n);
    }
    order
}
