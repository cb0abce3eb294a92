use super::{Arena, Heading};
use crate::body::narrow;
use crate::collide::{Sides, cast_box, flush_before, sweep_among};
use crate::float::Bounded;
use crate::{Body, Buttons, Rect, Vec2, vec2};

const HALF_HULL: Vec2 = Vec2::splat(Tank::SIZE / 2.0);
/// A direction is open if the hull can go this far along it. One tile leaves only 2 px of play.
const PROBE_DISTANCE: f32 = 4.0;

/// A tank, driven by a d-pad: up and down are the throttle, and left and right turn.
///
/// When a throttle is held without a turn and the tank is blocked, it turns by itself toward the
/// closest direction that is open. It never fights a turn that the player holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Tank {
    corner: Body,
    heading: Heading,
    blocked: bool,
    move_speed: f32,
    turn_rate: u16,
    collide_scale: f32,
}

impl Tank {
    /// The width and height of the hull, which doesn't turn.
    pub const SIZE: f32 = 6.0;

    /// A tank whose middle is at `center`.
    pub fn new(center: Vec2, heading: Heading) -> Self {
        let corner = Body::new(center.x - HALF_HULL.x, center.y - HALF_HULL.y);
        Self {
            corner,
            heading,
            blocked: false,
            move_speed: 0.5,
            turn_rate: 1024,
            collide_scale: 0.5,
        }
    }

    /// Sets its speed, in pixels a tick. It starts as 0.5.
    pub fn move_speed(mut self, pixels: f32) -> Self {
        self.move_speed = pixels.at_least(0.0);
        self
    }

    /// Sets how far it turns in a tick, in 65,536ths of a turn. It starts as 1024.
    pub fn turn_rate(mut self, angle: u16) -> Self {
        self.turn_rate = angle;
        self
    }

    /// Sets the share of its speed that it keeps while it is blocked. It starts as 0.5.
    pub fn collide_scale(mut self, share: f32) -> Self {
        self.collide_scale = share.at_least(0.0);
        self
    }

    /// The middle of the hull.
    #[must_use]
    pub fn pos(&self) -> Vec2 {
        self.hitbox().center()
    }

    /// The pixel at which to draw the hull's top-left corner.
    #[must_use]
    pub fn pixel(&self) -> (i32, i32) {
        self.corner.pixel()
    }

    /// [`pixel`](Self::pixel) as `i16`s, which stop at 32,767.
    #[must_use]
    pub fn draw_pos(&self) -> (i16, i16) {
        narrow(self.pixel())
    }

    /// The hull.
    #[must_use]
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.corner.x(), self.corner.y(), Self::SIZE, Self::SIZE)
    }

    /// The way that it faces.
    #[must_use]
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// Faces another way at once.
    pub fn set_heading(&mut self, heading: Heading) {
        self.heading = heading;
    }

    /// Whether its last tick ran into something.
    #[must_use]
    pub fn is_blocked(&self) -> bool {
        self.blocked
    }

    /// Turns, then moves, for one tick.
    pub fn drive(&mut self, buttons: Buttons, arena: &Arena) {
        self.drive_among(buttons, arena, core::iter::empty());
    }

    /// Like [`drive`](Self::drive), but the boxes in `others` block it as walls do, across the
    /// arena's edges too. Pass the [`hitbox`](Self::hitbox) of every other tank.
    pub fn drive_among(
        &mut self,
        buttons: Buttons,
        arena: &Arena,
        others: impl IntoIterator<Item = Rect, IntoIter: Clone>,
    ) {
        let (turn, throttle) = (buttons.horizontal(), -buttons.vertical() as f32);
        let (hull, rate) = (self.hitbox(), i32::from(self.turn_rate));
        let others = others.into_iter();
        let slide = |delta| slide(hull, delta, arena, others.clone());

        if turn != 0 {
            self.heading = self.heading.turned(turn * rate);
        } else if throttle != 0.0 && self.blocked {
            let is_open = |way: Heading| !slide(way.vector() * (throttle * PROBE_DISTANCE)).1.any();
            let wanted = turn_to_opening(self.heading, is_open);
            self.heading = self.heading.turned(wanted.clamp(-rate, rate));
        }

        let speed = self.move_speed * if self.blocked { self.collide_scale } else { 1.0 };
        let (corner, sides) = slide(self.heading.vector() * (throttle * speed));
        self.blocked = sides.any();
        if corner != hull.pos() || self.blocked {
            sides.move_body(&mut self.corner, corner);
        }
    }
}

/// The turn to the closest open direction, or 0 if there is none. Its sign is that of the side on
/// which the opening was found: the shorter angle changes sign at the half turn, and would dither.
fn turn_to_opening(heading: Heading, is_open: impl Fn(Heading) -> bool) -> i32 {
    if is_open(heading) {
        return 0;
    }
    let past_direction = i32::from(heading.0) % Heading::STEP;
    (1..=16)
        .flat_map(|steps| [steps, -steps])
        .map(|steps| steps * Heading::STEP - past_direction)
        .find(|&turn| is_open(heading.turned(turn)))
        .unwrap_or(0)
}

/// Sweeps one axis at a time, and wraps after each so that the nearest copy of each box is known.
fn slide(
    mut hull: Rect,
    delta: Vec2,
    arena: &Arena,
    others: impl Iterator<Item = Rect> + Clone,
) -> (Vec2, Sides) {
    let mut sides = Sides::NONE;
    for leg in [vec2(delta.x, 0.0), vec2(0.0, delta.y)] {
        if leg == Vec2::ZERO {
            continue;
        }
        let lap = Vec2::select(leg.cmpeq(Vec2::ZERO), Vec2::ZERO, arena.pixels().copysign(leg));
        let copies = others.clone().flat_map(|other| {
            let nearest = other.offset(arena.laps(hull.center() - other.center()));
            [outside_of(hull, nearest), nearest.offset(lap)]
        });
        let moved = sweep_among(hull, leg, arena, copies);
        sides = sides | moved.sides;
        hull = hull.at(moved.pos);
        let wrapped = arena.wrap(hull.center());
        hull = hull.at(Vec2::select(wrapped.cmpeq(hull.center()), moved.pos, wrapped - HALF_HULL));
    }
    (hull.pos(), sides)
}

/// Moves `other` out of `hull` by the shortest way. A sweep ignores what it starts in, but tanks
/// that overlap, if only by the rounding of a wrap, must not drive through each other.
fn outside_of(hull: Rect, other: Rect) -> Rect {
    match cast_box(hull, Vec2::ZERO, other).map(|hit| hit.sides) {
        Some(Sides { left: true, .. }) => Rect { x: flush_before(hull.x, other.w), ..other },
        Some(Sides { right: true, .. }) => Rect { x: hull.right(), ..other },
        Some(Sides { top: true, .. }) => Rect { y: flush_before(hull.y, other.h), ..other },
        Some(_) => Rect { y: hull.bottom(), ..other },
        None => other,
    }
}
