//! The part of a map that is in view, as a texture that is drawn again only where the map changes.

use std::sync::Arc;

use egui::{Context, TextureHandle, TextureId, TextureOptions};

use super::art::Art;
use super::render::{Look, render, texels};
use super::scene::Scene;
use crate::area::{Area, minus};

#[derive(Default)]
pub struct MapTexture(Option<(TextureHandle, Drawn)>);

/// All that decides a texture's pixels.
pub struct Drawn {
    pub scene: Scene,
    pub art: Arc<Art>,
    pub look: Look,
    /// In texels.
    pub area: Area,
    /// How many pixels of the map there are to a texel.
    pub step: i32,
}

impl MapTexture {
    pub fn update(&mut self, context: &Context, new: Drawn) -> TextureId {
        let draw = |area| render(&new.scene, &new.art, new.look, area, new.step);
        let options = TextureOptions::NEAREST;
        let texture = match self.0.take() {
            None => context.load_texture("map", draw(new.area), options),
            Some((mut texture, old)) => {
                match new.changes_from(&old) {
                    None => texture.set(draw(new.area), options),
                    Some(part) if part.is_empty() => {}
                    Some(part) => {
                        let corner = minus(part.corner, new.area.corner).map(|at| at as usize);
                        texture.set_partial(corner, draw(part), options);
                    }
                }
                texture
            }
        };
        self.0.insert((texture, new)).0.id()
    }
}

impl Drawn {
    /// The texels that differ, if only cells do.
    fn changes_from(&self, old: &Self) -> Option<Area> {
        let (scene, before) = (&self.scene, &old.scene);
        let is_alike = Arc::ptr_eq(&self.art, &old.art)
            && (self.look, self.area, self.step) == (old.look, old.area, old.step)
            && (scene.tile_size, scene.area, scene.background)
                == (before.tile_size, before.area, before.background)
            && scene.layers == before.layers;
        let changes = (0..scene.layers.len()).filter_map(|layer| {
            let changed = scene.cells(layer)?.changed_area(before.cells(layer)?);
            (!changed.is_empty())
                .then(|| scene.pixels(layer, changed).grown(self.art.overhang(scene.tile_size)))
        });
        is_alike.then(|| {
            texels(changes.fold(Area::default(), Area::union), self.step).overlap(self.area)
        })
    }
}
