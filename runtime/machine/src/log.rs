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
