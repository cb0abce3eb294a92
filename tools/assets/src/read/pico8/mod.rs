//! The art, map and sound of PICO-8 carts, from `.p8` and `.p8.png` files. Their Lua is not converted.

mod memory;
mod text;

pub use memory::Memory;

use super::source::Source;
use crate::color::standard_palette;
use crate::model::{Art, Content, Frame, Layer, Map, Model, Sound};
use crate::picture::TILE;

pub fn memory(source: &Source) -> Result<Memory, String> {
    if source.bytes.starts_with(b"\x89PNG") {
        memory::from_png(&source.bytes)
    } else {
        text::parse(source)
    }
}

pub fn read(model: &mut Model, source: &Source) -> Result<(), String> {
    let (memory, origin) = (memory(source)?, &source.origin);
    if let Some(other) = model.sheet {
        return Err(format!(
            "a cart has one sheet that sprite numbers refer to, and {} is that; to set one aside, start its name with _",
            model.pictures[other].origin
        ));
    }
    let palette = standard_palette();
    let frame = Frame::still(memory.sheet().map(|color| Some(palette[usize::from(color)])));
    let art = Art { is_indexed: true, ..Art::new(origin.clone(), vec![frame]) };

    let cells = memory.map();
    let name = art.name.strip_suffix(".p8").unwrap_or(&art.name).to_owned();
    let mut map = Map::new(origin.clone(), name, [cells.width * TILE, cells.height * TILE]);
    map.layers.push(Layer::new(origin.clone(), String::new(), Content::Sprites(cells)));
    model.maps.push(map);

    model.sheet = Some(model.pictures.len());
    model.whole_pictures.push(model.pictures.len());
    model.pictures.push(art);
    model.sheet_flags = memory.flags().into();
    let (bank, effects, music) = (memory.sound().into(), Vec::new(), Vec::new());
    model.sound = Some(Sound { origin: origin.clone(), bank, effects, music });
    Ok(())
}
