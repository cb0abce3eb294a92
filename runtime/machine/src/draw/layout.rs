use recre8::LINE_HEIGHT;

use crate::font;

/// How text is broken into lines and placed.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) scale: i64,
    /// How many halves of a line's width lie to the left of its x.
    halves_left: i64,
    /// The widest line, in the font's own pixels.
    wrap: i64,
}

impl Layout {
    pub fn new(scale: u32, align: u32, wrap: f64) -> Self {
        let scale = i64::from(scale.min(255));
        let wrap = if wrap.is_nan() { i64::MAX } else { wrap as i64 / scale.max(1) };
        Self { scale, halves_left: align.min(2).into(), wrap }
    }

    pub fn size(self, text: &str) -> (i64, i64) {
        let (lines, widest) = self
            .lines(text)
            .fold((0, 0), |(lines, widest), line| (lines + 1, width(line).max(widest)));
        let height = if text.is_empty() {
            0
        } else {
            (lines - 1) * i64::from(LINE_HEIGHT) + font::HEIGHT as i64
        };
        (widest * self.scale, height * self.scale)
    }

    /// How far to the left of its x a line starts.
    pub(super) fn indent(self, line: &str) -> i64 {
        if self.halves_left == 0 { 0 } else { width(line) * self.scale * self.halves_left / 2 }
    }

    pub(super) fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        text.split('\n').flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, after) = break_line(rest?, self.wrap);
                rest = Some(after).filter(|after| !after.is_empty());
                Some(line)
            })
        })
    }
}

/// Splits off as much as fits, and at least one character. Spaces at the break are dropped.
fn break_line(text: &str, wrap: i64) -> (&str, &str) {
    if text.len() as i64 * font::MAX_ADVANCE <= wrap {
        return (text, "");
    }
    let (mut used, mut last_space) = (0, None);
    for (at, c) in text.char_indices() {
        if c == ' ' && at > 0 {
            last_space = Some(at);
        }
        used += font::glyph(c).advance();
        if used - font::GAP > wrap && at > 0 {
            let (line, rest) = text.split_at(last_space.unwrap_or(at));
            return (line.trim_end_matches(' '), rest.trim_start_matches(' '));
        }
    }
    (text, "")
}

fn width(line: &str) -> i64 {
    (line.chars().map(|c| font::glyph(c).advance()).sum::<i64>() - font::GAP).max(0)
}
