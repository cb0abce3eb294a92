//! The buttons that make an effect.

use fastrand::Rng;
use recre8::Wave;
use recre8::host::bank::Note;
use recre8_machine::Synthesiser;
use recre8_studio::sound::{Effect, Kind, SoundFile, vary};

use super::text::read;
use super::*;

fn played(effect: &Effect) -> Vec<Note> {
    effect.notes[..effect.used()].iter().map(|written| written.note).collect()
}

#[test]
fn each_kind_has_its_shape_and_is_short_audible_and_leaves_room_for_music() {
    let mut rng = Rng::with_seed(8);
    for kind in Kind::ALL.into_iter().cycle().take(7 * 30) {
        let effect = kind.make(&mut rng);
        let notes = played(&effect);
        let rise = i32::from(notes[notes.len() - 1].pitch) - i32::from(notes[0].pitch);
        let noisy = notes.iter().filter(|note| note.wave == Wave::Noise as u8).count();
        let has_its_shape = match kind {
            Kind::Coin | Kind::Jump | Kind::PowerUp => rise >= 4 && noisy == 0,
            Kind::Shot => rise <= -12 && noisy == 0,
            Kind::Hit => rise < 0 && (1..notes.len()).contains(&noisy),
            Kind::Explosion => rise < 0 && noisy == notes.len(),
            Kind::Blip => rise == 0 && notes.len() <= 3,
        };
        let mut file = SoundFile::default();
        file.add_effect("a", &effect).unwrap();
        assert!(has_its_shape, "{kind:?}: {}", file.text());

        let mut synthesiser = Synthesiser::default();
        let packed = recre8_assets::sound::from_text(file.text()).unwrap();
        synthesiser.set_bank(recre8::host::bank::Bank::decode(&packed).into());
        synthesiser.play_sound(0, 0);
        let peak = (0..60).flat_map(|_| synthesiser.tick().to_vec()).map(i16::unsigned_abs).max();
        assert!((2_000..16_384).contains(&peak.unwrap()), "{peak:?}: {}", file.text());
        assert_eq!(synthesiser.sound_place(), None, "over a second: {}", file.text());
    }
}

#[test]
fn varying_always_changes_an_effect_and_keeps_its_voice_and_its_rests() {
    let mut rng = Rng::with_seed(8);
    for text in ["saw v3 c4 . g4/ c5>", "speed 255 d#7", "speed 0 loop c2"] {
        let effect = read(&format!("sound a {text}")).effect("a").unwrap();
        let voices =
            |effect| Vec::from_iter(played(effect).into_iter().map(|it| Note { pitch: 0, ..it }));
        let all = Vec::from_iter((0..50).map(|_| vary(&effect, &mut rng)));
        for varied in &all {
            assert_ne!(*varied, effect);
            assert_eq!(voices(varied), voices(&effect));
        }
    }
}

#[test]
fn a_button_adds_an_effect_and_plays_it_and_replaces_only_its_own() {
    let mut bench = Bench::new(Tab::Sound, "sound mine c4\n");
    let names = |bench: &Bench| {
        Vec::from_iter(read(&bench.text()).effects().iter().map(|it| it.name.clone())).join(" ")
    };
    for label in ["Coin", "Jump", "Hit", "Shot", "Explosion", "Power-up", "Blip"] {
        assert!(bench.click(label).click(label).heads().effect.is_some());
    }
    assert_eq!(names(&bench), "mine coin jump hit shot explosion power_up blip");
    assert!(bench.text().starts_with("sound mine c4\n"));

    let before = bench.text();
    assert_ne!(bench.click("Vary").text(), before);
    assert_eq!(bench.undo().text(), before);
    let coin = bench.click("mine").window.rect("Coin").center();
    bench.window.drag_with(egui::PointerButton::Primary, Modifiers::SHIFT, &[coin]);
    assert!(!bench.text().contains("mine c4\n") && names(&bench).ends_with("blip"));
}
