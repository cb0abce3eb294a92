//! Turns what the sequencer is playing into samples.

use recre8::host::bank::{Bank, Effect, Sfx};

use super::filter::Filter;
use super::music::Fade;
use super::oscillator::Oscillator;
use super::signal::{Curve, Signal};
use super::track::{Source, Track};
use super::{CHANNELS, CROSSFADE_SAMPLES, samples_in_tick};

/// More than the quickest fade changes in one sample, and less than the least step of volume.
const ABRUPT_GAIN: f32 = 0.015;
const MOST_SAMPLES: usize = samples_in_tick(1) as usize;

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

    /// Keeps each instrument's place in a bank that has been edited.
    pub(super) fn fit(&mut self, bank: &Bank) {
        for instrument in self.voices.iter_mut().filter_map(|voice| voice.instrument.as_mut()) {
            instrument.track = instrument.track.and_then(|track| track.fitted(bank));
        }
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
            if self.signal.gain > 0.0 || !self.leaving.is_empty() || !self.filter.is_quiet() {
                self.play(bank, Fade::NONE, mix, |_| Signal::default());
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
        let curve = Curve::new(bank, &track);
        if !note.custom {
            self.play(bank, fade, mix, |ahead| curve.at(ahead));
        } else if bank.sounds[usize::from(note.wave)].loop_start & Sfx::WAVETABLE != 0 {
            self.play(bank, fade, mix, |ahead| curve.at(ahead).on_table(bank, note.wave));
        } else {
            let kept = instrument.filter(|old| old.sound == note.wave && !restarts(bank, &track));
            let inner = kept.map_or(Some(Track::new(note.wave)), |kept| kept.track);
            let track = self.play_instrument(bank, fade, mix, &curve.without_drop(), inner);
            self.instrument = Some(Instrument { sound: note.wave, track });
        }
    }

    /// Plays one of the instrument's own notes at a time, and returns where it has got to.
    fn play_instrument(
        &mut self,
        bank: &Bank,
        fade: Fade,
        mix: &mut [f32],
        outer: &Curve,
        mut inner: Option<Track>,
    ) -> Option<Track> {
        let mut done = 0;
        while let left @ 1.. = mix.len() as u32 - done {
            let count = inner.map_or(left, |inner| inner.until_next_note(bank).min(left));
            let curve = inner.map(|inner| Curve::new(bank, &inner));
            self.play(
                bank,
                fade.after(done),
                &mut mix[done as usize..][..count as usize],
                |ahead| {
                    let voice = curve.as_ref().map(|curve| curve.at(ahead));
                    outer.at(done + ahead).through(voice.unwrap_or_default())
                },
            );
            inner = inner.and_then(|inner| inner.advanced(bank, count));
            done += count;
        }
        inner
    }

    /// Adds a stretch in which only the frequency and the gain change, and the gain only smoothly.
    fn play(&mut self, bank: &Bank, fade: Fade, mix: &mut [f32], note: impl Fn(u32) -> Signal) {
        let signal_at = |ahead| {
            let signal = note(ahead);
            Signal { gain: signal.gain * fade.level(ahead), ..signal }
        };
        let (first, last) = (signal_at(0), signal_at(mix.len() as u32 - 1));
        self.change_to(&first);

        let mut present = [0.0; MOST_SAMPLES];
        if first.gain > 0.0 || last.gain > 0.0 {
            for (ahead, sample) in (0..).zip(&mut present[..mix.len()]) {
                *sample = self.oscillator.next(bank, &signal_at(ahead));
            }
            self.signal = last;
        } else {
            // The last filters stay, so that an echo rings out.
            self.signal.gain = 0.0;
        }

        let mut output = present;
        let output = &mut output[..mix.len()];
        self.leaving.retain_mut(|old| {
            for (sample, present) in output.iter_mut().zip(&present).take(old.samples_left as usize)
            {
                *sample += (old.oscillator.next(bank, &old.signal) - present) * old.share();
                old.samples_left -= 1;
            }
            old.samples_left > 0
        });
        self.filter.apply(output, self.signal.filters);
        mix.iter_mut().zip(output).for_each(|(sum, sample)| *sum += *sample);
    }

    /// Starts a crossfade if the change would click. A jump in pitch doesn't, as the phase goes on.
    fn change_to(&mut self, next: &Signal) {
        let signal = self.signal;
        let is_new_voice = (next.shape, next.filters) != (signal.shape, signal.filters);
        if (next.gain - signal.gain).abs() > ABRUPT_GAIN || (is_new_voice && signal.gain > 0.0) {
            let share = self.leaving.iter().fold(1.0, |share, old| share - old.share());
            self.leaving.push(Leaving {
                oscillator: self.oscillator.clone(),
                signal,
                share_per_sample: share / CROSSFADE_SAMPLES as f32,
                samples_left: CROSSFADE_SAMPLES,
            });
        }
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
