//! Notes, with the mouse and the keyboard.

use egui::Key::*;
use egui::{MouseWheelUnit, PointerButton, TouchPhase, vec2};
use recre8_studio::Tab;

use super::*;

fn bench(notes: &str) -> Bench {
    Bench::new(Tab::Sound, &format!("sound a  {notes} # mine\n"))
}

#[track_caller]
fn assert_notes(bench: &Bench, notes: &str) {
    assert_eq!(bench.text(), format!("sound a  {notes} # mine\n"));
}

#[test]
fn a_click_moves_a_note_which_is_heard_and_can_be_undone_and_redone() {
    let mut bench = bench("v3 c4 e4~ g4");
    let at = bench.note(1, "a4");
    bench.window.drag(&[at]);
    assert_notes(&bench, "v3 c4 a4~ g4");
    bench.assert_hertz(440);
    assert_notes(bench.undo(), "v3 c4 e4~ g4");
    assert_notes(bench.press(Modifiers::COMMAND, Y), "v3 c4 a4~ g4");
}

#[test]
fn a_quick_stroke_misses_no_note_and_is_one_step_and_the_right_button_erases() {
    let mut bench = bench("saw v3 c4");
    let stroke = [bench.note(1, "d4"), bench.note(4, "f4")];
    bench.window.drag(&stroke);
    assert_notes(&bench, "saw v3 c4 d4 d#4 e4 f4");
    let stroke = [bench.note(3, "c4"), bench.note(2, "c4")];
    bench.window.drag_with(PointerButton::Secondary, Modifiers::NONE, &stroke);
    assert_notes(&bench, "saw v3 c4 d4 . . f4");
    assert_notes(bench.undo().undo(), "saw v3 c4");
}

#[test]
fn the_keyboard_is_a_piano_whose_notes_are_heard() {
    let mut bench = bench("v4 c2");
    assert_notes(bench.keys(&[Z, S, Q, Minus, Period, CloseBracket]), "v4 c4 c#4 c5 -");
    bench.hear(60);
    assert_notes(bench.keys(&[N]), "v4 c4 c#4 c5 - . a5");
    bench.assert_hertz(880);
    assert_notes(bench.keys(&[Backspace, Home, ArrowRight, Delete]), "v4 c4 . c5 - . .");
    assert_notes(bench.keys(&[End, OpenBracket, OpenBracket, M]), "v4 c4 . c5 - b3 .");
}

#[test]
fn each_wave_and_effect_goes_to_the_selected_notes() {
    let mut bench = bench("c4 d4 e4");
    bench.select(2, 3);
    let labels = ["Tilted saw", "Saw", "Square", "Pulse", "Organ", "Noise", "Phaser"];
    for (label, word) in labels.into_iter().zip(&recre8_assets::sound::editing::WAVES[1..]) {
        assert_notes(bench.click(label), &format!("c4 d4 {word} e4"));
    }
    assert_notes(bench.click("Triangle"), "c4 d4 triangle e4");
    let labels =
        ["Slide", "Vibrato", "Drop", "Fade in", "Fade out", "Fast arpeggio", "Slow arpeggio"];
    for (label, mark) in labels.into_iter().zip("/~\\<>*+".chars()) {
        assert_notes(bench.click(label), &format!("c4 d4 triangle e4{mark}"));
    }
    assert_notes(bench.send(Event::Text("~".into())), "c4 d4 triangle e4~");
    assert_notes(bench.click("Plain").press(Modifiers::ALT, ArrowUp), "c4 d4 triangle v6 e4");
}

#[test]
fn with_nothing_selected_the_pen_changes_no_note_until_it_paints_one() {
    let mut bench = bench("c4 d4 e4");
    assert_notes(bench.click("Noise").click("Drop"), "c4 d4 e4");
    bench.window.drag(&[bench.lane("Waves", 1.5, 0.5), bench.lane("Waves", 5.5, 0.5)]);
    bench.window.drag(&[bench.lane("Note effects", 0.5, 0.5)]);
    bench.window.drag(&[bench.lane("Volumes", 2.5, 0.2)]);
    assert_notes(&bench, "c4\\ noise d4 v2 e4");
    let at = bench.lane("Note effects", 0.5, 0.5);
    bench.window.drag_with(PointerButton::Secondary, Modifiers::NONE, &[at]);
    assert_notes(bench.keys(&[End, Z]), "c4 noise d4 v2 e4 v5 c4\\");
}

#[test]
fn transposing_moves_the_selection_or_all_and_stops_at_the_edge() {
    let mut bench = bench("c4 . e4");
    assert_notes(bench.click("Up an octave").click("Down a semitone"), "b4 . d#5");
    let ends = [bench.note(1, "b4"), bench.note(2, "b4")];
    bench.window.drag_with(PointerButton::Primary, Modifiers::SHIFT, &ends);
    assert_notes(bench.click("Up a semitone").click("Down an octave"), "b4 . e4");
    bench.press(Modifiers::COMMAND, A).click("Down an octave").click("Down an octave");
    assert_notes(bench.click("Down an octave"), "b2 . e2");
    assert!(bench.window.says("notes run from c2 to d#7"));
    let (lowest, grid) = (bench.note(2, "e2"), bench.window.rect("Notes"));
    assert!(grid.contains(lowest), "the view follows the notes");
}

#[test]
fn notes_are_cut_copied_and_pasted_and_text_can_be_pasted_too() {
    let mut bench = bench("saw c4 d4> e4");
    bench.press(Modifiers::SHIFT, ArrowRight).press(Modifiers::SHIFT, ArrowRight).click("Copy");
    assert_notes(bench.keys(&[End]).click("Paste"), "saw c4 d4> e4 c4 d4>");
    assert_notes(bench.select(1, 0).click("Cut"), "saw . . e4 c4 d4>");
    assert_notes(bench.send(Event::Paste("sound b saw v1 G4".into())), "saw v1 g4 . v5 e4 c4 d4>");
    assert_notes(bench.send(Event::Paste("hello".into())), "saw v1 g4 . v5 e4 c4 d4>");
    assert!(bench.window.says("`hello` is not a note"));

    bench.window.0.event(Event::Copy);
    bench.window.0.step();
    let copied = egui::OutputCommand::CopyText("saw v1 g4".into());
    assert_eq!(bench.window.0.output().platform_output.commands, [copied]);
}

#[test]
fn the_handles_move_the_end_and_the_loop() {
    let mut bench = bench("c4 d4 e4 f4");
    bench.window.drag(&[bench.lane("Ruler", 4.0, 0.5), bench.lane("Ruler", 6.1, 0.5)]);
    assert_notes(&bench, "c4 d4 e4 f4 . .");
    bench.click("Loop");
    bench.window.drag(&[bench.lane("Ruler", 0.1, 0.5), bench.lane("Ruler", 2.0, 0.5)]);
    assert_notes(&bench, "loop 2 6  c4 d4 e4 f4 . .");
}

#[test]
fn the_wheel_and_the_bar_bring_other_pitches_into_sight_and_the_piano_plays_them() {
    let mut bench = bench("c2");
    let (grid, bar) = (bench.window.rect("Notes"), bench.window.rect("Pitches"));
    assert!(!grid.contains(bench.note(0, "d#7")));
    bench.window.drag(&[bar.center_top() + vec2(0.0, 1.0)]);
    assert!(grid.contains(bench.note(0, "d#7")));
    let key = pos2(bench.window.rect("Piano").center().x, bench.note(0, "a5").y);
    bench.window.drag(&[key]);
    bench.assert_hertz(880);

    bench.send(Event::PointerMoved(grid.center())).send(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -2000.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    assert!(grid.contains(bench.note(0, "c2")));
    assert_notes(&bench, "c2");
}
