//! The system's game pads, through gilrs.

use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};
use recre8::Button;
use recre8_machine::devices::{Devices, Pad, PadAxis, PadEvent};

/// A source of news about pads. The default has none.
#[derive(Default)]
pub struct Pads {
    gilrs: Option<Gilrs>,
    /// Those that were plugged in at the start, which send no event.
    unannounced: Vec<Pad>,
}

impl Pads {
    /// The system's pads, or none if it has no way to list them.
    pub fn open() -> Self {
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok();
        let unannounced =
            gilrs.iter().flat_map(Gilrs::gamepads).map(|(_, found)| pad(found)).collect();
        Self { gilrs, unannounced }
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&mut self, devices: &mut Devices) {
        for pad in self.unannounced.drain(..) {
            devices.pad_event(pad, PadEvent::Connected);
        }
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event()
        {
            if let Some(news) = translate(event.event) {
                devices.pad_event(pad(gilrs.gamepad(event.id)), news);
            }
        }
    }
}

fn pad(found: Gamepad) -> Pad {
    Pad {
        id: found.id().into(),
        model: u128::from_le_bytes(found.uuid()),
        vendor: found.vendor_id(),
    }
}

pub(super) fn translate(event: EventType) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Connected),
        EventType::Disconnected => Some(PadEvent::Disconnected),
        EventType::ButtonPressed(source, _) => button(source, true),
        EventType::ButtonReleased(source, _) => button(source, false),
        EventType::AxisChanged(axis, value, _) => lean(axis, value),
        _ => None,
    }
}

fn button(source: gilrs::Button, down: bool) -> Option<PadEvent> {
    let button = match source {
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::South => Button::A,
        gilrs::Button::East => Button::B,
        gilrs::Button::West => Button::X,
        gilrs::Button::North => Button::Y,
        gilrs::Button::Start => return Some(PadEvent::Start(down)),
        gilrs::Button::Select => return Some(PadEvent::Select(down)),
        _ => return None,
    };
    Some(PadEvent::Button(button, down))
}

/// gilrs counts upward, and the console downward.
fn lean(axis: Axis, value: f32) -> Option<PadEvent> {
    match axis {
        Axis::LeftStickX => Some(PadEvent::Lean(PadAxis::StickX, value)),
        Axis::LeftStickY => Some(PadEvent::Lean(PadAxis::StickY, -value)),
        Axis::DPadX => Some(PadEvent::Lean(PadAxis::HatX, value)),
        Axis::DPadY => Some(PadEvent::Lean(PadAxis::HatY, -value)),
        _ => None,
    }
}
