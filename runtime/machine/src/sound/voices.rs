//! Turns what the sequencer is playing into samples.

use recre8::host::bank::{Bank, Effect, Sfx};

use super::filter::Filter;
use super::music::Fade;
use super::oscillator::Oscillator;
use super::signal::Signal;
use super::track::{Source, Track};
use super::{CHANNELS, CROSSFADE_SAMPLES};

/// More than the quickest fade changes in one sample, and less than the least step of volume.
const ABRUPT_GAIN: f32 = 0.015;

/// The state that only the ear can tell: phase, noise and echo.
#[derive(Clone, Debug)]
pub(crate) struct Voices {
    voices: [Voice; CHANNELS],
    mix: Vec<f32>,
    pub(crate) samples: Vec<i16>,
}

impl Default for Voices {
    fn default() -> Self {
        Self { voices: std::array::from_fn(Voice::new), mix: Vec::new(), samples: Vec::new() }
    }
}

impl Voices {
    /// Adds `count` samples, during which no note begins or ends.
    pub(super) fn render(
        &mut self,
        bank: &Bank,
        heard: [Option<(Source, Fade)>; CHANNELS],
        count: u32,
    ) {
        self.mix.clear();
        self.mix.resize(count as usize, 0.0);
        for (voice, heard) in self.voices.iter_mut().zip(heard) {
            voice.render(bank, heard, &mut self.mix);
        }
        let full_scale = f32::from(i16::MAX);
        self.samples.extend(self.mix.iter().map(|sum| (sum.clamp(-1.0, 1.0) * full_scale) as i16));
    }
}

#[derive(Clone, Debug)]
struct Voice {
    oscillator: Oscillator,
    signal: Signal,
    leaving: Vec<Leaving>,
    filter: Filter,
    instrument: Option<Instrument>,
}

/// What a voice was playing before an abrupt change.
#[derive(Clone, Debug)]
struct Leaving {
    oscillator: Oscillator,
    signal: Signal,
    share_per_sample: f32,
    samples_left: u32,
}

impl Leaving {
    fn share(&self) -> f32 {
        self.share_per_sample * self.samples_left as f32
    }
}

/// An effect that is serving as another's instrument.
#[derive(Clone, Copy, Debug)]
struct Instrument {
    sound: u8,
    /// `None` once it has run out.
    track: Option<Track>,
}

impl Voice {
    fn new(channel: usize) -> Self {
        Self {
            oscillator: Oscillator::new(channel),
            signal: Signal::default(),
            leaving: Vec::new(),
            filter: Filter::default(),
            instrument: None,
        }
    }

    fn render(&mut self, bank: &Bank, heard: Option<(Source, Fade)>, mix: &mut [f32]) {
        let instrument = self.instrument.take();
        let Some((source, fade)) = heard else {
            // The last filters stay, so that an echo rings out.
            let silence = Signal { gain: 0.0, ..self.signal };
            if self.signal.gain > 0.0 || !self.leaving.is_empty() || !self.filter.is_quiet() {
                self.play(bank, Fade::NONE, mix, |_| silence);
            }
            return;
        };
        let track = match source {
            Source::Track(track) => track,
            Source::Tone(tone) => {
                let pitch = tone.note().pitch;
                return self.play(bank, fade, mix, |ahead| Signal::of_tone(&tone, pitch, ahead));
            }
        };
        let note = track.sfx(bank).note(track.index);
        let signal = |ahead, drops| Signal::of_track(bank, &track, ahead, drops);
        if !note.custom {
            self.play(bank, fade, mix, |ahead| signal(ahead, true));
        } else if bank.sounds[usize::from(note.wave)].loop_start & Sfx::WAVETABLE != 0 {
            self.play(bank, fade, mix, |ahead| signal(ahead, true).on_table(bank, note.wave));
        } else {
            let kept = instrument.filter(|old| old.sound == note.wave && !restarts(bank, &track));
            let mut inner = kept.map_or(Some(Track::new(note.wave)), |kept| kept.track);
            self.play(bank, fade, mix, |ahead| {
                let voice = inner.map(|inner| Signal::of_track(bank, &inner, 0, true));
                inner = inner.and_then(|inner| inner.advanced(bank, 1));
                signal(ahead, false).through(voice.unwrap_or_default())
            });
            self.instrument = Some(Instrument { sound: note.wave, track: inner });
        }
    }

    fn play(
        &mut self,
        bank: &Bank,
        fade: Fade,
        mix: &mut [f32],
        mut signal_at: impl FnMut(u32) -> Signal,
    ) {
        for (ahead, sum) in (0..).zip(mix) {
            let mut signal = signal_at(ahead);
            signal.gain *= fade.level(ahead);
            if signal.gain == 0.0 {
                signal = Signal { gain: 0.0, ..self.signal };
            }
            *sum += self.next(bank, signal);
        }
    }

    fn next(&mut self, bank: &Bank, signal: Signal) -> f32 {
        let before = std::mem::replace(&mut self.signal, signal);
        // A jump in pitch needs no crossfade, because the phase carries on.
        let is_abrupt = (signal.gain - before.gain).abs() > ABRUPT_GAIN
            || (signal.shape, signal.filters) != (before.shape, before.filters);
        if is_abrupt {
            self.leaving.push(Leaving {
                oscillator: self.oscillator.clone(),
                signal: before,
                share_per_sample: self.share() / CROSSFADE_SAMPLES as f32,
                samples_left: CROSSFADE_SAMPLES,
            });
        }
        let mut sample = self.oscillator.next(bank, &signal) * self.share();
        self.leaving.retain_mut(|old| {
            sample += old.oscillator.next(bank, &old.signal) * old.share();
            old.samples_left -= 1;
            old.samples_left > 0
        });
        self.filter.next(sample, signal.filters)
    }

    /// How much of the output is the present signal.
    fn share(&self) -> f32 {
        self.leaving.iter().fold(1.0, |share, old| share - old.share())
    }
}

/// Whether the track is at the start of a note that plays its instrument from the top.
fn restarts(bank: &Bank, track: &Track) -> bool {
    let note = track.sfx(bank).note(track.index);
    track.offset == 0
        && track.previous.is_none_or(|previous| {
            let is_new = previous.pitch != note.pitch || previous.volume == 0;
            is_new != (note.effect == Effect::Drop)
        })
}
