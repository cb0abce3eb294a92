//! The buttons under the game. Most press one of the console's own keys.

use egui::{Key, Ui};
use recre8_machine::shell::Hotkey;

use super::link::Game;
use super::view::{Request, View};
use crate::widgets::Control;
use crate::widgets::icons::{self, Icon};

const STEP_BACK: Icon = Icon(
    "......... ....#..#. ...##..#. ..###..#. .####..#. ..###..#. ...##..#. ....#..#. .........",
);
const STEP_FORWARD: Icon = Icon(
    "......... .#..#.... .#..##... .#..###.. .#..####. .#..###.. .#..##... .#..#.... .........",
);
const PREVIOUS: Icon = Icon(
    "......... #...#...# #..##..## #.###.### ######### #.###.### #..##..## #...#...# .........",
);
const NEXT: Icon = Icon(
    "......... #...#...# ##..##..# ###.###.# ######### ###.###.# ##..##..# #...#...# .........",
);

pub fn show(ui: &mut Ui, game: &Game, view: &View, shows_shapes: &mut bool, is_picking: &mut bool) {
    let press = |ui: &mut Ui, hotkey: Hotkey, control: Control| {
        let key =
            view.keys.hotkeys.iter().find(|(key, _)| *key == hotkey).map(|(_, name)| name.as_str());
        if control.key_name(key).show(ui) {
            game.devices().tap(hotkey);
        }
    };
    let status = &view.status;
    let freeze = match status.is_frozen {
        true => {
            Control::new("Run the game", "Let time go on from here.").icon(&icons::PLAY).on(true)
        }
        false => Control::new("Freeze", "Stop time. Edits still show.").icon(&icons::PAUSE),
    };
    let speed = if status.slowdown > 1 { format!("1/{}", status.slowdown) } else { "Slow".into() };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        let label = "Previous checkpoint";
        press(ui, Hotkey::PreviousCheckpoint, Control::new(label, "Go back to a checkpoint, or to the start.").icon(&PREVIOUS));
        press(ui, Hotkey::StepBack, Control::new("Step back", "Go one frame back.").icon(&STEP_BACK));
        press(ui, Hotkey::Freeze, freeze);
        press(ui, Hotkey::StepForward, Control::new("Step forward", "Go one frame on.").icon(&STEP_FORWARD));
        press(ui, Hotkey::NextCheckpoint, Control::new("Next checkpoint", "Go on to a checkpoint, or to the end.").icon(&NEXT));
        press(ui, Hotkey::Slow, Control::new(&speed, "Play at true speed, a half or a quarter.").on(status.slowdown > 1));
        let reset = Control::new("Reset", "Start the game again.").icon(&icons::TURN);
        if view.replay.is_none() {
            press(ui, Hotkey::Reset, reset);
        } else if reset.show(ui) {
            game.send(Request::LeaveReplay);
        }
        ui.add_space(6.0);
        let outlines = Control::new("Outlines", "Show the shapes that the game gives to recre8::debug.");
        if outlines.icon(&icons::BOX).key(Key::F3).toggle(ui, shows_shapes) {
            game.send(Request::ShowShapes(*shows_shapes));
        }
        let tip = "Then click the game, to go to the sprite or the map cell that is there. Alt and a click does so too.";
        Control::new("Pick from the game", tip).icon(&icons::PICKER).command(Key::I).toggle(ui, is_picking);
        ui.add_space(6.0);
        press(ui, Hotkey::SaveTest, Control::new("Test", "Save the play since the last checkpoint as a test."));
        press(ui, Hotkey::Gif, Control::new("GIF", "Save the last ten seconds as a GIF."));
    });
}
