//! What a hero moves through.

use core::fmt;

use crate::collide::{Block, Sweep, Tile, Tiles, sweep_among, walk_among};
use crate::{DT, Rect, Vec2};

/// What standing on a floor is like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Surface {
    /// Ordinary ground.
    #[default]
    Plain,
    /// Slow to start on and to stop on.
    Ice,
    /// Carries the hero right at this speed, or left at a negative one.
    Conveyor(f32),
    /// Throws the hero upward at this speed.
    Spring(f32),
}

/// A box that carries and pushes a hero, and lends its speed to a jump.
///
/// It stands on whole pixels, so that its rider never shivers against it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub(super) before: Rect,
    pub(super) rect: Rect,
    pub(super) velocity: Vec2,
    pub(super) kind: Tile,
    pub(super) surface: Surface,
    exact: Vec2,
}

impl Platform {
    /// A solid platform at rest.
    #[must_use]
    pub fn new(rect: Rect) -> Self {
        let (exact, rect) = (rect.pos(), rect.at(rect.pos().floor()));
        let (kind, surface) = (Tile::Solid, Surface::Plain);
        Self { before: rect, rect, velocity: Vec2::ZERO, kind, surface, exact }
    }

    /// Stops only what comes down onto its top.
    #[must_use]
    pub fn one_way(mut self) -> Self {
        self.kind = Tile::OneWay;
        self
    }

    /// Sets what standing on it is like.
    #[must_use]
    pub fn surface(mut self, surface: Surface) -> Self {
        self.surface = surface;
        self
    }

    /// Makes this tick's move, to a new top-left corner. Call it once before each tick of the hero,
    /// even while the platform waits. A position that is not finite counts as waiting.
    pub fn move_to(&mut self, pos: Vec2) {
        let pos = if pos.is_finite() { pos } else { self.exact };
        self.velocity = (pos - self.exact) / DT;
        (self.before, self.rect, self.exact) = (self.rect, self.rect.at(pos.floor()), pos);
    }

    /// Where it is, and where to draw it.
    #[must_use]
    pub fn rect(&self) -> Rect {
        self.rect
    }
}

impl From<Platform> for Block {
    fn from(platform: Platform) -> Self {
        Self::new(platform.rect, platform.kind)
    }
}

/// Tiles, with surfaces and moving platforms. Make one on each tick: it only borrows them.
///
/// ```
/// # use recre8::{platformer::*, *};
/// fn tick(hero: &mut Platformer, lift: &mut Platform, ctx: &Context) {
///     const WALL: u8 = 1 << 0;
///     const ICE: u8 = 1 << 1;
///     let map = ctx.map_layer(0);
///     let surface = |x, y| if map.flags(x, y) & ICE != 0 { Surface::Ice } else { Surface::Plain };
///     lift.move_to(vec2(64.0 + 30.0 * sin(ctx.frame() as f32 * DT), 80.0));
///
///     let (tiles, platforms) = (map.solid(WALL), [*lift]);
///     hero.tick_on(ctx.buttons_down(), Stage::new(&tiles).surfaces(&surface).platforms(&platforms));
/// }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Stage<'a> {
    pub(super) tiles: &'a dyn Tiles,
    pub(super) surfaces: &'a dyn Fn(i32, i32) -> Surface,
    pub(super) platforms: &'a [Platform],
}

impl<'a> Stage<'a> {
    /// Plain tiles, and nothing that moves.
    pub fn new(tiles: &'a dyn Tiles) -> Self {
        Self { tiles, surfaces: &|_, _| Surface::Plain, platforms: &[] }
    }

    /// Says what the top of the tile in a column and row is like.
    pub fn surfaces(mut self, surfaces: &'a dyn Fn(i32, i32) -> Surface) -> Self {
        self.surfaces = surfaces;
        self
    }

    /// Adds platforms, which have already made this tick's move.
    pub fn platforms(mut self, platforms: &'a [Platform]) -> Self {
        self.platforms = platforms;
        self
    }

    /// A [`sweep`](crate::collide::sweep) against the tiles and the platforms.
    pub fn sweep(&self, hitbox: Rect, delta: Vec2) -> Sweep {
        sweep_among(hitbox, delta, self.tiles, self.platforms)
    }

    /// A [`walk`](crate::collide::walk) on the tiles and the platforms.
    pub fn walk(&self, hitbox: Rect, delta: Vec2) -> Sweep {
        walk_among(hitbox, delta, self.tiles, self.platforms)
    }

    /// A sweep that passes down through one-way floors and the tops of ladders.
    pub(super) fn sweep_through_floors(&self, hitbox: Rect, delta: Vec2) -> Sweep {
        let hard = |tile: Tile| if tile.is_hard() { tile } else { Tile::Empty };
        let blocks = self.platforms.iter().map(|each| Block::new(each.rect, hard(each.kind)));
        sweep_among(hitbox, delta, &|x, y| hard(self.tiles.tile(x, y)), blocks)
    }
}

impl fmt::Debug for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stage").field("platforms", &self.platforms).finish_non_exhaustive()
    }
}
