//! The buttons that several panels have, so that each has one label, icon and key.

use egui::{Key, Modifiers, Ui};

use super::control::Control;
use super::icons::{self, Icon};

/// A button, but for its tooltip.
#[derive(Clone, Copy)]
pub struct IconButton {
    label: &'static str,
    icon: &'static Icon,
    modifiers: Modifiers,
    key: Key,
}

impl IconButton {
    pub const fn new(label: &'static str, icon: &'static Icon, key: Key) -> Self {
        Self { label, icon, modifiers: Modifiers::NONE, key }
    }

    const fn with(self, modifiers: Modifiers) -> Self {
        Self { modifiers, ..self }
    }

    pub fn control(self, tip: &str) -> Control<'_> {
        Control::new(self.label, tip).icon(self.icon).shortcut(self.modifiers, self.key)
    }
}

pub const PENCIL: IconButton = IconButton::new("Pencil", &icons::PENCIL, Key::B);
pub const ERASER: IconButton = IconButton::new("Eraser", &icons::ERASER, Key::E);
pub const FILL: IconButton = IconButton::new("Fill", &icons::FILL, Key::G);
pub const BOX: IconButton = IconButton::new("Box", &icons::BOX, Key::U);
pub const PICKER: IconButton = IconButton::new("Picker", &icons::PICKER, Key::I);
pub const SELECT: IconButton = IconButton::new("Select", &icons::SELECT, Key::M);
pub const FLIP_X: IconButton = IconButton::new("Flip left to right", &icons::FLIP_X, Key::F);
pub const FLIP_Y: IconButton = IconButton::new("Flip top to bottom", &icons::FLIP_Y, Key::V);
pub const TURN: IconButton = IconButton::new("Turn", &icons::TURN, Key::R);
pub const GRID: IconButton = IconButton::new("Grid", &icons::GRID, Key::G).with(Modifiers::COMMAND);
pub const PLAY: IconButton = IconButton::new("Play", &icons::PLAY, Key::Space);
pub const STOP: IconButton = IconButton::new("Stop playing", &icons::STOP, Key::Space);
pub const PLAY_FROM_CURSOR: IconButton =
    IconButton::new("Play from the cursor", &icons::FROM_CURSOR, Key::Space).with(Modifiers::SHIFT);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClipboardAction {
    Cut,
    Copy,
    Paste,
}

/// Cut, Copy and Paste.
pub struct ClipboardButtons<'a> {
    /// What would be copied, such as "the selected notes".
    pub what: &'a str,
    pub paste_tip: &'a str,
    pub can_copy: bool,
    pub can_edit: bool,
}

impl ClipboardButtons<'_> {
    pub fn show(self, ui: &mut Ui) -> Option<ClipboardAction> {
        let Self { what, paste_tip, can_copy, can_edit } = self;
        let (cut_tip, copy_tip) = (format!("Copy and erase {what}."), format!("Copy {what}."));
        let mut chosen = None;
        for (action, label, icon, key, tip, is_enabled) in [
            (ClipboardAction::Cut, "Cut", &icons::CUT, Key::X, &*cut_tip, can_copy && can_edit),
            (ClipboardAction::Copy, "Copy", &icons::COPY, Key::C, &copy_tip, can_copy),
            (ClipboardAction::Paste, "Paste", &icons::PASTE, Key::V, paste_tip, can_edit),
        ] {
            if Control::new(label, tip).icon(icon).command(key).enabled(is_enabled).show(ui) {
                chosen = Some(action);
            }
        }
        chosen
    }
}
