//! Finds the actors that meet, in time that grows as their number does.
//!
//! Each actor's path is filed under the cell of its top-left corner, in a grid whose cells are as
//! big as any such path, so only neighbouring cells need comparing. The grid wraps, which keeps it
//! small however far apart the actors are. The few paths that are too big meet everyone in turn.
//!
//! Many games need no grid, because their coins and monsters meet only the hero and never each other.

use alloc::vec::Vec;

use super::Actor;
use crate::collide::{WORLD_EDGE, cast_box};
use crate::{Rect, Vec2};

/// Up to this many, comparing every pair is quicker than filing them.
const MAX_PAIRWISE: usize = 12;
/// How many times the mean size a path can be, and still be filed.
const MAX_SIZE_RATIO: f32 = 4.0;

/// The box around everywhere that an actor was in this step.
#[derive(Clone, Copy, Debug, Default)]
struct Path {
    low: Vec2,
    high: Vec2,
    actor: u32,
    cell: u32,
}

impl Path {
    #[inline]
    fn of(index: usize, actor: &Actor) -> Option<Self> {
        let hitbox = actor.hitbox()?;
        let low = hitbox.pos().min(actor.start);
        let high = hitbox.pos().max(actor.start) + hitbox.size();
        let usable = low.abs().max(high.abs()).cmple(Vec2::splat(WORLD_EDGE)).all();
        usable.then_some(Self { low, high, actor: index as u32, cell: 0 })
    }

    fn size(&self) -> f32 {
        (self.high - self.low).max(Vec2::ONE).max_element()
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        // `&` and not `&&`: one branch that is easy to predict, in place of four that are not.
        (self.low.x < other.high.x)
            & (other.low.x < self.high.x)
            & (self.low.y < other.high.y)
            & (other.low.y < self.high.y)
    }
}

/// Buffers that last from step to step, so that a steady one allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Meetings {
    paths: Vec<Path>,
    /// The paths that are compared with every other.
    unfiled: Vec<Path>,
    /// The paths, sorted by cell, and where each cell's run starts.
    filed: Vec<Path>,
    starts: Vec<u32>,
    pairs: Vec<(u32, u32)>,
}

impl Meetings {
    pub(super) fn find(
        &mut self,
        actors: &[Actor],
        layers: u32,
        report: &mut dyn FnMut(usize, usize),
    ) {
        self.paths.clear();
        self.paths.reserve(actors.len());
        self.unfiled.clear();
        self.unfiled.reserve(actors.len());
        self.pairs.clear();
        self.pairs.reserve(actors.len());

        let takes_part = |actor: &Actor| actor.layers & layers != 0;
        // A loner is an actor that passes through others of its own kind.
        let is_loner = |actor: &Actor| actor.layers & actor.meets == 0;
        let (mut loners_layers, mut loners_meet) = (0, 0);
        for (index, actor) in (0..actors.len()).zip(actors) {
            if is_loner(actor) {
                loners_layers |= actor.layers;
                loners_meet |= actor.meets;
            } else if takes_part(actor) {
                self.unfiled.extend(Path::of(index, actor));
            }
        }
        let numbered = (0..actors.len()).zip(actors);
        let path_of_loner = |(index, actor): (usize, &Actor)| {
            if takes_part(actor) && is_loner(actor) { Path::of(index, actor) } else { None }
        };
        if loners_layers & loners_meet == 0 && self.unfiled.len() <= MAX_PAIRWISE {
            let low = self.unfiled.iter().fold(Vec2::MAX, |low, path| low.min(path.low));
            let high = self.unfiled.iter().fold(Vec2::MIN, |high, path| high.max(path.high));
            for (index, actor) in numbered {
                if was_between(actor, low, high) {
                    self.paths.extend(path_of_loner((index, actor)));
                }
            }
        } else {
            self.unfiled.extend(numbered.filter_map(path_of_loner));
            if self.unfiled.len() > MAX_PAIRWISE {
                core::mem::swap(&mut self.paths, &mut self.unfiled);
                let columns = self.file();
                self.compare_neighbors(columns, actors);
            }
        }
        for (index, path) in self.unfiled.iter().enumerate() {
            compare(path, &self.unfiled[index + 1..], actors, &mut self.pairs);
            compare(path, &self.paths, actors, &mut self.pairs);
        }
        self.pairs.sort_unstable();
        self.pairs.iter().for_each(|&(first, second)| report(first as usize, second as usize));
    }

    /// Sorts the paths into a square grid by counting. Returns the length of its side.
    fn file(&mut self) -> usize {
        let columns = self.paths.len().isqrt().max(4) * 3 / 2;
        let limit = MAX_SIZE_RATIO * self.paths.iter().map(Path::size).sum::<f32>()
            / self.paths.len() as f32;
        self.unfiled.extend(self.paths.extract_if(.., |path| path.size() > limit));
        let biggest = self.paths.iter().map(Path::size).fold(1.0, |a, b| if b > a { b } else { a });
        // The spare pixel covers rounding, and the shift keeps coordinates positive.
        let scale = 1.0 / (f64::from(biggest) + 1.0);
        let line =
            |at: f32| ((f64::from(at) + f64::from(WORLD_EDGE)) * scale) as u32 % columns as u32;

        self.starts.clear();
        self.starts.resize(columns * columns + 1, 0);
        for path in &mut self.paths {
            path.cell = line(path.low.y) * columns as u32 + line(path.low.x);
            self.starts[path.cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.filed.clear();
        self.filed.reserve(self.paths.capacity());
        self.filed.resize(self.paths.len(), Path::default());
        for path in &self.paths {
            let start = &mut self.starts[path.cell as usize];
            *start -= 1;
            self.filed[*start as usize] = *path;
        }
        columns
    }

    /// Compares each path with the rest of its cell, the cell to its right and the three below, so
    /// every pair of neighbours comes up once.
    fn compare_neighbors(&mut self, columns: usize, actors: &[Actor]) {
        let Self { filed, starts, pairs, .. } = self;
        let start = |cell: usize| starts[cell] as usize;
        for (index, path) in filed.iter().enumerate() {
            let (cell, column) = (path.cell as usize, path.cell as usize % columns);
            let below = (cell + columns) % (columns * columns);
            let mut compare =
                |from, end_cell| compare(path, &filed[from..start(end_cell)], actors, pairs);
            let (first, last) = (column == 0, column == columns - 1);
            compare(index + 1, cell + 2 - usize::from(last));
            compare(start(below - usize::from(!first)), below + 2 - usize::from(last));
            if first {
                compare(start(below + columns - 1), below + columns);
            } else if last {
                compare(start(cell - column), cell - column + 1);
                compare(start(below - column), below - column + 1);
            }
        }
    }
}

/// Whether any of the actor's path lies in the box from `low` to `high`.
#[inline]
fn was_between(actor: &Actor, low: Vec2, high: Vec2) -> bool {
    actor.hitbox().is_some_and(|Rect { x, y, w, h }| {
        let start = &actor.start;
        (x < high.x || start.x < high.x)
            && (low.x < x + w || low.x < start.x + w)
            && (y < high.y || start.y < high.y)
            && (low.y < y + h || low.y < start.y + h)
    })
}

#[inline]
fn compare(path: &Path, others: &[Path], actors: &[Actor], pairs: &mut Vec<(u32, u32)>) {
    for other in others.iter().filter(|other| path.overlaps(other)) {
        let (first, second) = (path.actor.min(other.actor), path.actor.max(other.actor));
        if meet(&actors[first as usize], &actors[second as usize]) {
            pairs.push((first, second));
        }
    }
}

fn meet(one: &Actor, other: &Actor) -> bool {
    let allowed = one.meets & other.layers != 0 && other.meets & one.layers != 0;
    let rise = other.pos().z - one.pos().z;
    let level = rise == 0.0 || (rise < one.height && -rise < other.height);
    let Some((own, theirs)) = one.hitbox().zip(other.hitbox()).filter(|_| allowed && level) else {
        return false;
    };
    own.overlaps(theirs) || crossed((own.at(one.start), own), (theirs.at(other.start), theirs))
}

/// Whether boxes that were apart before a step, and are apart after it, passed through each other.
fn crossed((own, own_end): (Rect, Rect), (theirs, their_end): (Rect, Rect)) -> bool {
    let closing = (own_end.pos() - own.pos()) - (their_end.pos() - theirs.pos());
    !own.overlaps(theirs) && cast_box(own, closing, theirs).is_some_and(|hit| hit.time < 1.0)
}
