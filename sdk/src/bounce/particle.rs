use super::MAX_BOUNCES;
use super::walls::Walls;
use crate::collide::Sides;
use crate::{Rect, Vec2};

/// A point that bounces inside a box.
///
/// One that starts outside is first put on the nearest point, heading in. If it or the box is not
/// finite, it stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    /// Where it is.
    pub pos: Vec2,
    /// How far it moves in a tick.
    pub vel: Vec2,
}

/// A [`Particle`] meeting a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallHit {
    /// How far through the tick it was, from 0 to 1.
    pub time: f32,
    /// Where it was, exactly on the wall.
    pub pos: Vec2,
    /// The wall, or two in a corner.
    pub sides: Sides,
}

impl Particle {
    /// A particle at `pos` that moves by `vel` in a tick.
    #[must_use]
    pub const fn new(pos: Vec2, vel: Vec2) -> Self {
        Self { pos, vel }
    }

    /// Whether, on each axis, it is strictly between the walls, or on one and not heading out.
    #[must_use]
    pub fn is_inside(self, room: Rect) -> bool {
        let between = |pos: f32, vel: f32, low: f32, high: f32| {
            (pos > low || (pos == low && vel >= 0.0)) && (pos < high || (pos == high && vel <= 0.0))
        };
        between(self.pos.x, self.vel.x, room.x, room.right())
            && between(self.pos.y, self.vel.y, room.y, room.bottom())
    }

    /// Travels for one tick or until the first wall. There it stays for the rest of the tick, with
    /// that component reversed, so every bounce is seen on the wall.
    #[must_use]
    pub fn after_tick(self, room: Rect) -> Self {
        let Some((walls, mut particle)) = self.inside(room) else { return self };
        walls.travel(&mut particle, 1.0);
        particle
    }

    /// Travels for the whole tick, with as many bounces as that takes, so it never loses distance.
    ///
    /// ```
    /// # use recre8::{bounce::*, *};
    /// let mote = Particle::new(vec2(5.0, 5.0), vec2(28.0, 0.0));
    /// assert_eq!(mote.after_full_tick(Rect::new(0.0, 0.0, 10.0, 10.0)).pos.x, 7.0);
    /// ```
    #[must_use]
    pub fn after_full_tick(self, room: Rect) -> Self {
        self.inside(room).map_or(self, |(walls, particle)| walls.fold(particle))
    }

    /// The walls that it meets in the coming tick, in order, up to [`MAX_BOUNCES`] of them.
    /// [`after_tick`](Self::after_tick) ends at the first.
    pub fn hits(self, room: Rect) -> impl Iterator<Item = WallHit> {
        let (mut state, mut elapsed) = (self.inside(room), 0.0);
        let next = move || {
            let (walls, particle) = state.as_mut().filter(|_| elapsed < 1.0)?;
            let (time, sides) = walls.travel(particle, 1.0 - elapsed);
            elapsed += time;
            sides.any().then_some(WallHit { time: elapsed as f32, pos: particle.pos, sides })
        };
        core::iter::from_fn(next).take(MAX_BOUNCES as usize)
    }

    fn inside(self, room: Rect) -> Option<(Walls, Self)> {
        let walls = Walls::of(room, Vec2::ZERO)?;
        (self.pos.is_finite() && self.vel.is_finite()).then(|| (walls, walls.put_inside(self)))
    }
}
