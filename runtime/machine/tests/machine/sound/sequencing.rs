use super::*;

const SPEED: u8 = 8;
const NOTE: usize = SPEED as usize * STEP;
const OFF: u8 = Pattern::SILENT;
const FLAG: u8 = Pattern::FLAG;

fn scale(pitches: &[u8]) -> Sfx {
    sfx(SPEED, &pitches.iter().copied().map(triangle).collect::<Vec<_>>())
}

/// 0 stands for silence.
fn melody(studio: &mut Studio, notes: usize) -> Vec<u8> {
    pitches(studio.until(notes * NOTE), NOTE).into_iter().map(Option::unwrap_or_default).collect()
}

fn music(sounds: &[Sfx], patterns: &[[u8; 4]], first: u8, notes: usize) -> Vec<u8> {
    melody(
        Studio::new(&bank(sounds, patterns)).run(move |ctx| ctx.play_music(MusicId(first))),
        notes,
    )
}

#[test]
fn a_note_lasts_183_samples_for_each_unit_of_speed_and_speed_0_is_1() {
    for (speed, steps) in [(0, 1), (1, 1), (2, 2), (7, 7), (255, 255)] {
        let notes = [Note::default(), Note::default(), Note::default(), note(A4, Wave::Square)];
        let samples = played(&[sfx(speed, &notes)], 5 * steps * STEP);
        // The first sample of a crossfade is all of the old sound.
        assert_eq!(samples.iter().position(|&sample| sample != 0.0), Some(3 * steps * STEP + 1));
        assert_eq!(
            samples.iter().rposition(|&sample| sample != 0.0),
            Some(4 * steps * STEP + CROSSFADE - 1)
        );
    }
}

#[test]
fn an_effect_plays_32_notes_unless_its_loop_start_alone_gives_a_length() {
    for (start, end, length) in [(0, 0, 32), (5, 0, 5), (5, 5, 32), (9, 3, 32), (200, 0, 32)] {
        let heard = pitches(&played(&[looping(start, end, scale(&[A4; 32]))], 34 * NOTE), NOTE);
        assert_eq!(heard.iter().flatten().count(), length, "from {start} to {end}");
    }
}

#[test]
fn a_loop_repeats_until_it_is_released() {
    let mut studio = Studio::new(&bank(&[looping(1, 3, scale(&[30, 31, 32, 33]))], &[]));
    studio.run(|ctx| ctx.play_sound(SoundId(0))).until(5 * NOTE);
    studio.run(|ctx| ctx.release_sound(SoundId(0)));
    assert_eq!(melody(&mut studio, 9), [30, 31, 32, 31, 32, 31, 32, 33, 0]);
    assert!(!studio.wait(120).ask(|ctx| ctx.is_playing(SoundId(0))));
}

#[test]
fn a_part_of_an_effect_can_be_played_and_transposed() {
    let mut studio = Studio::new(&bank(&[scale(&[30, 31, 32, 33])], &[]));
    studio.run(|ctx| ctx.play_sound(Sound::new(SoundId(0)).notes(1..3).transpose(-12)));
    assert_eq!(melody(&mut studio, 3), [19, 20, 0]);
}

#[test]
fn patterns_follow_their_flags() {
    let sounds = [30, 31, 32, 33].map(|pitch| scale(&[pitch]));
    let only = |sound: u8| [sound, OFF, OFF, OFF];
    let (start, back) = (|n: u8| only(n | FLAG), |n: u8| [n, OFF | FLAG, OFF, OFF]);
    let stop_and_back = [1, OFF | FLAG, OFF | FLAG, OFF];
    assert_eq!(
        music(&sounds, &[start(0), start(1), only(2), back(3)], 0, 7),
        [30, 31, 32, 33, 31, 32, 33]
    );
    assert_eq!(music(&sounds, &[only(0), only(1), back(2), start(3)], 1, 4), [31, 32, 30, 31]);
    assert_eq!(
        music(&sounds, &[only(0), [1 | FLAG, OFF | FLAG, OFF, OFF]], 0, 4),
        [30, 31, 31, 31]
    );
    assert_eq!(music(&sounds, &[only(0), stop_and_back, only(2)], 0, 3), [30, 31, 0]);
    assert_eq!(music(&sounds, &[only(0), [OFF; 4], only(2)], 0, 3), [30, 0, 0]);
    assert_eq!(music(&sounds, &[only(0); 64], 63, 2), [30, 0]);
}

#[test]
fn a_pattern_lasts_as_long_as_its_leftmost_channel_that_does_not_loop() {
    let rests = |count: usize| sfx(SPEED, &vec![Note::default(); count]);
    let sounds = [looping(0, 1, scale(&[30])), rests(3), rests(1), scale(&[40])];
    assert_eq!(music(&sounds, &[[0, 1, 2, OFF], [3, OFF, OFF, OFF]], 0, 5), [30, 30, 30, 40, 0]);
}

#[test]
fn a_pattern_of_loops_lasts_32_notes_of_the_slowest() {
    let slow = Sfx { speed: 2 * SPEED, ..looping(0, 2, Sfx::default()) };
    let heard = music(&[looping(0, 1, scale(&[30])), slow], &[[0, 1, OFF, OFF]], 0, 66);
    assert_eq!(heard.iter().filter(|&&pitch| pitch == 30).count(), 64);
}

#[test]
fn music_fades_in_and_out_evenly_even_if_asked_on_every_tick() {
    let drone = looping(0, 1, sfx(255, &[note(A4, Wave::Square)]));
    let mut studio = Studio::new(&bank(&[drone], &[[0, OFF, OFF, OFF]]));
    studio.run(|ctx| ctx.play_music(Music::new(MusicId(0)).fade_in(1.0))).wait(59);
    for _ in 0..60 {
        assert_eq!(studio.ask(|ctx| ctx.music()), Some(MusicId(0)));
        studio.run(|ctx| ctx.fade_out_music(1.0));
    }
    assert_eq!(studio.ask(|ctx| ctx.music()), None);
    for (n, sample) in studio.heard.iter().enumerate() {
        assert_near(
            sample.abs(),
            0.25 * (1.0 - (n as f32 / SAMPLE_RATE as f32 - 1.0).abs()),
            0.003,
        );
    }
}

#[test]
fn displaced_music_keeps_time_and_comes_back() {
    let sounds = [scale(&[30, 31, 32, 33]), scale(&[50, 51])];
    let mut studio = Studio::new(&bank(&sounds, &[[0, OFF, OFF, OFF]]));
    studio.run(|ctx| {
        ctx.play_music(MusicId(0));
        ctx.play_sound(Sound::new(SoundId(1)).channel(0));
    });
    assert_eq!(melody(&mut studio, 5), [50, 51, 32, 33, 0]);
}

fn choosing() -> Studio {
    let sounds = [90, 20, 30, 20, 50, 60, 70].map(|speed| sfx(speed, &[triangle(A4); 32]));
    Studio::new(&bank(&sounds, &[[6, 6, OFF, 6]]))
}

fn play(studio: &mut Studio, sounds: &'static [u8]) -> [Option<u8>; 4] {
    studio.run(move |ctx| sounds.iter().for_each(|&n| ctx.play_sound(SoundId(n)))).sounds()
}

#[test]
fn an_effect_takes_an_idle_channel_or_its_own_and_failing_that_the_last_of_the_quickest() {
    let mut studio = choosing();
    assert_eq!(play(&mut studio, &[0, 1, 1]), [Some(0), Some(1), None, None]);
    studio.run(|ctx| ctx.stop_channel(0));
    assert_eq!(play(&mut studio, &[1]), [Some(1), None, None, None]);
    assert_eq!(play(&mut studio, &[0, 3, 2, 4]), [Some(1), Some(0), Some(4), Some(2)]);
    studio.run(|ctx| ctx.stop_sound(SoundId(4)));
    assert_eq!(studio.sounds(), [Some(1), Some(0), None, Some(2)]);
}

#[test]
fn an_effect_displaces_music_before_other_effects_but_never_a_reserved_channel() {
    let mut studio = choosing();
    studio.run(|ctx| ctx.play_music(Music::new(MusicId(0)).reserve(0)));
    assert_eq!(play(&mut studio, &[0]), [Some(6), Some(6), Some(0), Some(6)]);
    assert_eq!(play(&mut studio, &[1]), [Some(6), Some(1), Some(0), Some(6)]);
    assert_eq!(play(&mut studio, &[2, 4]), [Some(6), Some(4), Some(0), Some(2)]);
    studio.run(|ctx| ctx.stop_all_sounds());
    studio.run(|ctx| ctx.play_music((0..4).fold(Music::new(MusicId(0)), Music::reserve)));
    assert_eq!(play(&mut studio, &[0]), [Some(6), Some(6), None, Some(6)]);
    assert_eq!(studio.run(|ctx| ctx.stop_music()).sounds(), [None; 4]);
}
