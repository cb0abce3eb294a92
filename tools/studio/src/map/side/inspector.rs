//! The chosen object's name, class, place and properties.

use std::collections::BTreeSet;

use egui::{Checkbox, ComboBox, DragValue, Grid, Key, Label, ScrollArea, Ui};

use crate::files::Files;
use crate::map::icons::CROSS;
use crate::map::object::{Object, Property, PropertyValue, Shape};
use crate::map::open_map::OpenMap;
use crate::widgets::{Control, TextField, heading, icons, named, typing_ended};

const KINDS: [&str; 4] = ["int", "float", "bool", "text"];
const MAX_CLASSES_OFFERED: usize = 8;
const FARTHEST: f64 = 1e6;

#[derive(Default)]
pub struct Inspector {
    new_name: String,
    new_kind: usize,
}

impl Inspector {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        map: &mut OpenMap,
        files: &mut Files,
        chosen: Option<usize>,
    ) {
        heading(ui, "Object");
        let Some(chosen) = chosen else {
            ui.weak("Click an object to edit it, or add a point, a box or a tile with the tools above the map.");
            return;
        };
        // What is being typed for one object must not go on into the next.
        let area = ScrollArea::vertical().id_salt(("object", map.layer, chosen)).auto_shrink(false);
        ui.push_id((map.layer, chosen), |ui| {
            area.show(ui, |ui| {
                ui.add_enabled_ui(map.is_editable(), |ui| {
                    fields(ui, map, files, chosen);
                    ui.add_space(4.0);
                    self.properties(ui, map, files, chosen);
                });
            });
        });
    }

    fn properties(&mut self, ui: &mut Ui, map: &mut OpenMap, files: &mut Files, chosen: usize) {
        let Some(tiled) = map.tiled(files) else { return };
        heading(ui, "Properties");
        if tiled.has_old_properties() {
            ui.weak("They are in a form from before Tiled 1.2, which is kept. To edit them here, save the map from a newer Tiled.");
            return;
        }
        let (layer, properties) = (map.layer, &tiled.objects(map.layer)[chosen].properties);
        for (n, old) in properties.iter().enumerate() {
            let mut property = old.clone();
            let row = |ui: &mut Ui| {
                let label = format!("Remove {}", old.name);
                let is_removed = Control::new(&label, "Take this property off the object.")
                    .icon(&CROSS)
                    .show(ui);
                ui.allocate_ui_with_layout([84.0, 20.0].into(), *ui.layout(), |ui| {
                    ui.set_min_width(84.0);
                    ui.add(Label::new(&old.name).truncate());
                });
                value(ui, &mut property);
                is_removed
            };
            if ui.push_id(n, |ui| ui.horizontal(row).inner).inner {
                map.edit(files, "removing a property", |map| {
                    map.remove_property(layer, chosen, &old.name)
                });
            } else if property != *old {
                map.edit(files, "changing a property", |map| {
                    map.set_property(layer, chosen, &property)
                });
            }
        }
        ui.horizontal(|ui| {
            let tip = "The name of a new property, which the game reads as a field of the object.";
            let field = TextField::new("New property", tip).hint("new property");
            let field = field.width(ui.available_width() - 122.0).show(ui, &mut self.new_name);
            let kinds = ComboBox::from_id_salt("kind").width(64.0).show_index(
                ui,
                &mut self.new_kind,
                KINDS.len(),
                |n| KINDS[n],
            );
            named(kinds, "Type", None, "The type of the new property.");
            let name = self.new_name.trim().to_owned();
            let is_free = !name.is_empty() && properties.iter().all(|it| it.name != name);
            let add = Control::new(
                "Add the property",
                "Type a name that the object doesn't have yet, and add it.",
            );
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if add.icon(&icons::PLUS).key_name(Some("Enter")).enabled(is_free).show(ui)
                || is_entered && is_free
            {
                let values = [
                    PropertyValue::Int(0),
                    PropertyValue::Float(0.0),
                    PropertyValue::Bool(true),
                    PropertyValue::Text(String::new()),
                ];
                let property = Property { name, value: values[self.new_kind].clone() };
                map.edit(files, "adding a property", |map| {
                    map.set_property(layer, chosen, &property)
                });
                self.new_name.clear();
            }
        });
    }
}

fn value(ui: &mut Ui, Property { name, value }: &mut Property) {
    let (label, tip) = (format!("Value of {name}"), "Drag it, or click it and type.");
    match value {
        PropertyValue::Bool(is_on) => {
            named(ui.add(Checkbox::without_text(is_on)), &label, None, "True or false.")
        }
        PropertyValue::Int(number) => {
            named(ui.add(DragValue::new(number).speed(0.1)), &label, None, tip)
        }
        PropertyValue::Float(number) => {
            named(ui.add(number_field(number).speed(0.02)), &label, None, tip)
        }
        PropertyValue::Text(text) => {
            TextField::new(&label, "Any text.").any_length().show(ui, text)
        }
        PropertyValue::Other(kind) => {
            ui.weak(&*kind).on_hover_text("It is kept as it is. Edit it in Tiled.")
        }
    };
}

fn number_field(number: &mut f64) -> DragValue<'_> {
    let field = DragValue::new(number).range(-FARTHEST..=FARTHEST).clamp_existing_to_range(false);
    field.custom_formatter(|number, _| number.to_string())
}

fn fields(ui: &mut Ui, map: &mut OpenMap, files: &mut Files, chosen: usize) {
    let (layer, old) = (map.layer, map.scene.objects(map.layer)[chosen].clone());
    let (mut object, width) = (old.clone(), ui.available_width() - 64.0);
    Grid::new("fields").num_columns(2).show(ui, |ui| {
        ui.label("Name");
        let tip = "With a name, its place is a constant in the game.";
        let name =
            TextField::new("Object name", tip).hint("none").width(width).show(ui, &mut object.name);
        // Escape leaves the field, and not the object too.
        typing_ended(ui, &name);
        ui.end_row();
        ui.label("Class");
        let tip = "Objects of one class are a slice of one struct in the game.";
        let class = TextField::new("Object class", tip)
            .hint("none")
            .width(width)
            .show(ui, &mut object.class);
        typing_ended(ui, &class);
        ui.end_row();
        pair(ui, "At", ["x", "y"], &mut object.position);
        if matches!(object.shape, Shape::Box | Shape::Tile(_)) {
            pair(ui, "Size", ["width", "height"], &mut object.size);
            object.size = object.size.map(|side| side.max(0.0));
        }
    });
    if old.class.is_empty() && map.is_editable() {
        offer_classes(ui, map, &mut object);
    }
    if object != old {
        map.edit(files, "changing an object", |map| map.set_object(layer, chosen, &object));
    }
}

fn pair(ui: &mut Ui, title: &str, names: [&str; 2], numbers: &mut [f64; 2]) {
    ui.label(title);
    ui.horizontal(|ui| {
        for (name, number) in names.into_iter().zip(numbers) {
            let field = ui.add_sized(
                [64.0, ui.available_height()],
                number_field(number).speed(0.5).max_decimals(0),
            );
            named(
                field,
                &format!("Object {name}"),
                None,
                &format!("Its {name}, in pixels. Drag it, or click it and type."),
            );
        }
    });
    ui.end_row();
}

fn offer_classes(ui: &mut Ui, map: &OpenMap, object: &mut Object) {
    let others = map.scene.layers.iter().flat_map(|layer| layer.objects());
    let classes =
        BTreeSet::from_iter(others.map(|other| other.class.as_str()).filter(|it| !it.is_empty()));
    if classes.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for class in classes.into_iter().take(MAX_CLASSES_OFFERED) {
            if Control::new(class, "Give it this class, which other objects have.").show(ui) {
                object.class = class.into();
            }
        }
    });
}
