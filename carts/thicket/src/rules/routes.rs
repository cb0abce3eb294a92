//! The shortest way to the berries from every plot.

use std::iter;

use recre8::grid::{Distances, Grid, WALL};

use super::{COLUMNS, Level, Plant, Plot, ROWS, Terrain};

/// The ways that bugs walk. They are found again whenever the plants change.
#[derive(Clone, Debug)]
pub struct Routes {
    distances: Distances,
    bed: Plot,
    trail: Vec<Plot>,
}

impl Routes {
    /// Finds the ways around the level's rocks and ponds, and around `plants`.
    pub fn new(level: &Level, plants: &[Plant]) -> Self {
        let mut grid = Grid::from_fn(COLUMNS, ROWS, |x, y| match level.terrain(Plot(x, y)) {
            Terrain::Rock | Terrain::Pond => WALL,
            Terrain::Soil | Terrain::Burrow | Terrain::Bed => 1,
        });
        for plant in plants {
            grid.set_cost(plant.plot.cell(), WALL);
        }
        let bed = level.bed();
        let mut routes = Self { distances: grid.distances([bed.cell()]), bed, trail: Vec::new() };
        routes.trail = level.burrows().flat_map(|burrow| routes.way_from(burrow)).collect();
        routes
    }

    /// Where the berries are.
    pub fn bed(&self) -> Plot {
        self.bed
    }

    /// The plots that bugs cross, from each burrow in turn to the berries.
    pub fn trail(&self) -> &[Plot] {
        &self.trail
    }

    /// How many steps it is from `plot` to the berries, if there is a way.
    pub fn steps_from(&self, plot: Plot) -> Option<u32> {
        self.distances.get(plot.cell())
    }

    /// The plot to step to from `plot`. There is none at the berries.
    ///
    /// Where two ways are as short, bugs head straight for the berries, so a trail bends at a new hedge
    /// and not far ahead of it.
    pub fn next(&self, plot: Plot) -> Option<Plot> {
        let steps = self.steps_from(plot)?.checked_sub(1)?;
        let nearer = plot.neighbours().into_iter().filter(|&it| self.steps_from(it) == Some(steps));
        nearer.min_by_key(|it| (it.0 - self.bed.0).pow(2) + (it.1 - self.bed.1).pow(2))
    }

    /// Every plot from `start` to the berries.
    pub fn way_from(&self, start: Plot) -> impl Iterator<Item = Plot> {
        iter::successors(Some(start), |&plot| self.next(plot))
    }
}
