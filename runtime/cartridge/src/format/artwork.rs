//! The picture on a cartridge, drawn with the console's own `Graphics`.

use recre8::{Color, Graphics, TextStyle};
use recre8_machine::{Picture, SIDE, encode_indexed_png};

use crate::Details;

const WIDTH: usize = 152;
const HEIGHT: usize = 192;
const LABEL_LEFT: usize = 12;
const LABEL_TOP: usize = 20;
const SCALE: usize = 3;

/// The cartridge's picture as a PNG file.
pub(super) fn draw(label: &Picture, details: &Details) -> Vec<u8> {
    let mut pixels = vec![0; WIDTH * HEIGHT];
    // It is larger than the screen, so it is drawn four times, with the camera in each corner.
    for (left, top) in
        [(0, 0), (WIDTH - SIDE, 0), (0, HEIGHT - SIDE), (WIDTH - SIDE, HEIGHT - SIDE)]
    {
        let mut corner = Picture::default();
        corner.overlay(|gfx| {
            gfx.camera(left, top);
            shell(gfx, details);
        });
        paste(&mut pixels, &corner, left, top);
    }
    paste(&mut pixels, label, LABEL_LEFT, LABEL_TOP);
    encode_indexed_png(&pixels, WIDTH, label.colors(), SCALE)
}

fn paste(pixels: &mut [u8], picture: &Picture, left: usize, top: usize) {
    for (target, row) in pixels.chunks_mut(WIDTH).skip(top).zip(picture.pixels().chunks(SIDE)) {
        target[left..left + SIDE].copy_from_slice(row);
    }
}

fn shell(gfx: &mut Graphics, details: &Details) {
    gfx.clear(Color::LIGHT_GRAY);
    gfx.rect(0, 0, WIDTH, HEIGHT, Color::DARK_GRAY);
    gfx.line(1, 1, WIDTH - 2, 1, Color::WHITE);
    gfx.line(1, 1, 1, HEIGHT - 2, Color::WHITE);
    gfx.line(WIDTH - 2, 2, WIDTH - 2, HEIGHT - 2, Color::LAVENDER);

    gfx.print("Recre8", LABEL_LEFT - 2, 5, TextStyle::new(Color::DARK_BLUE).scale(2));
    for (stripe, color) in [8, 9, 10, 11, 12].into_iter().enumerate() {
        gfx.rect_fill(66, 5 + 2 * stripe, 76, 2, Color::new(color));
    }

    let plate_top = LABEL_TOP + SIDE + 1;
    gfx.rect_fill(LABEL_LEFT - 2, LABEL_TOP - 2, SIDE + 4, SIDE + 33, Color::DARK_BLUE);
    let large = TextStyle::new(Color::WHITE).centered().scale(2);
    let is_short = gfx.text_size(&details.title, large).0 <= SIDE as i32;
    let (style, y) =
        if is_short { (large, plate_top + 4) } else { (large.scale(1), plate_top + 7) };
    gfx.print(gfx.fit_text(&details.title, SIDE, style), WIDTH / 2, y, style);
    if !details.author.is_empty() {
        let style = TextStyle::new(Color::LIGHT_GRAY).centered();
        gfx.print(
            gfx.fit_text(format_args!("by {}", details.author), SIDE, style),
            WIDTH / 2,
            plate_top + 20,
            style,
        );
    }

    gfx.rect_fill(22, HEIGHT - 9, WIDTH - 44, 9, Color::DARK_GREEN);
    for contact in 0..15 {
        gfx.rect_fill(25 + 7 * contact, HEIGHT - 7, 4, 7, Color::ORANGE);
    }
}
