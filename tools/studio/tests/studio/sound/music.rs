//! The music tab.

use egui::Key::*;
use egui::PointerButton;
use recre8_studio::Tab;

use super::*;

/// Each note lasts half a second.
const PARTS: &str =
    "\nsound low  speed 60  a3 a3\nsound mid  speed 60  a4 a4\nsound top  speed 60  a5 e5\n";

fn bench(patterns: &str) -> Bench {
    Bench::new(Tab::Music, &format!("music m\n{patterns}{PARTS}"))
}

#[track_caller]
fn assert_patterns(bench: &Bench, patterns: &str) {
    assert_eq!(bench.text(), format!("music m\n{patterns}{PARTS}"));
}

fn pattern(bench: &mut Bench) -> Option<u8> {
    bench.heads().music.map(|(pattern, _)| pattern)
}

#[test]
fn music_plays_from_any_pattern_or_note_and_goes_round_its_loop() {
    let mut bench = bench("  low\n  loop\n  mid\n  top\n");
    bench.click("Play").assert_hertz(220);
    bench.click("Play from pattern 3").assert_hertz(880);
    bench.hear(60);
    assert_eq!(pattern(&mut bench), Some(1));
    assert_eq!(pattern(bench.keys(&[Space])), None);
    bench.keys(&[ArrowRight]).hear(60);
    bench.click("Play from the cursor").assert_hertz(660);
}

#[test]
fn a_note_that_is_changed_while_it_plays_is_heard_and_the_music_keeps_its_place() {
    let mut bench = bench("  loop\n  mid\n");
    bench.keys(&[Space]).hear(5);
    let place = bench.heads();
    let at = bench.note(1, "e5");
    bench.window.drag(&[at]);
    assert!(bench.text().contains("mid  speed 60  a4 e5\n"));
    assert_eq!(bench.heads(), place);
    bench.hear(30);
    bench.assert_hertz(660);
}

#[test]
fn mute_and_solo_leave_channels_out_and_change_no_file() {
    let mut bench = bench("  loop\n  low  mid\n");
    bench.click("Play").click("Mute channel 0").assert_hertz(440);
    bench.click("Solo channel 0").hear(1);
    bench.assert_hertz(220);
    bench.press(Modifiers::ALT, A).click("Mute channel 1").hear(1);
    assert!(bench.hear(3).iter().all(|&sample| sample == 0));
    assert_patterns(&bench, "  loop\n  low  mid\n");
}

#[test]
fn following_chooses_the_pattern_that_is_playing() {
    let mut bench = bench("  low\n  mid\n  top\n");
    bench.click("Follow").click("Play").hear(70);
    assert_patterns(bench.click("Stop playing").click("Remove the pattern"), "  low\n  top\n");
}

#[test]
fn patterns_are_added_moved_removed_and_flagged() {
    let mut bench = bench("  loop\n  low\n  mid\n");
    assert_patterns(
        bench.click("Add a pattern").click("Move down"),
        "  loop\n  low\n  mid\n  low\n",
    );
    assert_patterns(bench.click("Move up").click("Loop here"), "  low\n  loop\n  low\n  mid\n");
    assert_patterns(bench.click("Repeat"), "  low\n  loop\n  low\n  repeat\n  mid\n");
    bench.click("Repeat").click("Loop here").press(Modifiers::COMMAND, ArrowUp);
    assert_patterns(bench.click("Remove the pattern").click("End"), "  low\n  stop\n  mid\n");
}

#[test]
fn a_cell_is_given_an_effect_from_either_menu() {
    let mut bench = bench("  low\n");
    assert_patterns(
        bench.click("Pattern 1, channel 2").click("Part").click("top"),
        "  low  .  top\n",
    );
    let first = bench.window.rect("Pattern 1, channel 0").center();
    bench.window.drag_with(PointerButton::Secondary, Modifiers::NONE, &[first]);
    assert_patterns(bench.click("silent"), "  .  .  top\n");
}

#[test]
fn a_new_part_keeps_the_patterns_time_and_an_own_copy_leaves_the_other_cells_alone() {
    let mut bench = bench("  low\n  low\n");
    bench.press(Modifiers::COMMAND, ArrowRight).click("New part").keys(&[Z]);
    bench.click("Pattern 2, channel 0").click("Own copy").click("Up an octave");
    let added = "\nsound m_b  speed 60\n  v4 c4 .\n\nsound low_2  speed 60\n  a4 -\n";
    assert_eq!(bench.text(), format!("music m\n  low  m_b\n  low_2\n{PARTS}{added}"));
}

#[test]
fn a_part_is_renamed_in_every_pattern() {
    let mut bench = bench("  low\n  mid low\n");
    bench.press(Modifiers::COMMAND | Modifiers::SHIFT, R).send(Event::Text("hum".into()));
    assert!(bench.keys(&[Enter]).text().starts_with("music m\n  hum\n  mid hum\n\nsound hum "));
}

#[test]
fn pieces_are_added_renamed_and_deleted() {
    let mut bench = bench("  low\n");
    bench.click("New music").rename("boss");
    assert!(bench.text().contains("\nmusic boss\n  loop\n  boss_a\n\nsound boss_a  speed 24\n"));
    bench.click("m").click("Delete music");
    assert!(bench.text().trim_start().starts_with("sound low"));
    assert_eq!(pattern(bench.click("Play")), Some(0));
}

#[test]
fn a_pattern_that_clips_is_named_until_it_is_made_softer() {
    let mut bench = Bench::new(Tab::Music, "music m\n  a\n  a a a\nsound a v7 c4");

    bench.window.wait(|window| window.says("The mix clips in pattern 2."));
    assert!(bench.window.says("Peak of pattern 1: 49%"));
    bench.window.drag(&[bench.lane("Volumes", 0.5, 0.5)]);
    bench.window.wait(|window| window.says("Peak of pattern 2: 85%"));
    assert!(!bench.window.says("The mix clips"));
}

#[test]
fn undo_goes_to_the_piece_and_the_cell_that_it_changes() {
    let mut bench = bench("  low\n  low mid\nmusic other\n  top\n");
    let before = bench.text();
    bench.click("Pattern 2, channel 1").click("Up an octave").click("other").undo();
    assert_eq!(bench.click("Down an octave").text(), before.replace("a4 a4", "a3 -"));
}
