//! Being carried, pushed and crushed by moving platforms.

use super::{HeroEvent, HeroMode, Platform, Platformer, Stage, TOUCH, Tile};
use crate::collide::{Block, cast_box, flush_before, sweep_among};
use crate::float::Bounded;
use crate::{Rect, Vec2, vec2};

impl Platformer {
    /// Plays out the move that each platform has just made, along x and then along y.
    pub(super) fn meet_platforms(&mut self, stage: &Stage) {
        let mut has_ridden = false;
        for (index, platform) in stage.platforms.iter().enumerate() {
            let Platform { before, rect, .. } = *platform;
            let rides = !has_ridden && self.rides(platform);
            if rides && self.mode == HeroMode::Climb {
                self.lift = platform.velocity;
            }
            if before == rect {
                continue;
            }
            has_ridden |= rides;
            let start = self.hitbox();
            let halfway = before.at(vec2(rect.x, before.y));
            self.follow::<0>(index, (before, halfway), rides, stage);
            self.follow::<1>(index, (halfway, rect), rides, stage);
            if platform.kind == Tile::Solid
                && self.hitbox().overlaps(rect)
                && !start.overlaps(before)
            {
                self.report(HeroEvent::Crushed);
            }
        }
    }

    /// Whether the hero stood on the platform, or held its side, before it moved.
    fn rides(&self, platform: &Platform) -> bool {
        let touches = |toward: Vec2| {
            cast_box(self.hitbox(), toward * TOUCH, platform.before).is_some()
                && !self.hitbox().overlaps(platform.before)
        };
        let holds = self.mode == HeroMode::Climb && platform.kind == Tile::Solid;
        (self.velocity.y >= 0.0 && touches(Vec2::Y)) || (holds && touches(vec2(self.facing, 0.0)))
    }

    /// Goes along with one platform's move on one axis, as its rider or as something in its way.
    fn follow<const AXIS: usize>(
        &mut self,
        index: usize,
        (from, to): (Rect, Rect),
        rides: bool,
        stage: &Stage,
    ) {
        let hitbox = self.hitbox();
        let (start, step) = (hitbox.pos()[AXIS], to.pos()[AXIS] - from.pos()[AXIS]);
        let pushes = stage.platforms[index].kind == Tile::Solid || (AXIS == 1 && step < 0.0);
        let runs_into = || cast_box(from, to.pos() - from.pos(), hitbox).is_some();
        let goal = if step != 0.0 && pushes && !hitbox.overlaps(from) && runs_into() {
            match step < 0.0 {
                true => flush_before(to.pos()[AXIS], hitbox.size()[AXIS]),
                false => to.pos()[AXIS] + to.size()[AXIS],
            }
        } else if rides {
            carried::<AXIS>(hitbox, from, to)
        } else {
            return;
        };
        // Platforms that have yet to have their turn are still where they were.
        let others = stage.platforms.iter().enumerate().filter(|&(other, _)| other != index);
        let others = others.map(|(other, platform)| {
            Block::new(if other < index { platform.rect } else { platform.before }, platform.kind)
        });
        // It sweeps a little too far and comes back, so that rounding can't leave it short.
        let mut delta = Vec2::ZERO;
        delta[AXIS] = goal - start + TOUCH.copysign(goal - start);
        let mut pos = sweep_among(hitbox, delta, stage.tiles, others).pos;
        pos[AXIS] = if goal < start { pos[AXIS].at_least(goal) } else { pos[AXIS].at_most(goal) };
        self.body.set_pos(pos.x, pos.y);
    }
}

/// Where a rider is once its platform has moved. Its edges are rounded sums, which round otherwise in
/// the new place, so it is kept from ending a hair inside the platform.
fn carried<const AXIS: usize>(rider: Rect, from: Rect, to: Rect) -> f32 {
    let (start, size) = (rider.pos()[AXIS], rider.size()[AXIS]);
    let (near, far) = (to.pos()[AXIS], to.pos()[AXIS] + to.size()[AXIS]);
    let goal = start + (near - from.pos()[AXIS]);
    if start + size <= from.pos()[AXIS] && goal + size > near {
        flush_before(near, size)
    } else if start >= from.pos()[AXIS] + from.size()[AXIS] && goal < far {
        far
    } else {
        goal
    }
}
