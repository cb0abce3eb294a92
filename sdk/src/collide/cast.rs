use super::grid::{flush_before, usable};
use super::{Side, Sides};
use crate::float::Bounded;
use crate::{Rect, Vec2};

/// Where a [`cast_box`] first touched its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxHit {
    /// The share of the move that was made, from 0 to 1.
    pub time: f32,
    /// The moving box's top-left corner then.
    pub pos: Vec2,
    /// The side of the moving box that hit, or two if corner met corner.
    pub sides: Sides,
}

/// Moves `hitbox` by `delta` in a straight line, and finds where it first runs into `target`. If
/// both move, pass the difference of their moves.
///
/// Arriving exactly as the move ends counts; grazing a side doesn't. Boxes that already overlap hit
/// at time 0, on the side that has gone in least. Anything that is not finite misses.
///
/// ```
/// # use recre8::{collide::*, *};
/// let (bullet, enemy) = (Rect::new(0.0, 2.0, 2.0, 2.0), Rect::new(52.0, 0.0, 1.0, 8.0));
/// let hit = cast_box(bullet, vec2(100.0, 0.0), enemy).unwrap();
/// assert_eq!((hit.time, hit.pos.x, hit.sides.right), (0.5, 50.0, true));
/// ```
#[must_use]
pub fn cast_box(hitbox: Rect, delta: Vec2, target: Rect) -> Option<BoxHit> {
    // Most targets are nowhere near, and this is all that they cost.
    let apart = |start: f32, end: f32, delta: f32, low: f32, high: f32| {
        if delta > 0.0 {
            end + delta < low || start > high
        } else {
            start + delta > high || end < low
        }
    };
    if apart(hitbox.y, hitbox.bottom(), delta.y, target.y, target.bottom())
        || apart(hitbox.x, hitbox.right(), delta.x, target.x, target.right())
        || !delta.is_finite()
    {
        return None;
    }
    let (hitbox, target) = (usable(hitbox)?, usable(target)?);
    if hitbox.overlaps(target) {
        return Some(BoxHit { time: 0.0, pos: hitbox.pos(), sides: shallowest(hitbox, target) });
    }
    let x = overlap_times(hitbox.x, hitbox.right(), delta.x, target.x, target.right())?;
    let y = overlap_times(hitbox.y, hitbox.bottom(), delta.y, target.y, target.bottom())?;
    let (enter, leave) = (x.0.at_least(y.0), x.1.at_most(y.1));
    // A box and a target with no thickness between them enter and leave at once.
    let crosses = enter < leave || x == (enter, enter) || y == (enter, enter);
    if !(crosses && enter <= leave && (0.0..=1.0).contains(&enter)) {
        return None;
    }
    // Adding zero turns -0 into 0.
    let time = enter as f32 + 0.0;
    let mut hit = BoxHit { time, pos: hitbox.pos() + delta * time, sides: Sides::NONE };
    for (axis, (entered, _)) in [x, y].into_iter().enumerate() {
        if entered == enter {
            let (low, forward) = (target.pos()[axis], delta[axis] > 0.0);
            hit.sides = hit.sides | Side::leading(axis, forward);
            hit.pos[axis] = match forward {
                true => flush_before(low, hitbox.size()[axis]),
                false => low + target.size()[axis],
            };
        }
    }
    Some(hit)
}

/// When `start..end`, moving by `delta`, begins and ceases to overlap `low..high`.
pub(super) fn overlap_times(
    start: f32,
    end: f32,
    delta: f32,
    low: f32,
    high: f32,
) -> Option<(f64, f64)> {
    if delta == 0.0 {
        return (start < high && low < end).then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let time = |from: f32, to: f32| (f64::from(to) - f64::from(from)) / f64::from(delta);
    let (near, far) = (time(end, low), time(start, high));
    Some(if delta > 0.0 { (near, far) } else { (far, near) })
}

fn shallowest(hitbox: Rect, target: Rect) -> Sides {
    let depths = [
        (hitbox.bottom() - target.y, Side::Bottom),
        (target.bottom() - hitbox.y, Side::Top),
        (hitbox.right() - target.x, Side::Right),
        (target.right() - hitbox.x, Side::Left),
    ];
    depths
        .into_iter()
        .fold(depths[0], |best, next| if next.0 < best.0 { next } else { best })
        .1
        .into()
}
