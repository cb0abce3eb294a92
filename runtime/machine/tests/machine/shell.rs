use recre8::{Button, Color, Context};
use recre8_machine::shell::*;
use recre8_machine::{Input, Picture, PowerOn};

use crate::support::scripted;

fn session(update: fn(&mut Context)) -> Session {
    Session::new(scripted(update), PowerOn::default())
}

fn tap(session: &mut Session, controls: impl Into<Controls>) {
    session.tick(controls.into());
    session.tick(Controls::default());
}

fn choose(session: &mut Session, row: usize) {
    tap(session, Hotkey::Pause);
    (0..row).for_each(|_| tap(session, Input::from(Button::Down)));
    session.tick(Input::from(Button::A).into());
}

fn crashes_on_b(ctx: &mut Context) {
    assert!(!ctx.is_down(Button::B), "boom");
}

#[test]
fn the_cart_stands_still_under_the_menu_and_its_own_screen_is_untouched() {
    let mut session = session(|_| {});
    session.tick(Controls::default());
    let before = session.picture();
    tap(&mut session, Hotkey::Start);
    assert_eq!((session.machine().frame(), session.machine().picture()), (1, before.clone()));
    assert_ne!(session.picture(), before);
    session.tick(Hotkey::Pause.into());
    assert_eq!(session.picture(), before);
}

#[test]
fn the_press_that_closes_the_menu_never_reaches_the_cart() {
    let mut session = session(|_| {});
    choose(&mut session, 0);
    for input in [Button::A.into(), Input::NONE, Button::A.into()] {
        session.tick(input.into());
    }
    assert_eq!(session.recording().inputs, [Input::NONE, Input::NONE, Button::A.into()]);
}

#[test]
fn the_menu_resets_shows_the_controls_and_quits() {
    let mut session = session(|_| {});
    tap(&mut session, Input::from(Button::X));
    choose(&mut session, 1);
    assert_eq!((session.machine().frame(), session.recording().inputs.len()), (0, 0));

    choose(&mut session, 2);
    let controls = session.picture();
    tap(&mut session, Hotkey::Pause);
    assert_ne!(session.picture(), controls);
    tap(&mut session, Hotkey::Pause);

    choose(&mut session, 3);
    assert_eq!(session.take_events().last(), Some(&Event::Quit));
}

#[test]
fn a_recording_holds_the_tick_that_crashed_and_repeats_the_crash() {
    let mut first = session(crashes_on_b);
    tap(&mut first, Input::from(Button::A));
    tap(&mut first, Input::from(Button::B));
    let mut again = Session::playing(scripted(crashes_on_b), first.recording().clone());
    (0..9).for_each(|_| again.advance(Input::NONE));
    assert_eq!(again.machine().crash().unwrap().frame, 3);
    assert_eq!(again.take_events(), first.take_events());
}

#[test]
fn the_error_screen_stays_until_the_player_stops_tapping_and_a_reset_hands_over_the_recording() {
    let mut session = session(crashes_on_b);
    tap(&mut session, Input::from(Button::B));
    for _ in 0..100 {
        tap(&mut session, Input::from(Button::A));
        (0..10).for_each(|_| session.tick(Controls::default()));
    }
    assert_eq!(session.picture().rgb().next(), Some(recre8::DisplayColor::from(Color::RED).rgb()));

    (0..60).for_each(|_| session.tick(Controls::default()));
    tap(&mut session, Input::from(Button::A));
    assert_eq!(session.machine().crash(), None);
    let ended = session.take_events().into_iter().find_map(|event| match event {
        Event::Reset(ended) => Some(ended.inputs),
        _ => None,
    });
    assert_eq!(ended.unwrap(), [Button::B.into()]);
}

#[test]
fn what_was_saved_before_a_rewind_outlasts_saving_something_else() {
    let mut session = session(|ctx| {
        for (button, name) in [(Button::A, "first"), (Button::B, "second")] {
            if ctx.is_down(button) {
                ctx.save(name, &1);
            }
        }
    });
    tap(&mut session, Input::from(Button::A));
    assert!(session.take_changed_save().is_some() && session.take_changed_save().is_none());
    (0..5).for_each(|_| session.tick(Hotkey::Rewind.into()));
    assert_eq!(session.machine().hardware().save(), b"");
    tap(&mut session, Input::from(Button::B));
    assert_eq!(session.take_changed_save().unwrap(), b"version 1\n\"first\"\t1\n\"second\"\t1\n");
}

#[test]
fn a_crash_that_uses_up_a_catch_ups_time_is_still_reported() {
    let mut session = session(|_| {});
    (0..3).for_each(|_| tap(&mut session, Input::from(Button::B)));
    session.reload(scripted(crashes_on_b));
    (0..3).for_each(|_| session.tick_while(Controls::default(), || false));
    let crashes =
        session.take_events().into_iter().filter(|event| matches!(event, Event::Crashed(_)));
    assert_eq!(crashes.count(), 1);
}

#[test]
fn a_hash_before_the_first_tick_is_checked() {
    let replay = "hash 0123456789abcdef\n1".parse().unwrap();
    let events = Session::playing(scripted(|_| {}), replay).take_events();
    assert!(
        matches!(events[..], [Event::Diverged(divergence)] if divergence.frame == 0),
        "{events:?}"
    );
}

#[test]
fn a_flood_of_log_lines_is_cut_down_and_said_to_be() {
    let mut session = session(|ctx| (0..500).for_each(|_| ctx.log("x".repeat(200))));
    (0..600).for_each(|_| session.tick(Controls::default()));
    let lines: Vec<String> = (session.take_events().into_iter())
        .filter_map(|event| if let Event::Logged(line) = event { Some(line) } else { None })
        .collect();
    assert!((1 << 19..2 << 20).contains(&lines.concat().len()), "{} bytes", lines.concat().len());
    assert!(lines.iter().any(|line| line.contains("log")));
}

#[test]
fn the_launcher_wraps_round_and_plays_what_it_shows() {
    let entry =
        LauncherEntry { title: "t".repeat(999), about: String::new(), picture: Picture::default() };
    let mut launcher = Launcher::new(vec![entry; 3], KeyHelp::default());
    assert_eq!(launcher.tick(Input::player(2, Button::Left).into()), None);
    assert_ne!(launcher.picture(), Picture::default());
    assert_eq!(launcher.tick(Hotkey::Start.into()), Some(LauncherChoice::Play(2)));
    launcher.resume(Input::from(Button::A).into());
    assert_eq!(launcher.tick(Input::from(Button::A).into()), None);
}
