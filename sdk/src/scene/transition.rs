use crate::save::saved_as;
use crate::timing::{Ease, ticks};
use crate::{Color, Graphics, Rect, SCREEN_SIZE, Vec2, round, sqrt};

const SIDE: f32 = SCREEN_SIZE as f32;
/// The bits of a fill pattern, in an order that spreads them evenly.
const DITHER_ORDER: [u8; 16] = [0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9, 4, 14, 6, 12];

/// How one scene is covered, and the next uncovered. Each takes half of the time.
///
/// [`Scenes`](super::Scenes) runs one. Without it, [`draw`](Self::draw) covers any share of the screen:
///
/// ```
/// # use recre8::{scene::Transition, *};
/// # fn draw(gfx: &mut Graphics, hero_on_screen: Vec2) {
/// Transition::iris(1.0, hero_on_screen).color(Color::DARK_BLUE).draw(gfx, 0.75);
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Transition {
    kind: Kind,
    /// A wipe's direction, or an iris's middle.
    point: Vec2,
    color: Color,
    pub(super) half_ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Fade,
    Dissolve,
    Wipe,
    Iris,
}

impl Kind {
    /// Saves hold a kind's place here, so new ones go last.
    const ALL: [Self; 4] = [Self::Fade, Self::Dissolve, Self::Wipe, Self::Iris];
}

impl Transition {
    /// No transition: the next tick is the new scene's.
    pub const CUT: Self = Self::fade(0.0);

    /// Darkens every colour step by step, as [`Color::darker`] does, down to black.
    pub const fn fade(seconds: f32) -> Self {
        Self::new(Kind::Fade, seconds, Vec2::ZERO)
    }

    /// Covers more and more of the pixels, evenly spread.
    pub const fn dissolve(seconds: f32) -> Self {
        Self::new(Kind::Dissolve, seconds, Vec2::ZERO)
    }

    /// Slides a curtain on and then off, in the straight `direction` nearest to this, such as `Vec2::X`.
    pub const fn wipe(seconds: f32, direction: Vec2) -> Self {
        Self::new(Kind::Wipe, seconds, direction)
    }

    /// Closes a circle on a point of the screen, and opens it there again.
    pub const fn iris(seconds: f32, center: Vec2) -> Self {
        Self::new(Kind::Iris, seconds, center)
    }

    const fn new(kind: Kind, seconds: f32, point: Vec2) -> Self {
        Self { kind, point, color: Color::BLACK, half_ticks: ticks(seconds / 2.0) }
    }

    /// Covers with another colour than black. A fade ignores it.
    pub const fn color(mut self, color: Color) -> Self {
        self.color = color;
        self
    }

    /// Covers what has been drawn, from not at all at 0 to wholly at 1. Only the clip and `remap` affect it.
    pub fn draw(self, gfx: &mut Graphics, cover: f32) {
        if cover.is_nan() || cover <= 0.0 {
            return;
        }
        let cover = cover.clamp(0.0, 1.0);
        let gfx = &mut gfx.scope();
        gfx.camera(0, 0);
        gfx.fill_pattern(0, None);
        match self.kind {
            Kind::Fade => {
                let steps = round(cover * 5.0) as u32;
                gfx.recolor(|color| (0..steps).fold(color, |shade, _| shade.darker()));
            }
            Kind::Dissolve => {
                let clear = &DITHER_ORDER[round(cover * 16.0) as usize..];
                gfx.fill_pattern(clear.iter().fold(0, |bits, bit| bits | 1 << bit), None);
                gfx.fill(self.color);
            }
            Kind::Wipe => {
                let Vec2 { x, y } = self.point;
                let direction =
                    if x.abs() >= y.abs() { Vec2::X * x.signum() } else { Vec2::Y * y.signum() };
                let gap = round(SIDE * (1.0 - Ease::InOut.at(cover)));
                gfx.within(Rect::SCREEN.at(-direction * gap)).fill(self.color);
            }
            Kind::Iris => self.draw_iris(gfx, cover),
        }
    }

    fn draw_iris(self, gfx: &mut Graphics, cover: f32) {
        let center = self.point.clamp(Vec2::ZERO, Vec2::splat(SIDE)).round();
        let farthest_corner = center.max(SIDE - center).length();
        let radius = farthest_corner * (1.0 - Ease::Out.at(cover));
        for y in 0..SCREEN_SIZE {
            let rise = y as f32 + 0.5 - center.y;
            let squared = radius * radius - rise * rise;
            let reach = if squared > 0.0 { round(sqrt(squared)) } else { 0.0 };
            gfx.rect_fill(0, y, center.x - reach, 1, self.color);
            gfx.rect_fill(center.x + reach, y, SIDE, 1, self.color);
        }
    }

    /// A wipe's curtain leaves by the other side than it came in by.
    pub(super) fn for_uncovering(self) -> Self {
        if self.kind == Kind::Wipe { Self { point: -self.point, ..self } } else { self }
    }
}

saved_as!(
    Transition,
    (usize, Vec2, Color, u32),
    |it| (it.kind as usize, it.point, it.color, it.half_ticks),
    |(kind, point, color, half_ticks)| {
        Self { kind: Kind::ALL.get(kind).copied().unwrap_or_default(), point, color, half_ticks }
    }
);
