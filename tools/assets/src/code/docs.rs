//! The docs of the generated items, which an author reads in their editor.
//!
//! Their examples are inline, since a block of code would become a test of the cart.

pub const CONSTANT: &str = "Generated from `assets/`.";
pub const ALL_MAPS: &str = "Every map. `MAPS[ctx.map_index()]` is the current one.";
pub const MAP: &str =
    "What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.";
pub const CLASS: &str =
    "A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.";
pub const ENUM: &str = "An enum of the editor's, as in `door.key == enums::Key::Brass`.";
pub const TILE: &str = "What the editor says of a tile, as in `tiles::of(layer.get(x, y))?.class`.";
pub const TILE_OF: &str =
    "The tile in a cell, if it has a class, shapes, or properties that are not flags.";
pub const SLOPE: &str = "The slope that a cell's collision polygon makes, if it has a slanted one.";

/// Of any module but a map's own.
pub fn module(name: &str) -> &'static str {
    match name {
        "classes" => "Where the objects of each class are, as in `for coin in classes::COIN`.",
        "clips" => "Animations, as in `StateSpec::new(\"run\", clips::HERO_RUN)`.",
        "enums" => "The enums of an LDtk project.",
        "flags" => "A mask for each flag, as in `Terrain::new().solid(flags::SOLID)`.",
        "fonts" => "Fonts, as in `const FONT: Font = fonts::RUNES;`.",
        "graphs" => "Animation graphs, as in `graphs::HERO().animator()`.",
        "layers" => "The number of each layer, as in `ctx.map_layer(layers::GROUND)`.",
        "maps" => "Maps, as in `ctx.load_map(maps::CAVE)`, and a module of what is on each.",
        "music" => "Music, as in `ctx.play_music(music::THEME)`.",
        "objects" => "Where each object with a name is, as in `hero.respawn(objects::START)`.",
        "pivots" => "The pivots of Aseprite's slices, in pixels from the frame's top left.",
        "properties" => "The properties of the map, its layers and its named objects.",
        "slices" => "The boxes of Aseprite's slices, in pixels from the frame's top left.",
        "sounds" => "Sound effects, as in `ctx.play_sound(sounds::JUMP)`.",
        "sprite_ids" => "The sprites of one cell, as in `ctx.tile(x, y) == sprite_ids::COIN`.",
        "sprites" => "Sprites and pictures, as in `gfx.sprite(sprites::HERO, x, y)`.",
        "tiles" => "What the editor says of tiles, beyond their flags.",
        "types" => "A struct for each class of the maps' objects.",
        _ => CONSTANT,
    }
}
