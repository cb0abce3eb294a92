//! The enemies. A gloom sleeps until it sees the fox, and then follows it round any corner.

use std::cell::OnceCell;

use recre8::collide::{Tile, Tiles, cell_at, cell_rect};
use recre8::grid::{Distances, Grid, Sight, WALL};
use recre8::map::MapId;
use recre8::timing::Timer;
use recre8::*;

use super::fox::Fox;
use crate::area::TERRAIN;
use crate::assets::{sounds, sprites, types};

const SIZE: Vec2 = vec2(10.0, 10.0);
const SPEED: f32 = 34.0;
/// How far it sees, in cells.
const SIGHT: i32 = 7;
/// It gives up when the way to the fox costs more than this.
const PATIENCE: u32 = 30;
/// A cell by a wall costs more than an open one, so a gloom keeps to the middle of a passage.
const BY_A_WALL: u8 = 3;
const DAZED_SECONDS: f32 = 4.0;

/// What a gloom is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum Mood {
    /// Waiting at home.
    Asleep,
    /// Following the fox.
    Chasing,
    /// Stamped on, and harmless for this long.
    Dazed(Timer),
    /// Going back by these cells, the last first.
    Homing(Vec<(i32, i32)>),
}

/// One enemy.
#[derive(Clone, Debug)]
pub struct Gloom {
    /// Its middle.
    pub pos: Vec2,
    /// What it is doing.
    pub mood: Mood,
    home: Vec2,
}

/// The fox and the gloom at this point have met.
pub(super) enum Touch {
    Stomped(Vec2),
    Bit(Vec2),
}

/// A map's glooms, which share one search for the fox.
#[derive(Clone)]
pub struct Glooms {
    /// Each of them.
    pub all: Vec<Gloom>,
    grid: Grid,
    fox_cell: Option<(i32, i32)>,
    /// This and the sight are worked out only once a gloom needs them, as most glooms are far away.
    to_fox: OnceCell<Distances>,
    /// Sight is symmetric, so whoever the fox can see can see the fox.
    fox_sight: OnceCell<Sight>,
}

impl Glooms {
    pub(super) fn new(ctx: &Context, map: MapId) -> Self {
        let tiles = ctx.terrain(TERRAIN);
        let (width, height) = tiles.size();
        let is_open = |x, y| matches!(tiles.tile(x, y), Tile::Empty | Tile::OneWay | Tile::Ladder);
        let grid = Grid::from_fn(width, height, |x, y| {
            let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            match is_open(x, y) {
                false => WALL,
                true if sides.iter().all(|&(x, y)| is_open(x, y)) => 1,
                true => BY_A_WALL,
            }
        });
        let asleep = |it: &types::Gloom| Gloom { pos: it.pos, mood: Mood::Asleep, home: it.pos };
        Self {
            all: types::Gloom::in_map(map).iter().map(asleep).collect(),
            grid: grid.with_diagonals(),
            fox_cell: None,
            to_fox: OnceCell::new(),
            fox_sight: OnceCell::new(),
        }
    }

    pub(super) fn tick(&mut self, ctx: &mut Context, fox: &Fox) -> Option<Touch> {
        let cell = cell_at(fox.center());
        if self.fox_cell.replace(cell) != Some(cell) {
            (self.to_fox, self.fox_sight) = Default::default();
        }
        let look = || Sight::new(cell, SIGHT, |x, y| self.grid.cost((x, y)) == WALL);
        let is_seen = |(x, y): (i32, i32)| {
            (x - cell.0).abs().max((y - cell.1).abs()) <= SIGHT
                && self.fox_sight.get_or_init(look).sees((x, y))
        };
        let to_fox = || self.to_fox.get_or_init(|| self.grid.distances([cell]));
        for gloom in &mut self.all {
            let here = cell_at(gloom.pos);
            let can_reach = || to_fox().get(here).is_some_and(|cost| cost <= PATIENCE);
            match &mut gloom.mood {
                Mood::Asleep | Mood::Homing(_) if is_seen(here) && can_reach() => {
                    gloom.mood = Mood::Chasing;
                    ctx.play_sound(sounds::WAKE);
                }
                Mood::Asleep => {}
                Mood::Chasing if can_reach() => {
                    gloom.pos += to_fox().direction_at(gloom.pos) * SPEED * DT;
                }
                Mood::Chasing => gloom.go_home(&self.grid),
                Mood::Dazed(timer) => {
                    if timer.tick() {
                        gloom.go_home(&self.grid);
                    }
                }
                Mood::Homing(way) => match way.last() {
                    Some(&next) if next == here => drop(way.pop()),
                    Some(&(x, y)) => {
                        gloom.pos = gloom.pos.move_towards(cell_rect(x, y).center(), SPEED * DT);
                    }
                    None => gloom.mood = Mood::Asleep,
                },
            }
        }
        self.all.iter_mut().find_map(|gloom| gloom.touch(fox))
    }

    pub(super) fn draw(&self, gfx: &mut Graphics) {
        let time = gfx.time();
        for gloom in &self.all {
            let frames = match gloom.mood {
                Mood::Asleep | Mood::Homing(_) => &sprites::GLOOM[..4],
                Mood::Chasing => &sprites::GLOOM[4..8],
                Mood::Dazed(_) => &sprites::GLOOM[8..],
            };
            gfx.sprite_centered(time.cycle(frames, 0.15), gloom.pos + Vec2::Y * time.wave(1.5));
        }
    }
}

impl Gloom {
    fn go_home(&mut self, grid: &Grid) {
        let mut way = grid.path(cell_at(self.pos), cell_at(self.home)).unwrap_or_default();
        way.reverse();
        self.mood = Mood::Homing(way);
    }

    fn touch(&mut self, fox: &Fox) -> Option<Touch> {
        let is_harmless = matches!(self.mood, Mood::Dazed(_));
        if is_harmless || !Rect::around(self.pos, SIZE).overlaps(fox.hero.hitbox()) {
            return None;
        }
        if fox.hero.velocity().y > 0.0 && fox.center().y < self.pos.y {
            self.mood = Mood::Dazed(Timer::new(DAZED_SECONDS));
            return Some(Touch::Stomped(self.pos));
        }
        Some(Touch::Bit(self.pos))
    }
}
