//! The pointer, from a platform's events to a cart and to the console's menus.

use proptest::prelude::*;
use recre8::pointer::Click;
use recre8::{Cart, Color, Context, Game, Graphics, Rect};
use recre8_machine::devices::{Bindings, Devices, Layout};
use recre8_machine::replay::{MAX_FILE_BYTES, Replay};
use recre8_machine::shell::*;
use recre8_machine::{Native, Picture, Pointer, PointerButton, PowerOn, TickInput};

use crate::support::{give, logged, pointed, recorded, scripted, seeded};

fn devices() -> Devices {
    Devices::new(Bindings::default(), Layout::default())
}

/// Sends events such as `3,4 + - leave ^0.5`, with a tick at each `|`. Gives the ticks as a replay has them.
fn ticks_of(events: &str) -> String {
    let (mut devices, mut replay) = (devices(), Replay::default());
    for event in events.split_whitespace() {
        match (event, event.split_once(',')) {
            ("|", _) => replay.push(&devices.tick().input),
            ("+" | "-", _) => devices.mouse.set_button(PointerButton::Left, event == "+"),
            ("leave", _) => devices.mouse.leave(),
            ("blur", _) => devices.release_keys(),
            (_, Some((x, y))) => devices.mouse.move_to(x.parse().unwrap(), y.parse().unwrap()),
            _ => devices.mouse.scroll(event[1..].parse().unwrap()),
        }
    }
    replay.to_string().lines().skip(2).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_click_shorter_than_a_tick_is_seen_where_it_was_made() {
    assert_eq!(ticks_of("3.9,4 + - 90,90 | | |"), "1 at 3,4 click, 1, 1 at 90,90");
}

#[test]
fn a_finger_has_a_place_until_the_tick_after_it_lifts() {
    assert_eq!(ticks_of("5,5 + | 6,6 - leave | |"), "1 at 5,5 click, 1 at 6,6, 1 away");
}

#[test]
fn a_drag_that_leaves_goes_along_the_edge_and_ends_there() {
    let events = "5,5 + | -20,60 leave | 300,-0.5 | - | |";
    assert_eq!(ticks_of(events), "1 at 5,5 click, 1 at 0,60 click, 1 at 127,0 click, 1, 1 away");
    assert_eq!(ticks_of("5,5 + | blur | |"), "1 at 5,5 click, 2");
}

#[test]
fn a_press_or_a_turn_beside_the_screen_is_nothing() {
    assert_eq!(ticks_of("-0.5,9 + ^1 | 9,9 | - |"), "1, 2 at 9,9");
}

#[test]
fn the_wheel_gives_a_notch_a_tick_and_parts_of_one_add_up() {
    assert_eq!(ticks_of("1,1 ^2 | | | ^-0.5 | ^-0.5 | |"), "2 at 1,1 wheel_up, 2, 1 wheel_down, 1");
    assert_eq!(ticks_of("1,1 ^500 | | | | | |"), "4 at 1,1 wheel_up, 2");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_button_sticks_and_every_change_has_a_place(events: Vec<(u8, i8, i8)>) {
        let (mut devices, mut seen) = (devices(), vec![Pointer::default()]);
        for (kind, x, y) in events {
            match kind % 8 {
                0 => seen.push(devices.tick().input.pointer),
                1 => devices.mouse.leave(),
                2 | 3 => devices.mouse.move_to(x.into(), y.into()),
                _ => devices.mouse.set_button(PointerButton::ALL[usize::from(kind / 8 % 3)], x > 0),
            }
        }
        devices.release_keys();
        seen.extend((0..9).map(|_| devices.tick().input.pointer));
        prop_assert_eq!(seen.last().unwrap().held().count(), 0);
        for pair in seen.windows(2).filter(|pair| !pair[0].held().eq(pair[1].held())) {
            prop_assert!(pair[1].pos().is_some());
        }
    }
}

fn log_pointer(ctx: &mut Context) {
    let pointer = ctx.pointer();
    let flags = [
        pointer.just_pressed(Click::Right),
        pointer.is_down(Click::Right),
        pointer.just_released(Click::Right),
    ];
    let place = pointer.pos().map(|at| (at.x as i32, at.y as i32));
    ctx.log(format_args!("{place:?} {:?} {}", flags.map(u8::from), pointer.wheel()));
}

#[test]
fn a_cart_sees_places_presses_releases_and_the_wheel() {
    let mut session = Session::new(pointed(log_pointer), PowerOn::default());
    give(&mut session, "1\n2 at 127,3 right_click\n1 wheel_down");
    let expected = [
        "None [0, 0, 0] 0",
        "Some((127, 3)) [1, 1, 0] 0",
        "Some((127, 3)) [0, 1, 0] 0",
        "Some((127, 3)) [0, 0, 1] -1",
    ];
    assert_eq!(logged(&mut session), expected);
}

#[test]
fn only_a_fresh_left_press_inside_an_area_clicks_it() {
    let update = |ctx: &mut Context| {
        ctx.log(u8::from(ctx.pointer().just_clicked(Rect::new(10.0, 10.0, 5.0, 5.0))));
    };
    let mut session = Session::new(pointed(update), PowerOn::default());
    give(&mut session, "1 at 15,10 click\n1 at 14,10 click\n1 right_click\n2 click");
    assert_eq!(logged(&mut session).concat(), "00010");
}

#[test]
fn drawing_sees_the_pointer_of_its_own_tick() {
    #[derive(Clone)]
    struct Trail;
    impl Game for Trail {
        const POINTER: bool = true;

        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, gfx: &mut Graphics) {
            let pointer = gfx.pointer();
            if let Some(at) = pointer.pos() {
                gfx.set_pixel(at.x, at.y, Color::new(1 + u8::from(pointer.is_down(Click::Left))));
            }
        }
    }
    let mut session =
        Session::new(Box::new(Native::new(|| Cart::cloneable(Trail))), PowerOn::default());
    give(&mut session, "1\n1 at 1,0\n1 at 3,0 click");
    assert_eq!(session.machine().hardware().pixels()[..4], [0, 1, 0, 2]);
}

#[test]
fn a_cart_that_asks_for_neither_sees_and_records_no_pointer_and_no_text() {
    let ticks = "1 at 1,2 right_click type \"a\" left";
    let mut session = Session::new(scripted(log_pointer), PowerOn::default());
    give(&mut session, ticks);
    assert_eq!(session.recording().to_string(), "version 1\nseed 0\n1 left\n");

    let mut playing = Session::playing(scripted(log_pointer), ticks.parse().unwrap());
    give(&mut playing, "1");
    assert_eq!(logged(&mut playing), ["None [0, 0, 0] 0"]);
}

#[test]
fn a_click_that_is_held_at_a_checkpoint_is_no_fresh_press_after_it() {
    let update = |ctx: &mut Context| {
        let _: Option<u8> = ctx.resumed();
        if ctx.pointer().just_pressed(Click::Left) {
            ctx.checkpoint(&1);
            ctx.log("pressed");
        }
    };
    let mut session = Session::new(pointed(update), PowerOn::default());
    give(&mut session, "1\n3 at 8,9 click");
    let text = session.play_since_checkpoint().to_string();
    assert!(text.ends_with("held at 8,9 click\n2 at 8,9 click\n"), "{text}");
    let mut again = Session::playing(pointed(update), text.parse().unwrap());
    give(&mut again, "2");
    assert_eq!(logged(&mut again), [""; 0]);
}

#[test]
fn slow_motion_keeps_a_click_where_it_was_made() {
    let mut session = Session::new(pointed(|_| {}), PowerOn::default());
    for controls in
        [Hotkey::Slow.into(), Controls::default(), Hotkey::Slow.into(), Controls::default()]
    {
        session.tick(controls);
    }
    give(&mut session, "1 at 1,1 click\n7 at 50,50");
    assert!(recorded(&session).ends_with("1 at 1,1 click, 1 at 50,50"), "{}", recorded(&session));
}

#[test]
fn an_hour_of_a_moving_pointer_takes_a_small_part_of_a_replay() {
    let mut replay = Replay::default();
    for tick in 0..60 * 60 * 60 {
        let mut input = TickInput::default();
        input.pointer = Pointer::at(100 + tick % 27, 100 + tick % 23).holding(PointerButton::Left);
        replay.push(&input);
    }
    let text = replay.to_string();
    assert!((text.len() as u64) < MAX_FILE_BYTES / 10, "{} bytes", text.len());
    assert!(text.parse() == Ok(replay));
}

#[test]
fn the_new_words_forgive_case_spacing_and_curly_quotes() {
    let plain: Replay = "1 at 3,4 right_click menu \"Go\" type \"Zoë #\"".parse().unwrap();
    for text in [
        "1\tAT 3 , 4  Right-Click TYPE\"Zoë #\"MENU \"Go\"\r\n",
        "1 type “Zoë #” menu „Go“ at 3,\u{a0}4 right_click # “x",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&plain), "{text}");
    }
    for (text, advice) in [
        ("1 at 128,0", "0,0 to 127,127"),
        ("1 type Zoë", "in quotes"),
        ("1 retype \"a\"", "after `type` or `menu`"),
        ("1 type \"a", "not closed"),
        ("1 menu \"a\" menu \"b\"", "line of its own"),
        ("1 clik", "`click`"),
    ] {
        let error = text.parse::<Replay>().unwrap_err().to_string();
        assert!(error.contains(advice), "{text}: {error}");
    }
}

#[test]
fn the_pause_menu_follows_the_pointer_but_one_at_rest_leaves_the_keys_alone() {
    let mut session = Session::new(scripted(|_| {}), PowerOn::default());
    session.pause();
    let first = session.picture();
    give(&mut session, "1 at 64,64");
    assert_ne!(session.picture(), first);
    give(&mut session, "1 at 64,64 up\n1");
    assert_eq!(session.picture(), first);
    give(&mut session, "1 at 64,84 click");
    assert_eq!(session.take_events(), [Event::Quit]);
}

#[test]
fn a_click_beside_the_menu_closes_it_and_never_reaches_the_cart() {
    let mut session = Session::new(pointed(|_| {}), PowerOn::default());
    session.pause();
    give(&mut session, "3 at 2,2 click\n1\n1 click");
    assert_eq!(recorded(&session), "3 at 2,2, 1 click");
}

#[test]
fn a_player_with_only_a_mouse_can_reach_the_menu_and_reset_after_a_crash() {
    let mut session = Session::new(scripted(|ctx| assert!(ctx.frame() < 9)), PowerOn::default());
    give(&mut session, "1 at 64,124 click\n1");
    assert_ne!(session.picture(), session.machine().picture(), "a click brings up the hint");
    assert!(!session.input_mode().uses_pointer);
    give(&mut session, "1 at 64,124 click\n1");
    assert!(session.input_mode().uses_pointer, "a click on the hint opens the menu");

    give(&mut session, "1 at 64,54 click\n99");
    assert!(session.machine().crash().is_some());
    give(&mut session, "1 at 10,122 click");
    assert_eq!(session.machine().crash(), None);
}

#[test]
fn the_launcher_is_turned_played_and_left_by_clicks() {
    let entry =
        LauncherEntry { title: "t".into(), about: String::new(), picture: Picture::default() };
    let mut launcher = Launcher::new(vec![entry; 5], KeyHelp::default());
    let mut give = |ticks: &str| {
        let ticks = ticks.parse::<Replay>().unwrap().ticks().collect::<Vec<_>>();
        let choices = ticks.into_iter().filter_map(|input| {
            let mut controls = TickControls::default();
            controls.input = input;
            launcher.tick_with(&controls)
        });
        choices.collect::<Vec<_>>()
    };
    assert_eq!(
        give("1 at 120,103 click\n1\n2 wheel_down\n9 at 60,50 click\n1"),
        [LauncherChoice::Play(3)]
    );
    assert_eq!(give("1 at 5,103 click\n1\n1 at 60,103 click\n1"), [LauncherChoice::Play(2)]);
    assert_eq!(give("1 at 85,122 click"), [LauncherChoice::Quit]);
}
