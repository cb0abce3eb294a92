//! The sound tab's list, settings and instruments.

use egui::Key::*;
use recre8_studio::Tab;

use super::*;

#[test]
fn an_effect_plays_from_its_start_or_the_cursor_and_then_nothing_is_drawn_or_made() {
    let mut bench = Bench::new(Tab::Sound, "sound a speed 30 a4 a5");
    assert!(bench.panel().with_player(|player| player.is_idle()));
    bench.click("Play").assert_hertz(440);
    assert!(bench.window.0.ctx.has_requested_repaint());
    assert_eq!(bench.click("Stop playing").heads(), Heads::default());
    bench.keys(&[ArrowRight]).hear(60);
    bench.click("Play from the cursor").assert_hertz(880);
    bench.hear(60);
    assert!(bench.panel().with_player(|player| player.is_idle()));
    bench.window.0.run();
    assert!(!bench.window.0.ctx.has_requested_repaint());
}

#[test]
fn leaving_the_tab_stops_a_loop() {
    let mut bench = Bench::new(Tab::Sound, "sound a loop a4");
    assert_eq!(bench.keys(&[Space]).heads().effect, Some((0, 0)));
    assert_eq!(bench.click("Map").heads(), Heads::default());
}

#[test]
fn speed_length_loop_and_filters_are_written_as_settings() {
    let mut bench = Bench::new(Tab::Sound, "sound a  speed 9\n  c4 d4\n");
    bench.click("Speed").send(Event::Text("300".into())).keys(&[Enter]);
    bench.press(Modifiers::ALT, ArrowLeft).press(Modifiers::ALT | Modifiers::SHIFT, ArrowRight);
    assert_eq!(bench.click("Loop").text(), "sound a  speed 254  loop\n  c4 d4 .\n");
    bench.click("Loop").click("Length").send(Event::Text("1".into())).keys(&[Enter]);
    for label in
        ["Noiz", "Buzz", "Detune 0", "Reverb 0", "Reverb 1", "Dampen 0", "Dampen 1", "Dampen 2"]
    {
        bench.click(label);
    }
    let settings = "speed 254  length 1  noiz  buzz  detune 1  reverb 2";
    assert_eq!(bench.text(), format!("sound a  {settings}\n  c4 d4 .\n"));
}

#[test]
fn effects_are_chosen_added_duplicated_and_deleted() {
    let mut bench = Bench::new(Tab::Sound, "sound a a4\n\nsound b a5\n");
    bench.click("b").assert_hertz(880);
    bench.click("Duplicate effect").click("New effect").keys(&[Z]);
    let added = "sound b_2  speed 16\n  a5\n\nsound effect  speed 8\n  v4 c4\n";
    assert_eq!(bench.text(), format!("sound a a4\n\nsound b a5\n\n{added}"));
    bench.keys(&[PageUp, PageUp]).click("Delete effect");
    assert_eq!(bench.text(), format!("sound a a4\n\n{added}"));
}

#[test]
fn a_rename_reaches_the_music_in_another_file_and_is_undone_in_both() {
    let project = Project::empty();
    project.write(FILE, "sound lead c4\nsound bass c2\n");
    project.write("assets/music.sound", "music m\n  lead bass # lead in\n");
    let mut bench = Bench::on(project, Tab::Sound);
    let music = |bench: &Bench| bench.project.text("assets/music.sound");
    assert_eq!(bench.rename("Top Line").text(), "sound top_line c4\nsound bass c2\n");
    assert_eq!(music(&bench), "music m\n  top_line bass # lead in\n");
    assert!(bench.rename("bass").window.says("already one called `bass`"));
    bench.press(Modifiers::COMMAND, R).send(Event::Text("zzz".into())).keys(&[Escape]);
    assert_eq!(bench.undo().text(), "sound lead c4\nsound bass c2\n");
    assert_eq!(music(&bench), "music m\n  lead bass # lead in\n");
}

#[test]
fn an_instrument_can_be_the_wave_of_other_notes_and_then_stays_one() {
    let mut bench = Bench::new(Tab::Sound, "sound high speed 99 c5\nsound a c4\n");
    bench.click("Instrument").click("a").press(Modifiers::COMMAND, A);
    bench.click("Instruments").click("@high");
    let both = "instrument high speed 99 c5\nsound a @high c4\n";
    assert_eq!(bench.text(), both);
    bench.hear(60);
    bench.keys(&[N]).assert_hertz(880);
    assert_eq!(bench.undo().click("high").click("Instrument").text(), both);
    assert!(bench.window.says("`a` has notes in `high`"));
}

#[test]
fn a_wave_is_drawn_with_the_mouse() {
    let mut bench = Bench::new(Tab::Sound, "version 1\n");
    let before = bench.click("New wave").text();
    let canvas = bench.window.rect("Wave");
    let stroke = [0.5, 3.5]
        .map(|sample| pos2(canvas.left() + canvas.width() * sample / 64.0, canvas.top() + 0.1));
    bench.window.drag(&stroke);
    assert_eq!(bench.text(), before.replace("samples 0 9 19 29 ", "samples 127 127 127 127 "));
    assert_ne!(bench.text(), before);
    bench.undo().hear(60);
    bench.click("Play").assert_hertz(262);
    bench.click("Octave down").hear(60);
    bench.click("Play").assert_hertz(131);
}

#[test]
fn keys_that_all_come_in_one_slow_frame_do_what_they_would_one_by_one() {
    let mut bench = Bench::new(Tab::Sound, "sound a c4\n");
    let key = |modifiers, key| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
    };
    let (plain, command) = (Modifiers::NONE, Modifiers::COMMAND);
    let typed =
        [key(command, R), key(plain, B)].into_iter().flatten().chain([Event::Text("b".into())]);
    let then = [
        key(plain, Enter),
        key(command, A),
        key(Modifiers::ALT, ArrowDown),
        key(Modifiers::ALT, ArrowDown),
    ];
    let events = typed.chain(then.into_iter().flatten()).collect();
    for input in
        recre8_studio::gestures::one_by_one(egui::RawInput { events, ..Default::default() })
    {
        bench.window.0.input_mut().events = input.events;
        bench.window.0.step();
    }
    assert_eq!(bench.text(), "sound b v3 c4\n");
}

#[test]
fn undo_goes_to_the_effect_that_it_changes() {
    let mut bench = Bench::new(Tab::Sound, "sound a c4\nsound b c4\n");
    bench.click("Up an octave").click("b").undo().click("Up a semitone");
    assert_eq!(bench.text(), "sound a c#4\nsound b c4\n");
}
