//! The source of the SDK's values.

use recre8::{Flip, Rect, Vec2};

use super::module::slice;
use crate::model::Shape;
use crate::pack::Placed;
use crate::picture::{COLUMNS, TILE};

pub const POINT: &str = "::recre8::Vec2";
pub const RECT: &str = "::recre8::Rect";
pub const SPRITE: &str = "::recre8::Sprite";
pub const SPRITE_ID: &str = "::recre8::SpriteId";

pub fn text(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

pub fn point(at: Vec2) -> String {
    format!("::recre8::vec2({:?}, {:?})", at.x, at.y)
}

pub fn rect(Rect { x, y, w, h }: Rect) -> String {
    format!("{RECT}::new({x:?}, {y:?}, {w:?}, {h:?})")
}

/// The corners of a polygon or a line, as a slice. Other shapes have none.
pub fn points(shape: &Shape) -> String {
    match shape {
        Shape::Path(points) => slice(points.iter().copied().map(point)),
        _ => slice([]),
    }
}

pub fn flip(flip: Flip) -> String {
    format!("::recre8::Flip::from_bits({})", flip.bits())
}

pub fn sprite(placed: Placed) -> String {
    match placed {
        Placed::Sheet(cell, [TILE, TILE]) => format!("{SPRITE}::new({SPRITE_ID}({cell}))"),
        Placed::Sheet(cell, [w, h]) => {
            let [x, y] = [usize::from(cell) % COLUMNS * TILE, usize::from(cell) / COLUMNS * TILE];
            format!("{SPRITE}::area({x}, {y}, {w}, {h})")
        }
        Placed::Picture(number, [w, h]) => format!("{SPRITE}::picture({number}, {w}, {h})"),
    }
}

/// The source of a clip whose frames last for so many seconds. `path` leads to `anim`'s items.
pub fn clip(path: &str, playback: &str, frames: &[(Placed, f32)]) -> String {
    let steps = slice(frames.iter().map(|&(placed, seconds)| {
        let cell = if let Placed::Sheet(cell, _) = placed { cell } else { 0 };
        format!("({SPRITE_ID}({cell}), {seconds:?})")
    }));
    if frames.iter().all(|(placed, _)| placed.id().is_some()) {
        return format!("{path}Clip::from_static({path}Playback::{playback}, {steps})");
    }
    let sprites = slice(frames.iter().map(|&(placed, _)| sprite(placed)));
    format!(
        "{path}Clip::from_static_sprites({path}Playback::{playback}, {steps}, const {{ {sprites} }})"
    )
}
