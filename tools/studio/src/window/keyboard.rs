//! Whose each key is: the game's or the editors'.

use recre8_desktop::Keys;
use winit::event::WindowEvent;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use crate::game::Game;

/// These are the console's keys for time and for captures, which work from any editor.
const ALWAYS_THE_GAMES: [KeyCode; 7] =
    [KeyCode::F1, KeyCode::F2, KeyCode::F5, KeyCode::F6, KeyCode::F7, KeyCode::F8, KeyCode::F9];

#[derive(Default)]
pub struct Keyboard {
    keys: Keys,
    modifiers: ModifiersState,
}

impl Keyboard {
    /// Passes on what is the game's. Returns whether the editors are not to see `event`.
    pub fn is_for_game_alone(&mut self, event: &WindowEvent, game: &Game) -> bool {
        let is_shortcut = self.modifiers.control_key() || self.modifiers.super_key();
        let (is_for_game, is_for_editors) = match event {
            // Both sides hear of each release, so that no key sticks when the focus moves.
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                let is_for_game = match event.physical_key {
                    _ if is_shortcut => false,
                    PhysicalKey::Code(KeyCode::F3) => false,
                    PhysicalKey::Code(code) if ALWAYS_THE_GAMES.contains(&code) => true,
                    _ => game.has_focus,
                };
                (is_for_game, !is_for_game)
            }
            WindowEvent::Ime(_) => (game.has_focus, !game.has_focus),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                (true, true)
            }
            _ => (true, true),
        };
        if is_for_game {
            self.keys.take(event, &mut game.devices());
        }
        !is_for_editors
    }
}
