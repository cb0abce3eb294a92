use std::collections::BTreeSet;

use recre8::Button;
use recre8_machine::Input;
use recre8_machine::devices::{Action, Bindings, Devices, Key, Layout, Pad, PadEvent};
use recre8_machine::shell::{Controls, Hotkey};

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

fn devices() -> Devices {
    Devices::new(Bindings::default(), Layout::default())
}

/// Sends events such as `+z -z`, then ticks.
fn tick(keyboard: &mut Devices, events: &str) -> Controls {
    for event in events.split_whitespace() {
        keyboard.set_key(key(&event[1..]), event.starts_with('+'));
    }
    keyboard.tick().to_controls()
}

/// Whether player 1's A is down at each tick, as `#` or `.`.
fn button_a(ticks: &[&str]) -> String {
    let mut keyboard = devices();
    let down = |events: &&str| tick(&mut keyboard, events).input == Button::A.into();
    ticks.iter().map(down).map(|down| if down { '#' } else { '.' }).collect()
}

#[test]
fn a_tap_shorter_than_a_tick_is_down_for_one_tick() {
    assert_eq!(button_a(&["", "+z -z", "", ""]), ".#..");
}

#[test]
fn two_quick_taps_are_two_presses() {
    assert_eq!(button_a(&["+z -z", "+z -z", "", "", ""]), "#.#..");
}

#[test]
fn taps_made_during_a_stall_do_not_play_on_for_long() {
    assert_eq!(button_a(&[&"+z -z ".repeat(500), "", "", "", "", ""]), "#.#...");
}

#[test]
fn the_systems_repeat_does_not_make_a_held_key_flicker() {
    assert_eq!(button_a(&["+z", "+z +z", "", "+z", "-z", ""]), "####..");
}

#[test]
fn losing_focus_releases_every_key() {
    let mut keyboard = devices();
    assert_ne!(tick(&mut keyboard, "+left +g +escape +left_alt"), Controls::default());
    keyboard.release_keys();
    assert_eq!(tick(&mut keyboard, ""), Controls::default());
    assert_eq!(tick(&mut keyboard, "+enter"), Hotkey::Start.into(), "Alt is released too");
}

#[test]
fn two_players_share_the_keyboard() {
    let controls = tick(&mut devices(), "+left +v +e +g");
    let first = Input::player(1, Button::Left | Button::Y);
    assert_eq!(controls.input, first | Input::player(2, Button::Up | Button::A));
}

#[test]
fn an_action_is_down_while_any_of_its_keys_is() {
    let mut keyboard = devices();
    tick(&mut keyboard, "+escape +p");
    assert_eq!(tick(&mut keyboard, "-escape"), Hotkey::Pause.into());
    assert_eq!(tick(&mut keyboard, "-p"), Controls::default());
}

#[test]
fn alt_and_enter_is_fullscreen_and_never_start() {
    let mut keyboard = devices();
    assert_eq!(tick(&mut keyboard, "+right_alt +enter"), Hotkey::Fullscreen.into());
    assert_eq!(tick(&mut keyboard, "-right_alt +enter"), Hotkey::Fullscreen.into());
    assert_eq!(tick(&mut keyboard, "-enter"), Controls::default());
    assert_eq!(tick(&mut keyboard, "+enter"), Hotkey::Start.into());
}

#[test]
fn every_key_is_found_by_its_name_and_by_its_label() {
    for key in Key::all() {
        assert_eq!([key.name, key.label].map(Key::named), [Some(key); 2]);
    }
    assert_eq!(Key::all().collect::<BTreeSet<_>>().len(), Key::all().count());
}

#[test]
fn every_button_of_two_players_and_every_hotkey_has_a_default_key_of_its_own() {
    let map = Bindings::default();
    let bound: BTreeSet<_> = Key::all().filter_map(|key| map.action(key)).collect();
    let buttons = [1, 2].map(|player| Button::ALL.map(|button| Action::Player(player, button)));
    let hotkeys = Hotkey::ALL.iter().copied().map(Action::Console);
    assert_eq!(bound, buttons.into_iter().flatten().chain(hotkeys).collect());
}

#[test]
fn space_is_button_a_too() {
    assert_eq!(button_a(&["+space", "-space"]), "#.");
}

#[test]
fn only_a_key_that_does_nothing_asks_for_a_hint() {
    let is_stray = |names: &str| {
        let mut devices = devices();
        for name in names.split(' ') {
            devices.set_key(key(name), true);
        }
        let ticks = [devices.tick(), devices.tick()].map(|controls| controls.has_stray_press);
        assert!(!ticks[1]);
        ticks[0]
    };
    assert!(is_stray("a") && is_stray("left_shift a"));
    assert!(
        !is_stray("z") && !is_stray("f6") && !is_stray("left_shift") && !is_stray("left_ctrl a")
    );
}

#[test]
fn a_key_is_named_as_the_players_layout_prints_it() {
    let labels =
        |layout: &Layout| ["z", "x", "c", "v"].map(|name| layout.label(key(name))).concat();
    let guesses = ["en-GB", "de_DE.UTF-8", "fr", "fr-CA", "fr-CH", "ru"].map(Layout::for_language);
    assert_eq!(guesses.each_ref().map(labels), ["ZXCV", "YXCV", "WXCV", "ZXCV", "YXCV", "ZXCV"]);

    let mut dvorak = Layout::for_language("de");
    dvorak.learn(key("x"), 'q');
    assert_eq!(labels(&dvorak), ";QJK", "one key corrects the guess");
    let mut russian = Layout::default();
    russian.learn(key("z"), 'я');
    assert_eq!(labels(&russian), "ZXCV");
}

#[test]
fn the_help_follows_the_device_that_each_player_used_last() {
    let mut devices = devices();
    let names = |devices: &mut Devices| {
        let help = devices.take_changed_help()?;
        Some(help.players.iter().map(|keys| keys[4..].concat()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(names(&mut devices).unwrap(), "ZXCV GHJK");
    assert_eq!(names(&mut devices), None);

    let nintendo = Pad { id: 0, model: 0, vendor: Some(0x057e) };
    devices.pad_event(nintendo, PadEvent::Connected);
    assert_eq!(names(&mut devices).unwrap(), "ZXCV GHJK", "a pad that lies idle changes nothing");
    devices.pad_event(nintendo, PadEvent::Button(Button::A, true));
    assert_eq!(names(&mut devices).unwrap(), "BAYX GHJK");
    devices.set_touches(Button::A.into());
    assert_eq!(names(&mut devices).unwrap(), "ⒶⒷⓍⓎ GHJK");
    devices.set_key(key("left"), true);
    assert_eq!(names(&mut devices).unwrap(), "ZXCV GHJK");
}
