//! The map, read through its flags as tiles to collide with.

use recre8::collide::{Tile, Tiles};
use recre8::tank::Arena;
use recre8::*;

use crate::support::with_art;

#[test]
fn flags_make_tiles_solid_or_one_way_and_the_outside_is_as_asked() {
    let mut hardware = with_art();
    let mut ctx = Context::new(&mut hardware);
    ctx.set_sprite_flags(SpriteId(1), 0b11);
    let tiles = ctx.map_layer(0).solid(0b01).one_way(0b10);
    let row = |tiles: &dyn Tiles| [-1, 0, 1, 2, 128].map(|x| tiles.tile(x, 0));

    use Tile::{Empty, OneWay, Solid};
    assert_eq!(row(&tiles), [Empty, Solid, OneWay, Empty, Empty]);
    assert_eq!(row(&tiles.outside(Solid)), [Solid, Solid, OneWay, Empty, Solid]);
    assert_eq!(Ok(Arena::from_map(&tiles, -1, 0, 3, 2)), ".#.\n...".parse());
}
