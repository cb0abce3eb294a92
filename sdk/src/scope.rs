//! Draw state that undoes itself, and drawing at a point or in a box.

use core::ops::{Deref, DerefMut};

use crate::{Color, Graphics, Point, Rect, SCREEN_SIZE};

/// How deep scopes can lie inside one another. A cart that goes deeper is stopped.
pub const MAX_DEPTH: usize = 256;
/// How many of those can be masks, from [`Graphics::inside`] or [`Graphics::outside`].
pub const MAX_MASKS: usize = 8;

/// A [`Graphics`] that puts the draw state back when it is dropped: the camera, the clip, `remap`,
/// transparency and the fill pattern. Display colours stay, since they act on the finished frame.
///
/// ```
/// # use recre8::*;
/// fn draw_ghost(gfx: &mut Graphics, pos: Vec2) {
///     let gfx = &mut gfx.at(pos);
///     gfx.remap_all(Color::LAVENDER);
///     gfx.sprite(SpriteId(1), -4, -8);
///     gfx.print("Boo", -6, -15, Color::WHITE);
/// } // The camera and the colours are as they were.
/// ```
#[must_use = "it is undone as soon as it is dropped"]
pub struct Scope<'g, 'a>(pub(crate) &'g mut Graphics<'a>);

/// Scopes.
impl<'a> Graphics<'a> {
    /// Starts a [`Scope`]: draw state that is set through it lasts until it is dropped.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, camera: Camera) {
    /// {
    ///     let gfx = &mut gfx.scope();
    ///     camera.apply(gfx);
    ///     gfx.map(0, 0);
    /// }
    /// gfx.print("This doesn't scroll", 2, 2, Color::WHITE);
    /// # }
    /// ```
    pub fn scope(&mut self) -> Scope<'_, 'a> {
        self.at((0, 0))
    }

    /// A [`Scope`] in which positions count from `point`, which is a `Vec2` or a pair, and is floored.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, coin: Vec2) {
    /// gfx.at(coin).circle_fill(0, 0, 3, Color::YELLOW);
    /// gfx.at(coin).print("+1", -3, -10, Color::WHITE);
    /// # }
    /// ```
    pub fn at(&mut self, point: impl Point) -> Scope<'_, 'a> {
        let (x, y) = point.into_f64_pair();
        self.host.begin_scope(x, y);
        Scope(self)
    }

    /// A [`Scope`] in which positions count from the corner of `rect`, and nothing is drawn outside it.
    /// Unlike [`clip`](Self::clip), the box moves with the camera, and stays inside the clip before it.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, door: Rect) {
    /// gfx.within(door).fill(Color::BROWN);
    /// # }
    /// ```
    pub fn within(&mut self, rect: Rect) -> Scope<'_, 'a> {
        let scope = self.at(rect.pos());
        scope.0.host.narrow_clip(rect.w.into(), rect.h.into());
        scope
    }

    /// Fills the clip, as a shape: through `remap` and the fill pattern.
    pub fn fill(&mut self, color: Color) {
        let mut screen = self.scope();
        screen.camera(0, 0);
        screen.rect_fill(0, 0, SCREEN_SIZE, SCREEN_SIZE, color);
    }

    /// Changes the colour of what has been drawn inside the clip, for water, shade or glass.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, pond: Rect) {
    /// gfx.within(pond).recolor(Color::darker);
    /// # }
    /// ```
    pub fn recolor(&mut self, to: impl Fn(Color) -> Color) {
        let table =
            Color::all().rev().fold(0_u64, |table, from| table << 4 | u64::from(to(from).index()));
        self.host.recolor(table as u32, (table >> 32) as u32);
    }
}

impl<'a> Deref for Scope<'_, 'a> {
    type Target = Graphics<'a>;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl DerefMut for Scope<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0
    }
}

impl Drop for Scope<'_, '_> {
    fn drop(&mut self) {
        self.0.host.end_scope();
    }
}
