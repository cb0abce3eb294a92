//! A replay as text.

use std::fmt::{self, Write};

use super::model::{Check, Comment, Replay};
use super::quoting::quote;
use crate::{Input, Pointer, TickInput};

const SAVE_BYTES_A_LINE: usize = 32;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, &[])
    }
}

impl Replay {
    /// Its text, with `comments` in their places.
    #[doc(hidden)]
    #[must_use]
    pub fn to_string_with(&self, comments: &[Comment]) -> String {
        let mut text = String::new();
        // A `String` takes any write.
        let _ = self.write(&mut text, comments);
        text
    }

    fn write(&self, out: &mut impl Write, comments: &[Comment]) -> fmt::Result {
        let (opening, later) = comments.split_at(comments.partition_point(|note| note.frame == 0));
        opening.iter().try_for_each(|comment| writeln!(out, "#{}", comment.text))?;
        self.write_start(out)?;

        let checks = self.marks.iter().map(|mark| (mark.frame, mark.line, check_line(&mark.check)));
        let mut lines: Vec<_> =
            later.iter().map(|note| (note.frame, note.line, format!("#{}", note.text))).collect();
        lines.extend(checks);
        if !later.is_empty() {
            lines.sort_by_key(|&(frame, line, _)| (frame, line));
        }
        let (mut ticks, mut pointer) = (self.ticks(), Pointer::default());
        for (frame, _, line) in lines {
            let due = (frame as usize).saturating_sub(self.inputs.len() - ticks.len());
            write_ticks(out, ticks.by_ref().take(due), &mut pointer)?;
            writeln!(out, "{line}")?;
        }
        write_ticks(out, ticks, &mut pointer)
    }

    fn write_start(&self, out: &mut impl Write) -> fmt::Result {
        // A project's own SDK may be older than the command that writes a replay into it.
        let fits_version_1 = self.has_only_pads() && self.checkpoint.is_none();
        write!(out, "version {}", if fits_version_1 { 1 } else { 2 })?;
        if let Some(cart) = &self.cart {
            write!(out, " # cart {} {}", quote(&cart.id), quote(&cart.title))?;
        }
        writeln!(out, "\nseed {}", self.start.seed)?;
        for bytes in self.start.save.chunks(SAVE_BYTES_A_LINE) {
            out.write_str("save ")?;
            bytes.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        if let Some(checkpoint) = &self.checkpoint {
            writeln!(out, "resume {}", checkpoint.value.replace(['\r', '\n'], " "))?;
            writeln!(out, "frame {}\ndraws {}", checkpoint.frame, checkpoint.draws)?;
            if checkpoint.held != Input::NONE || checkpoint.pointer != Pointer::default() {
                out.write_str("held")?;
                write_buttons(out, checkpoint.held)?;
                write_pointer(out, checkpoint.pointer, Pointer::default())?;
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

fn check_line(check: &Check) -> String {
    match check {
        Check::Hash(hash) => format!("hash {hash}"),
        Check::Screen(name) => format!("screen {name}"),
        Check::Sound(name) => format!("sound {name}"),
    }
}

/// `pointer` is where the lines so far have left it.
fn write_ticks(
    out: &mut impl Write,
    ticks: impl Iterator<Item = TickInput>,
    pointer: &mut Pointer,
) -> fmt::Result {
    let mut ticks = ticks.peekable();
    while let Some(input) = ticks.next() {
        let mut count = 1;
        while !input.has_words() && ticks.next_if_eq(&input).is_some() {
            count += 1;
        }
        write!(out, "{count}")?;
        write_buttons(out, input.pads)?;
        write_pointer(out, input.pointer, std::mem::replace(pointer, input.pointer))?;
        if let Some(label) = input.choice() {
            write!(out, " menu {}", quote(label))?;
        }
        if !input.text().is_empty() {
            write!(out, " type {}", quote(input.text()))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_pointer(out: &mut impl Write, pointer: Pointer, before: Pointer) -> fmt::Result {
    match pointer.pos() {
        unmoved if unmoved == before.pos() => {}
        Some((x, y)) => write!(out, " at {x},{y}")?,
        None => write!(out, " away")?,
    }
    pointer.held().try_for_each(|button| write!(out, " {}", button.name()))
}

fn write_buttons(out: &mut impl Write, pads: Input) -> fmt::Result {
    for (player, buttons) in (1..).zip(pads.0) {
        for button in buttons.iter() {
            match player {
                1 => write!(out, " {}", button.name())?,
                _ => write!(out, " {player}:{}", button.name())?,
            }
        }
    }
    Ok(())
}
