//! What to tell an author once a reload has caught up.

use recre8_machine::Checkpoint;

/// What the reload has found on its way.
#[derive(Default)]
pub struct ReloadNews {
    /// Says nothing unless the checkpoint was ignored.
    pub is_quiet: bool,
    pub ignored_checkpoint: bool,
    pub first_difference: Option<u32>,
}

impl ReloadNews {
    pub fn text(self, frame: u32, resumed: Option<&Checkpoint>) -> Option<String> {
        if self.is_quiet && !self.ignored_checkpoint {
            return None;
        }
        let mut text = format!("Reloaded at frame {frame}");
        if self.ignored_checkpoint {
            text += ", from the start: `ctx.resumed()` was not called, or asked for another type than the checkpoint's";
        } else if let Some(checkpoint) = resumed {
            text += &format!(", from the checkpoint on frame {}", checkpoint.frame);
        }
        if let Some(frame) = self.first_difference {
            text += &format!(
                ". Frame {frame} is the first that looks different. To keep your place, call `ctx.checkpoint` and `ctx.resumed`"
            );
        }
        Some(text)
    }
}
