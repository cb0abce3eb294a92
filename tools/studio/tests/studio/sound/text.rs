//! What each edit does to the text of a `.sound` file.

use std::path::Path;

use recre8::host::bank::{Effect as Mark, Filters};
use recre8_assets::sound::editing::Written;
use recre8_studio::files::Document;
use recre8_studio::sound::{Effect, Extent, Flag, Library, MusicEdit, SoundFile, notes_from_text};

pub fn read(text: &str) -> SoundFile {
    SoundFile::decode(Path::new("a.sound"), text.as_bytes()).unwrap()
}

pub fn notes(words: &str) -> Vec<Written> {
    notes_from_text(words).unwrap()
}

/// The text after a change to the effect `a`.
fn changed(text: &str, change: impl FnOnce(&mut Effect)) -> String {
    let mut file = read(text);
    let mut effect = file.effect("a").unwrap();
    change(&mut effect);
    file.set_effect("a", &effect).unwrap();
    file.text().into()
}

/// The same, for notes written from `index` on.
fn with_notes(text: &str, index: usize, words: &str) -> String {
    changed(text, |effect| _ = effect.paste(index, &notes(words)))
}

fn library(texts: &[&str]) -> Library {
    let file = |(n, text): (usize, &&str)| (format!("{n}.sound").into(), read(text));
    Library { files: texts.iter().enumerate().map(file).collect() }
}

fn texts(library: &Library) -> Vec<&str> {
    library.files.iter().map(|(_, file)| file.text()).collect()
}

#[test]
fn a_changed_pitch_is_one_word_and_its_neighbours_keep_their_spelling() {
    let text = "Sound A  SAW\tBb4  |  C#5> e5 # why\r\n";
    assert_eq!(with_notes(text, 2, "saw f5"), "Sound A  SAW\tBb4  |  C#5> f5 # why\r\n");
    assert_eq!(with_notes(text, 0, "saw a#4~"), "Sound A  SAW\tBb4~  |  C#5> e5 # why\r\n");
}

#[test]
fn another_volume_or_wave_for_one_note_stays_on_its_line_and_goes_without_trace() {
    let text = "sound a  pulse v3\n  c4 d4\n  e4 f4\n";
    let loud = with_notes(text, 1, "saw v7 d4");
    assert_eq!(loud, "sound a  pulse v3\n  c4 saw v7 d4 pulse v3\n  e4 f4\n");
    assert_eq!(with_notes(&loud, 1, "pulse v3 d4"), text);
    assert_eq!(with_notes(text, 0, "pulse v1 c4"), "sound a  pulse v3\n  v1 c4 v3 d4\n  e4 f4\n");
}

#[test]
fn another_wave_for_every_note_changes_the_word_that_gave_it() {
    let text = "sound a  pulse v3\n  c4 d4\n  e4 f4\n";
    let all = changed(text, |effect| effect.change_notes(0..32, |it| it.note.wave = 2));
    assert_eq!(all, text.replace("pulse", "saw"));
}

#[test]
fn a_held_note_keeps_its_pitch_when_the_note_before_it_moves() {
    assert_eq!(with_notes("sound a c4 - ->", 0, "d4"), "sound a d4 c4 ->");
    assert_eq!(with_notes("sound a c4 - ->", 0, "."), "sound a . c4 ->");
    assert_eq!(changed("sound a c4 - ->", |it| assert!(it.transpose(0..32, 2))), "sound a d4 - ->");
}

#[test]
fn drums_are_written_by_their_names() {
    let text = "define kick v4 c3\\\ndefine hat noise v1 c7>\nsound a\n  kick . kick";
    assert!(with_notes(text, 1, "noise v1 c7>").ends_with("\n  kick hat kick"));
    assert!(with_notes(text, 2, "v4 d3\\").ends_with("\n  kick . v4 d3\\"));
}

#[test]
fn a_note_past_the_end_makes_the_effect_longer() {
    assert_eq!(with_notes("sound a c4 # one\n", 3, "e4"), "sound a c4 . . e4 # one\n");
    let two_lines = with_notes("sound a\r\n\tc4 . . . . . . .", 15, "e4");
    assert_eq!(two_lines, "sound a\r\n\tc4 . . . . . . .\r\n\t. . . . . . . e4");
}

#[test]
fn an_earlier_end_drops_rests_and_never_notes() {
    let ending = |text: &str, extent| changed(text, |effect| effect.extent = extent);
    assert_eq!(ending("sound a c4 . | . .\n  . .\n", Extent::Length(2)), "sound a c4 .\n");
    let cut = ending("sound a  speed 3  c4 d4 e4", Extent::Length(2));
    assert_eq!(cut, "sound a  speed 3  length 2  c4 d4 e4");
    assert_eq!(ending(&cut, Extent::Loop(1, 3)), "sound a  speed 3  loop 1 3  c4 d4 e4");
    assert_eq!(ending(&cut, Extent::Loop(0, 3)), "sound a  speed 3  loop  c4 d4 e4");
    assert_eq!(ending(&cut, Extent::Length(3)), "sound a  speed 3  c4 d4 e4");
}

#[test]
fn settings_change_where_they_stand() {
    let text = "sound a at 9\n  c4 SPEED  3 reverb 1 # wet\n";
    assert_eq!(changed(text, |it| it.speed = 40), text.replace('3', "40"));
    let filters = Filters { buzz: true, ..Filters::default() };
    let harsh = changed(text, |it| it.filters = filters);
    assert_eq!(harsh, "sound a at 9  buzz\n  c4 SPEED  3 # wet\n");
    let raw = changed("sound a raw-filters 218 c4", |it| it.filters.dampen = 1);
    assert_eq!(raw, "sound a  noiz  dampen 1 c4");
}

#[test]
fn every_encoding_and_line_end_survives_an_edit() {
    let text = "# Zoë's\r\nsound a c4\rsound b d4\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 6] = [
        &|text| text.into(),
        &|text| format!("\u{feff}{text}\u{1a}").into(),
        &|text| text.chars().map(|c| c as u8).collect(),
        &|text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        &|text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        &|text| utf16(text, u16::to_le_bytes),
    ];
    for encode in encodings {
        let mut file = SoundFile::decode(Path::new("a.sound"), &encode(text)).unwrap();
        assert_eq!(file.encode(), encode(text));
        let mut effect = file.effect("b").unwrap();
        effect.notes[0].note.effect = Mark::Vibrato;
        file.set_effect("b", &effect).unwrap();
        assert_eq!(file.encode(), encode(&text.replace("d4", "d4~")));
    }
}

#[test]
fn what_a_build_would_not_take_for_text_is_refused() {
    let refusal = SoundFile::decode(Path::new("a.sound"), b"sound a c4 # \0").unwrap_err();
    assert!(refusal.starts_with("a.sound: it is not text"), "{refusal}");
}

#[test]
fn a_rename_reaches_every_file_and_no_comment_or_music_of_that_name() {
    let music = "music lead # lead\n  lead  bass\n  .     LEAD\nsound bass @lead c3\n";
    let library = library(&[music, "instrument lead# hi\n  c4"]);
    let renamed = library.changed(|it| it.rename_effect("lead", "e")).unwrap();
    let music = "music lead # lead\n  e     bass\n  .     e\nsound bass @e c3\n";
    assert_eq!(texts(&renamed), [music, "instrument e # hi\n  c4"]);
}

#[test]
fn an_edit_that_would_break_the_build_is_refused_with_its_reason() {
    let library = library(&["instrument a c4\nsound b-c @a c4", "music m\n  a"]);
    let refusal = |name: &str| library.changed(|it| it.rename_effect("a", name)).unwrap_err();
    assert!(refusal("b_c").contains("already one called `b-c`"));
    assert!(refusal("loop").starts_with("`loop` already means something"));
    for name in ["", "x c4", "x#", "_x", "é"] {
        assert!(refusal(name).contains("is not a name"), "{name}");
    }
    assert!(library.changed(|it| it.remove_effect("a")).unwrap_err().contains("`b-c` has notes"));

    let many = String::from_iter((0..64).map(|n| format!("sound s{n}\n")));
    let add =
        |it: &mut Library| it.file(Path::new("b.sound")).add_effect("x", &Effect::silent(1, 1));
    assert!(self::library(&[&many]).changed(add).unwrap_err().contains("one too many"));
}

#[test]
fn deleting_an_effect_silences_its_channels_and_keeps_comments_and_defines() {
    let text =
        "music m\n  a  b\n\nsound a # mine\n  c4\ndefine x d4\n  e4\n\nsound b x\n\nsound c\n";
    let mut library = library(&[text]);
    library.remove_effect("a").unwrap();
    library.remove_effect("c").unwrap();
    assert_eq!(texts(&library), ["music m\n  .  b\n\n# mine\ndefine x d4\n\nsound b x\n"]);
}

#[test]
fn patterns_are_edited_a_line_at_a_time_and_keep_their_columns() {
    let text = "music m\n  .     bass # intro\n  loop\n  lead  bass\n";
    let after = |edit| {
        let mut file = read(text);
        file.edit_piece("m", edit).unwrap();
        file.text().strip_prefix("music m\n").unwrap().to_owned()
    };
    let set = |row, channel, name: Option<&str>| {
        after(MusicEdit::Set(row, channel, name.map(Into::into)))
    };
    assert_eq!(set(0, 0, Some("hum")), "  hum   bass # intro\n  loop\n  lead  bass\n");
    assert_eq!(set(1, 3, Some("hum")), "  .     bass # intro\n  loop\n  lead  bass  .  hum\n");
    assert_eq!(set(1, 1, None), "  .     bass # intro\n  loop\n  lead\n");
    assert_eq!(after(MusicEdit::Swap(0)), "  lead  bass\n  loop\n  .     bass # intro\n");
    assert_eq!(after(MusicEdit::Remove(0)), "  # intro\n  loop\n  lead  bass\n");
    assert_eq!(after(MusicEdit::Remove(1)), "  .     bass # intro\n");
    assert_eq!(
        after(MusicEdit::Duplicate(0)),
        "  .     bass # intro\n  .     bass\n  loop\n  lead  bass\n"
    );
    assert_eq!(
        after(MusicEdit::Flag(1, Flag::Loop, false)),
        "  .     bass # intro\n  lead  bass\n"
    );
    assert_eq!(
        after(MusicEdit::Flag(0, Flag::Stop, true)),
        "  .     bass # intro\n  stop\n  loop\n  lead  bass\n"
    );
}
