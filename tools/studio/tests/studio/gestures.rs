//! Input that comes all at once, after a stall.

use egui::{Event, Key, Modifiers, PointerButton, RawInput};
use recre8_studio::{Tab, gestures};

use crate::support::Project;

#[test]
fn a_click_lands_where_it_was_made_though_the_pointer_has_moved_on() {
    let project = Project::empty();
    let mut window = project.open(Tab::Tests);
    let [pos, later] = ["Map", "Music"].map(|tab| window.rect(tab).center());
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let [press, release] =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    let events = vec![Event::PointerMoved(pos), press, release, Event::PointerMoved(later)];
    for frame in gestures::one_by_one(RawInput { events, ..RawInput::default() }) {
        window.0.input_mut().events = frame.events;
        window.0.step();
    }
    assert_eq!(window.studio().tab, Tab::Map);
}

#[test]
fn a_key_that_comes_straight_after_closing_a_dialog_is_not_lost() {
    let project = Project::empty();
    let mut window = project.open(Tab::Map);
    window.click("Make a map");
    for (modifiers, key) in [(Modifiers::NONE, Key::Escape), (Modifiers::COMMAND, Key::Num3)] {
        let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        window.0.input_mut().events.push(press);
        window.0.step();
    }
    assert_eq!(window.studio().tab, Tab::Sound);
}
