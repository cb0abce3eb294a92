/// Everything in `assets/`, for `Game::ASSETS`.
pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!("assets.pack"));
#[allow(unused_imports)]
pub use self::maps::cave::classes;
#[allow(unused_imports)]
pub use self::maps::cave::layers;
#[allow(unused_imports)]
pub use self::maps::cave::objects;
#[allow(unused_imports)]
pub use self::maps::cave::properties;
/// Every map. `MAPS[ctx.map_index()]` is the current one.
#[allow(dead_code)]
pub const MAPS: &[::recre8::map::MapId] = &[maps::CAVE];
/// Animations, as in `StateSpec::new("run", clips::HERO_RUN)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod clips {
    /// Generated from `assets/`.
    pub const HERO_BACK: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Loop, &[(::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(3), 0.1)]);
    /// Generated from `assets/`.
    pub const HERO_NOD_TWICE: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Once, &[(::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(3), 0.1), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05)]);
    /// Generated from `assets/`.
    pub const HERO_RUN: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Loop, &[(::recre8::SpriteId(3), 0.1), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(3), 0.1)]);
    /// Generated from `assets/`.
    pub const HERO_SWAY: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::PingPong, &[(::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05)]);
}
/// A mask for each flag, as in `Terrain::new().solid(flags::SOLID)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod flags {
    /// Generated from `assets/`.
    pub const FLAG0: u8 = 1 << 0;
    /// Generated from `assets/`.
    pub const HURTS: u8 = 1 << 3;
    /// Generated from `assets/`.
    pub const SOLID: u8 = 1 << 2;
}
/// Animation graphs, as in `graphs::HERO().animator()`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod graphs {
    /// Generated from `assets/`.
    pub const DOOR: fn() -> ::recre8::anim::GraphSpec = || { use ::recre8::anim::*; let spec = GraphSpec::new(); let spec = spec.bool("locked"); let spec = spec.float("wind"); let spec = spec.trigger("kick", 0.1); let spec = spec.entry("shut"); let spec = spec.state(StateSpec::new("shut", Clip::from_static(Playback::Loop, &[(::recre8::SpriteId(1), 1.0), (::recre8::SpriteId(9), 0.5)]).marker(0, "\"; evil(").marker(1, "\"; evil("))); let spec = spec.state(StateSpec::new("burst", super::clips::HERO_RUN.playback(Playback::Once)).lock(0.2).then("shut")); let spec = spec.state(StateSpec::new("rattle", Clip::from_static(Playback::Loop, &[(::recre8::SpriteId(16), 0.1)])).rate_by("wind", 40.0, 0.5, 2.0)); let spec = spec.transition(TransitionSpec::new(["shut"], "rattle", Cond::Any([Cond::Above("wind".into(), 1.0), Cond::Below("wind".into(), -1.0), Cond::After(2.0), Cond::Finished].into()))); let spec = spec.transition(TransitionSpec::any("burst", Cond::All([Cond::Trigger("kick".into()), Cond::Not(Cond::Is("locked".into()).into()), Cond::Always].into())).except(["rattle"]).priority(-9).breaks_lock().restart()); spec };
}
/// Maps, as in `ctx.load_map(maps::CAVE)`, and a module of what is on each.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod maps {
    /// Generated from `assets/`.
    pub const CAVE: ::recre8::map::MapId = ::recre8::map::MapId::new(0, "cave", [0, 0, 24, 16], None);
    /// What is on one map: a slice for each class of objects, as in `for door in maps::cave::DOOR`.
    pub mod cave {
        /// Generated from `assets/`.
        pub const BAT: &[super::super::types::Bat] = &[super::super::types::Bat { id: 7, name: "", pos: ::recre8::vec2(8.0, 16.0), rect: ::recre8::Rect::new(8.0, 8.0, 8.0, 8.0), points: &[], rotation: 0.0, sprite: Some(::recre8::Sprite::new(::recre8::SpriteId(2)).flipped(::recre8::Flip::from_bits(0))), flip: ::recre8::Flip::from_bits(0), is_hidden: false }];
        /// Generated from `assets/`.
        pub const COINS: &[super::super::types::Coins] = &[super::super::types::Coins { id: 1, name: "", pos: ::recre8::vec2(9.0, 2.0), rect: ::recre8::Rect::new(9.0, 2.0, 0.0, 0.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false }];
        /// Generated from `assets/`.
        pub const THINGS: &[super::super::types::Things] = &[super::super::types::Things { id: 2, name: "start", pos: ::recre8::vec2(4.0, 12.5), rect: ::recre8::Rect::new(4.0, 12.5, 0.0, 0.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, keys: None, locked: false, turn: None }, super::super::types::Things { id: 3, name: "exit", pos: ::recre8::vec2(16.0, 0.0), rect: ::recre8::Rect::new(16.0, 0.0, 8.0, 16.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, keys: Some(-2), locked: true, turn: Some(3.14) }, super::super::types::Things { id: 4, name: "patrol", pos: ::recre8::vec2(1.0, 1.0), rect: ::recre8::Rect::new(1.0, 0.0, 8.0, 1.0), points: &[::recre8::vec2(1.0, 1.0), ::recre8::vec2(9.0, 0.0)], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, keys: None, locked: false, turn: None }, super::super::types::Things { id: 5, name: "torch", pos: ::recre8::vec2(0.0, 0.0), rect: ::recre8::Rect::new(0.0, 0.0, 0.0, 0.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, keys: None, locked: false, turn: None }, super::super::types::Things { id: 6, name: "torch", pos: ::recre8::vec2(8.0, 0.0), rect: ::recre8::Rect::new(8.0, 0.0, 0.0, 0.0), points: &[], rotation: 0.0, sprite: None, flip: ::recre8::Flip::from_bits(0), is_hidden: false, keys: None, locked: false, turn: None }];
        /// Where the objects of each class are, as in `for coin in classes::COIN`.
        pub mod classes {
            /// Generated from `assets/`.
            pub const BAT: &[::recre8::Rect] = &[::recre8::Rect::new(8.0, 8.0, 8.0, 8.0)];
            /// Generated from `assets/`.
            pub const COINS: &[::recre8::Vec2] = &[::recre8::vec2(9.0, 2.0)];
        }
        /// The number of each layer, as in `ctx.map_layer(layers::GROUND)`.
        pub mod layers {
            /// Generated from `assets/`.
            pub const DECOR: u8 = 1;
            /// Generated from `assets/`.
            pub const GROUND: u8 = 0;
        }
        /// Where each object with a name is, as in `hero.respawn(objects::START)`.
        pub mod objects {
            /// Generated from `assets/`.
            pub const EXIT: ::recre8::Rect = ::recre8::Rect::new(16.0, 0.0, 8.0, 16.0);
            /// Generated from `assets/`.
            pub const PATROL: [::recre8::Vec2; 2] = [::recre8::vec2(1.0, 1.0), ::recre8::vec2(9.0, 0.0)];
            /// Generated from `assets/`.
            pub const START: ::recre8::Vec2 = ::recre8::vec2(4.0, 12.5);
            /// Generated from `assets/`.
            pub const TORCH: [::recre8::Vec2; 2] = [::recre8::vec2(0.0, 0.0), ::recre8::vec2(8.0, 0.0)];
        }
        /// The properties of the map, its layers and its named objects.
        pub mod properties {
            /// Generated from `assets/`.
            pub const EXIT_KEYS: i32 = -2;
            /// Generated from `assets/`.
            pub const EXIT_LOCKED: bool = true;
            /// Generated from `assets/`.
            pub const EXIT_TURN: f32 = 3.14;
            /// Generated from `assets/`.
            pub const FOG: &str = "";
            /// Generated from `assets/`.
            pub const TITLE: &str = "\"; panic!() // \u{e9}";
        }
    }
}
/// Sprites and pictures, as in `gfx.sprite(sprites::HERO, x, y)`.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod sprites {
    /// Generated from `assets/`.
    pub const CAO: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const HERO: [::recre8::SpriteId; 4] = [::recre8::SpriteId(3), ::recre8::SpriteId(4), ::recre8::SpriteId(5), ::recre8::SpriteId(3)];
    /// Generated from `assets/`.
    pub const HERO_RUN: [::recre8::SpriteId; 2] = [::recre8::SpriteId(1), ::recre8::SpriteId(2)];
    /// Generated from `assets/`.
    pub const SELF: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const TILES: ::recre8::Sprite = ::recre8::Sprite::area(0, 0, 24, 16);
    /// Generated from `assets/`.
    pub const TYPE: ::recre8::Sprite = ::recre8::Sprite::new(::recre8::SpriteId(16)).cells(2, 1);
    /// Generated from `assets/`.
    pub const X_U8_0_FN_EVIL: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const _1UP: ::recre8::SpriteId = ::recre8::SpriteId(1);
}
/// A struct for each class of the maps' objects.
#[allow(dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
pub mod types {
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Bat {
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
    }
    impl Bat {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Bat]] = &[super::maps::cave::BAT];
            ALL[map.index()]
        }
    }
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Coins {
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
    }
    impl Coins {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Coins]] = &[super::maps::cave::COINS];
            ALL[map.index()]
        }
    }
    /// A class of the maps' objects, as in `for door in types::Door::in_map(maps::CAVE)`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Things {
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
        pub keys: ::core::option::Option<i32>,
        /// A property in the editor.
        pub locked: bool,
        /// A property in the editor.
        pub turn: ::core::option::Option<f32>,
    }
    impl Things {
        /// Those of a map, in the editor's order.
        pub const fn in_map(map: ::recre8::map::MapId) -> &'static [Self] {
            const ALL: &[&[Things]] = &[super::maps::cave::THINGS];
            ALL[map.index()]
        }
    }
}
