use std::collections::BTreeSet;

use recre8::*;
use recre8_machine::Hardware;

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

#[test]
fn a_text_that_is_partly_revealed_is_laid_out_as_the_whole_will_be() {
    assert_eq!(printed("10 2000", INK.wrap(18).reveal(4)), printed("10\n2", INK));
    let centred = drawn(|gfx| gfx.print("100", 5, 0, INK.centered().reveal(2)));
    assert_eq!(text_picture(&centred), printed("10", INK));
    assert_eq!(printed(text::colored("[white]e\u{301}[/]ab"), INK.reveal(2)), printed("éa", INK));
    assert_eq!(printed("abc", INK.reveal(-1)), "");
}

#[test]
fn a_change_of_colour_takes_no_room_lasts_across_lines_and_leaves_the_shadow() {
    let style = INK.shadow(Color::DARK_BLUE);
    let screen = drawn(|gfx| gfx.print(text::colored(".[red].\n.[/]."), 0, -4, style));
    assert_picture(&screen, &["7.8", "1.1", "...", "...", "...", "...", "...", "8.7", "1.1"]);
}

#[test]
fn text_without_spaces_breaks_between_characters_but_keeps_punctuation_with_its_word() {
    // Each of these is drawn as a box, and three boxes fit.
    let lines = |text: &'static str| {
        let ranges = Graphics::new(&mut Hardware::default()).text_lines(text, INK.wrap(15));
        Vec::from_iter(ranges.into_iter().map(|range| &text[range]))
    };
    assert_eq!(lines("今日は晴れ"), ["今日は", "晴れ"]);
    assert_eq!(lines("今日は。晴"), ["今日", "は。晴"]);
    assert_eq!(lines("今日「晴」"), ["今日", "「晴」"]);
    assert_eq!(lines("あのちょっ"), ["あの", "ちょっ"]);
    assert_eq!(lines("今日100"), ["今日", "100"]);
    assert_eq!(lines("ไป\u{200b}มา"), ["ไป\u{200b}", "มา"]);
}

#[test]
fn a_soft_hyphen_shows_only_where_a_line_breaks_and_a_no_break_space_holds() {
    assert_eq!(printed("12\u{ad}345", INK), printed("12345", INK));
    assert_eq!(printed("12\u{ad}345", INK.wrap(15)), printed("12-\n345", INK));
    assert_eq!(printed("1 2\u{a0}3", INK.wrap(14)), printed("1\n2 3", INK));
}
