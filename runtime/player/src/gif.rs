//! Play as an animated GIF, at true speed.

use anyhow::{Result, ensure};
use gif::{Encoder, Frame, Repeat};
use recre8_machine::shell::Session;
use recre8_machine::{Machine, Picture, Rgb, SIDE};

/// Browsers slow down any delay under 2 hundredths of a second, so every other tick is kept, and these
/// delays average out at 30 frames a second.
const DELAYS: [u16; 3] = [3, 3, 4];
/// The index that lets the frame before show through.
const UNCHANGED: u8 = 16;

/// A GIF that is being made.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    shown: Vec<Rgb>,
    scale: usize,
    ticks: usize,
}

impl Gif {
    pub fn new(scale: usize) -> Result<Self> {
        Ok(Self { encoder: start((SIDE * scale) as u16)?, shown: Vec::new(), scale, ticks: 0 })
    }

    /// Takes the machine after each tick.
    pub fn add(&mut self, machine: &Machine) -> Result<()> {
        if self.ticks.is_multiple_of(2) {
            let delay = DELAYS[self.ticks / 2 % DELAYS.len()];
            self.encoder.write_frame(&Frame {
                delay,
                ..patch(&mut self.shown, &machine.picture(), self.scale)
            })?;
        }
        self.ticks += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        ensure!(
            self.ticks > 0,
            "there is no frame to make a GIF of; play for longer, or start it earlier"
        );
        Ok(self.encoder.into_inner()?)
    }
}

/// The ticks of `session` after `from`.
pub fn encode(session: &mut Session, from: u32, scale: usize) -> Result<Vec<u8>> {
    let (mut gif, mut outcome) = (Gif::new(scale)?, Ok(()));
    session.review(from, |machine| {
        if outcome.is_ok() {
            outcome = gif.add(machine);
        }
    });
    outcome.and_then(|()| gif.finish())
}

fn start(side: u16) -> Result<Encoder<Vec<u8>>> {
    let mut encoder = Encoder::new(Vec::new(), side, side, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// Whether `file` starts as those of [`encode`] do, as far as the settings of its first frame.
pub fn is_ours(file: &[u8]) -> bool {
    const FIRST_FRAME: [u8; 7] = [0x21, 0xf9, 4, 5, DELAYS[0] as u8, 0, UNCHANGED];
    let Some(&[low, high]) = file.get(6..8) else { return false };
    start(u16::from_le_bytes([low, high])).is_ok_and(|header| {
        file.strip_prefix(&header.get_ref()[..]).is_some_and(|rest| rest.starts_with(&FIRST_FRAME))
    })
}

/// The part of `picture` that differs from what is `shown`, with the pixels that don't left clear.
fn patch(shown: &mut Vec<Rgb>, picture: &Picture, scale: usize) -> Frame<'static> {
    let before = std::mem::replace(shown, picture.rgb().collect());
    let is_changed = |at: usize| before.get(at) != Some(&shown[at]);
    let changed = || (0..shown.len()).filter(|&at| is_changed(at));
    let span = |place: fn(usize) -> usize| {
        changed().map(place).min().unwrap_or(0)..changed().map(place).max().unwrap_or(0) + 1
    };
    let (columns, rows) = (span(|at| at % SIDE), span(|at| at / SIDE));

    let mut pixels = Vec::new();
    for y in rows.clone() {
        let start = pixels.len();
        for at in columns.clone().map(|x| y * SIDE + x) {
            pixels.extend(std::iter::repeat_n(
                if is_changed(at) { picture.pixels()[at] } else { UNCHANGED },
                scale,
            ));
        }
        let end = pixels.len();
        for _ in 1..scale {
            pixels.extend_from_within(start..end);
        }
    }
    let scaled = |length: usize| (length * scale) as u16;
    Frame {
        left: scaled(columns.start),
        top: scaled(rows.start),
        width: scaled(columns.len()),
        height: scaled(rows.len()),
        palette: Some(picture.colors()[..=UNCHANGED.into()].concat()),
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        buffer: pixels.into(),
        ..Frame::default()
    }
}
