use super::*;

const SPEED: u8 = 60;
const NOTE: usize = SPEED as usize * STEP;
const REST: Note = Note { pitch: 0, wave: 0, volume: 0, effect: Effect::None, custom: false };

/// The stretch around `progress` through note `index`.
fn around(samples: &[f32], index: usize, progress: f32) -> &[f32] {
    &samples[index * NOTE + (progress * NOTE as f32) as usize - 150..][..300]
}

fn instrument(sound: u8, pitch: u8) -> Note {
    Note { wave: sound, custom: true, ..triangle(pitch) }
}

#[test]
fn a_slide_moves_frequency_and_volume_evenly_from_the_note_before() {
    let quiet = Note { volume: 1, ..note(A4, Wave::Square) };
    let samples =
        played(&[sfx(SPEED, &[quiet, with(Effect::Slide, note(45, Wave::Square))])], 2 * NOTE);
    for progress in [0.25, 0.5, 0.75] {
        let part = around(&samples, 1, progress);
        assert_near(hertz(part), 440.0 + 440.0 * progress, 5.0);
        assert_near(peak(part), 0.25 * (1.0 + 6.0 * progress) / 7.0, 0.004);
    }
}

#[test]
fn a_first_note_slides_from_pitch_24_and_after_a_rest_the_volume_stays_put() {
    let slide = with(Effect::Slide, triangle(48));
    let samples = played(&[sfx(SPEED, &[slide, REST, slide])], 3 * NOTE);
    assert_near(hertz(around(&samples, 0, 0.5)), (hertz_of(24) + hertz_of(48)) / 2.0, 3.0);
    assert_near(peak(around(&samples, 2, 0.1)), 0.5, 0.02);
}

#[test]
fn vibrato_is_a_quarter_of_a_semitone_each_way_at_seven_and_a_half_hertz() {
    let samples = played(&[sfx(255, &[with(Effect::Vibrato, triangle(45))])], 8 * 2940);
    for quarter in 1..30 {
        let semitones = 12.0 * (hertz(&samples[quarter * 735 - 60..][..120]) / 880.0).log2();
        assert_near(semitones, [0.25, 0.0, -0.25, 0.0][quarter % 4], 0.02);
    }
}

#[test]
fn a_drop_takes_the_frequency_evenly_to_nothing() {
    let samples = played(&[sfx(SPEED, &[with(Effect::Drop, triangle(57))])], NOTE);
    for progress in [0.1, 0.5, 0.8] {
        assert_near(hertz(around(&samples, 0, progress)), 1760.0 * (1.0 - progress), 10.0);
    }
}

#[test]
fn fades_are_straight_lines() {
    let notes = [Effect::FadeIn, Effect::FadeOut].map(|fade| with(fade, note(A4, Wave::Square)));
    let samples = played(&[sfx(SPEED, &notes)], 2 * NOTE);
    for (n, sample) in samples.iter().enumerate() {
        assert_near(sample.abs(), 0.25 * (1.0 - (n as f32 / NOTE as f32 - 1.0).abs()), 0.001);
    }
}

#[test]
fn an_arpeggio_cycles_its_group_of_four_and_is_twice_as_quick_at_low_speeds() {
    use Effect::{FastArpeggio, SlowArpeggio};
    for (effect, speed, steps) in
        [(FastArpeggio, 16, 4), (SlowArpeggio, 16, 8), (FastArpeggio, 8, 2), (SlowArpeggio, 8, 4)]
    {
        let notes = [30, 30, 30, 30, 36, 40, 43, 48].map(|pitch| with(effect, triangle(pitch)));
        let half = 4 * usize::from(speed) * STEP;
        let heard = pitches(&played(&[sfx(speed, &notes)], 2 * half)[half..], steps * STEP);
        assert_eq!(heard[..8], [36, 40, 43, 48, 36, 40, 43, 48].map(Some), "{effect:?} at {speed}");
    }
}

#[test]
fn an_instrument_is_transposed_from_pitch_24_and_volumes_multiply() {
    let voice = sfx(8, &[Note { volume: 4, ..note(A4, Wave::Square) }, note(40, Wave::Square)]);
    let tune = sfx(32, &[Note { volume: 3, ..instrument(0, 36) }]);
    let samples = played(&[voice, tune], 32 * STEP);
    assert_eq!(pitches(&samples, 8 * STEP), [Some(45), Some(52), None, None]);
    assert_near(peak(&samples[..8 * STEP]), 0.25 * 4.0 / 7.0 * 3.0 / 7.0, 0.0001);
}

#[test]
fn an_instrument_restarts_on_a_new_pitch_or_after_a_rest_and_a_drop_inverts_that() {
    let rising = sfx(8, &[30, 31, 32, 33].map(triangle));
    let heard = |notes: &[Note]| pitches(&played(&[rising, sfx(8, notes)], 3 * 8 * STEP), 8 * STEP);
    let (low, high) = (instrument(0, 24), instrument(0, 36));
    assert_eq!(heard(&[low, low, high]), [Some(30), Some(31), Some(42)]);
    assert_eq!(heard(&[low, Note { volume: 0, ..low }, low]), [Some(30), None, Some(30)]);
    let inverted = [low, with(Effect::Drop, low), with(Effect::Drop, high)];
    assert_eq!(heard(&inverted), [Some(30), Some(30), Some(43)]);
}

#[test]
fn an_instrument_keeps_its_own_effect_and_filters_under_the_notes() {
    let voice = Sfx { filters: 16, ..sfx(SPEED, &[with(Effect::FadeIn, triangle(24))]) };
    let samples = played(&[voice, sfx(SPEED, &[with(Effect::FadeOut, instrument(0, 45))])], NOTE);
    let fundamental = |progress| strength(around(&samples, 0, progress), 880.0);
    assert_near(fundamental(0.2) / fundamental(0.5), 0.2 * 0.8 / 0.25, 0.01);
    assert_near(strength(&samples, 1320.0) / strength(&samples, 880.0), 0.5, 0.01);
}

#[test]
fn a_wavetable_is_one_cycle_of_the_note_and_an_odd_speed_lowers_it_an_octave() {
    let sample = |n: usize| (100.0 * (n as f32 * std::f32::consts::TAU / 64.0).sin()) as i8 as u8;
    let pair = |n: usize| Note::from_bits(u16::from_le_bytes([sample(2 * n), sample(2 * n + 1)]));
    for (speed, expected) in [(0, 440.0), (1, 220.0)] {
        let table = looping(0x80, 0, sfx(speed, &std::array::from_fn::<_, 32, _>(pair)));
        let samples = played(&[table, sfx(SPEED, &[instrument(0, A4)])], NOTE);
        assert_near(strength(&samples, expected), 100.0 / 256.0, 0.005);
        assert!(strength(&samples, 3.0 * expected) < 0.005);
    }
}

#[test]
fn starts_stops_and_changes_of_wave_do_not_click() {
    let notes = [triangle(0), REST, triangle(2), note(2, Wave::Organ), triangle(5)];
    let mut studio = Studio::new(&bank(&[sfx(3, &notes)], &[]));
    for ticks in 0..9 {
        studio.run(|ctx| ctx.play_sound(SoundId(0))).wait(ticks).run(|ctx| ctx.stop_all_sounds());
    }
    let steepest =
        studio.heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(peak(&studio.heard) > 0.45 && steepest < 0.02, "a step of {steepest}");
}
