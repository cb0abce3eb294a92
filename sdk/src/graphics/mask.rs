use super::Graphics;
use crate::scope::Scope;

/// Masks: drawing only inside some shapes, or only outside them, for light and shadow.
impl<'a> Graphics<'a> {
    /// A [`Scope`] in which drawing changes only the pixels that `shapes` covers.
    ///
    /// What `shapes` draws is not shown, and its colours don't matter: it only marks pixels. It can
    /// draw anything, such as a sprite, text or a patterned circle, and a pixel that it covers twice counts
    /// once. Any draw state that it sets is undone when it returns.
    ///
    /// A mask costs as much as filling the screen four times, however small its shapes are. So give all of a
    /// frame's shadows to one call.
    ///
    /// ```
    /// # use recre8::*;
    /// fn draw_shadows(gfx: &mut Graphics, feet: &[Vec2]) {
    ///     let shadows = |gfx: &mut Graphics| {
    ///         for &foot in feet {
    ///             gfx.at(foot).ellipse_fill(-4, -1, 8, 3, Color::BLACK);
    ///         }
    ///     };
    ///     gfx.inside(shadows).recolor(Color::darker);
    /// }
    /// ```
    pub fn inside(&mut self, shapes: impl FnOnce(&mut Graphics)) -> Scope<'_, 'a> {
        self.masked(shapes, false)
    }

    /// A [`Scope`] in which drawing changes only the pixels that `shapes` does not cover. In all else it is
    /// like [`inside`](Self::inside).
    ///
    /// ```
    /// # use recre8::*;
    /// /// Call it after the world is drawn. Each ring further from the torch is a shade darker.
    /// fn draw_darkness(gfx: &mut Graphics, torch: Vec2) {
    ///     for radius in [24, 32, 40] {
    ///         gfx.outside(|gfx| gfx.circle_fill(torch.x, torch.y, radius, Color::WHITE))
    ///             .recolor(Color::darker);
    ///     }
    /// }
    /// ```
    pub fn outside(&mut self, shapes: impl FnOnce(&mut Graphics)) -> Scope<'_, 'a> {
        self.masked(shapes, true)
    }

    fn masked(&mut self, shapes: impl FnOnce(&mut Graphics), is_outside: bool) -> Scope<'_, 'a> {
        self.host.begin_mask();
        let mut scope = Scope(self);
        shapes(&mut scope);
        scope.host.use_mask(is_outside.into());
        scope
    }
}
