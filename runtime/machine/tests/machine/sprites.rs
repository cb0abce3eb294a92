use recre8::*;

use crate::support::{assert_picture, drawn_on, with_art};

const CORNER: Sprite = Sprite::area(8, 0, 3, 2);

#[track_caller]
fn assert_draws(rows: &[&str], draw: impl FnOnce(&mut Graphics)) {
    assert_picture(&drawn_on(with_art(), draw), rows);
}

#[test]
fn a_sprite_skips_transparent_colours_which_are_tested_before_remapping() {
    assert_draws(&["7.3", "486"], |gfx| {
        gfx.rect_fill(0, 1, 3, 1, Color::RED);
        gfx.remap(Color::new(1), Color::new(7));
        gfx.remap(Color::new(2), Color::new(9));
        gfx.set_transparent(Color::new(2), true);
        gfx.set_transparent(Color::new(7), true);
        gfx.fill_pattern(0xffff, None);
        gfx.sprite(SpriteId(1), 0, 0);
    });
}

#[test]
fn flips_mirror_the_whole_block() {
    assert_draws(&[".....321", ".....6.4"], |gfx| {
        gfx.sprite(Sprite::new(SpriteId(1)).flip_x(true), 0, 0)
    });
    assert_draws(&["4.6", "123"], |gfx| gfx.sprite(Sprite::new(SpriteId(1)).flip_y(true), 0, -6));
    let two_cells = Sprite::new(SpriteId(1)).cells(2, 1).flip_x(true);
    assert_draws(&["9.....321", "......6.4"], |gfx| gfx.sprite(two_cells, -7, 0));
}

#[test]
fn a_diagonal_flip_with_an_x_flip_is_a_quarter_turn_clockwise() {
    let turned = ["41", ".2", "63"];
    assert_draws(&turned, |gfx| {
        gfx.sprite(MapCell { sprite: SpriteId(1), flip: Flip::DIAGONAL | Flip::X }, -6, 0)
    });
    assert_draws(&turned, |gfx| gfx.sprite(Sprite::new(SpriteId(1)).rotate(PI / 2.0), -6, 0));
}

#[test]
fn a_stretch_samples_the_middle_of_each_pixel_in_fixed_point() {
    assert_draws(&["11233", "44.66"], |gfx| gfx.sprite(CORNER.stretch(5, 2), 0, 0));
    // The step of a third falls just short, so the middle pixel does not reach the second column.
    assert_draws(&["112"], |gfx| gfx.sprite(Sprite::area(8, 0, 2, 1).stretch(3, 1), 0, 0));
    assert_draws(&[], |gfx| gfx.sprite(CORNER.stretch(0, 2), 0, 0));
}

#[test]
fn a_negative_size_mirrors_to_the_other_side() {
    assert_draws(&[".321", ".6.4"], |gfx| gfx.sprite(CORNER.stretch(-3, 2), 4, 0));
}

#[test]
fn beyond_the_sheet_is_clear() {
    assert_draws(&["885"], |gfx| {
        gfx.line(0, 0, 2, 0, Color::RED);
        gfx.set_transparent(Color::BLACK, false);
        gfx.sprite(Sprite::area(-2, 0, 3, 1), 0, 0);
    });
}

#[test]
fn the_map_skips_sprite_0_and_can_be_cut_by_cell_flag_and_layer() {
    assert_draws(&["23.....9", ".6......"], |gfx| gfx.map(-0.5, 0));
    assert_draws(&["9"], |gfx| gfx.map_part(MapPart::new().cells(1, 0, 5, 5), 0, 0));
    assert_draws(&["........9"], |gfx| gfx.map_part(MapPart::new().flags(0b11), 0, 0));
    assert_draws(&[], |gfx| gfx.map_part(MapPart::new().layer(1), 0, 0));
}

#[test]
fn later_layers_are_drawn_in_front() {
    let mut hardware = with_art();
    Context::new(&mut hardware).set_map_cell(3, 0, 0, SpriteId(2).into());
    assert_picture(&drawn_on(hardware, |gfx| gfx.map(0, 0)), &["923.....9", "4.6......"]);
}

#[test]
fn a_textured_line_walks_the_map_from_its_first_end() {
    assert_draws(&["123.....9"], |gfx| gfx.textured_line((0, 0), (30, 0), Texture::new(0, 0)));
    assert_draws(&["3", "2", "1"], |gfx| gfx.textured_line((0, 2), (0, 0), Texture::new(0, 0)));
    let repeating = Texture::new(-1, 0).step(0.25, 0).repeat(0, 0, 1, 1);
    assert_draws(&["13..13"], |gfx| gfx.textured_line((-4, 0), (5, 0), repeating));
}

#[test]
fn a_centered_sprite_has_its_middle_pixel_on_the_point_and_can_flash() {
    assert_draws(&["777", "7.7"], |gfx| {
        gfx.remap_all(Color::WHITE);
        gfx.sprite_centered(CORNER, vec2(1.9, 1.0));
    });
    assert_draws(&["11233", "44.66"], |gfx| gfx.sprite_centered(CORNER.stretch(5, 2), (2, 1)));
}
