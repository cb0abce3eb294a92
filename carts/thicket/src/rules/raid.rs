//! A wave of bugs on its way through a garden.

use recre8::timing::Timer;
use recre8::*;

use super::attack::attack;
use super::{Bug, Level, Plant, Plot, Routes, Wave};

/// Something for the player to see and hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A plant attacked, toward this point.
    Attacked(Plant, Vec2),
    /// A bug lost the last of its health.
    Popped(Bug),
    /// A bug reached the berries.
    Ate(Bug),
    /// The wave is over, and left this much water.
    Rained(u32),
}

/// A wave that is under way.
#[derive(Clone, Debug)]
pub struct Raid {
    /// The bugs that are out.
    pub bugs: Vec<Bug>,
    /// Those that are still underground. The last comes out next.
    waiting: Vec<Bug>,
    until_next: Timer,
}

impl Raid {
    /// A wave whose bugs are all underground.
    pub fn new(level: &Level, wave: &Wave) -> Self {
        let burrows: Vec<Plot> = level.burrows().collect();
        let kinds = wave.bugs.iter().flat_map(|&(species, count)| vec![species; count]);
        let mut waiting: Vec<Bug> = kinds
            .zip(burrows.iter().cycle())
            .map(|(species, &burrow)| Bug::new(species, burrow, wave.strength))
            .collect();
        waiting.reverse();
        Self { bugs: Vec::new(), waiting, until_next: Timer::DONE }
    }

    pub(super) fn is_over(&self) -> bool {
        self.bugs.is_empty() && self.waiting.is_empty()
    }

    pub(super) fn tick(&mut self, plants: &mut [Plant], routes: &Routes) -> Vec<Event> {
        self.until_next.tick();
        if !self.until_next.is_running()
            && let Some(bug) = self.waiting.pop()
        {
            self.until_next = Timer::new(bug.species.habits().gap);
            self.bugs.push(bug);
        }
        for bug in &mut self.bugs {
            bug.tick(routes);
        }

        let mut events = Vec::new();
        for plant in plants {
            plant.rest.tick();
            if !plant.rest.is_running()
                && let Some(target) = attack(*plant, &mut self.bugs, routes)
            {
                plant.rest = Timer::new(plant.seed.traits().rest);
                events.push(Event::Attacked(*plant, target));
            }
        }

        let bed = routes.bed().center();
        events.extend(self.bugs.extract_if(.., |bug| bug.health == 0).map(Event::Popped));
        events.extend(self.bugs.extract_if(.., |bug| bug.pos == bed).map(Event::Ate));
        events
    }
}
