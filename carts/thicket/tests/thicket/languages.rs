//! Every line can be drawn, and fits its place, in every language.

use std::collections::BTreeSet;

use recre8::*;
use recre8_test::Console;
use thicket::Thicket;
use thicket::look::{HEADING, LARGE, MENU_WIDTH, NAME_WIDTH, NOTE, OPTIONS_WIDTH};
use thicket::words::LANGUAGES;

use crate::{CHANGE_TICKS, title_row};

/// What a menu's edges and its cursor take of its width, and what a slider or a choice's arrows do.
const MENU_MARGINS: f32 = 16.0;
const SLIDER: f32 = 44.0;
const ARROWS: f32 = 12.0;

/// A game that only draws.
struct Drawing<F>(F);

impl<F: Fn(&mut Graphics) + 'static> Game for Drawing<F> {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        self.0(gfx);
    }
}

fn drawn(draw: impl Fn(&mut Graphics) + 'static) -> Vec<u8> {
    Console::boot(Drawing(draw)).wait(1).pixels().to_vec()
}

#[test]
fn both_fonts_have_every_letter() {
    let letters: BTreeSet<char> = format!("{LANGUAGES:?}").chars().collect();
    for style in [LARGE, NOTE.style] {
        let picture = |letter: char| drawn(move |gfx| gfx.print(letter, 8, 8, style));
        let missing = picture('\u{e000}');
        for &letter in &letters {
            assert!(picture(letter) != missing, "{letter}");
        }
    }
}

#[test]
fn every_line_fits_its_place() {
    drawn(|gfx| {
        let width = |line: &str| gfx.text_size(line, LARGE).0 as f32;
        let mut too_big = Vec::new();
        for it in &LANGUAGES {
            let mut headings =
                vec![it.options, it.scores, it.won, it.lost, it.harvest, it.ask_name];
            headings.extend(it.gardens.map(|(name, _)| name));
            let notes = [&it.seeds[..], &it.refusals, &it.lessons, &[it.credit]].concat();
            for (place, lines) in [(HEADING, headings), (NOTE, notes)] {
                let style = place.style.wrap(place.width);
                let height = |line: &str| gfx.text_size(text::colored(line), style).1;
                let room = height(&vec!["A"; place.lines].join("\n"));
                too_big.extend(lines.into_iter().filter(|line| height(line) > room));
            }

            let title = [it.play, it.carry_on, it.new_game, it.scores, it.options, it.own_name];
            let others = [it.back, it.next, it.try_again, it.give_up, it.done];
            let buttons = title.into_iter().chain(others).map(|line| (line, MENU_WIDTH));
            let options = [
                (it.language, OPTIONS_WIDTH - ARROWS - width(it.own_name)),
                (it.music, OPTIONS_WIDTH - SLIDER),
                (it.effects, OPTIONS_WIDTH - SLIDER),
            ];
            let rows = buttons.chain(options).map(|(line, room)| (line, room - MENU_MARGINS));
            let rows = rows.chain([(it.nobody, NAME_WIDTH)]);
            too_big.extend(rows.filter(|&(line, room)| width(line) > room).map(|(line, _)| line));
        }
        assert_eq!(too_big, [""; 0]);
    });
}

#[test]
fn the_title_changes_the_language_and_the_options_credit_its_translator() {
    let mut console = Console::boot(Thicket::default());
    console.wait(60).click(title_row(3)).click(title_row(2)).point_away();
    console.assert_screen("options_in_french").tap(Button::B);
    // A menu takes no press on the tick that it comes back.
    console.wait(1).click(title_row(3)).click(title_row(0)).point_away().wait(CHANGE_TICKS + 90);
    console.assert_screen("greeting_in_russian");
}
