//! A sweep in a straight line along one axis.

use super::grid::{MAX_TILES_SEARCHED, WORLD_EDGE, cell_before, cell_of, cell_start, flush_before};
use super::line::{Floor, Lanes};
use super::slope::Slope;
use super::{Block, Side, Tiles};
use crate::{Rect, floor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stop {
    pub(super) side: Side,
    /// The column or row that was met, and the part of it that the box touches.
    pub(super) cells: Option<(i32, Lanes)>,
    pub(super) block: Option<usize>,
    /// The gradient under a box that came down on a slope.
    pub(super) gradient: Option<f32>,
}

/// A slope that a box moving along x has to climb.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    pub(super) slope: Slope,
    pub(super) column: i32,
    /// The far edge of its cell, if the move goes on beyond that.
    pub(super) end: Option<f32>,
}

/// The part of a sweep that runs along x (axis 0) or y (axis 1).
pub(super) struct Leg<const AXIS: usize> {
    start: f32,
    size: f32,
    /// Where the box starts and ends on the other axis.
    pub(super) span: (f32, f32),
    forward: bool,
    pub(super) goal: f32,
    pub(super) stop: Option<Stop>,
    /// With one of these, the leg ends in the ramp's cell, and has ignored its surface.
    pub(super) ramp: Option<Ramp>,
    /// How many tiles have been read.
    pub(super) searched: i32,
}

impl<const AXIS: usize> Leg<AXIS> {
    #[inline]
    pub(super) fn new(hitbox: Rect, delta: f32) -> Option<Self> {
        (delta.abs() > 0.0).then(|| Self::to(hitbox, hitbox.pos()[AXIS] + delta, delta > 0.0))
    }

    #[inline]
    pub(super) fn to(hitbox: Rect, goal: f32, forward: bool) -> Self {
        let (pos, size) = (hitbox.pos(), hitbox.size());
        Self {
            start: pos[AXIS],
            size: size[AXIS],
            span: (pos[1 - AXIS], pos[1 - AXIS] + size[1 - AXIS]),
            forward,
            goal: goal.clamp(-WORLD_EDGE, WORLD_EDGE),
            stop: None,
            ramp: None,
            searched: 0,
        }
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
    pub(super) fn front(&self, position: f32) -> f32 {
        if self.forward { position + self.size } else { position }
    }

    /// Whether the move would take the box past a wall that is not behind it.
    #[inline]
    fn passes(&self, wall: f32) -> bool {
        let (from, to) = (self.front(self.start), self.front(self.goal));
        // A push too small to change the position still presses on a wall that it touches.
        wall == from
            || if self.forward { from < wall && wall < to } else { to < wall && wall < from }
    }

    /// Where the box is when it touches `wall`. Its far edge is a rounded sum, so it can touch while
    /// its corner is a hair past that place. It then goes back only onto a whole pixel, which never
    /// takes it into a tile behind.
    pub(super) fn against(&self, wall: f32) -> f32 {
        if !self.forward {
            return wall;
        }
        let flush = flush_before(wall, self.size);
        if flush < self.start && flush != floor(self.start) { self.start } else { flush }
    }

    /// Where a box that moves this way enters a column or row.
    #[inline]
    fn near_edge(&self, line: i32) -> f32 {
        cell_start(line + i32::from(!self.forward))
    }

    #[inline]
    fn meet_tiles(&mut self, tiles: &(impl Tiles + ?Sized)) {
        let front = self.front(self.start);
        let (mut line, step) =
            if self.forward { (cell_before(front) + 1, 1) } else { (cell_of(front) - 1, -1) };
        // Only its feet can share a cell with a slope, so no other cell that it covers is read.
        if (AXIS == 0 || self.forward) && tiles.may_have_slopes() {
            let has_ended = match AXIS {
                0 => self.meet_slope_ahead(tiles, line - step),
                _ => self.land(line - step, Floor::of_slopes(tiles, line - step, self.span)),
            };
            if has_ended {
                return;
            }
            self.searched += if AXIS == 0 { 1 } else { Lanes::of(self.span).all().len() as i32 };
        }
        while self.passes(self.near_edge(line)) {
            let lanes = Lanes::of(self.span);
            self.searched += lanes.all().len() as i32;
            if self.searched > MAX_TILES_SEARCHED {
                self.goal = self.against(self.near_edge(line));
                return;
            }
            let has_ended = match (AXIS, self.forward) {
                (0, _) => self.enter_column(tiles, line, lanes),
                (_, true) => self.land(line, Floor::of(tiles, line, self.span)),
                (_, false) => {
                    lanes.are_blocked(|lane| tiles.tile(lane, line).is_hard())
                        && self.stop_at(line, lanes)
                }
            };
            if has_ended {
                return;
            }
            line += step;
        }
    }

    #[inline]
    fn stop_at(&mut self, line: i32, lanes: Lanes) -> bool {
        let side = Side::leading(AXIS, self.forward);
        self.goal = self.against(self.near_edge(line));
        self.stop = Some(Stop { side, cells: Some((line, lanes)), block: None, gradient: None });
        true
    }

    #[inline]
    fn enter_column(&mut self, tiles: &(impl Tiles + ?Sized), column: i32, lanes: Lanes) -> bool {
        let feet = lanes.last;
        let at_feet = tiles.tile(column, feet);
        let slope = Slope::of(at_feet, column, feet)
            .filter(|slope| slope.surface(self.near_edge(column)) >= self.span.1);
        let stops = |row| match row == feet {
            true => slope.is_none() && at_feet.is_hard(),
            false => tiles.tile(column, row).is_hard(),
        };
        if lanes.are_blocked(stops) {
            let last = feet - i32::from(slope.is_some());
            return self.stop_at(column, Lanes { last, ..lanes });
        }
        slope.is_some_and(|slope| self.climb(slope, column))
    }

    #[inline]
    fn meet_slope_ahead(&mut self, tiles: &(impl Tiles + ?Sized), column: i32) -> bool {
        let feet = cell_before(self.span.1);
        Slope::of(tiles.tile(column, feet), column, feet)
            .is_some_and(|slope| self.climb(slope, column))
    }

    /// Makes `slope` the leg's ramp, if the move would run into its surface.
    #[inline]
    fn climb(&mut self, slope: Slope, column: i32) -> bool {
        let rises = (slope.gradient < 0.0) == self.forward;
        if !(rises && slope.surface(self.front(self.goal)) < self.span.1) {
            return false;
        }
        let end =
            Some(cell_start(column + i32::from(self.forward))).filter(|&end| self.passes(end));
        if let Some(end) = end {
            self.goal = self.against(end);
        }
        self.ramp = Some(Ramp { slope, column, end });
        true
    }

    /// Comes down on the floor of a row, if the move reaches it. For a box that is inside a slope,
    /// the goal is then above the start.
    #[inline]
    fn land(&mut self, row: i32, floor: Option<Floor>) -> bool {
        let Some(Floor { y, lanes, gradient }) = floor else { return false };
        if y < self.front(self.start) {
            self.goal = flush_before(y, self.size);
        } else if self.passes(y) {
            self.goal = self.against(y);
        } else {
            return true;
        }
        let cells = Some((row, lanes));
        self.stop = Some(Stop { side: Side::Bottom, cells, block: None, gradient });
        true
    }

    fn meet_block(&mut self, index: usize, Block { rect, kind }: Block) {
        let (low, high) = (rect.pos(), rect.pos() + rect.size());
        let in_lane = self.span.0 < high[1 - AXIS] && low[1 - AXIS] < self.span.1;
        if !(in_lane && kind.stops(AXIS == 1 && self.forward)) {
            return;
        }
        let wall = if self.forward { low[AXIS] } else { high[AXIS] };
        let ahead = !self.forward || self.front(self.start) <= wall;
        match self.stop.filter(|_| ahead && self.against(wall) == self.goal) {
            Some(stop) => self.stop = Some(Stop { block: stop.block.or(Some(index)), ..stop }),
            None if self.passes(wall) => {
                let side = Side::leading(AXIS, self.forward);
                self.goal = self.against(wall);
                self.stop = Some(Stop { side, cells: None, block: Some(index), gradient: None });
            }
            None => {}
        }
    }
}
