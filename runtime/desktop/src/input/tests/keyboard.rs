use std::collections::BTreeSet;

use recre8::Button;
use recre8_machine::Input;
use recre8_machine::shell::{Controls, Hotkey};
use winit::keyboard::KeyCode;

use super::key;
use crate::input::{Action, Key, KeyMap, Keyboard};

/// Sends events such as `+z -z`, then ticks.
fn tick(keyboard: &mut Keyboard, events: &str) -> Controls {
    for event in events.split_whitespace() {
        keyboard.set(key(&event[1..]), event.starts_with('+'));
    }
    let mut controls = Controls::default();
    keyboard.tick(&mut controls);
    controls
}

/// Whether player 1's A is down at each tick, as `#` or `.`.
fn button_a(ticks: &[&str]) -> String {
    let mut keyboard = Keyboard::new(KeyMap::default());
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
    let mut keyboard = Keyboard::new(KeyMap::default());
    assert_ne!(tick(&mut keyboard, "+left +g +escape +left_alt"), Controls::default());
    keyboard.release_all();
    assert_eq!(tick(&mut keyboard, ""), Controls::default());
    assert_eq!(tick(&mut keyboard, "+enter"), Hotkey::Start.into(), "Alt is released too");
}

#[test]
fn two_players_share_the_keyboard() {
    let controls = tick(&mut Keyboard::new(KeyMap::default()), "+left +v +e +g");
    let first = Input::player(1, Button::Left | Button::Y);
    assert_eq!(controls.input, first | Input::player(2, Button::Up | Button::A));
}

#[test]
fn an_action_is_down_while_any_of_its_keys_is() {
    let mut keyboard = Keyboard::new(KeyMap::default());
    tick(&mut keyboard, "+escape +p");
    assert_eq!(tick(&mut keyboard, "-escape"), Hotkey::Pause.into());
    assert_eq!(tick(&mut keyboard, "-p"), Controls::default());
}

#[test]
fn alt_and_enter_is_fullscreen_and_never_start() {
    let mut keyboard = Keyboard::new(KeyMap::default());
    assert_eq!(tick(&mut keyboard, "+right_alt +enter"), Hotkey::Fullscreen.into());
    assert_eq!(tick(&mut keyboard, "-right_alt +enter"), Hotkey::Fullscreen.into());
    assert_eq!(tick(&mut keyboard, "-enter"), Controls::default());
    assert_eq!(tick(&mut keyboard, "+enter"), Hotkey::Start.into());
}

#[test]
fn the_key_left_of_x_is_button_a_on_qwertz_and_azerty() {
    let a = Some(Action::Player(1, Button::A));
    let mut map = KeyMap::default();
    assert_eq!(map.action(Key::from_winit(KeyCode::KeyZ).unwrap()), a);
    map.add_layout_aliases();
    for letter in [minifb::Key::Z, minifb::Key::Y, minifb::Key::W] {
        assert_eq!(map.action(Key::from_minifb(letter).unwrap()), a, "{letter:?}");
    }
}

#[test]
fn an_alias_never_takes_a_key_that_is_bound() {
    let mut map = KeyMap::default();
    map.bind(Action::Player(2, Button::Up), &[key("w")]);
    map.add_layout_aliases();
    assert_eq!(map.action(key("w")), Some(Action::Player(2, Button::Up)));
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
    let map = KeyMap::default();
    let bound: BTreeSet<_> = Key::all().filter_map(|key| map.action(key)).collect();
    let buttons = [1, 2].map(|player| Button::ALL.map(|button| Action::Player(player, button)));
    let hotkeys = Hotkey::ALL.iter().copied().map(Action::Console);
    assert_eq!(bound, buttons.into_iter().flatten().chain(hotkeys).collect());
}
