//! The synthesiser that editors use, against the console itself.

use recre8_machine::Synthesiser;

use super::*;

/// Two patterns, with two channels in the first.
fn tune(speed: u8, last: u8) -> Bank {
    let lead = sfx(speed, &[triangle(A4), with(Effect::Slide, triangle(40)), triangle(last)]);
    let bass = looping(0, 1, sfx(7, &[note(9, Wave::Square)]));
    bank(&[lead, bass], &[[0, 1, 0x43, 0x44], [0, 0x42, 0x43, 0x44]])
}

fn playing(bank: Bank) -> Synthesiser {
    let mut synthesiser = Synthesiser::default();
    synthesiser.set_bank(bank.into());
    synthesiser.play_music(0, 0);
    synthesiser
}

fn hear(synthesiser: &mut Synthesiser, ticks: usize) -> Vec<f32> {
    let samples = (0..ticks).flat_map(|_| synthesiser.tick().to_vec());
    samples.map(|level| f32::from(level) / 32_767.0).collect()
}

#[test]
fn it_gives_the_very_samples_that_a_cart_does() {
    let mut studio = Studio::new(&tune(20, 45));
    studio.run(|ctx| ctx.play_music(MusicId(0))).wait(69);
    assert_eq!(hear(&mut playing(tune(20, 45)), 70), studio.heard);
}

#[test]
fn a_note_that_is_edited_before_it_comes_sounds_as_if_it_had_always_been_there() {
    let mut edited = playing(tune(20, 12));
    let mut heard = hear(&mut edited, 13);
    edited.set_bank(tune(20, 45).into());
    heard.extend(hear(&mut edited, 50));
    assert_eq!(heard, hear(&mut playing(tune(20, 45)), 63));
}

#[test]
fn a_note_that_is_cut_short_while_it_plays_moves_on() {
    let with_instrument = |speed| {
        let mut bank = tune(speed, 45);
        bank.sounds[1].notes[0] = Note { wave: 0, custom: true, ..triangle(24) };
        bank.sounds[1].speed = 255;
        bank
    };
    let mut synthesiser = playing(with_instrument(200));
    synthesiser.play_sound(0, 0);
    hear(&mut synthesiser, 30);
    synthesiser.set_bank(with_instrument(2).into());
    hear(&mut synthesiser, 1);
    assert_eq!(synthesiser.sound_place(), Some(2));
    assert_eq!(synthesiser.music_place().map(|(pattern, _)| pattern), Some(1));
}

#[test]
fn music_starts_anywhere_and_a_muted_channel_keeps_time() {
    let mut synthesiser = playing(tune(20, 45));
    synthesiser.play_music(0, 41 * STEP as u32);
    assert_eq!(synthesiser.music_notes(), [Some(2), Some(0), None, None]);
    synthesiser.mute([true, true, false, false]);
    assert!(hear(&mut synthesiser, 12).iter().all(|&level| level == 0.0));
    assert_eq!(synthesiser.music_place(), Some((1, 12 * 735 / 2 - 19 * STEP as u32)));
}
