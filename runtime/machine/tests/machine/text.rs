use std::collections::BTreeSet;

use recre8::*;

use crate::support::{assert_picture, drawn, text_picture};

const INK: TextStyle = TextStyle::new(Color::WHITE);

fn printed(text: impl std::fmt::Display, style: TextStyle) -> String {
    text_picture(&drawn(|gfx| gfx.print(text, 0, 0, style)))
}

#[test]
fn every_character_of_the_font_has_a_glyph_of_its_own() {
    let characters: Vec<char> = (' '..='~').chain("←→↑↓ⒶⒷⓍⓎ♥É".chars()).collect();
    let glyphs: BTreeSet<_> = characters.iter().map(|&c| printed(c, INK)).collect();
    assert_eq!(glyphs.len(), characters.len());
}

#[test]
fn any_other_character_is_a_box() {
    let screen = drawn(|gfx| gfx.print('語', 0, 0, INK));
    assert_picture(&screen, &["7777", "7..7", "7..7", "7..7", "7..7", "7777"]);
    assert_eq!(printed('\u{1b}', INK), text_picture(&screen));
}

#[test]
fn text_is_measured_as_it_is_drawn() {
    drawn(|gfx| {
        assert_eq!(gfx.text_size("", INK), (0, 0));
        assert_eq!(gfx.text_size(100, INK), (11, 6));
        assert_eq!(gfx.text_size("1\n100", INK.scale(2)), (22, 26));
        assert_eq!(gfx.text_size("0".repeat(200), INK), (799, 6));
    });
}

#[test]
fn alignment_puts_the_middle_or_the_end_of_each_line_at_x() {
    assert_eq!(
        text_picture(&drawn(|gfx| gfx.print("100", 5, 0, INK.centered()))),
        printed("100", INK)
    );
    assert_eq!(
        text_picture(&drawn(|gfx| gfx.print("100", 11, 0, INK.right_aligned()))),
        printed("100", INK)
    );
}

#[test]
fn wrapping_breaks_at_spaces_or_inside_a_word_that_is_too_long() {
    assert_eq!(printed("10 20  30", INK.wrap(18)), printed("10 20\n30", INK));
    assert_eq!(printed("12345", INK.wrap(11)), printed("123\n45", INK));
    assert_eq!(printed("12", INK.wrap(-5)), printed("1\n2", INK));
}
