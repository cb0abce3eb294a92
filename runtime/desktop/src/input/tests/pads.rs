use gilrs::EventType::{self, Connected, Disconnected};
use gilrs::{Axis, Button as PadButton};
use recre8::{Button, Buttons};
use recre8_machine::Input;
use recre8_machine::devices::{Devices, Pad};
use recre8_machine::shell::{Controls, Hotkey};

use crate::input::pads::translate;

struct Pads(Devices);

impl Default for Pads {
    fn default() -> Self {
        Self(Devices::new(Default::default(), Default::default()))
    }
}

impl Pads {
    fn handle(&mut self, pad: Pad, event: EventType) {
        self.0.pad_event(pad, translate(event).unwrap());
    }
}

fn device(id: usize, model: u8) -> Pad {
    Pad { id, model: model.into(), vendor: None }
}

/// Events carry a raw code as well as a name. Only the name is read.
fn code() -> gilrs::ev::Code {
    PadButton::South.to_nec().unwrap()
}

fn press(button: PadButton) -> EventType {
    EventType::ButtonPressed(button, code())
}

fn release(button: PadButton) -> EventType {
    EventType::ButtonReleased(button, code())
}

fn lean(axis: Axis, value: f32) -> EventType {
    EventType::AxisChanged(axis, value, code())
}

fn tick(pads: &mut Pads, device: Pad, events: &[EventType]) -> Controls {
    events.iter().for_each(|&event| pads.handle(device, event));
    pads.0.tick().to_controls()
}

/// What player 1 holds at each tick.
fn held<const N: usize>(ticks: [&[EventType]; N]) -> [Buttons; N] {
    let mut pads = Pads::default();
    ticks.map(|events| tick(&mut pads, device(0, 0), events).input.0[0])
}

/// Which player a pad is, if any.
fn player(pads: &mut Pads, device: Pad) -> Option<usize> {
    let input = tick(pads, device, &[press(PadButton::South)]).input;
    tick(pads, device, &[release(PadButton::South)]);
    (1..=4).find(|&n| input == Input::player(n, Button::A))
}

fn plugged(devices: &[Pad]) -> Pads {
    let mut pads = Pads::default();
    devices.iter().for_each(|&device| pads.handle(device, Connected));
    pads
}

#[test]
fn a_direction_may_arrive_as_a_button_a_hat_or_a_stick() {
    for (direction, button, hat, stick, value) in [
        (Button::Left, PadButton::DPadLeft, Axis::DPadX, Axis::LeftStickX, -1.0),
        (Button::Right, PadButton::DPadRight, Axis::DPadX, Axis::LeftStickX, 1.0),
        (Button::Up, PadButton::DPadUp, Axis::DPadY, Axis::LeftStickY, 1.0),
        (Button::Down, PadButton::DPadDown, Axis::DPadY, Axis::LeftStickY, -1.0),
    ] {
        for event in [press(button), lean(hat, value), lean(stick, value)] {
            assert_eq!(held([&[event]]), [direction.into()], "{event:?}");
        }
    }
}

#[test]
fn a_resting_stick_does_not_release_the_hat() {
    let ticks = held([&[lean(Axis::DPadX, 1.0)], &[lean(Axis::LeftStickX, 0.0)]]);
    assert_eq!(ticks, [Button::Right.into(); 2]);
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge() {
    let [a, b, c, d, e] = [0.35, 0.45, 0.35, 0.25, f32::NAN].map(|x| [lean(Axis::LeftStickX, x)]);
    let (none, right) = (Buttons::NONE, Button::Right.into());
    assert_eq!(held([&a, &b, &c, &d, &e]), [none, right, right, none, none]);
}

#[test]
fn a_tap_of_a_pad_shorter_than_a_tick_is_down_for_one_tick() {
    let ticks = held([&[press(PadButton::East), release(PadButton::East)], &[]]);
    assert_eq!(ticks, [Button::B.into(), Buttons::NONE]);
}

#[test]
fn start_and_select_belong_to_the_console() {
    let pressed = |button| tick(&mut Pads::default(), device(0, 0), &[press(button)]);
    assert_eq!(pressed(PadButton::Start), Hotkey::Start.into());
    assert_eq!(pressed(PadButton::Select), Hotkey::Pause.into());
}

#[test]
fn unplugging_a_pad_releases_what_it_held() {
    let mut pads = Pads::default();
    let events = [press(PadButton::North), press(PadButton::Start), lean(Axis::DPadY, 1.0)];
    assert_eq!(tick(&mut pads, device(0, 0), &events).input, (Button::Y | Button::Up).into());
    assert_eq!(tick(&mut pads, device(0, 0), &[Disconnected]), Controls::default());
    assert_eq!(tick(&mut pads, device(0, 0), &[Connected]), Controls::default());
}

#[test]
fn a_replugged_pad_is_the_same_player_under_a_new_id() {
    let mut pads = plugged(&[device(7, 1), device(3, 2), device(5, 3)]);
    pads.handle(device(7, 1), Disconnected);
    pads.handle(device(3, 2), Disconnected);
    pads.handle(device(8, 2), Connected);
    assert_eq!(player(&mut pads, device(8, 2)), Some(2));
    assert_eq!(player(&mut pads, device(5, 3)), Some(3));
}

#[test]
fn pads_of_one_model_keep_their_players_when_their_ids_last() {
    let (first, second) = (device(0, 1), device(1, 1));
    let mut pads = plugged(&[first, second]);
    pads.handle(first, Disconnected);
    pads.handle(second, Disconnected);
    assert_eq!([player(&mut pads, second), player(&mut pads, first)], [Some(2), Some(1)]);
}

#[test]
fn a_fifth_pad_waits_for_a_place() {
    let mut pads = plugged(&[0, 1, 2, 3, 4].map(|n| device(n, n as u8)));
    assert_eq!(player(&mut pads, device(4, 4)), None);
    pads.handle(device(1, 1), Disconnected);
    assert_eq!(player(&mut pads, device(4, 4)), Some(2));
}
