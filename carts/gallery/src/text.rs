//! The fonts, and the ways to print them.

use recre8::text::{self, Font};
use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets;

const WHITE: TextStyle = TextStyle::new(Color::WHITE);

/// A sentence in each of French, German, Polish, Czech, Turkish, Russian and Ukrainian.
const SENTENCES: [&str; 7] = [
    "«\u{a0}Où est passée la clé\u{a0}?\u{a0}»",
    "Über die große Brücke…",
    "Żółw śpi pod łóżkiem.",
    "Čtyři žáby skáčou přes řeku.",
    "Işık dağın üstünde söndü.",
    "Ёжик нашёл золотой ключ.",
    "Їжак їсть груші на ґанку.",
];

pub fn font(gfx: &mut Graphics, _: Stopwatch) {
    let characters = (' '..='~').chain("←→↑↓ⒶⒷⓍⓎ♥".chars());
    for (n, character) in (0..).zip(characters) {
        gfx.print(character, 10 + n % 13 * 9, 15 + n / 13 * 9, WHITE.centered());
    }
    let pangram = "Six brave wizards quickly jump off the ledge, waving: 1,234 of 56,789!";
    gfx.print(pangram, 4, 101, TextStyle::new(Color::PEACH).wrap(120));
}

/// The same sentences on close lines, and then with room for their accents.
pub fn languages(gfx: &mut Graphics, _: Stopwatch) {
    let mut y = 13;
    for style in [WHITE, WHITE.color(Color::PEACH).font(Font::SPACED)] {
        for sentence in SENTENCES {
            gfx.print(sentence, 4, y, style);
            y += gfx.line_height(style);
        }
        y += 4;
    }
}

/// A title, and speech that types itself out.
pub fn large(gfx: &mut Graphics, time: Stopwatch) {
    const LETTERS_A_SECOND: f32 = 90.0;
    const SPEECH: &str = "Zoë hid the [yellow]golden key[/] in the [red]château[/]. \
        Press Ⓐ to read: «Ключ у ворот».";

    let large = WHITE.font(Font::LARGE);
    gfx.print(
        "Recre8",
        64,
        18,
        large.color(Color::YELLOW).centered().scale(2).shadow(Color::BROWN),
    );
    gfx.print("0123456789 €5 Ⓑ Ⓧ Ⓨ", 64, 42, large.color(Color::LAVENDER).centered());

    let (speech, wrapped) = (text::colored(SPEECH), large.wrap(108));
    gfx.rect_fill(4, 58, 120, gfx.text_size(speech, wrapped).1 + 10, Color::BLACK);
    gfx.print(speech, 10, 63, wrapped.reveal(time.seconds() * LETTERS_A_SECOND));
}

pub fn styles(gfx: &mut Graphics, time: Stopwatch) {
    gfx.print("left", 4, 16, WHITE);
    gfx.print("centred", 64, 16, WHITE.centered());
    gfx.print("right", 124, 16, WHITE.right_aligned());
    gfx.print(
        "Scaled",
        64,
        28,
        WHITE.color(Color::YELLOW).centered().scale(3).shadow(Color::BROWN),
    );
    gfx.print("shadow", 20, 52, WHITE.shadow(Color::LAVENDER));
    gfx.print("outline", 78, 52, WHITE.outline(Color::RED));

    let words = "Text wraps at spaces, and text_size tells how big a box it needs.";
    let wrapped = WHITE.color(Color::BLACK).wrap(84.0 + 28.0 * sin(time.seconds()));
    let (w, h) = gfx.text_size(words, wrapped);
    gfx.rect_fill(62 - w / 2, 68, w + 4, h + 4, Color::PEACH);
    gfx.print(words, 64 - w / 2, 70, wrapped);

    // The font is `assets/kana.png`. Japanese has no spaces, and wraps between its characters.
    let greeting = wrapped.color(Color::PINK).font(assets::fonts::KANA);
    gfx.print("こんにちは、せかい。こんにちは。", 8, 105, greeting);
}
