use std::fmt;

use super::{Check, Replay, VERSION};
use crate::Input;

const SAVE_BYTES_A_LINE: usize = 32;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version {VERSION}\nseed {}", self.start.seed)?;
        for bytes in self.start.save.chunks(SAVE_BYTES_A_LINE) {
            f.write_str("save ")?;
            bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
            writeln!(f)?;
        }
        let mut written = 0;
        for mark in &self.marks {
            let due = (mark.frame as usize).clamp(written, self.inputs.len());
            write_ticks(f, &self.inputs[written..due])?;
            written = due;
            match &mark.check {
                Check::Hash(hash) => writeln!(f, "hash {hash}")?,
                Check::Screen(name) => writeln!(f, "screen {name}")?,
                Check::Sound(name) => writeln!(f, "sound {name}")?,
            }
        }
        write_ticks(f, &self.inputs[written..])
    }
}

fn write_ticks(f: &mut fmt::Formatter<'_>, inputs: &[Input]) -> fmt::Result {
    for run in inputs.chunk_by(Input::eq) {
        write!(f, "{}", run.len())?;
        for (player, buttons) in (1..).zip(run[0].0) {
            for button in buttons.iter() {
                match player {
                    1 => write!(f, " {}", button.name())?,
                    _ => write!(f, " {player}:{}", button.name())?,
                }
            }
        }
        writeln!(f)?;
    }
    Ok(())
}
