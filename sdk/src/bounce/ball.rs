use super::walls::Walls;
use super::{MAX_BOUNCES, Particle};
use crate::body::narrow;
use crate::collide::{BoxHit, NoTiles, Sides, TileHit, Tiles, cast_at_tiles, cast_box};
use crate::{Body, Rect, Vec2};

/// A box that bounces inside a room and off the outside of other boxes. A [`Flight`] moves it.
///
/// Draw it as round as you like: it bounces as a box, so a corner never bends its angle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    /// How far it moves in a tick.
    pub vel: Vec2,
    corner: Body,
    size: Vec2,
}

impl Ball {
    /// A ball that covers `hitbox` and moves by `vel` in a tick.
    #[must_use]
    pub fn new(hitbox: Rect, vel: Vec2) -> Self {
        Self { vel, corner: Body::new(hitbox.x, hitbox.y), size: hitbox.size().max(Vec2::ZERO) }
    }

    /// The box that it covers.
    #[must_use]
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.corner.x(), self.corner.y(), self.size.x, self.size.y)
    }

    /// The pixel at which to draw its top-left corner.
    #[must_use]
    pub fn pixel(&self) -> (i32, i32) {
        self.corner.pixel()
    }

    /// [`pixel`](Self::pixel) as `i16`s, which stop at 32,767.
    #[must_use]
    pub fn draw_pos(&self) -> (i16, i16) {
        narrow(self.pixel())
    }
}

/// A [`Ball`] meeting something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BallHit<K> {
    /// How far through the tick it was, from 0 to 1.
    pub time: f32,
    /// The sides of the ball that hit.
    pub sides: Sides,
    /// The key of the obstacle, or `None` for a tile or a wall of the room.
    pub obstacle: Option<K>,
    /// The column and row of the tile, if it was one.
    pub cell: Option<(i32, i32)>,
    /// Points straight out of what was hit, with a length of 1.
    pub normal: Vec2,
}

/// One tick of a [`Ball`]'s travel, taken a bounce at a time. Between bounces a game can break a
/// brick, or aim the ball by changing its velocity.
///
/// ```
/// # use recre8::{bounce::*, *};
/// let mut bricks = vec![Rect::new(0.0, 10.0, 16.0, 6.0), Rect::new(16.0, 10.0, 16.0, 6.0)];
/// let mut ball = Ball::new(Rect::new(20.0, 20.0, 4.0, 4.0), vec2(0.0, -10.0));
///
/// let mut flight = Flight::inside(Rect::SCREEN);
/// while let Some(hit) = flight.next_hit(&mut ball, bricks.iter().copied().enumerate()) {
///     if let Some(index) = hit.obstacle {
///         bricks.remove(index);
///     }
/// }
/// assert_eq!((bricks.len(), ball.hitbox().y, ball.vel.y), (1, 22.0, 10.0));
/// ```
#[derive(Clone, Debug)]
pub struct Flight {
    room: Rect,
    time_left: f32,
    bounces_left: u32,
}

impl Flight {
    /// A tick that is about to start, between the walls of `room`.
    #[must_use]
    pub const fn inside(room: Rect) -> Self {
        Self { room, time_left: 1.0, bounces_left: MAX_BOUNCES }
    }

    /// Moves `ball` to the next thing that it meets and bounces it. With nothing more to meet, it
    /// moves the ball to the end of the tick and returns `None`.
    ///
    /// Each obstacle comes with a key of your choice. Of several that are met at once, the first
    /// is hit, and a face comes before a corner. A ball that an obstacle has moved onto is turned
    /// toward the nearest way out. After [`MAX_BOUNCES`] the rest of the tick is dropped.
    pub fn next_hit<K>(
        &mut self,
        ball: &mut Ball,
        obstacles: impl IntoIterator<Item = (K, Rect)>,
    ) -> Option<BallHit<K>> {
        self.fly(ball, None::<&NoTiles>, obstacles)
    }

    /// A [`next_hit`](Self::next_hit) that also bounces off `tiles`. A slope turns the ball as a
    /// mirror would, and the side that hits it is the bottom.
    ///
    /// ```
    /// # use recre8::{bounce::*, collide::*, *};
    /// let ramp = |x: i32, y: i32| if (x, y) == (2, 2) { Tile::SlopeDown } else { Tile::Empty };
    /// let mut ball = Ball::new(Rect::new(20.0, 8.0, 2.0, 2.0), vec2(0.0, 12.0));
    /// let mut flight = Flight::inside(Rect::SCREEN);
    /// while flight.next_hit_on::<()>(&mut ball, &ramp, []).is_some() {}
    /// assert_eq!(ball.vel, vec2(12.0, 0.0));
    /// ```
    pub fn next_hit_on<K>(
        &mut self,
        ball: &mut Ball,
        tiles: &(impl Tiles + ?Sized),
        obstacles: impl IntoIterator<Item = (K, Rect)>,
    ) -> Option<BallHit<K>> {
        self.fly(ball, Some(tiles), obstacles)
    }

    fn fly<K>(
        &mut self,
        ball: &mut Ball,
        tiles: Option<&(impl Tiles + ?Sized)>,
        obstacles: impl IntoIterator<Item = (K, Rect)>,
    ) -> Option<BallHit<K>> {
        if self.time_left <= 0.0 || self.bounces_left == 0 || !ball.vel.is_finite() {
            return None;
        }
        let walls = Walls::of(self.room, ball.size)?;
        let start = walls.put_inside(Particle::new(ball.hitbox().pos(), ball.vel));
        let mut end = start;
        let (duration, wall_sides) = walls.travel(&mut end, self.time_left.into());

        let met = first_met(ball.hitbox().at(start.pos), start.vel, duration as f32, obstacles);
        let (mut share, mut sides, mut obstacle) = match met {
            Some((key, hit)) => {
                end = Particle::new(hit.pos, hit.sides.reflect(start.vel));
                end.pos = walls.put_inside(end).pos;
                (hit.time, hit.sides, Some(key))
            }
            None => (1.0, wall_sides, None),
        };
        let mut tile = None;
        if let Some(tiles) = tiles {
            let (pos, part, hit) = cast_at_tiles(ball.hitbox().at(start.pos), end.pos, tiles);
            if hit.is_some() || pos != end.pos {
                end = Particle::new(pos, hit.map_or(start.vel, |hit| hit.reflect(start.vel)));
                (share, sides) = (share * part, hit.map_or(Sides::NONE, |hit| hit.sides));
                (obstacle, tile) = (None, hit);
            }
        }
        sides.move_body(&mut ball.corner, end.pos);
        ball.vel = end.vel;
        self.time_left -= duration as f32 * share;
        self.bounces_left -= 1;
        sides.any().then(|| {
            let normal = tile.map_or(sides.normal().normalize_or_zero(), TileHit::normal);
            let cell = tile.map(|hit| hit.cell);
            BallHit { time: 1.0 - self.time_left, sides, obstacle, cell, normal }
        })
    }
}

fn first_met<K>(
    hitbox: Rect,
    vel: Vec2,
    duration: f32,
    obstacles: impl IntoIterator<Item = (K, Rect)>,
) -> Option<(K, BoxHit)> {
    // Where two bricks join, the ball meets one's face and the other's corner at the same time.
    let rank = |hit: &BoxHit| (hit.time, hit.sides.x() && hit.sides.y());
    let delta = vel * duration;
    obstacles
        .into_iter()
        .filter_map(|(key, rect)| Some((key, cast_box(hitbox, delta, rect)?)))
        .filter(|(_, hit)| hit.sides.reflect(vel) != vel)
        .reduce(|best, next| if rank(&next.1) < rank(&best.1) { next } else { best })
}
