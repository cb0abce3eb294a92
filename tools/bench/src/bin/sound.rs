//! What sound adds to a tick, as a share of the 16.7 ms frame. It fails if that reaches 1%.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use recre8::TICKS_PER_SECOND;
use recre8::host::Host;
use recre8::host::bank::{Bank, Effect, Filters, Note, Pattern, Sfx};
use recre8::host::pack::Pack;
use recre8_bench::time;
use recre8_machine::{Crash, Hardware, Input, Machine, PowerOn, Program};

const MOST_PERCENT: f64 = 1.0;
const ALL_FILTERS: Filters = Filters { noiz: false, buzz: true, detune: 2, reverb: 2, dampen: 2 };

/// A cart that only starts its music.
struct Player(Bank);

impl Program for Player {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let mut pack = Pack::default();
        pack.sound = self.0.encode();
        hardware.load_pack(pack);
        hardware.play_music(0, 0.0, 0);
        Ok(())
    }

    fn tick(&mut self, _: &mut Hardware) -> Result<(), Crash> {
        Ok(())
    }
}

/// Four channels that never rest, going through every wave and effect.
fn busy(speed: u8, filters: Filters, custom: bool) -> Bank {
    let mut bank = Bank::default();
    for (number, sfx) in bank.sounds.iter_mut().enumerate().take(12) {
        let note = |n: usize| Note {
            pitch: (12 + (n * 7 + number) % 40) as u8,
            wave: ((n + number) % 8) as u8,
            volume: 2 + (n % 5) as u8,
            effect: Effect::ALL[(n / 3 + number) % 8],
            custom: custom && number >= 8,
        };
        let notes = std::array::from_fn(note);
        *sfx = Sfx { notes, filters: filters.byte(), speed, loop_start: 0, loop_end: 32 };
    }
    bank.patterns[0] = Pattern([8, 9 | Pattern::FLAG, 10, 11]);
    bank
}

fn tick_time(bank: Bank, is_heard: bool) -> Duration {
    let mut machine = Machine::power_on(Player(bank), &PowerOn::default());
    if is_heard {
        machine.enable_sound();
    }
    time(|| {
        machine.tick(Input::NONE).expect("the player can't crash");
        black_box(machine.samples());
    })
}

fn main() -> ExitCode {
    let mut outcome = ExitCode::SUCCESS;
    for (name, bank, is_heard) in [
        ("four channels, unheard", busy(8, Filters::default(), false), false),
        ("silence", Bank::default(), true),
        ("four channels", busy(8, Filters::default(), false), true),
        ("four with every filter", busy(8, ALL_FILTERS, false), true),
        ("the same on instruments, at speed 1", busy(1, ALL_FILTERS, true), true),
    ] {
        let seconds = tick_time(bank, is_heard).as_secs_f64();
        let percent = 100.0 * seconds * f64::from(TICKS_PER_SECOND);
        println!("{name:36} {:7.2} µs a tick {percent:7.3}% of a frame", seconds * 1e6);
        if percent >= MOST_PERCENT {
            outcome = ExitCode::FAILURE;
        }
    }
    outcome
}
