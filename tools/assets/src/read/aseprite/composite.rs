//! The visible layers of a frame, as the editor shows them.

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerFlags, LayerType};

use super::blend::{blend, multiply};
use super::cel::{Cels, Patch};
use super::document::{Document, Rgba, damaged};
use crate::picture::Picture;

/// Flags of the header.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_ARE_COMPOSED: u32 = 2;
/// A flag of a layer. The crate's constant for it is 0x64.
const REFERENCE: u16 = 64;
const MAX_DEPTH: usize = 64;

pub struct Compositor<'a> {
    document: &'a Document<'a>,
    cels: Cels<'a>,
    /// The visible layers, each with the innermost group that is blended as a whole, if any.
    visible: Vec<(usize, Option<usize>)>,
}

impl<'a> Compositor<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self, String> {
        let is_composed = document.header.flags & GROUPS_ARE_COMPOSED != 0;
        let mut groups: Vec<(usize, bool)> = Vec::new();
        let mut visible = Vec::new();
        for (index, layer) in document.layers.iter().enumerate() {
            groups.truncate(layer.child_level.into());
            let is_shown = layer.flags.contains(LayerFlags::VISIBLE)
                && layer.flags.bits() & REFERENCE == 0
                && groups.last().is_none_or(|&(_, is_shown)| is_shown);
            let is_group = layer.layer_type == LayerType::Group;
            if is_shown && (is_composed || !is_group) {
                visible
                    .push((index, groups.last().filter(|_| is_composed).map(|&(group, _)| group)));
            }
            groups.extend(is_group.then_some((index, is_shown)));
            if groups.len() > MAX_DEPTH {
                return Err(format!("its groups are over {MAX_DEPTH} deep; flatten some"));
            }
        }
        Ok(Self { document, cels: Cels::new(document)?, visible })
    }

    pub fn frame(&mut self, number: usize) -> Result<Picture<Rgba>, String> {
        self.group(number, None)
    }

    fn group(&mut self, frame: usize, group: Option<usize>) -> Result<Picture<Rgba>, String> {
        let document = self.document;
        let members = self.visible.iter().filter(|(_, parent)| *parent == group);
        let mut members: Vec<_> =
            members.map(|&(layer, _)| (layer, self.cel(frame, layer))).collect();
        // A cel's z-index moves it past that many layers.
        members.sort_by_key(|&(layer, cel)| {
            let z_index = cel.map_or(0, |cel| cel.z_index);
            (layer as isize + isize::from(z_index), z_index)
        });

        let mut canvas = self.cels.canvas()?;
        for (index, cel) in members {
            let layer = &document.layers[index];
            let (Patch { corner: [left, top], picture }, opacity) = match cel {
                _ if layer.layer_type == LayerType::Group => {
                    (Patch { corner: [0; 2], picture: self.group(frame, Some(index))? }, 255)
                }
                Some(cel) => {
                    let cel = self.original(cel, index)?;
                    (self.cels.patch(cel, layer, &document.frames[frame].palette)?, cel.opacity)
                }
                None => continue,
            };
            let has_opacity = document.header.flags & LAYERS_HAVE_OPACITY != 0;
            let opacity = if has_opacity { multiply(opacity, layer.opacity) } else { opacity };
            for (at, &front) in picture.pixels.iter().enumerate() {
                let (x, y) = (left + at % picture.width, top + at / picture.width);
                let back = &mut canvas.pixels[y * canvas.width + x];
                *back = blend(*back, front, opacity, layer.blend_mode);
            }
        }
        Ok(canvas)
    }

    fn cel(&self, frame: usize, layer: usize) -> Option<&'a CelChunk<'a>> {
        let cels = &self.document.frames.get(frame)?.cels;
        cels.iter()
            .take(self.document.layers.len())
            .find(|cel| usize::from(cel.layer_index) == layer)
    }

    fn original(&self, cel: &'a CelChunk<'a>, layer: usize) -> Result<&'a CelChunk<'a>, String> {
        match cel.content {
            CelContent::LinkedCel { frame_position } => self
                .cel(frame_position.into(), layer)
                .ok_or_else(|| damaged("a cel is linked to nothing")),
            _ => Ok(cel),
        }
    }
}
