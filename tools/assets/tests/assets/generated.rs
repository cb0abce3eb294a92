//! Every form of generated code, compiled and linted with these tests, and held to what the importers write.

use recre8::anim::{Clip, Playback};
use recre8::{Rect, Sprite, SpriteId, vec2};

use crate::aseprite_file::hero;
use crate::support::*;
use crate::tiled::{XML, tiles_png};

#[forbid(missing_docs)]
pub mod assets {
    //! As `include_assets!` would declare it.
    include!("../files/generated/assets.rs");
}

const NAMES: &str = r#"
[sprites]
"1up" = 1
"Héro run" = [1, 2]
type = { at = 16, cells = [2, 1] }
self = 2
"草" = 2
"x: u8 = 0; } fn evil() {" = 2
"#;

#[test]
fn the_importers_write_the_code_that_is_compiled_here() {
    let more =
        [("tiles.png", &tiles_png()[..]), ("hero.ase", &hero()), ("assets.toml", NAMES.as_bytes())];
    let code =
        clean(&[&XML[..], &more, &[("door.anim.toml", crate::graph::EVERY_FORM)]].concat()).code;
    assert_code(&code, "assets.rs", include_str!("../files/generated/assets.rs"));
    assert!(assets::ASSETS.pack().is_empty());
}

#[test]
fn any_name_becomes_an_identifier_and_any_text_stays_text() {
    use assets::sprites::*;
    assert_eq!(
        [_1UP, SELF, CAO, X_U8_0_FN_EVIL, HERO_RUN[0]].map(|sprite| sprite.0),
        [1, 2, 2, 2, 1]
    );
    assert_eq!(TYPE, Sprite::area(0, 8, 16, 8));
    assert_eq!(assets::properties::TITLE, "\"; panic!() // é");
}

#[test]
fn objects_are_points_and_rectangles_by_name_and_by_class() {
    use assets::{classes, layers, objects, properties};
    assert_eq!((objects::START, objects::EXIT), (vec2(4.0, 12.5), Rect::new(16.0, 0.0, 8.0, 16.0)));
    assert_eq!(objects::PATROL, [vec2(1.0, 1.0), vec2(9.0, 0.0)]);
    assert_eq!(objects::TORCH, [vec2(0.0, 0.0), vec2(8.0, 0.0)]);
    assert_eq!(classes::COINS, [vec2(9.0, 2.0)]);
    assert_eq!(classes::BAT, [Rect::new(8.0, 8.0, 8.0, 8.0)]);
    assert_eq!((properties::EXIT_KEYS, properties::EXIT_LOCKED, layers::DECOR), (-2, true, 1));
}

#[test]
fn tags_are_clips_with_their_durations_and_direction() {
    use assets::clips;
    assert_eq!(assets::sprites::HERO, [3, 4, 5, 3].map(SpriteId));
    let [a, b, c] = [(SpriteId(3), 0.1), (SpriteId(4), 0.25), (SpriteId(5), 0.05)];
    assert_eq!(clips::HERO_BACK, Clip::new(Playback::Loop, [c, b, a]));
    assert_eq!(clips::HERO_SWAY, Clip::new(Playback::PingPong, [b, c]));
    assert_eq!(clips::HERO_NOD_TWICE, Clip::new(Playback::Once, [c, b, a, b, c]));
    assert_eq!(clips::HERO_RUN, Clip::new(Playback::Loop, [a, b, c, a]));
}

#[test]
fn with_one_sprite_type_every_sprite_is_a_sprite_and_its_id_is_kept_beside_it() {
    let names = format!("one_sprite_type = true\n{NAMES}");
    let code = compiled(&[("tiles.png", &tiles_png()), ("assets.toml", names.as_bytes())]).code;
    let (ids, sprites) = code.split_once("pub mod sprites").unwrap();
    assert_has(sprites, &["SELF: ::recre8::Sprite =", "HERO_RUN: [::recre8::Sprite; 2] ="]);
    assert_has(ids, &["pub mod sprite_ids", "SELF: ::recre8::SpriteId = ::recre8::SpriteId(2)"]);
    assert!(!sprites.contains(": ::recre8::SpriteId") && !ids.contains("TYPE"), "{code}");
}

#[test]
fn a_second_assets_toml_does_not_turn_one_sprite_type_off() {
    let code = clean(&[
        ("assets.toml", b"one_sprite_type = true"),
        ("more/assets.toml", b"sprites.bat = 1"),
    ])
    .code;
    assert_has(&code, &["BAT: ::recre8::Sprite ="]);
}
