//! Every key that can be bound, and what each back end calls it.

use winit::keyboard::KeyCode;

/// A key, by its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// Its name in the config file.
    pub name: &'static str,
    /// A short name, for the page of controls.
    pub label: &'static str,
}

macro_rules! keys {
    ($($winit:ident $minifb:ident $name:literal $label:literal,)*) => {
        const KEYS: &[(KeyCode, minifb::Key, Key)] =
            &[$((KeyCode::$winit, minifb::Key::$minifb, Key { name: $name, label: $label })),*];
    };
}

keys! {
    KeyA A "a" "A", KeyB B "b" "B", KeyC C "c" "C", KeyD D "d" "D", KeyE E "e" "E", KeyF F "f" "F",
    KeyG G "g" "G", KeyH H "h" "H", KeyI I "i" "I", KeyJ J "j" "J", KeyK K "k" "K", KeyL L "l" "L",
    KeyM M "m" "M", KeyN N "n" "N", KeyO O "o" "O", KeyP P "p" "P", KeyQ Q "q" "Q", KeyR R "r" "R",
    KeyS S "s" "S", KeyT T "t" "T", KeyU U "u" "U", KeyV V "v" "V", KeyW W "w" "W", KeyX X "x" "X",
    KeyY Y "y" "Y", KeyZ Z "z" "Z", Digit0 Key0 "0" "0", Digit1 Key1 "1" "1", Digit2 Key2 "2" "2",
    Digit3 Key3 "3" "3", Digit4 Key4 "4" "4", Digit5 Key5 "5" "5", Digit6 Key6 "6" "6",
    Digit7 Key7 "7" "7", Digit8 Key8 "8" "8", Digit9 Key9 "9" "9", F1 F1 "f1" "F1", F2 F2 "f2" "F2",
    F3 F3 "f3" "F3", F4 F4 "f4" "F4", F5 F5 "f5" "F5", F6 F6 "f6" "F6", F7 F7 "f7" "F7",
    F8 F8 "f8" "F8", F9 F9 "f9" "F9", F10 F10 "f10" "F10", F11 F11 "f11" "F11", F12 F12 "f12" "F12",
    Numpad0 NumPad0 "keypad0" "Kp0", Numpad1 NumPad1 "keypad1" "Kp1",
    Numpad2 NumPad2 "keypad2" "Kp2", Numpad3 NumPad3 "keypad3" "Kp3",
    Numpad4 NumPad4 "keypad4" "Kp4", Numpad5 NumPad5 "keypad5" "Kp5",
    Numpad6 NumPad6 "keypad6" "Kp6", Numpad7 NumPad7 "keypad7" "Kp7",
    Numpad8 NumPad8 "keypad8" "Kp8", Numpad9 NumPad9 "keypad9" "Kp9",
    NumpadDecimal NumPadDot "keypad_period" "Kp.", NumpadDivide NumPadSlash "keypad_slash" "Kp/",
    NumpadMultiply NumPadAsterisk "keypad_star" "Kp*",
    NumpadSubtract NumPadMinus "keypad_minus" "Kp-", NumpadAdd NumPadPlus "keypad_plus" "Kp+",
    NumpadEnter NumPadEnter "keypad_enter" "KpEnt", ArrowLeft Left "left" "←",
    ArrowRight Right "right" "→", ArrowUp Up "up" "↑", ArrowDown Down "down" "↓",
    Quote Apostrophe "apostrophe" "'", Backquote Backquote "backquote" "`",
    Backslash Backslash "backslash" "\\", Comma Comma "comma" ",", Equal Equal "equals" "=",
    BracketLeft LeftBracket "left_bracket" "[", BracketRight RightBracket "right_bracket" "]",
    Minus Minus "minus" "-", Period Period "period" ".", Semicolon Semicolon "semicolon" ";",
    Slash Slash "slash" "/", Space Space "space" "Space", Tab Tab "tab" "Tab",
    Enter Enter "enter" "Enter", Escape Escape "escape" "Esc",
    Backspace Backspace "backspace" "Bksp", Insert Insert "insert" "Ins",
    Delete Delete "delete" "Del", Home Home "home" "Home", End End "end" "End",
    Pause Pause "pause" "Pause", PageUp PageUp "page_up" "PgUp",
    PageDown PageDown "page_down" "PgDn", ShiftLeft LeftShift "left_shift" "LShift",
    ShiftRight RightShift "right_shift" "RShift", ControlLeft LeftCtrl "left_ctrl" "LCtrl",
    ControlRight RightCtrl "right_ctrl" "RCtrl", AltLeft LeftAlt "left_alt" "LAlt",
    AltRight RightAlt "right_alt" "RAlt",
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(|&(.., key)| key)
    }

    /// The key with this name or label, however it is spaced or capitalised.
    pub fn named(name: &str) -> Option<Self> {
        Self::all()
            .find(|key| key.label.eq_ignore_ascii_case(name.trim()))
            .or_else(|| Self::all().find(|key| same_name(key.name, name)))
    }

    pub fn from_winit(code: KeyCode) -> Option<Self> {
        KEYS.iter().find(|row| row.0 == code).map(|row| row.2)
    }

    pub fn from_minifb(code: minifb::Key) -> Option<Self> {
        KEYS.iter().find(|row| row.1 == code).map(|row| row.2)
    }
}

/// Whether two names differ only in case, spaces and underscores.
pub fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '_'], "");
    plain(one) == plain(other)
}
