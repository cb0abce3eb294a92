//! Light and dark. The map is drawn dark, then again in brighter colours inside each pool of light.

use recre8::*;

/// The sheet's pink stands for a dark, warm grey, which only the extended palette has.
const SHADOW: Color = Color::PINK;
/// What each colour becomes at the edge of the light, and beyond it.
const DIM: [u8; 16] = [0, 1, 14, 14, 2, 14, 13, 6, 2, 4, 9, 3, 12, 5, 1, 4];
const DARK: [u8; 16] = [0, 0, 0, 1, 1, 1, 1, 14, 2, 1, 2, 1, 1, 1, 0, 1];
/// The share of a pool's radius that is fully lit.
const CORE: f32 = 0.72;
/// Pools are drawn in bands of so many rows.
const BAND: f32 = 2.0;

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

    /// Draws the middle `share` of the pool, from its top and bottom inward. Bands that are as wide as
    /// each other make one box.
    fn draw_shape(self, gfx: &mut Graphics, share: f32) {
        let (Vec2 { x, y }, radius) = (self.center, self.radius * share);
        let reach_under = |edge: f32| {
            let middle = edge - BAND / 2.0;
            round(sqrt(radius * radius - middle * middle))
        };
        let mut outer = floor(radius / BAND) * BAND;
        let (mut inner, mut reach) = (outer, reach_under(outer));
        while inner > 0.0 {
            inner -= BAND;
            let next_reach = reach_under(inner);
            if next_reach != reach || inner == 0.0 {
                gfx.rect_fill(x - reach, y - outer, 2.0 * reach, outer - inner, Color::WHITE);
                gfx.rect_fill(x - reach, y + inner, 2.0 * reach, outer - inner, Color::WHITE);
                (outer, reach) = (inner, next_reach);
            }
        }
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
    let table = match shade {
        Shade::Dark => DARK,
        Shade::Dim => DIM,
        Shade::Lit => return gfx.reset_remap(),
    };
    for (from, to) in Color::all().zip(table) {
        gfx.remap(from, Color::new(to));
    }
}

/// Draws the map, as `lights` show it, for a camera that is at `view`.
pub fn map(gfx: &mut Graphics, view: Rect, lights: &[Light]) {
    let gfx = &mut gfx.scope();
    gfx.clear(Color::BLACK);
    set_shade(gfx, Shade::Dark);
    gfx.map(0, 0);
    for (shade, share) in [(Shade::Dim, 1.0), (Shade::Lit, CORE)] {
        let pools = |gfx: &mut Graphics| {
            for light in lights {
                if view.grow(light.radius * share + 1.0).contains(light.center) {
                    light.draw_shape(gfx, share);
                }
            }
        };
        let gfx = &mut gfx.inside(pools);
        set_shade(gfx, shade);
        gfx.map(0, 0);
    }
}
