//! The page's requests about keys, pads, the mouse, fingers and the clock. What a request "takes" is the parts
//! that the page has added for it, as [`bridge`](crate::bridge) describes.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use recre8::Button::{self, A, B, Down, Left, Right, Up, X, Y};
use recre8::Buttons;
use recre8_machine::PointerButton;
use recre8_machine::devices::{
    Action, Bindings, Clock, Devices, Key, Layout, Pad, PadAxis, PadEvent,
};
use recre8_machine::shell::Hotkey;

use crate::bridge::{report, take_texts};
use crate::wire;

/// The page acts on these itself, during the key's event, since only then may it go fullscreen.
const PAGE_HOTKEYS: [Hotkey; 4] =
    [Hotkey::Mute, Hotkey::VolumeDown, Hotkey::VolumeUp, Hotkey::Fullscreen];
/// With their numbers in a browser's standard mapping.
const PAD_BUTTONS: [(u32, Button); 8] =
    [(0, A), (1, B), (2, X), (3, Y), (12, Up), (13, Down), (14, Left), (15, Right)];
const PAD_SELECT: u32 = 8;
const PAD_START: u32 = 9;

struct Input {
    devices: Devices,
    clock: Clock,
    /// When the clock was first asked, in the page's milliseconds.
    start: Option<f64>,
}

thread_local! {
    static INPUT: RefCell<Input> = RefCell::new(Input::new(Layout::default()));
}

impl Input {
    fn new(layout: Layout) -> Self {
        Self { devices: Devices::new(bindings(), layout), clock: Clock::default(), start: None }
    }
}

/// A page has no keys for time or for files, and leaves F11 to the browser.
fn bindings() -> Bindings {
    let mut bindings = Bindings::default();
    bindings.keep_hotkeys(&[
        Hotkey::Pause,
        Hotkey::Start,
        Hotkey::Mute,
        Hotkey::VolumeDown,
        Hotkey::VolumeUp,
    ]);
    bindings
}

fn with_devices<T>(act: impl FnOnce(&mut Devices) -> T) -> T {
    INPUT.with_borrow_mut(|input| act(&mut input.devices))
}

/// Takes the player's language, to guess their layout from.
#[unsafe(no_mangle)]
extern "C" fn open_devices() {
    let [language] = take_texts();
    INPUT.set(Input::new(Layout::for_language(&language)));
}

/// Takes a key's code, and what it types.
#[unsafe(no_mangle)]
extern "C" fn learn_key() {
    let [code, sign] = take_texts();
    if let (Some(key), Ok(sign)) = (Key::from_code(&code), sign.parse()) {
        with_devices(|devices| devices.learn_key(key, sign));
    }
}

/// Takes a key's code. Returns whether the key does anything.
#[unsafe(no_mangle)]
extern "C" fn set_key(down: bool, is_repeat: bool) -> bool {
    let [code] = take_texts();
    let Some(key) = Key::from_code(&code) else { return false };
    // A repeat takes up again a button that was let go for the player, but is never a new command.
    let bound = with_devices(|devices| devices.bindings().action(key));
    let types = key.types() && with_devices(|devices| devices.is_typing());
    if is_repeat && !types && !matches!(bound, Some(Action::Player(..))) {
        return bound.is_some();
    }
    let action = with_devices(|devices| devices.set_key(key, down));
    if let Some(Action::Console(hotkey)) = action.filter(|_| down && !is_repeat)
        && PAGE_HOTKEYS.contains(&hotkey)
    {
        report(hotkey.name(), []);
    }
    action.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn release_keys() {
    with_devices(Devices::release_keys);
}

#[unsafe(no_mangle)]
extern "C" fn forget_taps() {
    with_devices(Devices::forget_taps);
}

#[unsafe(no_mangle)]
extern "C" fn set_typing(is_on: bool) {
    with_devices(|devices| devices.set_typing(is_on));
}

/// Takes text.
#[unsafe(no_mangle)]
extern "C" fn type_text() {
    let [text] = take_texts();
    with_devices(|devices| devices.type_text(&text));
}

/// The place is in the screen's pixels. `changed` and `held` have bits as a browser's `buttons` does.
#[unsafe(no_mangle)]
extern "C" fn set_pointer(x: f64, y: f64, changed: u32, held: u32) {
    with_devices(|devices| {
        devices.mouse.move_to(x, y);
        for (bit, button) in
            [(1, PointerButton::Left), (2, PointerButton::Right), (4, PointerButton::Middle)]
        {
            if changed & bit != 0 {
                devices.mouse.set_button(button, held & bit != 0);
            }
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn remove_pointer() {
    with_devices(|devices| {
        devices.mouse.release_all();
        devices.mouse.leave();
    });
}

#[unsafe(no_mangle)]
extern "C" fn scroll(notches: f32) {
    with_devices(|devices| devices.mouse.scroll(notches));
}

#[unsafe(no_mangle)]
extern "C" fn tap_pause() {
    with_devices(|devices| devices.tap(Hotkey::Pause));
}

/// Takes the names of the buttons that fingers hold, between spaces.
#[unsafe(no_mangle)]
extern "C" fn set_touches() {
    let [names] = take_texts();
    let mut held = Buttons::NONE;
    for button in Button::ALL {
        held.set(button, names.split(' ').any(|name| name == button.name()));
    }
    with_devices(|devices| devices.set_touches(held));
}

/// Takes a pad's name. `pressed` has a bit for each of its buttons.
#[unsafe(no_mangle)]
extern "C" fn set_pad(id: usize, pressed: u32, x: f32, y: f32, hat_x: f32, hat_y: f32) {
    let (pad, is_down) = (take_pad(id), |number: u32| pressed >> number & 1 != 0);
    let buttons = PAD_BUTTONS.map(|(number, button)| PadEvent::Button(button, is_down(number)));
    let others = [
        PadEvent::Select(is_down(PAD_SELECT)),
        PadEvent::Start(is_down(PAD_START)),
        PadEvent::Lean(PadAxis::StickX, x),
        PadEvent::Lean(PadAxis::StickY, y),
        PadEvent::Lean(PadAxis::HatX, hat_x),
        PadEvent::Lean(PadAxis::HatY, hat_y),
    ];
    with_devices(|devices| {
        for event in buttons.into_iter().chain(others) {
            devices.pad_event(pad, event);
        }
    });
}

/// Takes a pad's name.
#[unsafe(no_mangle)]
extern "C" fn plug_pad(id: usize, is_in: bool) {
    let pad = take_pad(id);
    let event = if is_in { PadEvent::Connected } else { PadEvent::Disconnected };
    with_devices(|devices| devices.pad_event(pad, event));
}

/// Chromium's names have `Vendor: 054c` in them, and Firefox's start with `054c-`.
fn take_pad(id: usize) -> Pad {
    let [name] = take_texts();
    let digits =
        name.split_once("Vendor: ").map_or(&*name, |(_, rest)| rest).split([' ', '-']).next();
    let vendor = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok());
    Pad { id, model: BuildHasherDefault::<DefaultHasher>::new().hash_one(&name).into(), vendor }
}

/// Owes no ticks for the time until `take_ticks` is next called.
#[unsafe(no_mangle)]
extern "C" fn stop_clock() {
    INPUT.with_borrow_mut(|input| (input.clock, input.start) = Default::default());
}

/// Reports the ticks that are due `now`, in milliseconds, after the names of the keys if they have changed.
#[unsafe(no_mangle)]
extern "C" fn take_ticks(now: f64) {
    INPUT.with_borrow_mut(|Input { devices, clock, start }| {
        if let Some(mut help) = devices.take_changed_help() {
            help.hotkeys.push((Hotkey::Fullscreen, "Alt+Enter".into()));
            report("help", wire::write_help(&help));
            report("legend", wire::write_help(&devices.keyboard_help()));
        }
        let elapsed = Duration::from_secs_f64((now - *start.get_or_insert(now)).max(0.0) / 1000.0);
        let mut ticks = Vec::new();
        for _ in 0..clock.take_due_at_refresh(elapsed) {
            wire::write_tick(&devices.tick(), &mut ticks);
        }
        if !ticks.is_empty() {
            report("ticks", ticks);
        }
    });
}
