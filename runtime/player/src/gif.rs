//! Play as an animated GIF, at true speed.

use anyhow::{Result, bail};
use gif::{Encoder, Frame, Repeat};
use recre8_machine::shell::Session;
use recre8_machine::{Picture, Rgb, SIDE};

/// Browsers slow down any delay under 2 hundredths of a second, so every other tick is kept, and these
/// delays average out at 30 frames a second.
const DELAYS: [u16; 3] = [3, 3, 4];
/// The index that lets the frame before show through.
const UNCHANGED: u8 = 16;

/// The ticks of `session` after `from`.
pub fn encode(session: &mut Session, from: u32, scale: usize) -> Result<Vec<u8>> {
    let mut encoder = start((SIDE * scale) as u16)?;
    let (mut shown, mut ticks, mut outcome) = (Vec::new(), 0, Ok(()));
    session.review(from, |machine| {
        if ticks % 2 == 0 && outcome.is_ok() {
            let frame = Frame {
                delay: DELAYS[ticks / 2 % DELAYS.len()],
                ..patch(&mut shown, &machine.picture(), scale)
            };
            outcome = encoder.write_frame(&frame);
        }
        ticks += 1;
    });
    outcome?;
    if ticks == 0 {
        bail!(
            "there is no frame after {from} to make a GIF of; play for longer, or start it earlier"
        );
    }
    Ok(encoder.into_inner()?)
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
        (1..scale).for_each(|_| pixels.extend_from_within(start..end));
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
