//! A tick's pointer and text, and a run's checkpoint, on their way through replays and timelines.

use proptest::prelude::*;
use recre8::Button;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Controls, Hotkey, Session, TickControls};
use recre8_machine::{Checkpoint, Input, Pointer, PointerButton, PowerOn, Start, TickInput};

use crate::support::{pointed, scripted, seeded};

fn tick(pointer: Pointer, text: &str) -> TickInput {
    let mut input = TickInput::default();
    input.pointer = pointer;
    input.add_text(text);
    input
}

#[test]
fn the_pointer_stays_a_click_is_held_and_text_is_typed_once() {
    let replay: Replay =
        "1 AT 64 , 40\n2 Click type \"Zoë #1\" # named\n1\n1 away".parse().unwrap();
    let (there, away) = (Pointer::at(64, 40), Pointer::default());
    let clicking = there.holding(PointerButton::Left);
    let expected = [(there, ""), (clicking, "Zoë #1"), (clicking, ""), (there, ""), (away, "")];
    assert_eq!(
        replay.ticks().collect::<Vec<_>>(),
        expected.map(|(pointer, text)| tick(pointer, text))
    );
}

#[test]
fn a_replay_is_written_in_the_lowest_version_that_holds_it() {
    for (text, version) in [("5 a", 1), ("version 2\n5 away", 1), ("5 click", 2), ("resume 3", 2)] {
        let written = text.parse::<Replay>().unwrap().to_string();
        assert!(written.starts_with(&format!("version {version}\n")), "{text} became {written}");
    }
}

#[test]
fn the_pointer_and_text_come_back_after_a_rewind_and_a_reload() {
    let cart = || pointed(|ctx| ctx.set_typing(true));
    let mut session = Session::new(cart(), PowerOn::default());
    let played =
        [tick(Pointer::at(1, 2), ""), Input::from(Button::A).into(), tick(Pointer::at(9, 9), "é")];
    for input in &played {
        let mut controls = TickControls::default();
        controls.input = input.clone();
        session.tick_with(&controls, || true);
    }
    for key in [Hotkey::StepBack, Hotkey::StepBack, Hotkey::StepForward, Hotkey::StepForward] {
        session.tick(key.into());
        session.tick(Controls::default());
    }
    session.reload(cart());
    session.tick(Controls::default());
    assert_eq!(session.recording().ticks().collect::<Vec<_>>(), played);
    assert_eq!(session.machine().hardware().tick_input(), &played[2]);
}

#[test]
fn a_run_from_a_checkpoint_has_its_frame_count_and_its_random_numbers() {
    let note = |ctx: &mut recre8::Context| {
        let seen = (ctx.frame(), ctx.random(0.0..1.0_f32));
        ctx.save("seen", &seen);
    };
    let mut whole = Session::new(scripted(note), PowerOn { seed: 7, save: Vec::new() });
    (0..10).for_each(|_| whole.advance(Input::NONE));

    let mut checkpoint = Checkpoint::new("[9, 3]");
    (checkpoint.frame, checkpoint.draws) = (8, 8);
    let mut start = Start::from(whole.recording().start.clone());
    start.checkpoint = Some(checkpoint);
    let mut resumed = Session::starting(scripted(note), start.clone());
    (0..2).for_each(|_| resumed.advance(Input::NONE));
    assert_eq!(resumed.save(), whole.save());
    assert_eq!(resumed.recording().to_string().parse::<Replay>().unwrap().full_start(), start);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_pointer_and_text_read_back(ticks: Vec<(i8, i8, Option<u8>, Option<char>, u8)>) {
        let mut replay = Replay::default();
        for (x, y, button, text, count) in ticks {
            let buttons = button.map(|number| PointerButton::ALL[usize::from(number) % 5]);
            let pointer = buttons.into_iter().fold(Pointer::at(x.into(), y.into()), Pointer::holding);
            (0..count % 3).for_each(|_| replay.push(&tick(pointer, &String::from_iter(text))));
        }
        prop_assert_eq!(replay.to_string().parse(), Ok(replay));
    }
}
