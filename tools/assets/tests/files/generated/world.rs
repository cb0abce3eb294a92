/// Everything in `assets/`, for `Game::ASSETS`.
pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!("assets.pack"));
#[allow(unused_imports)]
pub use self::maps::yard::classes;
#[allow(unused_imports)]
pub use self::maps::yard::layers;
#[allow(unused_imports)]
pub use self::maps::yard::properties;
/// Every map. `MAPS[ctx.map_index()]` is the current one.
#[allow(dead_code)]
pub const MAPS: &[::recre8::map::MapId] = &[maps::YARD, maps::ATTIC, maps::CRYPT];
/// Animations, as in `StateSpec::new("run", clips::HERO_RUN)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod clips {
    /// Generated from `assets/`.
    pub const BAT_FLAP: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static_sprites(::recre8::anim::Playback::Loop, &[(::recre8::SpriteId(0), 0.1), (::recre8::SpriteId(0), 0.1)], const { &[::recre8::Sprite::picture(2, 16, 16), ::recre8::Sprite::picture(1, 16, 16)] });
}
/// The enums of an LDtk project.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod enums {
    /// An enum of the editor's, as in `door.key == enums::Key::Brass`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Key {
        /// A value in the editor.
        Brass,
        /// A value in the editor.
        OldIron,
        /// A value in the editor.
        Tier_2,
    }
}
/// A mask for each flag, as in `Terrain::new().solid(flags::SOLID)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod flags {
    /// Generated from `assets/`.
    pub const SOLID: u8 = 1 << 2;
    /// Generated from `assets/`.
    pub const SPIKE: u8 = 1 << 3;
    /// Generated from `assets/`.
    pub const WALLS_2: u8 = 1 << 1;
    /// Generated from `assets/`.
    pub const WET: u8 = 1 << 0;
}
/// Maps, as in `ctx.load_map(maps::CAVE)`, and a module of what is on each.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod maps {
    /// Generated from `assets/`.
    pub const ATTIC: ::recre8::map::MapId = ::recre8::map::MapId::new(1, "Attic", [0, -32, 16, 16], None);
    /// Generated from `assets/`.
    pub const CRYPT: ::recre8::map::MapId = ::recre8::map::MapId::new(2, "crypt", [0, 0, 32, 8], None);
    /// Generated from `assets/`.
    pub const YARD: ::recre8::map::MapId = ::recre8::map::MapId::new(0, "Yard", [64, -16, 48, 16], Some(::recre8::Color::new(1)));
    /// What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.
    pub mod attic {
        /// Generated from `assets/`.
        pub const DOOR: &[super::super::types::Door] = &[super::super::types::Door { id: 1, name: "", pos: ::recre8::vec2(0.0, 0.0), rect: ::recre8::Rect::new(0.0, 0.0, 8.0, 16.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, leads_to: None, path: &[], type_: super::super::enums::Key::Brass }];
        /// Generated from `assets/`.
        pub const GATE: &[super::super::types::Gate] = &[];
        /// Generated from `assets/`.
        pub const PROPS: &[super::super::types::Props] = &[];
        /// Where the objects of each class are, as in `for coin in classes::COIN`.
        pub mod classes {
            /// Generated from `assets/`.
            pub const DOOR: &[::recre8::Rect] = &[::recre8::Rect::new(0.0, 0.0, 8.0, 16.0)];
        }
        /// The number of each layer, as in `ctx.map_layer(layers::GROUND)`.
        pub mod layers {
            /// Generated from `assets/`.
            pub const FLOOR: u8 = 0;
            /// Generated from `assets/`.
            pub const WALLS: u8 = 1;
        }
    }
    /// What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.
    pub mod crypt {
        /// Generated from `assets/`.
        pub const DOOR: &[super::super::types::Door] = &[];
        /// Generated from `assets/`.
        pub const GATE: &[super::super::types::Gate] = &[super::super::types::Gate { id: 3, name: "", pos: ::recre8::vec2(8.0, 0.0), rect: ::recre8::Rect::new(8.0, 0.0, 0.0, 0.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, pos_2: Some("left"), speed: 0.5, to: 1 }, super::super::types::Gate { id: 4, name: "", pos: ::recre8::vec2(16.0, 0.0), rect: ::recre8::Rect::new(16.0, 0.0, 4.0, 2.0), points: &[::recre8::vec2(16.0, 0.0), ::recre8::vec2(20.0, 2.0)], rotation: 1.5707964, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, pos_2: None, speed: 2.0, to: 2 }];
        /// Generated from `assets/`.
        pub const PROPS: &[super::super::types::Props] = &[super::super::types::Props { id: 1, name: "boss", pos: ::recre8::vec2(0.0, 8.0), rect: ::recre8::Rect::new(0.0, 0.0, 8.0, 8.0), points: &[], rotation: 0.0, sprite: Some(::recre8::Sprite::picture(5, 8, 8).flipped(::recre8::Flip::from_bits(0))), flip: ::recre8::Flip::from_bits(0), is_hidden: false, hp: Some(3) }, super::super::types::Props { id: 2, name: "", pos: ::recre8::vec2(8.0, 8.0), rect: ::recre8::Rect::new(8.0, 0.0, 8.0, 8.0), points: &[], rotation: 0.0, sprite: Some(::recre8::Sprite::picture(6, 8, 8).flipped(::recre8::Flip::from_bits(1))), flip: ::recre8::Flip::from_bits(1), is_hidden: false, hp: None }];
        /// Where the objects of each class are, as in `for coin in classes::COIN`.
        pub mod classes {
            /// Generated from `assets/`.
            pub const GATE: &[::recre8::Rect] = &[::recre8::Rect::new(8.0, 0.0, 0.0, 0.0), ::recre8::Rect::new(16.0, 0.0, 4.0, 2.0)];
            /// Generated from `assets/`.
            pub const PROPS: &[::recre8::Rect] = &[::recre8::Rect::new(8.0, 0.0, 8.0, 8.0)];
        }
        /// The number of each layer, as in `ctx.map_layer(layers::GROUND)`.
        pub mod layers {
            /// Generated from `assets/`.
            pub const GROUND: u8 = 0;
        }
        /// Where each object with a name is, as in `hero.respawn(objects::START)`.
        pub mod objects {
            /// Generated from `assets/`.
            pub const BOSS: ::recre8::Rect = ::recre8::Rect::new(0.0, 0.0, 8.0, 8.0);
        }
        /// The properties of the map, its layers and its named objects.
        pub mod properties {
            /// Generated from `assets/`.
            pub const BOSS_HP: i32 = 3;
            /// Generated from `assets/`.
            pub const WAVES: &[i32] = &[3, 5];
        }
    }
    /// What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.
    pub mod yard {
        /// Generated from `assets/`.
        pub const DOOR: &[super::super::types::Door] = &[super::super::types::Door { id: 1, name: "", pos: ::recre8::vec2(8.0, 16.0), rect: ::recre8::Rect::new(0.0, 0.0, 16.0, 16.0), points: &[], rotation: 0.0, sprite: Some(::recre8::Sprite::picture(4, 16, 16).flipped(::recre8::Flip::from_bits(0))), flip: ::recre8::Flip::from_bits(0), is_hidden: false, leads_to: Some(::recre8::map::Link::new(super::super::maps::ATTIC, 1)), path: &[::recre8::vec2(40.0, 8.0)], type_: super::super::enums::Key::OldIron }];
        /// Generated from `assets/`.
        pub const GATE: &[super::super::types::Gate] = &[];
        /// Generated from `assets/`.
        pub const PROPS: &[super::super::types::Props] = &[];
        /// Where the objects of each class are, as in `for coin in classes::COIN`.
        pub mod classes {
            /// Generated from `assets/`.
            pub const DOOR: &[::recre8::Rect] = &[::recre8::Rect::new(0.0, 0.0, 16.0, 16.0)];
        }
        /// The number of each layer, as in `ctx.map_layer(layers::GROUND)`.
        pub mod layers {
            /// Generated from `assets/`.
            pub const FLOOR: u8 = 0;
            /// Generated from `assets/`.
            pub const WALLS: u8 = 1;
        }
        /// The properties of the map, its layers and its named objects.
        pub mod properties {
            /// Generated from `assets/`.
            pub const TITLE: &str = "The \"yard\"";
        }
    }
}
/// The pivots of Aseprite's slices, in pixels from the frame's top left.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod pivots {
    /// Generated from `assets/`.
    pub const BAT_FEET: ::recre8::Vec2 = ::recre8::vec2(8.0, 16.0);
}
/// The boxes of Aseprite's slices, in pixels from the frame's top left.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod slices {
    /// Generated from `assets/`.
    pub const BAT_FEET: ::recre8::Rect = ::recre8::Rect::new(4.0, 12.0, 8.0, 4.0);
    /// Generated from `assets/`.
    pub const BAT_FLAP_HIT: [::recre8::Rect; 2] = [::recre8::Rect::new(5.0, 6.0, 7.0, 8.0), ::recre8::Rect::new(1.0, 2.0, 3.0, 4.0)];
    /// Generated from `assets/`.
    pub const BAT_HIT: [::recre8::Rect; 2] = [::recre8::Rect::new(1.0, 2.0, 3.0, 4.0), ::recre8::Rect::new(5.0, 6.0, 7.0, 8.0)];
}
/// Sprites and pictures, as in `gfx.sprite(sprites::HERO, x, y)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod sprites {
    /// Generated from `assets/`.
    pub const BAT: [::recre8::Sprite; 2] = [::recre8::Sprite::picture(1, 16, 16), ::recre8::Sprite::picture(2, 16, 16)];
    /// Generated from `assets/`.
    pub const SHEET: ::recre8::Sprite = ::recre8::Sprite::area(0, 0, 128, 128);
    /// Generated from `assets/`.
    pub const STONES: ::recre8::Sprite = ::recre8::Sprite::picture(3, 48, 16);
    /// Generated from `assets/`.
    pub const TILES: ::recre8::Sprite = ::recre8::Sprite::picture(0, 24, 16);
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
        pub walls_2: bool,
        /// A property in the editor.
        pub hp: ::core::option::Option<i32>,
        /// A property in the editor.
        pub solid: bool,
        /// A property in the editor.
        pub value: ::core::option::Option<i32>,
    }
    /// The tile in a cell, if it has a class, shapes, or properties that are not flags.
    pub fn of(cell: ::recre8::map::Cell) -> Option<&'static Tile> {
        static ALL: &[Tile] = &[Tile { class: "solid", shapes: &[], walls_2: false, hp: None, solid: true, value: Some(1) }, Tile { class: "Walls 2", shapes: &[], walls_2: true, hp: None, solid: false, value: Some(2) }, Tile { class: "", shapes: &[::recre8::map::Shape::new(::recre8::Rect::new(0.0, 4.0, 8.0, 4.0), &[])], walls_2: false, hp: Some(3), solid: false, value: None }, Tile { class: "spike", shapes: &[], walls_2: false, hp: None, solid: false, value: None }, Tile { class: "Wall", shapes: &[], walls_2: false, hp: None, solid: true, value: None }];
        match cell.number() {
            260 => Some(&ALL[0]),
            261 => Some(&ALL[0]),
            262 => Some(&ALL[1]),
            264 => Some(&ALL[2]),
            265 => Some(&ALL[3]),
            266 => Some(&ALL[4]),
            _ => None,
        }
    }
}
/// A struct for each class of the maps' objects.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod types {
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Door {
        /// No other object of its map has it.
        pub id: u32,
        /// Its name in the editor, which may be empty.
        pub name: &'static str,
        /// The point that the editor places it by.
        pub pos: ::recre8::Vec2,
        /// The box round it, before any rotation.
        pub rect: ::recre8::Rect,
        /// The corners of a polygon or a line.
        pub points: &'static [::recre8::Vec2],
        /// Radians clockwise about `pos`.
        pub rotation: f32,
        /// Its tile, with its flips, to draw at the corner of `rect`.
        pub sprite: ::core::option::Option<::recre8::Sprite>,
        /// How its tile is mirrored.
        pub flip: ::recre8::Flip,
        /// Whether it or its layer is hidden in the editor.
        pub is_hidden: bool,
        /// A property in the editor.
        pub leads_to: ::core::option::Option<::recre8::map::Link>,
        /// A property in the editor.
        pub path: &'static [::recre8::Vec2],
        /// A property in the editor.
        pub type_: super::enums::Key,
    }
    impl Door {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Door]] = &[super::maps::yard::DOOR, super::maps::attic::DOOR, super::maps::crypt::DOOR];
            ALL[map.index()]
        }
    }
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Gate {
        /// No other object of its map has it.
        pub id: u32,
        /// Its name in the editor, which may be empty.
        pub name: &'static str,
        /// The point that the editor places it by.
        pub pos: ::recre8::Vec2,
        /// The box round it, before any rotation.
        pub rect: ::recre8::Rect,
        /// The corners of a polygon or a line.
        pub points: &'static [::recre8::Vec2],
        /// Radians clockwise about `pos`.
        pub rotation: f32,
        /// Its tile, with its flips, to draw at the corner of `rect`.
        pub sprite: ::core::option::Option<::recre8::Sprite>,
        /// How its tile is mirrored.
        pub flip: ::recre8::Flip,
        /// Whether it or its layer is hidden in the editor.
        pub is_hidden: bool,
        /// A property in the editor.
        pub pos_2: ::core::option::Option<&'static str>,
        /// A property in the editor.
        pub speed: f32,
        /// A property in the editor.
        pub to: i32,
    }
    impl Gate {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Gate]] = &[super::maps::yard::GATE, super::maps::attic::GATE, super::maps::crypt::GATE];
            ALL[map.index()]
        }
    }
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Props {
        /// No other object of its map has it.
        pub id: u32,
        /// Its name in the editor, which may be empty.
        pub name: &'static str,
        /// The point that the editor places it by.
        pub pos: ::recre8::Vec2,
        /// The box round it, before any rotation.
        pub rect: ::recre8::Rect,
        /// The corners of a polygon or a line.
        pub points: &'static [::recre8::Vec2],
        /// Radians clockwise about `pos`.
        pub rotation: f32,
        /// Its tile, with its flips, to draw at the corner of `rect`.
        pub sprite: ::core::option::Option<::recre8::Sprite>,
        /// How its tile is mirrored.
        pub flip: ::recre8::Flip,
        /// Whether it or its layer is hidden in the editor.
        pub is_hidden: bool,
        /// A property in the editor.
        pub hp: ::core::option::Option<i32>,
    }
    impl Props {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Props]] = &[super::maps::yard::PROPS, super::maps::attic::PROPS, super::maps::crypt::PROPS];
            ALL[map.index()]
        }
    }
}
