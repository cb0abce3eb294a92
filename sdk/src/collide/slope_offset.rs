use super::{Tiles, sweep};
use crate::float::Bounded;
use crate::{Rect, floor, vec2};

/// How many pixels lower to draw a box, so that the middle of its feet meets a slope.
///
/// A box stands on a slope by one corner, and a sprite drawn there seems to hover. Pass the box at
/// the pixel where it is drawn. The answer is 0 away from slopes, and fades to 0 as a jump rises.
///
/// ```
/// # use recre8::{collide::*, *};
/// let hill = |x: i32, y: i32| if x == y { Tile::SlopeDown } else { Tile::Empty };
/// assert_eq!(slope_offset(Rect::new(2.0, -12.0, 10.0, 14.0), &hill), 5);
/// ```
#[must_use]
pub fn slope_offset(hitbox: Rect, tiles: &(impl Tiles + ?Sized)) -> i32 {
    const THIN: f32 = 1.0 / 64.0;
    let whole = sweep(hitbox, vec2(0.0, hitbox.w), tiles);
    let height = floor(whole.pos.y - hitbox.y).at_least(0.0);
    let middle = Rect { x: hitbox.center().x, w: THIN, ..hitbox };
    let middle = sweep(middle, vec2(0.0, height + hitbox.w / 2.0 + 1.0), tiles);
    if !(middle.sides.bottom && whole.slope().or(middle.slope()).is_some()) {
        return 0;
    }
    (middle.pos.y - hitbox.y + 2.0 * THIN - 1.5 * height).at_least(0.0) as i32
}
