//! What a cart logs, capped so that a loop can't fill the memory or the terminal.

const MAX_LINES: usize = 256;
const MAX_LINE_BYTES: usize = 2048;

#[derive(Clone, Default)]
pub(crate) struct Log {
    lines: std::collections::VecDeque<String>,
    dropped: u64,
}

impl Log {
    /// Returns how many bytes were kept. The oldest lines give way, because those just before a crash
    /// say the most.
    pub fn add(&mut self, text: &[u8]) -> usize {
        let kept = &text[..text.len().min(MAX_LINE_BYTES)];
        let cut = if kept.len() < text.len() { "..." } else { "" };
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
            self.dropped += 1;
        }
        self.lines.push_back(String::from_utf8_lossy(kept).into_owned() + cut);
        kept.len()
    }

    pub fn take(&mut self) -> Vec<String> {
        let dropped = std::mem::take(&mut self.dropped);
        let notice = (dropped > 0).then(|| format!("({dropped} earlier lines were dropped)"));
        notice.into_iter().chain(self.lines.drain(..)).collect()
    }
}

/// How much a cart may still log. It refills as the cart runs, so only a lasting flood is cut.
pub(crate) struct LogAllowance {
    bytes: usize,
    has_warned: bool,
}

impl LogAllowance {
    const FULL: usize = 1 << 20;
    const EACH_TICK: usize = 1024;

    pub fn refill(&mut self) {
        self.bytes = (self.bytes + Self::EACH_TICK).min(Self::FULL);
        self.has_warned &= self.bytes < Self::FULL;
    }

    /// The last of `lines` that it can pay for, after a warning if this is where a flood begins.
    pub fn spend_on(&mut self, mut lines: Vec<String>) -> Vec<String> {
        let mut first_kept = lines.len();
        while first_kept > 0
            && let Some(left) = self.bytes.checked_sub(lines[first_kept - 1].len() + 1)
        {
            (self.bytes, first_kept) = (left, first_kept - 1);
        }
        lines.drain(..first_kept);
        if first_kept > 0 && !std::mem::replace(&mut self.has_warned, true) {
            lines.insert(
                0,
                "(the cart floods the log, so only 1 KiB a tick is shown; log less)".into(),
            );
        }
        lines
    }
}

impl Default for LogAllowance {
    fn default() -> Self {
        Self { bytes: Self::FULL, has_warned: false }
    }
}
