use proptest::prelude::*;
use recre8::host::Host;
use recre8::host::bank::BANK_BYTES;
use recre8_machine::{Hardware, encode_wav};

use super::*;
use crate::support::seeded;

/// Every wave, effect, filter and kind of instrument, in no order.
fn jumble() -> Bank {
    let byte = |n: u32| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 19) as u8;
    let mut bank = Bank::decode(&(0..BANK_BYTES as u32).map(byte).collect::<Vec<_>>());
    bank.sounds.iter_mut().for_each(|sfx| sfx.speed %= 4);
    bank.patterns.iter_mut().for_each(|pattern| pattern.0 = pattern.0.map(|byte| byte % 64));
    bank
}

#[test]
fn a_tone_needs_no_bank_and_has_its_frequency_length_and_volume() {
    let mut studio = Studio::new(&Bank::default());
    studio.run(|ctx| ctx.play_tone(Tone::new(440.0, 0.5).wave(Wave::Square).volume(0.8)));
    let playing = studio.ask(|ctx| ctx.channel(0)).unwrap();
    assert_eq!((playing.sound(), playing.pitch(), playing.wave()), (None, A4, Some(Wave::Square)));
    let (tone, after) = studio.until(12_000).split_at(11_025);
    assert_near(hertz(tone), 440.0, 0.1);
    assert_near(peak(&tone[11_000..]), 0.2, 0.0001);
    assert_eq!(peak(&after[CROSSFADE..]), 0.0);
}

#[test]
fn a_tone_slides_and_fades() {
    let mut studio = Studio::new(&Bank::default());
    studio.run(|ctx| ctx.play_tone(Tone::new(200.0, 1.0).slide_to(1000.0).fade_out()));
    let middle = &studio.until(11_175)[10_875..];
    assert_near(hertz(middle), 600.0, 3.0);
    assert_near(peak(middle), 0.125, 0.005);
}

#[test]
fn a_tone_played_on_every_tick_keeps_to_one_channel_and_another_joins_it() {
    let mut studio = Studio::new(&Bank::default());
    for hertz in [440.0, 440.0, 660.0, 440.0] {
        studio.run(move |ctx| ctx.play_tone(Tone::new(hertz, 1.0)));
    }
    let pitches = [0, 1, 2].map(|n| studio.ask(|ctx| ctx.channel(n)).map(Playing::pitch));
    assert_eq!(pitches, [Some(A4), Some(40), None]);
}

#[test]
fn a_cart_can_ask_what_is_playing() {
    let sounds =
        [sfx(2, &[triangle(1)]), sfx(2, &[triangle(2), Note { volume: 0, ..note(9, Wave::Saw) }])];
    let mut studio =
        Studio::new(&bank(&sounds, &[[0x40; 4], [0, 0x40, 0x40, 0x40], [0x40, 1, 0x40, 0x40]]));
    studio.run(|ctx| ctx.play_music(MusicId(1))).wait(1).ask(|ctx| {
        assert_eq!(
            (ctx.music(), ctx.music_pattern(), ctx.channel(0)),
            (Some(MusicId(1)), Some(2), None)
        );
        let part = ctx.channel(1).unwrap();
        assert_eq!((part.sound(), part.note(), part.pitch()), (Some(SoundId(1)), 1, 9));
        assert_eq!((part.wave(), part.volume(), part.is_music()), (Some(Wave::Saw), 0.0, true));
        assert!(!ctx.is_playing(SoundId(1)));
    });
    assert_eq!(studio.wait(1).ask(|ctx| (ctx.music(), ctx.music_pattern())), (None, None));
}

#[test]
fn a_cart_cannot_tell_whether_anybody_listens() {
    let (mut heard, mut unheard) = (Studio::new(&jumble()), Studio::unheard(&jumble()));
    for tick in 0..300_u16 {
        let [heard, unheard] = [&mut heard, &mut unheard].map(|studio| {
            studio.run(move |ctx| match tick % 100 {
                0 => ctx.play_music(MusicId(tick as u8 % 64)),
                n if n % 9 == 0 => ctx.play_sound(SoundId(n as u8 % 64)),
                _ => {}
            });
            let mut hardware = studio.machine.hardware().clone();
            (
                [0, 1, 2, 3].map(|n| hardware.channel_state(n)),
                hardware.music_state(),
                hardware.random(),
            )
        });
        assert_eq!(heard, unheard);
    }
    assert!(peak(&heard.heard) > 0.5 && unheard.heard.is_empty());
}

#[test]
fn sixty_ticks_are_one_second_and_a_crash_is_silent() {
    let mut studio = Studio::new(&Bank::default());
    assert_eq!(studio.wait(60).heard.len(), SAMPLE_RATE as usize);
    let cart = studio.machine.program_mut().1.cart_mut().unwrap();
    cart.game_mut::<Obedient>().unwrap().0 = Some(Box::new(|_| panic!("boom")));
    assert!(studio.machine.tick(Input::NONE).is_err() && studio.machine.samples().is_empty());
}

#[test]
fn a_reset_gives_the_same_samples_again() {
    let mut studio = Studio::new(&jumble());
    let first = std::mem::take(&mut studio.run(|ctx| ctx.play_music(MusicId(0))).wait(50).heard);
    studio.machine.reset(&PowerOn::default());
    assert!(first == studio.run(|ctx| ctx.play_music(MusicId(0))).wait(50).heard);
}

#[test]
fn a_wav_file_holds_the_samples_in_16_bits() {
    let file = encode_wav(&[1, -2]);
    assert_eq!((&file[..4], &file[24..28]), (&b"RIFF"[..], &SAMPLE_RATE.to_le_bytes()[..]));
    assert_eq!((file[22], file[34], &file[44..]), (1, 16, &[1, 0, 0xfe, 0xff][..]));
}

fn any_argument() -> impl Strategy<Value = u32> {
    prop_oneof![0..4_u32, 0..70_u32, 250..260_u32, Just(u32::MAX), Just(1 << 31), any::<u32>()]
}

/// Makes host calls that the SDK never would.
struct Raw(Pack, std::vec::IntoIter<([u32; 5], [f64; 5])>);

impl recre8_machine::Program for Raw {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), recre8_machine::Crash> {
        hardware.load_pack(self.0.clone());
        Ok(())
    }

    fn tick(&mut self, host: &mut Hardware) -> Result<(), recre8_machine::Crash> {
        if let Some(([a, b, c, d, e], [v, w, x, y, z])) = self.1.next() {
            match self.1.len() % 8 {
                0 => host.stop_sound(a, b, c),
                1 => host.stop_music(v),
                2 => host.play_tone(v, w, x, y, z, a, b),
                3 | 4 => host.play_music(a, v, b),
                _ => host.play_sound(a, b, c, d, e as i32),
            }
            assert!(host.channel_state(a) == 0 || a < 4);
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_bytes_and_no_arguments_can_panic(
        mut bytes in prop::collection::vec(any::<u8>(), BANK_BYTES - 99..BANK_BYTES + 99),
        slowest in prop_oneof![Just(1), Just(255_u8)],
        calls in prop::collection::vec(
            (prop::array::uniform5(any_argument()), prop::array::uniform5(prop_oneof![0.0..1.0, prop::num::f64::ANY])),
            100,
        ),
    ) {
        bytes.iter_mut().skip(256 + 65).step_by(68).for_each(|speed| *speed &= slowest);
        let mut pack = Pack::default();
        pack.sound = bytes;
        let mut machine = Machine::power_on(Raw(pack, calls.into_iter()), &PowerOn::default());
        machine.enable_sound();
        for tick in 0..240 {
            machine.tick(Input::NONE).unwrap();
            prop_assert_eq!(machine.samples().len(), 367 + tick % 2);
        }
    }
}
