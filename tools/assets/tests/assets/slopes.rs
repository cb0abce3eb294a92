//! A Tiled map of 16-pixel tiles, as tiles to collide with.

use recre8::collide::{Terrain, Tile, Tiles};
use recre8::{Context, SpriteId, vec2};
use recre8_assets::Compiled;

use self::assets::flags;
use crate::screen::console;
use crate::support::*;

#[forbid(missing_docs)]
pub mod assets {
    //! As `include_assets!` would declare it.
    include!("../files/generated/hills.rs");
}

fn hills() -> Compiled {
    let map = include_bytes!("../files/hills.tmx");
    clean(&[("hills.tmx", map), ("hills.png", &png(&[".12345"], 16))])
}

/// `ab` rises gently, and `cd` falls.
fn picture(terrain: Terrain) -> [String; 2] {
    let mut console = console(&hills());
    let ctx = Context::new(&mut console);
    let letter = |x, y| match ctx.terrain(terrain).tile(x, y) {
        Tile::Solid => '#',
        Tile::SlopeUp => '/',
        Tile::SlopeDown => '\\',
        Tile::GentleUpLow => 'a',
        Tile::GentleUpHigh => 'b',
        Tile::GentleDownHigh => 'c',
        Tile::GentleDownLow => 'd',
        Tile::Ladder => 'H',
        Tile::Water => '~',
        _ => '.',
    };
    [0, 1].map(|y| (0..18).map(|x| letter(x, y)).collect())
}

const REST: Terrain = Terrain::new().layers(&[1, 0]).ladder(flags::LADDER).water(flags::WATER);

#[test]
fn the_importers_write_the_code_that_is_compiled_here() {
    assert!(assets::ASSETS.pack().is_empty());
    assert_code(&hills().code, "hills.rs", include_str!("../files/generated/hills.rs"));
}

#[test]
fn collision_polygons_become_slopes_as_each_tile_is_flipped() {
    let rows = picture(REST.cells(assets::tiles::slope));
    assert_eq!(rows, [r"./\...abcd..\.HH~~", r"/##\ab####cd#\HH~~"]);
}

#[test]
fn flags_give_the_same_slopes() {
    let rows = picture(REST.slopes(flags::UP, 0).gentle(flags::GENTLE).tile_size(16));
    assert_eq!(rows, [r"./\...abcd..\.HH~~", r"/##\ab####cd#\HH~~"]);
}

#[test]
fn a_point_in_pixels_reads_and_sets_the_cell_under_it() {
    let mut console = console(&hills());
    let mut ctx = Context::new(&mut console);
    assert_eq!(ctx.map_layer(0).flags_at(vec2(127.9, 0.0)), flags::LADDER);
    assert_eq!(ctx.map_layer(0).flags_at(vec2(127.9, -0.1)), 0);
    ctx.set_tile_at(vec2(23.5, 8.0), SpriteId(77));
    assert_eq!([ctx.tile(2, 1), ctx.tile_at(vec2(16.0, 15.9))], [SpriteId(77); 2]);
}
