use super::grid::usable;
use super::leg::{Leg, Stop};
use super::{Block, Side, Sides, Tiles};
use crate::{Body, Rect, Vec2};

/// Moves `hitbox` by `delta`, along x and then along y. It stops flush against what it meets, and
/// slides on the other axis.
///
/// A side hits when the move is cut short, so a box that just arrives hits on its next push. Tiles
/// that it already overlaps let it out. A NaN in `delta` counts as zero, and a box that is not
/// finite stays where it is.
#[inline]
pub fn sweep(hitbox: Rect, delta: Vec2, tiles: &(impl Tiles + ?Sized)) -> Sweep {
    sweep_among(hitbox, delta, tiles, core::iter::empty::<Block>())
}

/// A [`sweep`] that also stops at `blocks`, which are [`Rect`]s or [`Block`]s that lie off the
/// grid: crates, lifts, other players.
///
/// ```
/// # use recre8::{collide::*, *};
/// let open = |_: i32, _: i32| Tile::Empty;
/// let crates = [Rect::new(20.5, 0.0, 8.0, 8.0)];
/// let moved = sweep_among(Rect::new(0.0, 0.0, 6.0, 6.0), vec2(50.0, 0.0), &open, crates);
/// assert_eq!(moved.pos.x, 14.5);
/// ```
pub fn sweep_among(
    hitbox: Rect,
    delta: Vec2,
    tiles: &(impl Tiles + ?Sized),
    blocks: impl IntoIterator<Item: Into<Block>> + Clone,
) -> Sweep {
    let mut moved = Sweep { pos: hitbox.pos(), sides: Sides::NONE, stops: [None; 2] };
    let Some(hitbox) = usable(hitbox) else { return moved };
    if let Some(mut leg) = Leg::<0>::new(hitbox, delta.x) {
        leg.travel(tiles, blocks.clone());
        (moved.pos.x, moved.stops[0]) = (leg.goal, leg.stop);
    }
    if let Some(mut leg) = Leg::<1>::new(hitbox.at(moved.pos), delta.y) {
        leg.travel(tiles, blocks);
        (moved.pos.y, moved.stops[1]) = (leg.goal, leg.stop);
    }
    for stop in moved.stops.iter().flatten() {
        moved.sides = moved.sides | stop.side;
    }
    moved
}

/// Where a [`sweep`] ended, and what it met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sweep {
    /// The box's new top-left corner.
    pub pos: Vec2,
    /// The sides of the box that hit.
    pub sides: Sides,
    stops: [Option<Stop>; 2],
}

impl Sweep {
    /// Everything that stopped the box, given the same `tiles`. Those met along x come first, from
    /// the top, then those met along y, from the left. On each axis, the first of the blocks that
    /// were met follows the tiles.
    pub fn contacts(&self, tiles: &(impl Tiles + ?Sized)) -> impl Iterator<Item = Contact> {
        self.stops.into_iter().flatten().flat_map(move |Stop { side, cells, block }| {
            let cells = cells.into_iter().flat_map(move |(line, lanes)| {
                let along_x = matches!(side, Side::Left | Side::Right);
                lanes.all().map(move |lane| if along_x { (line, lane) } else { (lane, line) })
            });
            cells
                .filter(move |&(x, y)| tiles.tile(x, y).stops(side == Side::Bottom))
                .map(|(x, y)| Obstacle::Tile(x, y))
                .chain(block.map(Obstacle::Block))
                .map(move |obstacle| Contact { side, obstacle })
        })
    }

    /// Moves `body` to [`pos`](Self::pos), and settles each axis that hit.
    pub fn move_body(&self, body: &mut Body) {
        self.sides.move_body(body, self.pos);
    }
}

impl Sides {
    pub(crate) fn move_body(self, body: &mut Body, to: Vec2) {
        body.move_to(to.x, to.y);
        if self.x() {
            body.settle_x();
        }
        if self.y() {
            body.settle_y();
        }
    }
}

/// One thing that stopped a [`sweep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact {
    /// The side of the moving box that hit.
    pub side: Side,
    /// What it hit.
    pub obstacle: Obstacle,
}

/// What a [`Contact`] is with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The tile in this column and row.
    Tile(i32, i32),
    /// The block at this index among those given to [`sweep_among`].
    Block(usize),
}
