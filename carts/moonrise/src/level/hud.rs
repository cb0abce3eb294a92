//! What is shown over a level, and doesn't scroll.

use recre8::text::Font;
use recre8::timing::{Ease, Stopwatch};
use recre8::*;

use crate::area::Area;
use crate::assets::sprites;
use crate::look::LABEL;
use crate::progress::{PIECES, Progress};

/// Hearts on the left, the pieces in the middle, and stars on the right.
pub fn draw_counts(gfx: &mut Graphics, progress: &Progress) {
    for n in 0..progress.most_hearts() {
        gfx.sprite(sprites::HEART[usize::from(n >= progress.hearts)], 2 + 8 * n, 2);
    }
    for n in 0..PIECES {
        gfx.sprite(sprites::MOON_ICON[usize::from(n >= progress.pieces.len())], 50 + 10 * n, 2);
    }
    gfx.print(progress.stars.len(), 116, 4, LABEL.right_aligned());
    gfx.sprite(sprites::STAR[0], 117, 2);
}

/// The area's name slides up from the bottom, stays a while, and slides away.
pub fn draw_title(gfx: &mut Graphics, area: Area, time: Stopwatch) {
    let shown = Ease::Out.at(time.progress(0.8)) - Ease::In.at(time.after(2.5).progress(0.4));
    gfx.print(area.title(), 64, lerp(130.0, 112.0, shown), LABEL.font(Font::LARGE).centered());
}
