//! An object that is being added, moved or resized.

use egui::Pos2;

use crate::map::object::{Object, Shape};
use crate::map::open_map::OpenMap;
use crate::map::placed::object_box;
use crate::widgets::DragEvent;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move,
    Resize,
    Add,
}

/// An object is a part of the game's code, so it changes only when the drag ends.
pub struct Drag {
    pub action: Action,
    pub from: Pos2,
    pub before: Object,
    pub now: Object,
}

impl Drag {
    /// The object, were the drag to end at `event`, which is in the map's pixels.
    pub fn object_at(&self, event: DragEvent, map: &OpenMap) -> Object {
        let (mut object, offset) = (self.before.clone(), map.scene.offset(map.layer));
        if let (Action::Add, Shape::Tile(_)) = (self.action, &object.shape) {
            object.size = object_box(&object, &map.art)[1];
        }
        let [corner, size] = object_box(&object, &map.art);
        for n in 0..2 {
            let grid =
                if event.modifiers.command { 1.0 } else { f64::from(map.scene.tile_size[n]) };
            let [from, to] =
                [self.from, event.at].map(|at| f64::from(at[n]) - f64::from(offset[n]));
            let (nearest, below) = (
                |at: f64| (at / grid).round() * grid + 0.0,
                |at: f64| (at / grid).floor() * grid + 0.0,
            );
            match (self.action, &object.shape) {
                (Action::Move, _) => object.position[n] += nearest(to - from),
                (Action::Resize, _) => {
                    // The top left corner stays, wherever the object is placed by.
                    object.size[n] = nearest(corner[n] + size[n] + to - from)
                        .max(below(corner[n]) + grid)
                        - corner[n];
                    object.position[n] += corner[n] - object_box(&object, &map.art)[0][n];
                }
                (Action::Add, Shape::Box) => {
                    object.position[n] = below(from.min(to));
                    object.size[n] = below(from.max(to)) + grid - object.position[n];
                }
                (Action::Add, Shape::Tile(_)) => object.position[n] = below(to) - corner[n],
                (Action::Add, _) => object.position[n] = nearest(to),
            }
        }
        object
    }
}
