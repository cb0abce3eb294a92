//! From the title to the table of scores, and what is saved on the way.

use recre8::*;
use recre8_test::Console;
use thicket::play::spot::{GEAR, GO};
use thicket::rules::{BERRIES, Plot, Seed};
use thicket::saved::{PLACES, Run, Table};
use thicket::{Screen, Thicket};

use crate::{CHANGE_TICKS, in_garden, play, play_mut, reopened, title_row};

/// The rows of the menu that follows a garden, and the time until it comes up.
const FIRST_ROW: (i32, i32) = (64, 86);
const SECOND_ROW: (i32, i32) = (64, 100);
const MENU_TICKS: u32 = 100;

/// Loses the second garden with `score`, and gives up.
fn give_up(console: &mut Console<Thicket>, score: u32) {
    *console.game_mut().screens.current_mut() = Screen::garden(Run { level: 1, score });
    play_mut(console).garden.berries = 0;
    console.wait(MENU_TICKS).click(SECOND_ROW).wait(CHANGE_TICKS);
}

fn table(console: &Console<Thicket>) -> Vec<(&str, u32)> {
    let Screen::Scores(scores) = console.game().screens.current() else { panic!("no table") };
    scores.table.0.iter().map(|(name, score)| (name.as_str(), *score)).collect()
}

#[test]
fn the_winning_replay_ends_with_its_name_in_the_table() {
    let mut console = Console::boot(Thicket::default());
    assert!(matches!(table(console.play(include_str!("../win.replay")))[..], [("Zoë", 4000..)]));
}

#[test]
fn the_table_keeps_the_best_scores_in_order_and_outlasts_the_power() {
    let mut console = in_garden(0);
    for (name, score) in [("a", 20), ("Жора", 50), ("c", 20), ("d", 10), ("e", 30), ("f", 40)] {
        give_up(&mut console, score);
        console.type_text(name).type_text("\n").wait(CHANGE_TICKS);
    }
    give_up(&mut console, 20);
    let best = [("Жора", 50), ("f", 40), ("e", 30), ("a", 20), ("c", 20)];
    assert_eq!(table(&console), best);
    assert_eq!(table(reopened(&console).click(title_row(1)).wait(CHANGE_TICKS)), best);
}

#[test]
fn a_score_is_kept_if_the_game_is_closed_before_it_has_a_name() {
    let mut console = in_garden(0);
    give_up(&mut console, 50);
    assert_eq!(
        table(reopened(&console).click(title_row(1)).wait(CHANGE_TICKS)),
        [("Gardener", 50)]
    );
}

#[test]
fn a_score_of_nothing_has_no_place() {
    assert_eq!(Table::default().place_for(0), None);
    assert_eq!(Table(vec![(String::new(), 9); PLACES - 1]).place_for(1), Some(PLACES - 1));
}

#[test]
fn a_player_who_types_nothing_is_given_a_name() {
    let mut console = in_garden(0);
    give_up(&mut console, 50);
    assert_eq!(table(console.tap(Button::A).wait(CHANGE_TICKS)), [("Gardener", 50)]);
}

#[test]
fn a_second_enter_does_not_save_the_score_twice() {
    let mut console = in_garden(0);
    give_up(&mut console, 50);
    console.type_text("Al\n\n").wait(CHANGE_TICKS);
    assert_eq!(table(reopened(&console).click(title_row(1)).wait(CHANGE_TICKS)), [("Al", 50)]);
}

#[test]
fn a_lost_garden_can_be_tried_again() {
    let mut console = in_garden(1);
    console.click(GO.center()).click(GO.center()).point_away().wait(330).assert_screen("lost");
    let garden = &play(console.click(FIRST_ROW).wait(CHANGE_TICKS)).garden;
    assert!(garden.berries == BERRIES && garden.raid.is_none());
}

#[test]
fn a_run_that_was_closed_can_be_continued_or_started_over() {
    let mut first = in_garden(1);
    play_mut(&mut first).garden.waves_done = 4;
    let score = play(first.wait(1)).garden.score();
    for (row, run) in [(0, Run { level: 2, score }), (1, Run::default())] {
        assert_eq!(play(reopened(&first).click(title_row(row)).wait(CHANGE_TICKS)).run, run);
    }
}

#[test]
fn the_pause_menu_restarts_the_garden_or_leaves_it() {
    let mut console = in_garden(1);
    play_mut(&mut console).garden.sow(Seed::Hedge, Plot(4, 4)).unwrap();
    let restarted = play(console.choose_pause_entry("Restart garden").wait(CHANGE_TICKS));
    assert!(restarted.run.level == 1 && restarted.garden.plants().is_empty());
    console.choose_pause_entry("Title screen").wait(CHANGE_TICKS);
    assert!(matches!(console.game().screens.current(), Screen::Title(_)));
}

#[test]
fn the_options_hold_a_wave_still() {
    let mut console = in_garden(1);
    let bugs = |console: &Console<Thicket>| play(console).garden.raid.clone().unwrap().bugs;
    let before = bugs(console.click(GO.center()).wait(30).click(GEAR.center()));
    assert_eq!(bugs(console.wait(30)), before);
    assert_ne!(bugs(console.tap(Button::B).wait(1)), before);
}

#[test]
fn the_volumes_and_the_language_are_kept() {
    let is_heard = |console: &Console<Thicket>| console.samples().iter().any(|&it| it != 0);
    let mut first = Console::boot(Thicket::default());
    assert!(is_heard(first.wait(60)));
    first.click(title_row(2)).wait(1).click((64, 42)).click((78, 56));
    let second = reopened(&first);
    assert_eq!(second.game().settings.words().own_name, "Français");
    assert!(!is_heard(&second));
}
