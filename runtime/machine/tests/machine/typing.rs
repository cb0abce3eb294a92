//! Typed text, from a platform's events to a cart.

use recre8::{Button, Context};
use recre8_machine::devices::{Bindings, Devices, Key, Layout};
use recre8_machine::shell::{Controls, Hotkey, Session};
use recre8_machine::{Input, PowerOn, TickInput};

use crate::support::{give, logged, scripted};

fn typing_devices() -> Devices {
    let mut devices = Devices::new(Bindings::default(), Layout::default());
    devices.set_typing(true);
    devices
}

fn press(devices: &mut Devices, key: &str, text: &str) {
    devices.set_key(Key::named(key).unwrap(), true);
    devices.type_text(text);
}

#[test]
fn keys_that_type_are_neither_buttons_nor_hotkeys_and_the_rest_still_are() {
    let mut devices = typing_devices();
    for (key, text) in [
        ("z", "é"),
        ("space", " "),
        ("p", "p"),
        ("comma", ","),
        ("backspace", "\u{8}"),
        ("enter", "\r"),
    ] {
        press(&mut devices, key, text);
    }
    press(&mut devices, "left", "");
    press(&mut devices, "escape", "\u{1b}");
    let controls = devices.tick();
    assert_eq!(controls.input.text(), "é p,\u{8}\n");
    assert_eq!(
        controls.to_controls(),
        Controls { input: Button::Left.into(), ..Hotkey::Pause.into() }
    );
    assert!(!controls.has_stray_press);
}

#[test]
fn the_keys_that_start_and_end_typing_keep_their_meaning_while_they_are_held() {
    let mut devices = Devices::new(Bindings::default(), Layout::default());
    press(&mut devices, "z", "z");
    devices.set_typing(true);
    press(&mut devices, "z", "z");
    assert_eq!(devices.tick().input, Input::from(Button::A).into());

    press(&mut devices, "enter", "\r");
    assert_eq!(devices.tick().input.text(), "\n");
    devices.set_typing(false);
    press(&mut devices, "enter", "\r");
    assert!(!devices.tick().hotkeys.contains(Hotkey::Start));
}

#[test]
fn a_long_paste_is_spread_over_ticks_with_no_letter_cut() {
    let (mut devices, text) = (typing_devices(), "Ж€".repeat(200));
    devices.type_text(&text);
    let ticks: Vec<TickInput> = (0..9).map(|_| devices.tick().input).collect();
    assert_eq!(ticks.iter().map(TickInput::text).collect::<String>(), text);
}

fn types_while_a_is_held(ctx: &mut Context) {
    ctx.set_typing(ctx.is_down(Button::A));
    ctx.log(ctx.typed());
}

#[test]
fn a_cart_gets_text_only_while_typing_is_on() {
    let replay = "1 type \"x\"\n1 a type \"Zoë\"\n1 a".parse().unwrap();
    let mut session = Session::playing(scripted(types_while_a_is_held), replay);
    give(&mut session, "3");
    assert_eq!(logged(&mut session), ["", "Zoë", ""]);
}

#[test]
fn keys_are_the_consoles_again_while_it_is_paused_or_frozen() {
    for hotkey in [Hotkey::Pause, Hotkey::Freeze] {
        let mut session = Session::new(scripted(types_while_a_is_held), PowerOn::default());
        give(&mut session, "1 a");
        assert!(session.input_mode().is_typing);
        session.tick(hotkey.into());
        assert!(!session.input_mode().is_typing);
    }
}
