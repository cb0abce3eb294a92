use super::grid::usable;
use super::leg::Stop;
use super::mover::Mover;
use super::tiles::obstacle_at;
use super::{Block, Side, Sides, Tiles};
use crate::{Body, Rect, Vec2, floor};

/// Moves `hitbox` by `delta`, along x and then along y. It stops flush against what it meets, and
/// slides on the other axis. A move along x climbs the slopes in its way, and a fall stops on one.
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
    let Some(hitbox) = usable(hitbox) else { return Sweep::unmoved(hitbox) };
    let mut mover = Mover { hitbox, stops: [None; 2], tiles, blocks };
    mover.sweep(delta.x, delta.y);
    Sweep::of(mover)
}

/// A [`sweep`] for something that walks under gravity: it also follows slopes down, at any speed,
/// where a sweep would skip down them. It still falls off ledges, and leaves the ground on its way up.
///
/// ```
/// # use recre8::{collide::*, *};
/// let hill = |x: i32, y: i32| match y - x {
///     0 => Tile::SlopeDown,
///     1.. => Tile::Solid,
///     _ => Tile::Empty,
/// };
/// let moved = walk(Rect::new(2.0, -4.0, 6.0, 6.0), vec2(20.0, 0.25), &hill);
/// assert_eq!((moved.pos, moved.sides.bottom), (vec2(22.0, 16.0), true));
/// ```
#[inline]
pub fn walk(hitbox: Rect, delta: Vec2, tiles: &(impl Tiles + ?Sized)) -> Sweep {
    walk_among(hitbox, delta, tiles, core::iter::empty::<Block>())
}

#[inline]
pub(crate) fn walk_among(
    hitbox: Rect,
    delta: Vec2,
    tiles: &(impl Tiles + ?Sized),
    blocks: impl IntoIterator<Item: Into<Block>> + Clone,
) -> Sweep {
    if !(delta.y >= 0.0 && delta.x.abs() > 0.0 && tiles.may_have_slopes()) {
        return sweep_among(hitbox, delta, tiles, blocks);
    }
    let Some(hitbox) = usable(hitbox) else { return Sweep::unmoved(hitbox) };
    let mut mover = Mover { hitbox, stops: [None; 2], tiles, blocks };
    mover.walk(delta.x, delta.y);
    Sweep::of(mover)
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
        self.stops.into_iter().flatten().flat_map(move |Stop { side, cells, block, gradient }| {
            // A lone slope is what stopped it, and is slow to read again.
            let is_known = gradient.is_some() && cells.is_some_and(|(_, it)| it.first == it.last);
            let cells = cells.into_iter().flat_map(move |(line, lanes)| {
                let along_x = matches!(side, Side::Left | Side::Right);
                lanes.all().map(move |lane| if along_x { (line, lane) } else { (lane, line) })
            });
            cells
                .filter(move |&(x, y)| {
                    is_known || obstacle_at(tiles, x, y).stops(side == Side::Bottom)
                })
                .map(|(x, y)| Obstacle::Tile(x, y))
                .chain(block.map(Obstacle::Block))
                .map(move |obstacle| Contact { side, obstacle })
        })
    }

    /// Moves `body` to [`pos`](Self::pos), and settles each axis that hit.
    pub fn move_body(&self, body: &mut Body) {
        self.move_body_to(body, self.pos);
    }

    /// How far the ground that it came down on drops for each pixel to the right: -1 on a
    /// [`SlopeUp`](super::Tile::SlopeUp), 0.5 down a gentle slope, and 0 on the level or in the air.
    #[inline]
    #[must_use]
    pub fn gradient(&self) -> f32 {
        self.slope().unwrap_or(0.0)
    }

    /// The gradient, if it stands on any part of a slope.
    #[inline]
    pub(super) fn slope(&self) -> Option<f32> {
        self.stops[1]?.gradient
    }

    /// For a body that is at some offset from the box.
    #[inline]
    pub(crate) fn move_body_to(&self, body: &mut Body, to: Vec2) {
        /// Keeps a height that should be whole from rounding to the pixel above.
        const MARGIN: f32 = 1.0 / 64.0;
        let gradient = self.gradient();
        if gradient == 0.0 {
            return self.sides.move_body(body, to);
        }
        // It is drawn where it would stand at the x that it is drawn at, so it can't bob on a slope.
        let x = floor(to.x);
        let y = floor(to.y + (x - to.x) * gradient + MARGIN);
        body.put(to.into(), (x as i32, y as i32));
    }

    #[inline]
    fn of<T: ?Sized, B>(Mover { hitbox, stops, .. }: Mover<T, B>) -> Self {
        let side = |stop: Option<Stop>| stop.map_or(Sides::NONE, |stop| stop.side.into());
        Self { pos: hitbox.pos(), sides: side(stops[0]) | side(stops[1]), stops }
    }

    fn unmoved(hitbox: Rect) -> Self {
        Self { pos: hitbox.pos(), sides: Sides::NONE, stops: [None; 2] }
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
