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
const BAND: usize = 2;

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
    pub fn shade_at(self, pos: Vec2) -> Shade {
        match self.center.distance(pos) / self.radius {
            ..CORE => Shade::Lit,
            ..1.0 => Shade::Dim,
            _ => Shade::Dark,
        }
    }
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
    Color::all().zip(table).for_each(|(from, to)| gfx.remap(from, Color::new(to)));
}

/// Draws the map, as `lights` show it, for a camera that is at `view`.
pub fn map(gfx: &mut Graphics, view: Rect, lights: impl Iterator<Item = Light> + Clone) {
    let gfx = &mut gfx.scope();
    gfx.clear(Color::BLACK);
    set_shade(gfx, Shade::Dark);
    gfx.map(0, 0);
    for (shade, share) in [(Shade::Dim, 1.0), (Shade::Lit, CORE)] {
        set_shade(gfx, shade);
        for light in lights.clone().filter(|light| view.grow(light.radius).contains(light.center)) {
            let (center, radius) = (light.center - view.pos(), light.radius * share);
            let rows = radius as i32 / BAND as i32 * BAND as i32;
            for row in (-rows..rows).step_by(BAND) {
                let middle = row as f32 + BAND as f32 / 2.0;
                let reach = round(sqrt(radius * radius - middle * middle));
                gfx.clip(center.x - reach, center.y + row as f32, 2.0 * reach, BAND);
                gfx.map(0, 0);
            }
        }
    }
}
