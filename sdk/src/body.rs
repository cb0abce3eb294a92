use crate::{TICKS_PER_SECOND, Vec2, floor};

/// An exact position for game logic, and a drawn position that climbs a clean staircase.
///
/// Something that moves diagonally at under a pixel a tick crosses pixel borders in x and y on
/// different ticks, so flooring each axis makes it wobble: right, down, right, down. A `Body` holds
/// the slower axis back until the faster one steps. It is never drawn more than a pixel from the
/// floor of its exact position, and straight or fast motion is drawn exactly.
///
/// ```
/// use recre8::Body;
///
/// let mut body = Body::new(10.0, 10.5);
/// body.move_by(0.5, 0.5);
/// assert_eq!((body.pos(), body.pixel()), ((10.5, 11.0), (10, 10))); // y waits for x
/// body.move_by(0.5, 0.5);
/// assert_eq!(body.pixel(), (11, 11));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    x: Axis,
    y: Axis,
}

impl Body {
    /// A body at `x`, `y`, drawn at their floors.
    #[must_use]
    pub fn new(x: f32, y: f32) -> Self {
        let mut body = Self::default();
        body.set_pos(x, y);
        body
    }

    /// Jumps to `x`, `y`, drawn at their floors. A coordinate that is NaN is left as it was.
    pub fn set_pos(&mut self, x: f32, y: f32) {
        self.x.jump(x);
        self.y.jump(y);
    }

    /// Moves for one tick at `velocity`, in pixels a second.
    ///
    /// ```
    /// # use recre8::*;
    /// let mut ship = Body::new(10.0, 10.0);
    /// ship.tick(Vec2::X * 90.0); // in a game: ship.tick(ctx.dpad() * 90.0)
    /// assert_eq!(ship.pos(), (11.5, 10.0));
    /// ```
    pub fn tick(&mut self, velocity: Vec2) {
        // `DT` is rounded, so times that, 90 pixels a second would not be exactly 1.5 a tick.
        let step = velocity / TICKS_PER_SECOND as f32;
        self.move_by(step.x, step.y);
    }

    /// Moves by `dx`, `dy`. A move that is not finite is ignored.
    pub fn move_by(&mut self, dx: f32, dy: f32) {
        self.travel(self.x.exact + dx, self.y.exact + dy, dx, dy);
    }

    /// Like [`move_by`](Self::move_by), but ends exactly on `x`, `y`, where adding the difference
    /// could miss by a rounding error. Use it with the result of a collision.
    pub fn move_to(&mut self, x: f32, y: f32) {
        self.travel(x, y, x - self.x.exact, y - self.y.exact);
    }

    /// Drops the pixel of lag that a body can keep when it stops, which makes it seem to hover.
    pub fn settle(&mut self) {
        self.settle_x();
        self.settle_y();
    }

    /// Settles x alone, for a body that touches a wall.
    pub fn settle_x(&mut self) {
        self.x.settle();
    }

    /// Settles y alone, for a body that touches a floor or a ceiling.
    pub fn settle_y(&mut self) {
        self.y.settle();
    }

    /// The exact x.
    #[must_use]
    pub fn x(&self) -> f32 {
        self.x.exact
    }

    /// The exact y.
    #[must_use]
    pub fn y(&self) -> f32 {
        self.y.exact
    }

    /// The exact position.
    #[must_use]
    pub fn pos(&self) -> (f32, f32) {
        (self.x(), self.y())
    }

    /// The pixel to draw at, and for a [`Camera`](crate::Camera) to follow.
    #[must_use]
    pub fn pixel(&self) -> (i32, i32) {
        (self.x.drawn, self.y.drawn)
    }

    /// The column of [`pixel`](Self::pixel) as an `i16`, which stops at 32,767.
    #[must_use]
    pub fn draw_x(&self) -> i16 {
        self.draw_pos().0
    }

    /// The row of [`pixel`](Self::pixel) as an `i16`, which stops at 32,767.
    #[must_use]
    pub fn draw_y(&self) -> i16 {
        self.draw_pos().1
    }

    /// [`pixel`](Self::pixel) as `i16`s, which stop at 32,767.
    #[must_use]
    pub fn draw_pos(&self) -> (i16, i16) {
        narrow(self.pixel())
    }

    /// Draws it at `pixel`, as far as that is within the one pixel that drawing may lag by.
    pub(crate) fn set_pixel(&mut self, (x, y): (i32, i32)) {
        for (axis, drawn) in [(&mut self.x, x), (&mut self.y, y)] {
            axis.drawn =
                drawn.clamp(axis.floor().saturating_sub(1), axis.floor().saturating_add(1));
        }
    }

    /// Jumps to a finite `pos`, drawn at a `pixel` that is within one of its floor.
    #[inline]
    pub(crate) fn put(&mut self, pos: (f32, f32), pixel: (i32, i32)) {
        self.x = Axis { exact: pos.0, drawn: pixel.0 };
        self.y = Axis { exact: pos.1, drawn: pixel.1 };
    }

    fn travel(&mut self, x: f32, y: f32, dx: f32, dy: f32) {
        if !(x.is_finite() && y.is_finite()) {
            return;
        }
        (self.x.exact, self.y.exact) = (x, y);
        if dx.abs() >= 1.0 || dy.abs() >= 1.0 {
            self.settle();
        } else if dx.abs() >= dy.abs() {
            self.y.follow(self.x.settle());
        } else {
            self.x.follow(self.y.settle());
        }
    }
}

pub(crate) fn narrow((x, y): (i32, i32)) -> (i16, i16) {
    [x, y].map(|value| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16).into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Axis {
    exact: f32,
    drawn: i32,
}

impl Axis {
    fn floor(self) -> i32 {
        floor(self.exact) as i32
    }

    fn jump(&mut self, to: f32) {
        if !to.is_nan() {
            self.exact = to.clamp(f32::MIN, f32::MAX);
        }
        self.settle();
    }

    /// Returns whether the drawn pixel changed.
    fn settle(&mut self) -> bool {
        let floor = self.floor();
        core::mem::replace(&mut self.drawn, floor) != floor
    }

    fn follow(&mut self, leader_stepped: bool) {
        let lag = i64::from(self.floor()) - i64::from(self.drawn);
        if leader_stepped || lag.abs() >= 2 {
            self.drawn += lag.signum() as i32;
        }
    }
}
