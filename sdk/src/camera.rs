use crate::float::Bounded;
use crate::{Graphics, Point, Rect, SCREEN_SIZE, Vec2, floor, vec2};

const HALF_SCREEN: f32 = SCREEN_SIZE as f32 / 2.0;
/// The directions of a shake. Each is far from the one before, so that every tick shows it.
const SHAKE_DIRECTIONS: [(f32, f32); 7] =
    [(0.0, 1.0), (1.0, -1.0), (-1.0, 0.0), (1.0, 1.0), (0.0, -1.0), (-1.0, 1.0), (1.0, 0.0)];

/// A view that follows something through a level, and shakes.
///
/// It moves only by whole pixels. Give it the pixel at which its target is drawn, such as
/// [`Body::pixel`](crate::Body::pixel), and the target holds still on the screen while the
/// level scrolls, however slow the diagonal.
///
/// ```
/// use recre8::*;
///
/// let level = Rect::new(0.0, 0.0, 512.0, 256.0);
/// let mut camera = Camera::new().dead_zone(16.0, 16.0).bounds(level);
/// camera.follow(Body::new(200.0, 20.0).pixel());
/// assert_eq!(camera.view(), Rect::new(128.0, 0.0, 128.0, 128.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Camera {
    corner: Vec2,
    slack: Vec2,
    bounds: Option<Rect>,
    max_speed: f32,
    shake_pixels: f32,
    shake_ticks: u16,
    shake_left: u16,
}

impl Camera {
    /// A camera at 0, 0 that keeps its target in the middle of the screen.
    pub const fn new() -> Self {
        Self {
            corner: Vec2::ZERO,
            slack: Vec2::ZERO,
            bounds: None,
            max_speed: f32::INFINITY,
            shake_pixels: 0.0,
            shake_ticks: 0,
            shake_left: 0,
        }
    }

    /// Lets the target roam a box of this size, in the middle of the screen, before the view moves.
    pub fn dead_zone(mut self, w: f32, h: f32) -> Self {
        self.slack = vec2(floor(w.at_least(0.0) / 2.0), floor(h.at_least(0.0) / 2.0));
        self
    }

    /// Keeps the view inside `level`. A level that is smaller than the screen is centred.
    pub fn bounds(mut self, level: Rect) -> Self {
        self.bounds = (level.pos().is_finite() && level.center().is_finite()).then_some(level);
        self.move_to(self.corner);
        self
    }

    /// Limits each [`follow`](Self::follow) to so many pixels on each axis, so that the view pans
    /// to a target that has jumped.
    pub fn max_speed(mut self, pixels: u16) -> Self {
        self.max_speed = pixels.into();
        self
    }

    /// Moves the view until `target` is in the dead zone. Call it once a tick, after things move.
    pub fn follow(&mut self, target: impl Point) {
        let Some(centered) = corner_around(target) else { return };
        let goal = self.corner.clamp(centered - self.slack, centered + self.slack);
        let reach = Vec2::splat(self.max_speed);
        self.move_to(goal.clamp(self.corner - reach, self.corner + reach));
    }

    /// Puts `target` in the middle at once, as far as the bounds allow.
    pub fn center_on(&mut self, target: impl Point) {
        if let Some(centered) = corner_around(target) {
            self.move_to(centered);
        }
    }

    /// Shakes by up to `pixels`, dying away over `ticks`, unless a stronger shake is under way. It
    /// uses no random numbers, so it can't change what happens in a game.
    pub fn shake(&mut self, pixels: f32, ticks: u16) {
        if pixels.is_finite() && pixels >= self.shake_strength() {
            (self.shake_pixels, self.shake_ticks, self.shake_left) = (pixels, ticks, ticks);
        }
    }

    /// Lets a shake die away. Call it once a tick.
    pub fn tick(&mut self) {
        self.shake_left = self.shake_left.saturating_sub(1);
    }

    /// The part of the level that is on the screen, shake included.
    #[must_use]
    pub fn view(&self) -> Rect {
        let jolt =
            Vec2::from(SHAKE_DIRECTIONS[usize::from(self.shake_left) % SHAKE_DIRECTIONS.len()]);
        Rect::SCREEN.at(self.corner + jolt * crate::ceil(self.shake_strength()))
    }

    /// Makes later drawing count in the level's coordinates. `gfx.camera(0, 0)` undoes it, for a HUD.
    pub fn apply(&self, gfx: &mut Graphics) {
        let view = self.view();
        gfx.camera(view.x, view.y);
    }

    /// The point in the middle of the screen, shaking aside. Keep it in a checkpoint, and give it to
    /// [`center_on`](Self::center_on) to get the same view back.
    #[must_use]
    pub fn center(&self) -> Vec2 {
        self.corner + HALF_SCREEN
    }

    fn shake_strength(&self) -> f32 {
        self.shake_pixels * (f32::from(self.shake_left) / f32::from(self.shake_ticks.max(1)))
    }

    fn move_to(&mut self, corner: Vec2) {
        self.corner = self.bounds.map_or(corner, |level| {
            let (first, last) = (level.pos(), level.pos() + level.size() - Rect::SCREEN.size());
            let inside = corner.min(last).max(first);
            Vec2::select(last.cmplt(first), level.center() - HALF_SCREEN, inside).floor()
        });
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new()
    }
}

fn corner_around(target: impl Point) -> Option<Vec2> {
    let (x, y) = target.into_f64_pair();
    Some(vec2(x as f32, y as f32).floor() - HALF_SCREEN).filter(|corner| corner.is_finite())
}
