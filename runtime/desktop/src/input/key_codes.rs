//! What each back end calls each key.

use recre8_machine::devices::Key;
use winit::keyboard::KeyCode;

macro_rules! codes {
    ($($winit:ident $minifb:ident,)*) => {
        const WINIT: &[(KeyCode, &str)] = &[$((KeyCode::$winit, stringify!($winit))),*];
        #[cfg(not(any(windows, target_os = "macos")))]
        const MINIFB: &[(minifb::Key, KeyCode)] = &[$((minifb::Key::$minifb, KeyCode::$winit)),*];
    };
}

codes! {
    KeyA A, KeyB B, KeyC C, KeyD D, KeyE E, KeyF F, KeyG G, KeyH H, KeyI I, KeyJ J, KeyK K, KeyL L,
    KeyM M, KeyN N, KeyO O, KeyP P, KeyQ Q, KeyR R, KeyS S, KeyT T, KeyU U, KeyV V, KeyW W, KeyX X,
    KeyY Y, KeyZ Z, Digit0 Key0, Digit1 Key1, Digit2 Key2, Digit3 Key3, Digit4 Key4, Digit5 Key5,
    Digit6 Key6, Digit7 Key7, Digit8 Key8, Digit9 Key9, F1 F1, F2 F2, F3 F3, F4 F4, F5 F5, F6 F6,
    F7 F7, F8 F8, F9 F9, F10 F10, F11 F11, F12 F12, Numpad0 NumPad0, Numpad1 NumPad1,
    Numpad2 NumPad2, Numpad3 NumPad3, Numpad4 NumPad4, Numpad5 NumPad5, Numpad6 NumPad6,
    Numpad7 NumPad7, Numpad8 NumPad8, Numpad9 NumPad9, NumpadDecimal NumPadDot,
    NumpadDivide NumPadSlash, NumpadMultiply NumPadAsterisk, NumpadSubtract NumPadMinus,
    NumpadAdd NumPadPlus, NumpadEnter NumPadEnter, ArrowLeft Left, ArrowRight Right, ArrowUp Up,
    ArrowDown Down, Quote Apostrophe, Backquote Backquote, Backslash Backslash, Comma Comma,
    Equal Equal, BracketLeft LeftBracket, BracketRight RightBracket, Minus Minus, Period Period,
    Semicolon Semicolon, Slash Slash, Space Space, Tab Tab, Enter Enter, Escape Escape,
    Backspace Backspace, Insert Insert, Delete Delete, Home Home, End End, Pause Pause,
    PageUp PageUp, PageDown PageDown, ShiftLeft LeftShift, ShiftRight RightShift,
    ControlLeft LeftCtrl, ControlRight RightCtrl, AltLeft LeftAlt, AltRight RightAlt,
}

pub fn from_winit(code: KeyCode) -> Option<Key> {
    Key::from_code(WINIT.iter().find(|row| row.0 == code)?.1)
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn from_minifb(code: minifb::Key) -> Option<Key> {
    from_winit(MINIFB.iter().find(|row| row.0 == code)?.1)
}

#[cfg(test)]
pub fn all() -> Vec<Key> {
    #[cfg(not(any(windows, target_os = "macos")))]
    return MINIFB.iter().filter_map(|row| from_minifb(row.0)).collect();
    #[cfg(any(windows, target_os = "macos"))]
    return WINIT.iter().filter_map(|row| from_winit(row.0)).collect();
}
