//! Taking input in its order, however slow the frames are.
//!
//! egui takes all of a frame's input at once, with the pointer where it ended. After a stall, a click would
//! land where the next one was aimed, and a name typed into a field would be taken for tools' keys.

use egui::{Event, Modifiers, RawInput};

/// Splits `input` into frames that each end on a press or a release of a button, or a press of a key.
pub fn one_by_one(mut frame: RawInput) -> Vec<RawInput> {
    let (events, last_modifiers) = (std::mem::take(&mut frame.events), frame.modifiers);
    let (mut frames, mut has_gesture) = (Vec::new(), false);
    for event in events {
        let starts_frame = match event {
            // A key's text goes with its press.
            Event::Text(_) => false,
            // A drag whose only move came with its release would be neither a drag nor a click.
            Event::PointerButton { pressed: false, .. } => !frame.events.is_empty(),
            _ => has_gesture,
        };
        if starts_frame {
            let events = std::mem::take(&mut frame.events);
            frames.push(RawInput { events, ..frame.clone() });
            (frame.modifiers, has_gesture) = (last_modifiers, false);
        }
        if let Some(modifiers) = modifiers_of_gesture(&event) {
            (frame.modifiers, has_gesture) = (modifiers, true);
        }
        frame.events.push(event);
    }
    frames.push(frame);
    frames
}

fn modifiers_of_gesture(event: &Event) -> Option<Modifiers> {
    match *event {
        Event::PointerButton { modifiers, .. } | Event::Key { modifiers, pressed: true, .. } => {
            Some(modifiers)
        }
        Event::Copy | Event::Cut | Event::Paste(_) => Some(Modifiers::COMMAND),
        _ => None,
    }
}
