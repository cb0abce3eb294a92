//! Projects with no sound file, several, one with a mistake, or a PICO-8 cart.

use super::*;

fn compiled(project: &Project) -> Vec<u8> {
    recre8_assets::compile(&project.path("assets")).unwrap().pack.sound
}

#[test]
fn with_no_sound_file_each_tab_offers_to_make_one_which_undo_takes_away() {
    for (tab, button, file) in [
        (Tab::Sound, "Make a sound file", "assets/effects.sound"),
        (Tab::Sound, "Jump", "assets/effects.sound"),
        (Tab::Music, "Start a tune", "assets/music.sound"),
    ] {
        let mut bench = Bench::on(Project::empty(), tab);
        assert!(!bench.project.path("assets").exists());
        assert!(bench.click(button).project.text(file).starts_with("version 1\n\n"));
        assert!(!compiled(&bench.project).is_empty() && bench.window.says("Ruler"));
        assert!(!bench.undo().project.path(file).exists() && bench.window.says(button));
    }
}

#[test]
fn a_new_effect_goes_with_the_effects_and_new_music_with_the_music() {
    let mut bench = Bench::on(Project::like("carts/comet"), Tab::Music);
    let texts = |bench: &Bench| {
        ["effects", "music"].map(|it| bench.project.text(&format!("assets/{it}.sound")))
    };
    let before = texts(&bench);
    bench.click("New music").click("Pattern 1, channel 0").click("Sound").click("Coin");
    let after = texts(&bench);
    assert!(after[0].strip_prefix(&before[0]).unwrap().starts_with("\nsound coin "));
    assert!(after[1].strip_prefix(&before[1]).unwrap().starts_with("\nmusic tune\n"));
}

#[test]
fn a_file_with_a_mistake_is_named_and_left_alone_while_the_others_can_be_edited() {
    let project = Project::empty();
    project.write(FILE, "sound a c4\n");
    project.write("assets/b.sound", "music m\n  a\nsound b h4\n");
    let mut bench = Bench::on(project, Tab::Sound);
    assert!(bench.window.says("b.sound: line 3: `h4` is not a note"));
    assert_eq!(bench.click("Up an octave").rename("x").text(), "sound a c5\n");
    assert!(bench.window.says("mend it first"));

    // It has another size, since its date may be the same.
    bench.project.write("assets/b.sound", "music m\n  a\nsound b  a5\n");
    bench.hear(60);
    assert!(!bench.window.says("h4"));
    bench.click("b").assert_hertz(880);
}

#[test]
fn a_pico8_carts_sound_is_played_and_never_written_but_can_be_copied() {
    let cart = format!("pico-8 cartridge\nversion 41\n__sfx__\n00100000{}\n", "21050".repeat(32));
    let project = Project::empty();
    project.write("assets/cart.p8", &cart);
    let original = compiled(&project);
    let mut bench = Bench::on(project, Tab::Sound);
    bench.click("Play").assert_hertz(440);
    for button in ["Up an octave", "Coin", "Delete effect"] {
        assert!(bench.click(button).window.says("make a copy to edit"));
    }
    assert_eq!(std::fs::read_dir(bench.project.path("assets")).unwrap().count(), 1);

    assert_eq!(compiled(&bench.click("Make a copy to edit").project), original);
    assert!(bench.click("Up an octave").project.text("assets/pico8.sound").contains("a5"));
    assert_eq!(bench.project.text("assets/cart.p8"), cart);
}
