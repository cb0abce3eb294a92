//! Which picture shows what, and the small things that several screens draw.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::sprites;
use crate::rules::{Ground, Seed, Species};

/// The pixel of the cursor's picture that it points with.
const FINGERTIP: Vec2 = vec2(3.0, 1.0);
const STEP_SECONDS: f32 = 0.15;

pub fn plant(seed: Seed, size: usize) -> Sprite {
    match seed {
        Seed::Thistle => sprites::THISTLE[size],
        Seed::Hedge => sprites::HEDGE,
        Seed::Puffball => sprites::PUFFBALL[size],
        Seed::Bluebell => sprites::BLUEBELL[size],
        Seed::Sunflower => sprites::SUNFLOWER[size],
    }
}

pub fn bug(species: Species, time: Stopwatch) -> Sprite {
    let steps = match species {
        Species::Ant => sprites::ANT,
        Species::Aphid => sprites::APHID,
        Species::Flea => sprites::FLEA,
        Species::Beetle => sprites::BEETLE,
        Species::Wasp => sprites::WASP,
        Species::Snail => sprites::SNAIL,
    };
    time.cycle(&steps, STEP_SECONDS)
}

/// A picture that is small enough for the bar above the garden.
pub fn bug_icon(species: Species) -> Sprite {
    if species == Species::Snail { sprites::SNAIL_ICON } else { bug(species, Stopwatch::new()) }
}

/// A patch of a ground that is four plots square, and a colour that shows up on it.
pub fn ground(ground: Ground) -> (Sprite, Color) {
    match ground {
        Ground::Clay => (sprites::SOIL, Color::WHITE),
        Ground::Loam => (sprites::LOAM, Color::PEACH),
        Ground::Sand => (sprites::SAND, Color::DARK_PURPLE),
        Ground::Night => (sprites::NIGHT, Color::LIGHT_GRAY),
    }
}

pub fn draw_cursor(gfx: &mut Graphics, pos: Vec2, is_holding: bool) {
    gfx.at(pos - FINGERTIP).sprite(sprites::CURSOR[usize::from(is_holding)], 0, 0);
}

/// Marks a square with a bracket at each corner.
pub fn draw_corners(gfx: &mut Graphics, rect: Rect, color: Color) {
    let (right, bottom) = (rect.right(), rect.bottom());
    for (x, inward_x) in [(rect.x - 1.0, 3.0), (right, -3.0)] {
        for (y, inward_y) in [(rect.y - 1.0, 3.0), (bottom, -3.0)] {
            gfx.line(x, y, x + inward_x, y, color);
            gfx.line(x, y, x, y + inward_y, color);
        }
    }
}
