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
fn the_error_screen_stays_through_mashed_buttons_then_resets() {
    let mut session = session(crashes_on_b);
    tap(&mut session, Input::from(Button::B));
    (0..25).for_each(|_| tap(&mut session, Input::from(Button::A)));
    assert_eq!(session.picture().rgb().next(), Some(recre8::DisplayColor::from(Color::RED).rgb()));
    (0..10).for_each(|_| tap(&mut session, Input::from(Button::A)));
    assert_eq!(session.machine().crash(), None);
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
