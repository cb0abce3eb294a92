//! The shortest way across a field.

use std::collections::VecDeque;

use recre8::collide::{cell_at, cell_rect};
use recre8::*;

use crate::field::{COLUMNS, Field, ROWS};

/// The middle of the next cell on the way from `from` to the nearest of `goals`. The way may cross
/// an edge, and leads through crates, which can be shot.
pub fn next_stop(field: &Field, from: Vec2, goals: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    let index =
        |(x, y): (i32, i32)| (y.rem_euclid(ROWS) * COLUMNS + x.rem_euclid(COLUMNS)) as usize;
    let start = index(cell_at(from));
    let mut reached = [false; (COLUMNS * ROWS) as usize];
    // Spreading from the goals finds the nearest of them too.
    let mut frontier: VecDeque<_> = goals.map(cell_at).collect();
    while let Some((x, y)) = frontier.pop_front() {
        for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if index(next) == start {
                return Some(cell_rect(x, y).center());
            }
            if !reached[index(next)] && !field.stone.is_wall(next.0, next.1) {
                reached[index(next)] = true;
                frontier.push_back(next);
            }
        }
    }
    None
}
