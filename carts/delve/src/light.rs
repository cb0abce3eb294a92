//! Light and dark. The map is drawn as it is, and then darkened outside the pools of light.

use recre8::*;

/// The sheet's pink stands for a dark, warm grey, which only the extended palette has.
const SHADOW: Color = Color::PINK;
/// What each colour becomes at the edge of the light, and what that becomes beyond it.
const DIM: [u8; 16] = [0, 1, 14, 14, 2, 14, 13, 6, 2, 4, 9, 3, 12, 5, 1, 4];
const DIMMER: [u8; 16] = [0, 0, 1, 1, 1, 1, 14, 14, 2, 2, 2, 1, 1, 1, 1, 1];
/// The share of a pool's radius that is fully lit.
const CORE: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Dark,
    Dim,
    Lit,
}

/// A pool of light.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub center: Vec2,
    pub radius: f32,
}

impl Light {
    /// Whether `pos` is within `share` of the pool's radius. Comparing squares saves a square root.
    fn reaches(self, pos: Vec2, share: f32) -> bool {
        let radius = self.radius * share;
        self.center.distance_squared(pos) < radius * radius
    }
}

/// The brightest shade that any of `lights` gives at `pos`.
pub fn shade_at(lights: &[Light], pos: Vec2) -> Shade {
    let mut shade = Shade::Dark;
    for light in lights.iter().filter(|light| light.reaches(pos, 1.0)) {
        if light.reaches(pos, CORE) {
            return Shade::Lit;
        }
        shade = Shade::Dim;
    }
    shade
}

pub fn set_palette(gfx: &mut Graphics) {
    gfx.display_color(SHADOW, DisplayColor::extended(Color::DARK_GRAY));
    gfx.display_color(Color::DARK_BLUE, DisplayColor::extended(Color::DARK_BLUE));
}

/// Makes later drawing come out in `shade`.
pub fn set_shade(gfx: &mut Graphics, shade: Shade) {
    match shade {
        Shade::Dark => Color::all().for_each(|color| gfx.remap(color, dimmer(dim(color)))),
        Shade::Dim => Color::all().for_each(|color| gfx.remap(color, dim(color))),
        Shade::Lit => gfx.reset_remap(),
    }
}

fn dim(color: Color) -> Color {
    Color::new(DIM[usize::from(color.index())])
}

fn dimmer(color: Color) -> Color {
    Color::new(DIMMER[usize::from(color.index())])
}

/// Draws the map, as `lights` show it.
pub fn map(gfx: &mut Graphics, lights: &[Light]) {
    let pools = |share: f32| {
        move |gfx: &mut Graphics| {
            for &Light { center, radius } in lights {
                gfx.circle_fill(center.x, center.y, radius * share, Color::WHITE);
            }
        }
    };
    gfx.clear(Color::BLACK);
    gfx.map(0, 0);
    gfx.outside(pools(CORE)).recolor(dim);
    gfx.outside(pools(1.0)).recolor(dimmer);
}
