//! Finding the art at a pixel.

use recre8::map::Cell;
use recre8::{Cart, Color, Context, Game, Graphics, Sprite, SpriteId};
use recre8_machine::replay::Replay;
use recre8_machine::{Native, Picked, Rerun, TickInput};

/// Sprite 1 is solid, sprite 2 has only its top row, and the map has one of each.
struct Scene;

impl Game for Scene {
    fn boot(&mut self, ctx: &mut Context) {
        for (x, y) in (0..64).map(|at| (at % 8, at / 8)) {
            ctx.set_sheet_pixel(8 + x, y, Color::RED);
            ctx.set_sheet_pixel(16 + x, 0, Color::RED);
        }
        ctx.set_tile(3, 1, SpriteId(1));
        ctx.set_cell(1, 3, 1, SpriteId(2).into());
    }

    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        gfx.camera(8, -8);
        gfx.map(0, 0);
        gfx.sprite(SpriteId(2), 24, 12);
        gfx.camera(0, 0);
        gfx.sprite(Sprite::new(SpriteId(1)).cells(2, 1).flip_x(true).stretch(32, 16), 64, 64);
        gfx.inside(|gfx| gfx.sprite(SpriteId(2), 40, 0)).sprite(SpriteId(1), 44, 0);
        gfx.sprite(Sprite::from(Cell::new(257)).stretch(16, 16), 100, 100);
    }
}

fn pick(x: u8, y: u8) -> Picked {
    let mut replay = Replay::default();
    (0..3).for_each(|_| replay.push(&TickInput::default()));
    Rerun::of(Box::new(Native::new(|| Cart::new(Scene))), &replay).pick(x, y)
}

#[test]
fn a_pick_finds_the_topmost_art_that_is_not_clear_there() {
    assert_eq!(pick(17, 16), Picked::cell(0, 1, (3, 1), Some(2)));
    assert_eq!(pick(17, 17), Picked::cell(0, 0, (3, 1), Some(1)));
    assert_eq!(pick(17, 20), Picked::sprite(2));
    assert_eq!([pick(64, 64), pick(95, 70)], [2, 1].map(Picked::sprite));
    assert_eq!(pick(110, 110), Picked::sprite(257));
}

#[test]
fn a_pick_finds_an_empty_cell_and_nothing_off_the_map() {
    assert_eq!(pick(40, 40), Picked::cell(0, 0, (6, 4), None));
    assert_eq!(pick(40, 0), Picked::default());
}

#[test]
fn a_pick_finds_neither_the_shapes_of_a_mask_nor_what_it_keeps_out() {
    assert_eq!(pick(45, 0), Picked::sprite(1));
    assert_eq!([pick(41, 0), pick(45, 1)], [Picked::default(); 2]);
}
