//! The volumes of music, of effects and of one play.

use super::*;

/// The strength of the music's note and of the effect's, once `order` has been given.
fn levels(order: impl FnOnce(&mut Context) + 'static) -> [f32; 2] {
    let sounds = [A4, A4 + 7].map(|pitch| sfx(255, &[triangle(pitch)]));
    let mut studio = Studio::new(&bank(&sounds, &[[0, 64, 64, 64]]));
    studio.run(|ctx| ctx.play_music(MusicId(0))).run(order);
    let heard = &studio.until(6000)[2000..];
    [A4, A4 + 7].map(|pitch| strength(heard, hertz_of(pitch)))
}

#[test]
fn each_volume_scales_only_what_it_names_and_they_multiply() {
    let full = levels(|ctx| ctx.play_sound(SoundId(1)));
    type Set = fn(&mut Context);
    let cases: [(Set, f32, [f32; 2]); 6] = [
        (|ctx| ctx.set_music_volume(0.5), 1.0, [0.5, 1.0]),
        (|ctx| ctx.set_effects_volume(0.25), 1.0, [1.0, 0.25]),
        (|_| {}, 0.5, [1.0, 0.5]),
        (|ctx| ctx.set_effects_volume(0.5), 0.5, [1.0, 0.25]),
        (|ctx| ctx.set_music_volume(9.0), -1.0, [1.0, 0.0]),
        (|ctx| ctx.set_music_volume(f32::NAN), f32::INFINITY, [0.0, 1.0]),
    ];
    for (set, own, shares) in cases {
        let heard = levels(move |ctx| {
            ctx.play_sound(Sound::new(SoundId(1)).volume(own));
            set(ctx);
        });
        (0..2).for_each(|n| assert_near(heard[n] / full[n], shares[n], 0.01));
    }
}

#[test]
fn a_silent_effect_leaves_no_hole_in_the_music() {
    let over_the_music = |volume| {
        levels(move |ctx| {
            ctx.set_effects_volume(volume);
            ctx.play_sound(Sound::new(SoundId(1)).channel(0));
            assert!(ctx.is_playing(SoundId(1)));
        })
    };
    assert_near(over_the_music(0.1)[0], 0.0, 0.001);
    assert_near(over_the_music(0.0)[0], levels(|_| {})[0], 0.001);
}

#[test]
fn the_volume_of_effects_is_that_of_tones_too() {
    let tone_at = |volume| {
        let mut studio = Studio::new(&Bank::default());
        studio.run(move |ctx| {
            ctx.set_effects_volume(volume);
            ctx.play_tone(Tone::new(440.0, 1.0));
        });
        peak(&studio.until(2000)[CROSSFADE..])
    };
    assert_near(tone_at(0.5) / tone_at(1.0), 0.5, 0.01);
}
