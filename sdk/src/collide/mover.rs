//! A box on its way through a sweep: along x and up any slopes, then along y.

use core::ops::Range;

use super::grid::{MAX_TILES_SEARCHED, cell_before, cell_of, cell_start, flush_before};
use super::leg::{Leg, Ramp, Stop};
use super::line::Lanes;
use super::{Block, Side, Tile, Tiles};
use crate::Rect;
use crate::float::Bounded;

/// More than the rounding error of a position on any map, and too little to see.
const HAIR: f32 = 1.0 / 128.0;

/// The ground steps by 4 pixels or more between tiles, so within a shorter stride only a slope drops.
const STRIDE: f32 = 3.0;

/// A longer move is a jump from place to place, and doesn't follow the ground down.
const LONGEST_WALK: f32 = 1024.0;

pub(super) struct Mover<'a, T: ?Sized, B> {
    pub(super) hitbox: Rect,
    pub(super) stops: [Option<Stop>; 2],
    pub(super) tiles: &'a T,
    pub(super) blocks: B,
}

impl<T: Tiles + ?Sized, B: IntoIterator<Item: Into<Block>> + Clone> Mover<'_, T, B> {
    #[inline]
    pub(super) fn sweep(&mut self, dx: f32, dy: f32) {
        let start = self.hitbox.y;
        self.move_x(dx);
        if self.hitbox.y == start {
            self.move_y(dy);
        } else if start + dy < self.hitbox.y {
            // What a slope has lifted it by is part of its rise, not added to that.
            self.move_y(start + dy - self.hitbox.y);
        } else {
            self.move_y(dy.at_least(HAIR));
        }
    }

    /// A sweep that is not on its way up, and follows slopes down.
    #[inline]
    pub(super) fn walk(&mut self, dx: f32, dy: f32) {
        let mut left = dx;
        if dx.abs() > STRIDE {
            if dx.abs() > LONGEST_WALK || !self.has_slopes_along(dx) {
                return self.sweep(dx, dy);
            }
            let (goal, stride) = (self.hitbox.x + dx, STRIDE.copysign(dx));
            for _ in 0..(dx.abs() / STRIDE) as u32 {
                self.stride(stride, 0.0);
                left = goal - self.hitbox.x;
                if self.stops[0].is_some() || left * dx <= 0.0 {
                    left = 0.0;
                    break;
                }
            }
        }
        self.stride(left.clamp(-STRIDE, STRIDE), dy);
    }

    #[inline]
    fn stride(&mut self, dx: f32, dy: f32) {
        let start = self.hitbox;
        self.move_x(dx);
        let reach = (self.hitbox.x - start.x).abs() + HAIR;
        if reach <= dy {
            return self.move_y(dy);
        }
        let level = self.hitbox;
        self.move_y(reach);
        let keeps_to_ground = self.stops[1].is_some_and(|stop| {
            let is_level = stop.cells.is_some_and(|(row, _)| cell_start(row) == level.bottom());
            stop.gradient.is_some()
                || (is_level && dy > 0.0)
                || level.y != start.y
                || self.has_slope_behind(start, dx)
        });
        if !keeps_to_ground {
            (self.hitbox, self.stops[1]) = (level, None);
            self.move_y(dy);
        }
    }

    /// Whether the trailing foot of a box at `start` was on a slope, as it is at the foot of a hill.
    fn has_slope_behind(&self, start: Rect, dx: f32) -> bool {
        let column = if dx > 0.0 { cell_of(start.x) } else { cell_before(start.right()) };
        self.tiles.tile(column, cell_before(start.bottom())).is_slope()
    }

    fn has_slopes_along(&self, dx: f32) -> bool {
        let (hitbox, feet) = (self.hitbox, cell_before(self.hitbox.bottom()));
        let span = (hitbox.x + dx.at_most(0.0), hitbox.right() + dx.at_least(0.0));
        let Range { start, end } = Lanes::of(span).all();
        let columns = (start..end).map(|x| if dx > 0.0 { x } else { end - 1 - (x - start) });
        // A room's array may end at its walls, so nothing beyond one is asked for.
        columns
            .take(MAX_TILES_SEARCHED as usize)
            .map(|x| (x, self.tiles.tile(x, feet)))
            .take_while(|&(_, tile)| tile != Tile::Solid)
            .any(|(x, tile)| tile.is_slope() || self.tiles.tile(x, feet + 1).is_slope())
    }

    #[inline]
    fn move_x(&mut self, dx: f32) {
        let Some(mut leg) = Leg::<0>::new(self.hitbox, dx) else { return };
        let goal = leg.goal;
        loop {
            leg.travel(self.tiles, self.blocks.clone());
            let Some(ramp) = leg.ramp else {
                (self.hitbox.x, self.stops[0]) = (leg.goal, leg.stop);
                return;
            };
            if !self.climb(&mut leg, ramp, dx > 0.0) || leg.searched > MAX_TILES_SEARCHED {
                return;
            }
            let searched = leg.searched + 1;
            leg = Leg::to(self.hitbox, goal, dx > 0.0);
            leg.searched = searched;
        }
    }

    /// Finishes `leg` on top of its ramp, or as far up as there is headroom. Returns whether the
    /// move goes on from there.
    #[inline]
    fn climb(&mut self, leg: &mut Leg<0>, ramp: Ramp, forward: bool) -> bool {
        let (start, slope) = (self.hitbox, ramp.slope);
        // The cell's edge itself, which the box's own edge can miss by a rounding error and then snag.
        let end = ramp.end.filter(|_| leg.stop.is_none());
        let y = flush_before(slope.surface(end.unwrap_or(leg.front(leg.goal))), start.h);
        let mut lift = Leg::<1>::to(start, y.at_most(start.y), false);
        lift.span = (start.x.at_most(leg.goal), start.x.at_least(leg.goal) + start.w);
        if y < start.y {
            lift.travel(self.tiles, self.blocks.clone());
            leg.searched += lift.searched;
        }
        if lift.goal <= y || y >= start.y {
            (self.hitbox.x, self.hitbox.y, self.stops[0]) = (leg.goal, lift.goal, leg.stop);
            return end.is_some();
        }
        // It goes as far as the ceiling lets it, and may then be out from under that.
        let bottom = lift.goal + start.h;
        let wedged = leg.against(slope.x_at(bottom));
        let gains = |x: f32| {
            if forward { start.x < x && x <= leg.goal } else { leg.goal <= x && x < start.x }
        };
        let mut places = [wedged, wedged - HAIR.copysign(leg.goal - start.x)].into_iter();
        if let Some(x) = places.find(|&x| gains(x) && slope.surface(leg.front(x)) >= bottom) {
            (self.hitbox.x, self.hitbox.y) = (x, lift.goal);
            return true;
        }
        let cells = Some((ramp.column, Lanes::only(cell_before(start.bottom()))));
        let side = Side::leading(0, forward);
        self.stops[0] = Some(Stop { side, cells, block: None, gradient: None });
        false
    }

    #[inline]
    fn move_y(&mut self, dy: f32) {
        let Some(mut leg) = Leg::<1>::new(self.hitbox, dy) else { return };
        leg.travel(self.tiles, self.blocks.clone());
        self.stops[1] = leg.stop;
        let is_on_slope = leg.stop.is_some_and(|stop| stop.gradient.is_some());
        if is_on_slope && leg.goal < self.hitbox.y {
            self.rise_out(leg.goal);
        } else {
            self.hitbox.y = leg.goal;
        }
    }

    /// Lifts a box that was put inside a slope, as far as there is headroom.
    #[cold]
    fn rise_out(&mut self, goal: f32) {
        let mut lift = Leg::<1>::to(self.hitbox, goal, false);
        lift.travel(self.tiles, self.blocks.clone());
        self.hitbox.y = lift.goal;
    }
}
