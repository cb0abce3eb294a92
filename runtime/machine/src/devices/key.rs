//! Every key that can be bound.

/// A key, by its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Key {
    /// Its name in `keys.toml`.
    pub name: &'static str,
    /// What a US keyboard prints on it, shortened.
    pub label: &'static str,
    /// What browsers and winit call it.
    pub code: &'static str,
}

macro_rules! keys {
    ($($code:ident $name:literal $label:literal,)*) => {
        const KEYS: &[Key] = &[$(Key { name: $name, label: $label, code: stringify!($code) }),*];
    };
}

keys! {
    KeyA "a" "A", KeyB "b" "B", KeyC "c" "C", KeyD "d" "D", KeyE "e" "E", KeyF "f" "F",
    KeyG "g" "G", KeyH "h" "H", KeyI "i" "I", KeyJ "j" "J", KeyK "k" "K", KeyL "l" "L",
    KeyM "m" "M", KeyN "n" "N", KeyO "o" "O", KeyP "p" "P", KeyQ "q" "Q", KeyR "r" "R",
    KeyS "s" "S", KeyT "t" "T", KeyU "u" "U", KeyV "v" "V", KeyW "w" "W", KeyX "x" "X",
    KeyY "y" "Y", KeyZ "z" "Z", Digit0 "0" "0", Digit1 "1" "1", Digit2 "2" "2", Digit3 "3" "3",
    Digit4 "4" "4", Digit5 "5" "5", Digit6 "6" "6", Digit7 "7" "7", Digit8 "8" "8", Digit9 "9" "9",
    F1 "f1" "F1", F2 "f2" "F2", F3 "f3" "F3", F4 "f4" "F4", F5 "f5" "F5", F6 "f6" "F6",
    F7 "f7" "F7", F8 "f8" "F8", F9 "f9" "F9", F10 "f10" "F10", F11 "f11" "F11", F12 "f12" "F12",
    Numpad0 "keypad0" "Kp0", Numpad1 "keypad1" "Kp1", Numpad2 "keypad2" "Kp2",
    Numpad3 "keypad3" "Kp3", Numpad4 "keypad4" "Kp4", Numpad5 "keypad5" "Kp5",
    Numpad6 "keypad6" "Kp6", Numpad7 "keypad7" "Kp7", Numpad8 "keypad8" "Kp8",
    Numpad9 "keypad9" "Kp9", NumpadDecimal "keypad_period" "Kp.", NumpadDivide "keypad_slash" "Kp/",
    NumpadMultiply "keypad_star" "Kp*", NumpadSubtract "keypad_minus" "Kp-",
    NumpadAdd "keypad_plus" "Kp+", NumpadEnter "keypad_enter" "KpEnt", ArrowLeft "left" "←",
    ArrowRight "right" "→", ArrowUp "up" "↑", ArrowDown "down" "↓", Quote "apostrophe" "'",
    Backquote "backquote" "`", Backslash "backslash" "\\", Comma "comma" ",", Equal "equals" "=",
    BracketLeft "left_bracket" "[", BracketRight "right_bracket" "]", Minus "minus" "-",
    Period "period" ".", Semicolon "semicolon" ";", Slash "slash" "/", Space "space" "Space",
    Tab "tab" "Tab", Enter "enter" "Enter", Escape "escape" "Esc", Backspace "backspace" "Bksp",
    Insert "insert" "Ins", Delete "delete" "Del", Home "home" "Home", End "end" "End",
    Pause "pause" "Pause", PageUp "page_up" "PgUp", PageDown "page_down" "PgDn",
    ShiftLeft "left_shift" "LShift", ShiftRight "right_shift" "RShift",
    ControlLeft "left_ctrl" "LCtrl", ControlRight "right_ctrl" "RCtrl", AltLeft "left_alt" "LAlt",
    AltRight "right_alt" "RAlt",
}

impl Key {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().copied()
    }

    /// The key with this name or label, however it is spaced or capitalised.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::all()
            .find(|key| key.label.eq_ignore_ascii_case(name.trim()))
            .or_else(|| Self::all().find(|key| same_name(key.name, name)))
    }

    /// The key with this [`code`](Self::code).
    #[must_use]
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|key| key.code == code)
    }

    /// Whether it types something, or is Backspace or Enter.
    #[must_use]
    pub fn types(self) -> bool {
        // Every other key that types has its one sign for a label.
        self.label.len() == 1
            || self.name.starts_with("keypad")
            || matches!(self.name, "space" | "enter" | "backspace")
    }

    /// Whether it is a Shift, a Ctrl or an Alt.
    #[must_use]
    pub fn is_modifier(self) -> bool {
        ["_shift", "_ctrl", "_alt"].iter().any(|ending| self.name.ends_with(ending))
    }
}

/// Whether two names differ only in case, spaces and underscores.
#[must_use]
pub fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '_'], "");
    plain(one) == plain(other)
}
