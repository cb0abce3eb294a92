//! The text format of sound.

use proptest::prelude::*;
use recre8::host::bank::{BANK_BYTES, Bank, Effect, Filters, Note, Pattern};
use recre8_assets::Compiled;
use recre8_assets::sound::{from_text, to_text};

use crate::seeded;
use crate::support::{assert_refused, compiled};

fn bank(text: &str) -> Bank {
    Bank::decode(&from_text(text).unwrap())
}

#[test]
fn a_note_is_packed_as_pico8_packs_it() {
    let bytes =
        from_text("sound a speed 9 buzz detune 1 reverb 2 dampen 1 loop 1 2\nsquare v6 a4>");
    let bytes = bytes.unwrap();
    assert_eq!(bytes[256..258], (33_u16 | 3 << 6 | 6 << 9 | 5 << 12).to_le_bytes());
    assert_eq!(bytes[320..324], [4 + 8 + 48 + 72, 9, 1, 2]);
    assert_eq!((bytes.len(), &bytes[..4]), (0x1200, &[0x41, 0x42, 0x43, 0x44][..]));
}

#[test]
fn notes_have_names_sharps_flats_holds_and_rests() {
    let sfx = bank("sound a\nc2 C#4 Db4 | bb3 v2 -~ . d#7# the top").sounds[0];
    let notes = sfx.notes[..7].iter().map(|note| (note.pitch, note.volume));
    assert!(notes.eq([(0, 5), (25, 5), (25, 5), (22, 5), (22, 2), (0, 0), (63, 2)]));
    assert_eq!((sfx.notes[4].effect, sfx.length(), sfx.speed), (Effect::Vibrato, 7, 16));
}

#[test]
fn each_mark_is_its_effect() {
    let notes = bank(r"sound a c4 c4/ c4~ c4\ c4< c4> c4* c4+").sounds[0].notes;
    assert!(notes[..8].iter().map(|note| note.effect).eq(Effect::ALL));
}

#[test]
fn a_defined_note_leaves_the_wave_and_volume_as_they_were() {
    let notes = bank("define hat noise v1 c6>\nsound a saw v4 hat c4").sounds[0].notes;
    let hat = Note { pitch: 48, wave: 6, volume: 1, effect: Effect::FadeOut, custom: false };
    assert_eq!((notes[0], notes[1].wave, notes[1].volume), (hat, 2, 4));
}

#[test]
fn instruments_get_the_first_numbers_wherever_they_stand() {
    let others: String = (0..20).map(|n| format!("sound s{n} @bell c4\n")).collect();
    let bank = bank(&format!("{others}sound fixed at 0 c4\ninstrument bell noiz c4"));
    assert!(Filters::from_byte(bank.sounds[1].filters).noiz);
    assert_eq!((bank.sounds[2].notes[0].custom, bank.sounds[2].notes[0].wave), (true, 1));
}

#[test]
fn a_piece_repeats_from_its_loop_and_otherwise_stops() {
    let text = "sound a c4\nsound b c4\nmusic once\na\nmusic theme\n. b\nloop\na b\nb\nmusic whole\na\nb\nrepeat";
    let flags = |pattern: &Pattern| (pattern.starts_loop(), pattern.loops_back(), pattern.stops());
    let patterns = bank(text).patterns;
    let (start, back, stop) = ((true, false, false), (false, true, false), (false, false, true));
    assert!(patterns[..6].iter().map(flags).eq([
        stop,
        Default::default(),
        start,
        back,
        start,
        back
    ]));
    assert_eq!(patterns[1].sounds(), [None, Some(1), None, None]);
}

#[test]
fn files_share_their_names_which_become_constants() {
    let files = [
        ("a.sound", "music intro\nbeep\nmusic main-theme\nbeep"),
        ("b.sound", "sound x c4\nsound beep c4"),
    ];
    let Compiled { code, pack, .. } = compiled(&files.map(|(name, text)| (name, text.as_bytes())));
    assert!(code.contains("BEEP: ::recre8::SoundId = ::recre8::SoundId(1)"), "{code}");
    assert!(code.contains("MAIN_THEME: ::recre8::MusicId = ::recre8::MusicId(1)"), "{code}");
    assert_eq!(Bank::decode(&pack.sound).patterns[1].sounds()[0], Some(1));
    assert!(compiled(&[]).pack.sound.is_empty());
}

#[test]
fn a_mistake_names_its_file_its_line_and_the_way_out() {
    let many = |line: &str, count| (0..count).map(|n| line.replace('N', &n.to_string())).collect();
    let cases: [(String, &str); 20] = [
        ("sound a\n\nc4 h4".into(), "line 3: `h4` is not a note"),
        ("sound a\nb1".into(), "line 2: `b1` is out of range; notes run from c2 to d#7"),
        ("sound a\nv8".into(), "line 2: `v8` is too loud"),
        ("sound a\nspeed 256".into(), "line 2: `speed` takes a number from 0 to 255, not `256`"),
        ("sound a speed 1 c4\nspeed 2".into(), "line 2: a sound has one `speed`"),
        ("sound a\nloop 4 4".into(), "line 2: `loop 4` takes a number from 5 to 32"),
        ("sound a\n. -".into(), "line 2: `-` holds a note, but none comes before it"),
        ("# tune\nc4".into(), "line 2: `c4` belongs to nothing"),
        ("sound a\nsound a".into(), "line 2: `a` is also on line 1"),
        ("sound a-b\nsound a_b".into(), "line 2: \"a-b\" and \"a_b\" would both be"),
        ("sound stop".into(), "line 1: `stop` already means something"),
        ("sound a at 3\nsound b at 3".into(), "line 2: `b` asks for a number that `a` has"),
        ("sound a at 8\nsound b\n@a c4".into(), "line 3: `a` is not an instrument"),
        ("music m\nlost".into(), "line 2: there is no sound called `lost`"),
        ("sound a\nmusic m\na a a a a".into(), "line 3: `a` would be a fifth channel"),
        ("music m".into(), "line 1: `m`: it has no patterns"),
        ("version 2".into(), "line 1: this file is version 2"),
        (format!("sound a\n{}", "c4\n".repeat(33)), "line 34: `c4` is note 33"),
        (many("sound sN\n", 65), "line 65: `s64` is one too many"),
        (many("instrument sN\n", 9), "line 9: `s8` doesn't fit in the 8 places"),
    ];
    for (text, expected) in cases {
        assert_refused(&[("tunes.sound", text.as_bytes())], &["tunes.sound", expected]);
    }
}

#[test]
fn a_bank_is_written_as_a_person_would_write_it() {
    let text = "version 1\n\nsound sfx_2 at 2\n  speed 8  loop 0 4  reverb 1\n  saw v3 c4 . v5 f#4~ noise c2>\n\n\
                music music_0 at 0\n  sfx_2 . . .\n  loop\n  . sfx_2 . .\n  repeat\n";
    assert_eq!(to_text(&from_text(text).unwrap()), text);
    assert_eq!(to_text(&[]), "version 1\n");
}

/// Mostly the bytes that have a meaning of their own, in runs, so that rests and blanks come up.
fn likely_bytes() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![Just(0), Just(0x80), Just(32), 0..8_u8, any::<u8>()];
    prop::collection::vec((0..BANK_BYTES, 1..70_usize, byte), 0..200).prop_map(|runs| {
        let mut bytes = Bank::default().encode();
        for (at, length, byte) in runs {
            bytes[at..].iter_mut().take(length % 7 * length / 6 + 1).for_each(|old| *old = byte);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_bytes_come_back_from_their_text(
        bytes in prop_oneof![likely_bytes(), prop::collection::vec(any::<u8>(), BANK_BYTES)],
    ) {
        prop_assert_eq!(from_text(&to_text(&bytes)).unwrap(), bytes);
    }

    #[test]
    fn no_text_panics(
        words in prop::collection::vec(prop::sample::select(&[
            "\n", "\nsound a", "\nmusic m", "\ninstrument i", "\ndefine", "a", "at", "63", "0", "-1", "loop",
            "repeat", "continue", "samples", "@i", "@", ".", ".9", "-", "c#", "é4", "cé", "c4", "v", "#", ">",
        ][..]), 0..12),
    ) {
        if let Err(error) = from_text(&format!("sound first {}", words.join(" "))) {
            prop_assert!(error.to_string().contains("line "));
        }
    }
}

#[test]
fn a_wavetable_is_written_as_its_samples() {
    let samples: Vec<String> = (-32..32).map(|n| (n * 4).to_string()).collect();
    let bytes = from_text(&format!("instrument ramp\nsamples {}", samples.join(" "))).unwrap();
    assert_eq!((bytes[256] as i8, bytes[319], bytes[322]), (-128, 124, 0x80));
    assert!(to_text(&bytes).contains("samples -128 -124 "));
    assert_eq!(from_text(&to_text(&bytes)).unwrap(), bytes);
}
