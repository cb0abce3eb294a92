//! Gives a map another size.

use egui::{Grid, Ui};

use super::size_fields::size_fields;
use crate::area::{Area, Point, each};
use crate::files::Files;
use crate::map::open_map::OpenMap;
use crate::theme;
use crate::widgets::icons::Icon;
use crate::widgets::{Answer, Control, ask};

const PLACES: [&str; 9] = [
    "Top left",
    "Top",
    "Top right",
    "Left",
    "Middle",
    "Right",
    "Bottom left",
    "Bottom",
    "Bottom right",
];
const BLOCK: Icon = Icon(
    "......... .#######. .#######. .#######. .#######. .#######. .#######. .#######. .........",
);
const DOT: Icon = Icon(
    "......... ......... ......... ......... ....#.... ......... ......... ......... .........",
);

pub struct Resize {
    size: Point,
    /// Where the old map goes in the new: 0, 1 or 2 along each axis.
    anchor: Point,
}

impl Resize {
    pub fn new(map: &OpenMap) -> Self {
        Self { size: map.scene.area.size, anchor: [0; 2] }
    }

    /// Returns whether it is over.
    pub fn show(&mut self, ui: &Ui, map: &mut OpenMap, files: &mut Files) -> bool {
        let answer = ask(ui, "Resize the map", "Resize", |ui| {
            size_fields(ui, &mut self.size, map.scene.tile_size);
            ui.label("Keep the tiles and objects against this side:");
            Grid::new("anchor").min_col_width(0.0).spacing([3.0; 2]).show(ui, |ui| {
                for (label, place) in PLACES.into_iter().zip(Area::of_size([3; 2]).points()) {
                    let is_on = place == self.anchor;
                    let control = Control::new(
                        label,
                        "The map keeps to this side, and changes on the others.",
                    );
                    if control.icon(if is_on { &BLOCK } else { &DOT }).on(is_on).show(ui) {
                        self.anchor = place;
                    }
                    if place[0] == 2 {
                        ui.end_row();
                    }
                }
            });
            // The line is always there, so that the buttons stay still.
            if (0..2).any(|n| self.size[n] < map.scene.area.size[n]) {
                ui.colored_label(theme::WARNING, "Tiles beyond the new edges are cut off.");
            } else {
                ui.weak("New cells are empty.");
            }
            true
        });
        let old = map.scene.area.size;
        if answer == Some(Answer::Accepted) && map.is_editable() && self.size != old {
            map.resize(files, self.size, each(|n| (self.size[n] - old[n]) * self.anchor[n] / 2));
        }
        answer.is_some()
    }
}
