/// Everything in `assets/`, for `Game::ASSETS`.
pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!("assets.pack"));
#[allow(unused_imports)]
pub use self::maps::hills::layers;
/// Every map. `MAPS[ctx.map_index()]` is the current one.
#[allow(dead_code)]
pub const MAPS: &[::recre8::map::MapId] = &[maps::HILLS];
/// A mask for each flag, as in `Terrain::new().solid(flags::SOLID)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod flags {
    /// Generated from `assets/`.
    pub const GENTLE: u8 = 1 << 0;
    /// Generated from `assets/`.
    pub const LADDER: u8 = 1 << 1;
    /// Generated from `assets/`.
    pub const UP: u8 = 1 << 2;
    /// Generated from `assets/`.
    pub const WATER: u8 = 1 << 3;
}
/// Maps, as in `ctx.load_map(maps::CAVE)`, and a module of what is on each.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod maps {
    /// Generated from `assets/`.
    pub const HILLS: ::recre8::map::MapId = ::recre8::map::MapId::new(0, "hills", [0, 0, 144, 16], None);
    /// What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.
    pub mod hills {
        /// The number of each layer, as in `ctx.map_layer(layers::GROUND)`.
        pub mod layers {
            /// Generated from `assets/`.
            pub const GROUND: u8 = 0;
            /// Generated from `assets/`.
            pub const SEA: u8 = 1;
        }
    }
}
/// Sprites and pictures, as in `gfx.sprite(sprites::HERO, x, y)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod sprites {
    /// Generated from `assets/`.
    pub const HILLS: ::recre8::Sprite = ::recre8::Sprite::area(0, 0, 96, 16);
}
/// What the editor says of tiles, beyond their flags.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod tiles {
    /// What the editor says of a tile, as in `tiles::of(layer.get(x, y))?.class`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Tile {
        /// Its class in the editor, which may be empty.
        pub class: &'static str,
        /// Its collision shapes that reach this cell, from the cell's corner.
        pub shapes: &'static [::recre8::map::Shape],
        /// A property in the editor.
        pub gentle: bool,
        /// A property in the editor.
        pub ladder: bool,
        /// A property in the editor.
        pub up: bool,
    }
    /// The tile in a cell, if it has a class, shapes, or properties that are not flags.
    pub fn of(cell: ::recre8::map::Cell) -> Option<&'static Tile> {
        static ALL: &[Tile] = &[Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.2, 0.19999981, 15.900001, 15.700001), &[::recre8::vec2(0.2, 15.8), ::recre8::vec2(16.1, 0.19999981), ::recre8::vec2(15.9, 15.900001)])], gentle: false, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-7.8, 0.19999981, 15.900001, 15.700001), &[::recre8::vec2(-7.8, 15.8), ::recre8::vec2(8.1, 0.19999981), ::recre8::vec2(7.8999996, 15.900001)])], gentle: false, ladder: false, up: true }, Tile { class: "", shapes: &[], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.0, 0.0, 16.0, 16.0), &[::recre8::vec2(0.0, 16.0), ::recre8::vec2(0.0, 8.0), ::recre8::vec2(16.0, 0.0), ::recre8::vec2(16.0, 16.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-8.0, 0.0, 16.0, 16.0), &[::recre8::vec2(-8.0, 16.0), ::recre8::vec2(-8.0, 8.0), ::recre8::vec2(8.0, 0.0), ::recre8::vec2(8.0, 16.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(2.0, 0.0, 12.0, 16.0), &[])], gentle: false, ladder: true, up: false }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-6.0, 0.0, 12.0, 16.0), &[])], gentle: false, ladder: true, up: false }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.2, -7.8, 15.900001, 15.700001), &[::recre8::vec2(0.2, 7.8), ::recre8::vec2(16.1, -7.8), ::recre8::vec2(15.9, 7.9000006)])], gentle: false, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-7.8, -7.8, 15.900001, 15.700001), &[::recre8::vec2(-7.8, 7.8), ::recre8::vec2(8.1, -7.8), ::recre8::vec2(7.8999996, 7.9000006)])], gentle: false, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.0, 0.0, 16.0, 8.0), &[::recre8::vec2(0.0, 8.0), ::recre8::vec2(16.0, 0.0), ::recre8::vec2(16.0, 8.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-8.0, 0.0, 16.0, 8.0), &[::recre8::vec2(-8.0, 8.0), ::recre8::vec2(8.0, 0.0), ::recre8::vec2(8.0, 8.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.0, -8.0, 16.0, 16.0), &[::recre8::vec2(0.0, 8.0), ::recre8::vec2(0.0, 0.0), ::recre8::vec2(16.0, -8.0), ::recre8::vec2(16.0, 8.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-8.0, -8.0, 16.0, 16.0), &[::recre8::vec2(-8.0, 8.0), ::recre8::vec2(-8.0, 0.0), ::recre8::vec2(8.0, -8.0), ::recre8::vec2(8.0, 8.0)])], gentle: true, ladder: false, up: true }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(2.0, -8.0, 12.0, 16.0), &[])], gentle: false, ladder: true, up: false }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(-6.0, -8.0, 12.0, 16.0), &[])], gentle: false, ladder: true, up: false }];
        match cell.number() {
            2 => Some(&ALL[0]),
            3 => Some(&ALL[1]),
            4 => Some(&ALL[2]),
            5 => Some(&ALL[2]),
            6 => Some(&ALL[3]),
            7 => Some(&ALL[4]),
            8 => Some(&ALL[5]),
            9 => Some(&ALL[6]),
            18 => Some(&ALL[7]),
            19 => Some(&ALL[8]),
            20 => Some(&ALL[9]),
            21 => Some(&ALL[10]),
            22 => Some(&ALL[11]),
            23 => Some(&ALL[12]),
            24 => Some(&ALL[13]),
            25 => Some(&ALL[14]),
            _ => None,
        }
    }
    /// The slope that a cell's collision polygon makes, if it has a slanted one.
    #[allow(clippy::manual_range_patterns)]
    pub fn slope(cell: ::recre8::map::Cell) -> Option<::recre8::collide::Tile> {
        use ::recre8::collide::Tile::*;
        let by_flip = match cell.number() {
            2 | 4 | 5 => [Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty],
            7 | 21 => [GentleUpHigh, GentleDownHigh, Solid, Solid, GentleUpHigh, GentleDownHigh, Solid, Solid],
            6 | 20 => [GentleUpLow, GentleDownLow, Solid, Solid, GentleUpLow, GentleDownLow, Solid, Solid],
            3 | 18 => [SlopeUp, SlopeDown, Solid, Solid, SlopeUp, SlopeDown, Solid, Solid],
            19 | 22 | 23 => [Solid, Solid, Solid, Solid, Solid, Solid, Solid, Solid],
            _ => return None,
        };
        Some(by_flip[usize::from(cell.flip().bits())])
    }
}
