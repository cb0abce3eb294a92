//! A sweep along one axis.

use super::grid::{MAX_TILES_SEARCHED, WORLD_EDGE, cell_before, cell_of, cell_start, flush_before};
use super::{Block, Side, Tiles};
use crate::{Rect, floor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stop {
    pub(super) side: Side,
    /// The column or row that was met, and the part of it that the box covers.
    pub(super) cells: Option<(i32, Lanes)>,
    pub(super) block: Option<usize>,
}

/// The rows that a box moving along x covers, or the columns along y. A box of no size that lies on
/// a seam has `last` just before `first`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lanes {
    first: i32,
    last: i32,
}

impl Lanes {
    pub(super) fn all(self) -> core::ops::Range<i32> {
        self.first.min(self.last)..self.first.max(self.last) + 1
    }

    #[inline]
    fn are_blocked(self, stops: impl Fn(i32) -> bool) -> bool {
        if self.last < self.first {
            // Beside one tile it only touches; between two it would be inside the wall.
            return stops(self.last) && stops(self.first);
        }
        (self.first..self.last + 1).any(stops)
    }
}

/// The part of a sweep that runs along x (axis 0) or y (axis 1).
pub(super) struct Leg<const AXIS: usize> {
    hitbox: Rect,
    forward: bool,
    pub(super) goal: f32,
    pub(super) stop: Option<Stop>,
}

impl<const AXIS: usize> Leg<AXIS> {
    #[inline]
    pub(super) fn new(hitbox: Rect, delta: f32) -> Option<Self> {
        let goal = (hitbox.pos()[AXIS] + delta).clamp(-WORLD_EDGE, WORLD_EDGE);
        (delta.abs() > 0.0).then_some(Self { hitbox, forward: delta > 0.0, goal, stop: None })
    }

    #[inline]
    pub(super) fn travel(
        &mut self,
        tiles: &(impl Tiles + ?Sized),
        blocks: impl IntoIterator<Item: Into<Block>>,
    ) {
        self.meet_tiles(tiles);
        for (index, block) in blocks.into_iter().enumerate() {
            self.meet_block(index, block.into());
        }
    }

    /// Where the leading edge is when the box is at `position`.
    #[inline]
    fn front(&self, position: f32) -> f32 {
        if self.forward { position + self.hitbox.size()[AXIS] } else { position }
    }

    /// Whether the move would take the box past a wall that is not behind it.
    #[inline]
    fn passes(&self, wall: f32) -> bool {
        let (from, to) = (self.front(self.hitbox.pos()[AXIS]), self.front(self.goal));
        // A push too small to change the position still presses on a wall that it touches.
        wall == from
            || if self.forward { from < wall && wall < to } else { to < wall && wall < from }
    }

    /// Where the box is when it touches `wall`. Its far edge is a rounded sum, so it can touch while
    /// its corner is a hair past that place. It then goes back only onto a whole pixel, which never
    /// takes it into a tile behind.
    fn against(&self, wall: f32) -> f32 {
        if !self.forward {
            return wall;
        }
        let (start, size) = (self.hitbox.pos()[AXIS], self.hitbox.size()[AXIS]);
        let flush = flush_before(wall, size);
        if flush < start && flush != floor(start) { start } else { flush }
    }

    #[inline]
    fn meet_tiles(&mut self, tiles: &(impl Tiles + ?Sized)) {
        let (low, breadth) = (self.hitbox.pos()[1 - AXIS], self.hitbox.size()[1 - AXIS]);
        let front = self.front(self.hitbox.pos()[AXIS]);
        let (mut line, step) =
            if self.forward { (cell_before(front) + 1, 1) } else { (cell_of(front) - 1, -1) };
        let falling = AXIS == 1 && self.forward;
        let mut searched = 0;
        loop {
            let wall = cell_start(line + i32::from(!self.forward));
            if !self.passes(wall) {
                return;
            }
            let lanes = Lanes { first: cell_of(low), last: cell_before(low + breadth) };
            searched += lanes.all().len() as i32;
            if searched > MAX_TILES_SEARCHED {
                self.goal = self.against(wall);
                return;
            }
            let tile =
                |lane| if AXIS == 0 { tiles.tile(line, lane) } else { tiles.tile(lane, line) };
            if lanes.are_blocked(|lane| tile(lane).stops(falling)) {
                let side = Side::leading(AXIS, self.forward);
                self.goal = self.against(wall);
                self.stop = Some(Stop { side, cells: Some((line, lanes)), block: None });
                return;
            }
            line += step;
        }
    }

    fn meet_block(&mut self, index: usize, Block { rect, kind }: Block) {
        let (low, high) = (rect.pos(), rect.pos() + rect.size());
        let (own, across) = (self.hitbox.pos(), 1 - AXIS);
        let in_lane =
            own[across] < high[across] && low[across] < own[across] + self.hitbox.size()[across];
        if !(in_lane && kind.stops(AXIS == 1 && self.forward)) {
            return;
        }
        let wall = if self.forward { low[AXIS] } else { high[AXIS] };
        let ahead = !self.forward || self.front(own[AXIS]) <= wall;
        match self.stop.filter(|_| ahead && self.against(wall) == self.goal) {
            Some(stop) => self.stop = Some(Stop { block: stop.block.or(Some(index)), ..stop }),
            None if self.passes(wall) => {
                let side = Side::leading(AXIS, self.forward);
                self.goal = self.against(wall);
                self.stop = Some(Stop { side, cells: None, block: Some(index) });
            }
            None => {}
        }
    }
}
