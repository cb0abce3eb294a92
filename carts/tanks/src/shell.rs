//! Shells, which ricochet. Bots fly them in their heads to aim.

use recre8::collide::{Obstacle, cast_box, sweep};
use recre8::tank::Heading;
use recre8::timing::Stopwatch;
use recre8::*;

use crate::field::Field;
use crate::fighter::Fighter;

const SPEED: f32 = 1.6;
const SIZE: Vec2 = vec2(2.0, 2.0);
const RICOCHETS: u32 = 2;
const LIFE_SECONDS: f32 = 1.68;
/// A shell starts inside its own tank, and has left it after so long.
const ARMING_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub team: usize,
    pub pos: Vec2,
    velocity: Vec2,
    pub ricochets: u32,
    age: Stopwatch,
}

/// What a shell met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Nothing,
    Ricochet,
    Spent,
    Crate(i32, i32),
    Tank(usize),
}

impl Shell {
    pub fn new(team: usize, pos: Vec2, heading: Heading) -> Self {
        Self { team, pos, velocity: heading.vector() * SPEED, ricochets: 0, age: Stopwatch::new() }
    }

    /// Moves for so many ticks. It is swept, so a long stride misses nothing.
    pub fn fly(&mut self, field: &Field, fighters: &[Fighter], ticks: u32) -> Impact {
        let arena = &field.arena;
        let start = Rect::around(self.pos, SIZE);
        let moved = sweep(start, self.velocity * ticks as f32, arena);
        let armed = self.ricochets > 0 || self.age.has_reached(ARMING_SECONDS);
        let struck = fighters.iter().enumerate().filter(|(_, fighter)| fighter.is_alive()).find(
            |&(team, fighter)| {
                // The copy of the tank that is nearest, which may be across an edge.
                let hull = fighter.tank.hitbox();
                let hull =
                    Rect::around(self.pos + arena.offset(self.pos, hull.center()), hull.size());
                (armed || team != self.team)
                    && cast_box(start, moved.pos - start.pos(), hull).is_some()
            },
        );
        self.pos = arena.wrap(start.at(moved.pos).center());
        self.velocity = moved.sides.reflect(self.velocity);
        self.age = self.age.ahead(ticks as f32 * DT);

        let cell = moved.contacts(arena).find_map(|contact| match contact.obstacle {
            Obstacle::Tile(x, y) if field.is_crate(x, y) => Some((x, y)),
            _ => None,
        });
        match (struck, cell) {
            (Some((team, _)), _) => Impact::Tank(team),
            (_, Some((x, y))) => Impact::Crate(x, y),
            _ if self.age.has_reached(LIFE_SECONDS) => Impact::Spent,
            _ if !moved.sides.any() => Impact::Nothing,
            _ if self.ricochets == RICOCHETS => Impact::Spent,
            _ => {
                self.ricochets += 1;
                Impact::Ricochet
            }
        }
    }
}
