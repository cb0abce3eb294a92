//! How loud each pattern gets. A pattern takes too long to render between two frames, so a thread does it.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use recre8::host::bank::{Bank, INSTRUMENTS};
use recre8_machine::Synthesiser;

/// So many answers are remembered, which is enough for undo to be quick.
const REMEMBERED: usize = 128;

/// The loudest moment of each pattern that has been asked about.
#[derive(Default)]
pub struct Peaks {
    known: Vec<(Bank, f32)>,
    pending: Option<(Bank, Receiver<f32>)>,
}

impl Peaks {
    /// From 0 to 1, which is clipping. Until that is known it is `None`, and `wake` is called when
    /// it is worth asking again.
    pub fn of(
        &mut self,
        bank: &Bank,
        pattern: u8,
        wake: impl Fn() + Send + 'static,
    ) -> Option<f32> {
        self.collect();
        let alone = alone(bank, pattern);
        if let Some(&(_, peak)) = self.known.iter().rfind(|(known, _)| *known == alone) {
            return Some(peak);
        }
        if self.pending.is_none() {
            let (tell, answer) = mpsc::channel();
            self.pending = Some((alone.clone(), answer));
            thread::spawn(move || {
                // Nobody may be waiting any more.
                let _ = tell.send(measure(alone));
                wake();
            });
        }
        None
    }

    fn collect(&mut self) {
        let answer = self.pending.as_ref().map(|(_, answer)| answer.try_recv());
        if answer != Some(Err(TryRecvError::Empty))
            && let (Some((bank, _)), Some(Ok(peak))) = (self.pending.take(), answer)
        {
            self.known.drain(..self.known.len().saturating_sub(REMEMBERED - 1));
            self.known.push((bank, peak));
        }
    }
}

/// A bank with only that pattern and what it plays, so that other edits don't outdate its peak.
fn alone(bank: &Bank, pattern: u8) -> Bank {
    let mut alone = Bank::default();
    for (channel, sound) in bank.patterns[usize::from(pattern)].sounds().into_iter().enumerate() {
        let Some(sfx) = sound.map(|sound| bank.sounds[usize::from(sound)]) else { continue };
        alone.patterns[0].0[channel] = (INSTRUMENTS + channel) as u8;
        alone.sounds[INSTRUMENTS + channel] = sfx;
        for instrument in
            sfx.notes.iter().filter(|note| note.custom).map(|note| usize::from(note.wave))
        {
            alone.sounds[instrument] = bank.sounds[instrument];
        }
    }
    alone
}

fn measure(bank: Bank) -> f32 {
    let mut synthesiser = Synthesiser::default();
    synthesiser.set_bank(bank.into());
    synthesiser.play_music(0, 0);
    let mut peak = 0;
    while synthesiser.music_place().is_some() {
        peak = synthesiser.tick().iter().fold(peak, |peak, sample| peak.max(sample.unsigned_abs()));
    }
    f32::from(peak) / f32::from(i16::MAX)
}
