//! A garden in play, and what the player may do to it.

use recre8::timing::Timer;

use super::{Event, Level, Plant, Plot, Raid, Routes, SIZES, Seed, Terrain, Wave};

/// The berries that a garden starts with. It is lost with the last.
pub const BERRIES: u32 = 5;
/// The water that each wave leaves behind it.
const RAIN: u32 = 6;
const POINTS_FOR_A_BERRY: u32 = 100;
const POINTS_FOR_A_DROP: u32 = 5;
const POINTS_FOR_A_WAVE: u32 = 50;

/// Why something can't be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It costs more water than there is.
    TooDry,
    /// Something else is on the plot.
    Taken,
    /// The plant has no bigger size.
    FullGrown,
    /// The bugs would have no way to the berries.
    Blocks,
    /// Plants stay where they are during a wave.
    Rooted,
}

/// A garden in play.
#[derive(Clone, Debug)]
pub struct Garden {
    /// Its design.
    pub level: &'static Level,
    /// What plants are paid for with.
    pub water: u32,
    /// How many are left.
    pub berries: u32,
    /// How many waves have been held off.
    pub waves_done: usize,
    /// The wave that is under way.
    pub raid: Option<Raid>,
    features: Vec<(Plot, Terrain)>,
    plants: Vec<Plant>,
    routes: Routes,
}

impl Garden {
    /// A garden before its first wave, with any `plants` that are there already.
    pub fn new(level: &'static Level, plants: Vec<Plant>) -> Self {
        let (water, routes) = (level.water, Routes::new(level, &plants));
        let features = level.features().collect();
        Self { level, water, berries: BERRIES, waves_done: 0, raid: None, features, plants, routes }
    }

    /// The level's [`features`](Level::features), listed once since every frame draws them.
    pub fn features(&self) -> &[(Plot, Terrain)] {
        &self.features
    }

    /// Everything that has been planted.
    pub fn plants(&self) -> &[Plant] {
        &self.plants
    }

    /// The plant on `plot`, if there is one.
    pub fn plant_at(&self, plot: Plot) -> Option<Plant> {
        self.plants.iter().copied().find(|plant| plant.plot == plot)
    }

    /// The ways that bugs take around the plants.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// The plots that bugs cross, from each burrow in turn to the berries.
    pub fn trail(&self) -> impl Iterator<Item = Plot> {
        self.routes.trail().iter().copied()
    }

    /// The wave that is under way, or else the next, unless the garden is won.
    pub fn wave(&self) -> Option<&'static Wave> {
        self.level.waves.get(self.waves_done)
    }

    /// Whether the last wave has been held off.
    pub fn is_won(&self) -> bool {
        self.waves_done >= self.level.waves.len()
    }

    /// Whether the last berry has been eaten.
    pub fn is_lost(&self) -> bool {
        self.berries == 0
    }

    /// The points for the waves so far and, once it is won, for the berries and water that are left.
    pub fn score(&self) -> u32 {
        let left = self.berries * POINTS_FOR_A_BERRY + self.water * POINTS_FOR_A_DROP;
        self.waves_done as u32 * POINTS_FOR_A_WAVE + if self.is_won() { left } else { 0 }
    }

    /// Buys a seed and plants it, or grows the plant of its kind that is there.
    pub fn sow(&mut self, seed: Seed, plot: Plot) -> Result<(), Refusal> {
        let water = self.water.checked_sub(seed.traits().cost).ok_or(Refusal::TooDry)?;
        self.put(Plant::new(seed, plot), self.plants.clone())?;
        self.water = water;
        Ok(())
    }

    /// Moves a plant, for nothing. On another of its kind, the two become one.
    pub fn transplant(&mut self, plant: Plant, plot: Plot) -> Result<(), Refusal> {
        self.put(Plant { plot, ..plant }, self.plants_without(plant)?)
    }

    /// Takes a plant out, and gives all of its water back.
    pub fn dig_up(&mut self, plant: Plant) -> Result<(), Refusal> {
        self.plants = self.plants_without(plant)?;
        self.routes = Routes::new(self.level, &self.plants);
        self.water += plant.worth();
        Ok(())
    }

    /// Lets the next wave out, unless one is under way.
    pub fn start_wave(&mut self) {
        if let (None, Some(wave)) = (&self.raid, self.wave()) {
            self.plants.iter_mut().for_each(|plant| plant.rest = Timer::DONE);
            self.raid = Some(Raid::new(self.level, wave));
        }
    }

    /// Runs one tick of the wave, and returns what happened in it.
    pub fn tick(&mut self) -> Vec<Event> {
        let Some(raid) = self.raid.as_mut().filter(|_| self.berries > 0) else { return Vec::new() };
        let mut events = raid.tick(&mut self.plants, &self.routes);
        for event in &events {
            match event {
                Event::Popped(bug) => self.water += bug.species.habits().water,
                Event::Ate(bug) => {
                    self.berries = self.berries.saturating_sub(bug.species.habits().appetite);
                }
                _ => {}
            }
        }
        if raid.is_over() && self.berries > 0 {
            self.raid = None;
            self.waves_done += 1;
            self.water += RAIN;
            events.push(Event::Rained(RAIN));
        }
        events
    }

    fn plants_without(&self, plant: Plant) -> Result<Vec<Plant>, Refusal> {
        if self.raid.is_some() {
            return Err(Refusal::Rooted);
        }
        Ok(self.plants.iter().copied().filter(|other| other.plot != plant.plot).collect())
    }

    /// Adds `plant` to `others`, and makes them the garden's plants if every bug still has a way through.
    fn put(&mut self, plant: Plant, mut others: Vec<Plant>) -> Result<(), Refusal> {
        let bugs = self.raid.as_ref().map_or(&[][..], |raid| &raid.bugs);
        let is_free = self.level.terrain(plant.plot) == Terrain::Soil
            && !bugs.iter().any(|bug| bug.is_on(plant.plot));
        match others.iter_mut().find(|other| other.plot == plant.plot) {
            Some(other) if other.seed == plant.seed && plant.seed != Seed::Hedge => {
                other.size += plant.size + 1;
                if other.size >= SIZES {
                    return Err(Refusal::FullGrown);
                }
            }
            None if is_free => others.push(plant),
            _ => return Err(Refusal::Taken),
        }
        let routes = Routes::new(self.level, &others);
        let mut starts = self.level.burrows().chain(bugs.iter().map(|bug| bug.next));
        if starts.any(|start| routes.steps_from(start).is_none()) {
            return Err(Refusal::Blocks);
        }
        (self.plants, self.routes) = (others, routes);
        Ok(())
    }
}
