//! What the front sends the worker, as bytes. Both are one build, so these forms are never stored.

use recre8::Buttons;
use recre8_machine::shell::{Hotkey, KeyHelp, TickControls};
use recre8_machine::{Input, Pointer, PointerButton};

/// Adds a tick: four pads, four bytes of hotkeys, whether a press was stray, the pointer's column (from 1,
/// or 0 if it is away), row and buttons, and the lengths of the text and the choice that follow.
pub fn write_tick(controls: &TickControls, bytes: &mut Vec<u8>) {
    let TickControls { input, hotkeys, has_stray_press, .. } = controls;
    let down = hotkeys.iter().map(|key| 1 << key as u32).sum::<u32>();
    let (x, y) = input.pointer.pos().map_or((0, 0), |(x, y)| (x + 1, y));
    let clicks = input.pointer.held().map(|button| 1 << button as u8).sum();
    bytes.extend(input.pads.0.map(Buttons::bits));
    bytes.extend(down.to_le_bytes());
    let (text, choice) = (input.text(), input.choice().unwrap_or_default());
    bytes.extend([u8::from(*has_stray_press), x, y, clicks, text.len() as u8, choice.len() as u8]);
    bytes.extend(text.bytes().chain(choice.bytes()));
}

pub fn read_ticks(mut bytes: &[u8]) -> impl Iterator<Item = TickControls> {
    std::iter::from_fn(move || {
        let (pads, rest) = bytes.split_first_chunk::<4>()?;
        let (hotkeys, rest) = rest.split_first_chunk()?;
        let (&[stray, x, y, clicks, text_length, choice_length], rest) =
            rest.split_first_chunk()?;
        let (text, rest) = rest.split_at_checked(text_length.into())?;
        let choice;
        (choice, bytes) = rest.split_at_checked(choice_length.into())?;

        let is_down = |&key: &Hotkey| u32::from_le_bytes(*hotkeys) >> key as u32 & 1 != 0;
        let held =
            PointerButton::ALL.iter().copied().filter(|&button| clicks >> button as u8 & 1 != 0);
        let mut controls = TickControls::default();
        controls.input.pads = Input(pads.map(Buttons::from_bits));
        controls.input.pointer =
            held.fold(Pointer::at(i32::from(x) - 1, y.into()), Pointer::holding);
        controls.input.add_text(&String::from_utf8_lossy(text));
        controls.input.choose(&String::from_utf8_lossy(choice));
        controls.hotkeys = Hotkey::ALL.iter().copied().filter(is_down).collect();
        controls.has_stray_press = stray != 0;
        Some(controls)
    })
}

/// A line for each player, of eight names between tabs. Then one for each hotkey: its own name and its key's.
pub fn write_help(help: &KeyHelp) -> String {
    let players = help.players.iter().map(|keys| keys.join("\t") + "\n");
    players
        .chain(help.hotkeys.iter().map(|(hotkey, key)| format!("{}\t{key}\n", hotkey.name())))
        .collect()
}

pub fn read_help(text: &str) -> KeyHelp {
    let mut help = KeyHelp::default();
    for line in text.lines() {
        let names: Vec<String> = line.split('\t').map(String::from).collect();
        if let [name, key] = &names[..] {
            let hotkey = Hotkey::ALL.iter().find(|hotkey| hotkey.name() == name);
            help.hotkeys.extend(hotkey.map(|&hotkey| (hotkey, key.clone())));
        } else {
            help.players.extend(<[String; 8]>::try_from(names));
        }
    }
    help
}

#[cfg(test)]
mod tests {
    use recre8::Button;
    use recre8_machine::devices::{Bindings, Layout};

    use super::*;

    #[test]
    fn every_part_of_a_tick_reaches_the_worker() {
        let mut full = TickControls::default();
        full.input.pads = Input::player(4, Button::Y);
        full.input.pointer = Pointer::at(127, 0).holding(PointerButton::WheelDown);
        full.input.add_text("Zoë");
        full.input.choose("Give up");
        (full.hotkeys, full.has_stray_press) = (Hotkey::ALL.iter().copied().collect(), true);
        let (ticks, mut bytes) = ([full.clone(), TickControls::default(), full], Vec::new());
        ticks.iter().for_each(|tick| write_tick(tick, &mut bytes));
        assert_eq!(read_ticks(&bytes).collect::<Vec<_>>(), ticks);
    }

    #[test]
    fn the_names_of_the_keys_reach_the_worker() {
        let help = Bindings::default().help(&Layout::for_language("fr"));
        assert_eq!(read_help(&write_help(&help)), help);
    }
}
