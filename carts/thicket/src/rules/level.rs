//! What a garden is like before anything is planted.

use super::{Plot, ROWS, Seed, Species};

/// One garden's design.
#[derive(Debug)]
pub struct Level {
    /// A letter for each plot: see [`Terrain`].
    pub rows: [&'static str; ROWS as usize],
    /// How its soil looks.
    pub ground: Ground,
    /// How many of [`Seed::ALL`] are in the tray.
    pub seed_count: usize,
    /// The water to start with.
    pub water: u32,
    /// The bugs to hold off.
    pub waves: &'static [Wave],
}

/// The bugs that come out together.
#[derive(Debug)]
pub struct Wave {
    /// Their health, as a percentage of the usual.
    pub strength: u32,
    /// How many there are of each species, in the order in which they come.
    pub bugs: &'static [(Species, usize)],
}

/// What a plot is, under any plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// `.` can be planted, and walked on.
    Soil,
    /// `#` can be neither planted nor walked on.
    Rock,
    /// `~` is like a rock, but for its look.
    Pond,
    /// `O` is where bugs come from.
    Burrow,
    /// `B` has the berries.
    Bed,
}

/// A look for the soil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Brown.
    Clay,
    /// Dark brown.
    Loam,
    /// Pale.
    Sand,
    /// Blue.
    Night,
}

impl Level {
    /// What is at `plot`. Beyond the garden, all is rock.
    pub fn terrain(&self, Plot(column, row): Plot) -> Terrain {
        match self.rows.get(row as usize).and_then(|row| row.as_bytes().get(column as usize)) {
            Some(b'.') => Terrain::Soil,
            Some(b'~') => Terrain::Pond,
            Some(b'O') => Terrain::Burrow,
            Some(b'B') => Terrain::Bed,
            _ => Terrain::Rock,
        }
    }

    /// Every plot that is not plain soil, row by row.
    pub fn features(&self) -> impl Iterator<Item = (Plot, Terrain)> {
        (0..).zip(self.rows).flat_map(move |(row, letters)| {
            let columns = (0..).zip(letters.bytes()).filter(|&(_, letter)| letter != b'.');
            columns.map(move |(column, _)| (Plot(column, row), self.terrain(Plot(column, row))))
        })
    }

    /// Where bugs come from. They use each in turn.
    pub fn burrows(&self) -> impl Iterator<Item = Plot> {
        self.features().filter(|&(_, terrain)| terrain == Terrain::Burrow).map(|(plot, _)| plot)
    }

    /// Where the berries are.
    pub fn bed(&self) -> Plot {
        Plot::all().find(|&plot| self.terrain(plot) == Terrain::Bed).unwrap_or(Plot(0, 0))
    }

    /// What is in the tray.
    pub fn seeds(&self) -> &'static [Seed] {
        &Seed::ALL[..self.seed_count]
    }
}

impl Wave {
    /// Whether any of its bugs is of `species`.
    pub fn has(&self, species: Species) -> bool {
        self.bugs.iter().any(|&(other, _)| other == species)
    }

    /// Each species that is in it, once.
    pub fn species(&self) -> Vec<Species> {
        let mut all = Vec::new();
        for &(species, _) in self.bugs {
            if !all.contains(&species) {
                all.push(species);
            }
        }
        all
    }
}
