use recre8::host::bank::Filters;

use super::*;

const SECOND: usize = SAMPLE_RATE as usize;

fn held(note: Note, filters: Filters) -> Vec<f32> {
    played(&[Sfx { filters: filters.byte(), ..sfx(255, &[note]) }], SECOND)
}

fn plain(note: Note) -> Vec<f32> {
    held(note, Filters::default())
}

fn through(points: &[(f32, f32)], phase: f32) -> f32 {
    let pair = points.windows(2).find(|pair| phase <= pair[1].0).unwrap();
    pair[0].1 + (pair[1].1 - pair[0].1) * (phase - pair[0].0) / (pair[1].0 - pair[0].0)
}

/// How alike each sample is to the next: 0 for white noise.
fn smoothness(samples: &[f32]) -> f32 {
    let products = samples.windows(2).map(|pair| pair[0] * pair[1]).sum::<f32>();
    products / samples.iter().map(|sample| sample * sample).sum::<f32>()
}

#[test]
fn pitch_33_is_440_hertz_and_each_pitch_is_a_semitone_above_the_last() {
    assert_near(hertz(&plain(triangle(A4))), 440.0, 0.01);
    for pitch in 0..64 {
        assert_near(hertz(&plain(triangle(pitch))[CROSSFADE..]) / hertz_of(pitch), 1.0, 0.0001);
    }
}

#[test]
fn each_wave_has_its_shape() {
    const THIRD: f32 = 1.0 / 3.0;
    let shapes: [(Wave, bool, &[_]); 9] = [
        (Wave::Triangle, false, &[(0.0, -0.5), (0.5, 0.5), (1.0, -0.5)]),
        (Wave::TiltedSaw, false, &[(0.0, -0.5), (0.875, 0.5), (1.0, -0.5)]),
        (Wave::TiltedSaw, true, &[(0.0, -0.5), (0.975, 0.5), (1.0, -0.5)]),
        (Wave::Saw, false, &[(0.0, 0.0), (0.5, 0.327), (0.5, -0.327), (1.0, 0.0)]),
        (Wave::Square, false, &[(0.0, 0.25), (0.5, 0.25), (0.5, -0.25), (1.0, -0.25)]),
        (Wave::Square, true, &[(0.0, 0.25), (0.4, 0.25), (0.4, -0.25), (1.0, -0.25)]),
        (Wave::Pulse, false, &[(0.0, 0.25), (0.316, 0.25), (0.316, -0.25), (1.0, -0.25)]),
        (Wave::Pulse, true, &[(0.0, 0.25), (0.255, 0.25), (0.255, -0.25), (1.0, -0.25)]),
        (
            Wave::Organ,
            false,
            &[(0.0, -THIRD), (0.25, THIRD), (0.5, -THIRD), (0.75, 1.0 / 9.0), (1.0, -THIRD)],
        ),
    ];
    for (wave, buzz, points) in shapes {
        let samples = held(note(9, wave), Filters { buzz, ..Filters::default() });
        for (n, &sample) in samples.iter().enumerate().take(800).skip(CROSSFADE) {
            let expected = through(points, (n as f32 * 110.0 / SECOND as f32).fract());
            assert!(
                (sample - expected).abs() < 0.001,
                "{wave:?} is {sample} at {n}, not {expected}"
            );
        }
    }
}

#[test]
fn the_phaser_is_two_triangles_four_hertz_apart() {
    let (phaser, triangle) = (plain(note(A4, Wave::Phaser)), strength(&plain(triangle(A4)), 440.0));
    assert_near(strength(&phaser, 440.0), triangle * 2.0 / 3.0, 0.003);
    assert_near(strength(&phaser, 436.0), triangle / 3.0, 0.003);
}

#[test]
fn noise_follows_its_pitch_and_the_filters_make_it_white_or_brown() {
    for pitch in [12, A4, 57] {
        let samples = plain(note(pitch, Wave::Noise));
        let pull = 8.859 * hertz_of(pitch) / SECOND as f32;
        let gain = 1.5 * (1.0 + (1.0 - f32::from(pitch) / 63.0).powi(2));
        let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / SECOND as f32;
        assert_near(power.sqrt(), gain * (pull / (2.0 + pull) / 3.0).sqrt(), 0.015);
        assert_near(smoothness(&samples), 1.0 / (1.0 + pull), 0.02);
    }
    let noise = |filters| smoothness(&held(note(57, Wave::Noise), filters));
    assert_near(noise(Filters { noiz: true, ..Filters::default() }), 0.0, 0.02);
    assert!(noise(Filters { buzz: true, ..Filters::default() }) > noise(Filters::default()) + 0.2);
}

#[test]
fn volume_is_in_sevenths() {
    for volume in 0..8 {
        let samples = plain(Note { volume, ..note(A4, Wave::Square) });
        assert_near(peak(&samples), 0.25 * f32::from(volume) / 7.0, 0.0001);
    }
}

#[test]
fn buzz_gives_the_triangle_even_harmonics() {
    assert!(strength(&plain(triangle(A4)), 880.0) < 0.001);
    assert!(
        strength(&held(triangle(A4), Filters { buzz: true, ..Filters::default() }), 880.0) > 0.05
    );
}

#[test]
fn detune_adds_a_voice_at_half_the_volume() {
    for (wave, detune, ratio) in [
        (Wave::Triangle, 1, 0.75),
        (Wave::Triangle, 2, 1.5),
        (Wave::Organ, 2, 800.0 / 199.0),
        (Wave::Phaser, 1, 0.98),
        (Wave::Square, 1, 200.0 / 199.0),
        (Wave::Saw, 2, 400.0 / 199.0),
    ] {
        let samples = held(note(A4, wave), Filters { detune, ..Filters::default() });
        assert_near(strength(&samples, 440.0 * ratio) / strength(&samples, 440.0), 0.5, 0.02);
    }
}

#[test]
fn reverb_repeats_at_half_the_volume_after_the_effect_has_ended() {
    let dry = played(&[sfx(1, &[triangle(A4)])], 366);
    for (reverb, delay) in [(1, 366), (2, 732)] {
        let filters = Filters { reverb, ..Filters::default() }.byte();
        let wet = played(&[Sfx { filters, ..sfx(1, &[triangle(A4)]) }], SECOND);
        for (n, dry) in dry.iter().enumerate() {
            assert_near(wet[n + delay], dry / 2.0, 0.001);
            assert_near(wet[n + 2 * delay], dry / 4.0, 0.001);
        }
        assert_eq!(peak(&wet[SECOND - 1000..]), 0.0);
    }
}

#[test]
fn dampen_takes_6_or_12_decibels_off_the_treble_and_leaves_the_bass() {
    let dry = plain(note(9, Wave::Saw));
    for (dampen, corner, decibels) in [(1, 2420.0, -6.0), (2, 990.0, -12.0)] {
        let wet = held(note(9, Wave::Saw), Filters { dampen, ..Filters::default() });
        let change = |hertz| 20.0 * (strength(&wet, hertz) / strength(&dry, hertz)).log10();
        assert_near(change(110.0), 0.0, 0.1);
        assert_near(change(corner), decibels / 2.0, 0.2);
        assert_near(change(8800.0), decibels, 0.1);
    }
}

#[test]
fn channels_are_summed_and_then_clipped() {
    let on_channels = |count: u8| {
        let mut studio = Studio::new(&bank(&[sfx(255, &[triangle(A4)])], &[]));
        studio.run(move |ctx| {
            (0..count).for_each(|n| ctx.play_sound(Sound::new(SoundId(0)).channel(n)))
        });
        studio.until(1000).to_vec()
    };
    for (one, four) in on_channels(1).into_iter().zip(on_channels(4)) {
        assert_near(four, (4.0 * one).clamp(-1.0, 1.0), 0.0002);
    }
}
