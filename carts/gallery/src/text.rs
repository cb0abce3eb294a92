//! The font, and the ways to print it.

use recre8::*;

pub fn font(gfx: &mut Graphics, _: f32) {
    let characters = (' '..='~').chain("←→↑↓ⒶⒷⓍⓎ♥語".chars());
    for (n, character) in (0..).zip(characters) {
        gfx.print(
            character,
            10 + n % 13 * 9,
            15 + n / 13 * 9,
            TextStyle::new(Color::WHITE).centered(),
        );
    }
    let pangram = "Six brave wizards quickly jump off the ledge, waving: 1,234 of 56,789!";
    gfx.print(pangram, 4, 101, TextStyle::new(Color::PEACH).wrap(120));
}

pub fn styles(gfx: &mut Graphics, seconds: f32) {
    let plain = TextStyle::new(Color::WHITE);
    gfx.print("left", 4, 16, plain);
    gfx.print("centred", 64, 16, plain.centered());
    gfx.print("right", 124, 16, plain.right_aligned());
    gfx.print(
        "Scaled",
        64,
        28,
        plain.color(Color::YELLOW).centered().scale(3).shadow(Color::BROWN),
    );
    gfx.print("shadow", 20, 52, plain.shadow(Color::LAVENDER));
    gfx.print("outline", 78, 52, plain.outline(Color::RED));

    let words = "Text wraps at spaces, and text_size tells how big a box it needs.";
    let wrapped = plain.color(Color::BLACK).wrap(84.0 + 28.0 * sin(seconds));
    let (w, h) = gfx.text_size(words, wrapped);
    gfx.rect_fill(62 - w / 2, 68, w + 4, h + 4, Color::PEACH);
    gfx.print(words, 64 - w / 2, 70, wrapped);
}
