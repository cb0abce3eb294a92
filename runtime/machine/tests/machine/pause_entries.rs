//! A cart's own entries in the pause menu.

use recre8::Context;
use recre8_machine::PowerOn;
use recre8_machine::shell::{Controls, Hotkey, Session};

use crate::support::{give, logged, recorded, scripted};

fn offers_two(ctx: &mut Context) {
    for label in ["Give up", "Zoë's \"hint\""] {
        if ctx.frame() < 5 && ctx.pause_entry(label) {
            ctx.log(label);
        }
    }
}

#[test]
fn a_choice_closes_the_menu_reaches_the_next_tick_and_is_replayed() {
    let mut session = Session::new(scripted(offers_two), PowerOn::default());
    give(&mut session, "1");
    session.pause();
    give(&mut session, "1 down\n1\n1 down\n1 a\n2");
    assert_eq!(recorded(&session), r#"1, 1 menu "Zoë's \"hint\"", 1"#);
    assert_eq!(logged(&mut session), ["Zoë's \"hint\""]);

    let mut again =
        Session::playing(scripted(offers_two), session.recording().to_string().parse().unwrap());
    give(&mut again, "3");
    assert_eq!(logged(&mut again), ["Zoë's \"hint\""]);
}

#[test]
fn a_choice_typed_by_hand_may_be_in_any_case_and_happens_once() {
    let mut session = Session::playing(scripted(offers_two), "3 menu \"GIVE UP\"".parse().unwrap());
    give(&mut session, "3");
    assert_eq!(logged(&mut session), ["Give up"]);
}

#[test]
fn a_choice_is_not_lost_on_a_frozen_game() {
    let mut session = Session::new(scripted(offers_two), PowerOn::default());
    session.tick(Controls::default());
    session.tick(Hotkey::Freeze.into());
    session.pause();
    give(&mut session, "1 down\n1 a\n1");
    assert_eq!(logged(&mut session), ["Give up"]);
}

#[test]
fn an_entry_is_there_only_while_it_is_offered() {
    let mut session = Session::new(scripted(offers_two), PowerOn::default());
    give(&mut session, "5");
    assert_eq!(session.machine().hardware().pause_entries().len(), 2);
    give(&mut session, "1");
    assert!(session.machine().hardware().pause_entries().is_empty());
}

#[test]
fn entries_beyond_the_menus_room_are_left_out_and_logged_once() {
    let flood = |ctx: &mut Context| {
        (0..9).for_each(|n| _ = ctx.pause_entry(&format!("{n}\n{}", "é".repeat(999))))
    };
    let mut session = Session::new(scripted(flood), PowerOn::default());
    give(&mut session, "3");
    assert_eq!(session.machine().hardware().pause_entries().len(), recre8::host::MAX_PAUSE_ENTRIES);
    let log = logged(&mut session);
    assert!(matches!(&log[..], [line] if line.contains("room for 6")), "{log:?}");
}
