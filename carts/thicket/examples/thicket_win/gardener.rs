//! A bot that plants by a rule of thumb: whatever adds the most harm along the trail for its cost.

use thicket::rules::{Garden, Plot, Seed, Species};

/// The most hedges that it thinks of planting in one line.
const LONGEST_HEDGE: i32 = 6;

/// Spends the garden's water on the given seeds, and returns what was sown.
pub fn plant(garden: &mut Garden, seeds: &[Seed]) -> Vec<(Seed, Plot)> {
    let mut sown = Vec::new();
    loop {
        let before = defence(garden);
        let tried = ideas(seeds).filter_map(|idea| {
            let mut trial = garden.clone();
            idea.iter().try_for_each(|&(seed, plot)| trial.sow(seed, plot)).ok()?;
            let gain = (defence(&trial) - before) / (garden.water - trial.water) as f32;
            Some((gain, trial, idea))
        });
        // A poor buy now is worth less than a good one after the next wave.
        let worthwhile = tried.filter(|(gain, ..)| *gain > before / 200.0);
        let Some((_, trial, idea)) = worthwhile.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return sown;
        };
        *garden = trial;
        sown.extend(idea);
    }
}

/// Each seed on each plot, and lines of hedges.
fn ideas(seeds: &[Seed]) -> impl Iterator<Item = Vec<(Seed, Plot)>> {
    let singles = Plot::all().flat_map(|plot| seeds.iter().map(move |&seed| vec![(seed, plot)]));
    let longest = if seeds.contains(&Seed::Hedge) { LONGEST_HEDGE } else { 0 };
    let lines = Plot::all().flat_map(move |Plot(column, row)| {
        (2..=longest).flat_map(move |length| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(across, down)| {
                (0..length)
                    .map(|n| (Seed::Hedge, Plot(column + n * across, row + n * down)))
                    .collect()
            })
        })
    });
    singles.chain(lines)
}

/// How well the next wave's worst-met bugs are met: a mean of the harm that each kind takes from each
/// burrow, which the smallest weigh on most.
fn defence(garden: &Garden) -> f32 {
    let groups = garden.wave().map_or(&[][..], |wave| wave.bugs);
    let mut danger = 0.0;
    for &(species, count) in groups {
        for burrow in garden.level.burrows() {
            let health = species.habits().health as f32;
            danger += count as f32 * health / (1.0 + harm_on_the_way(garden, species, burrow));
        }
    }
    1.0 / danger
}

fn harm_on_the_way(garden: &Garden, species: Species, burrow: Plot) -> f32 {
    let (habits, flies) = (species.habits(), species == Species::Wasp);
    let (from, to) = (burrow.center(), garden.level.bed().center());
    let way: Vec<_> = match flies {
        true => (0..9).map(|n| from.lerp(to, n as f32 / 8.0)).collect(),
        false => garden.routes().way_from(burrow).map(Plot::center).collect(),
    };
    // How many bugs an attack on an area catches, roughly.
    let crowd = 20.0 / (habits.speed * habits.gap) + 1.0;
    let harm_at = |pos| {
        let near = garden.plants().iter().filter(|it| it.plot.center().distance(pos) <= it.reach());
        let (mut harm, mut stay) = (0.0, 1.0);
        for plant in near.filter(|plant| plant.seed != Seed::Hedge) {
            let caught = match plant.seed {
                Seed::Puffball if flies => 0.0,
                Seed::Puffball | Seed::Bluebell => crowd,
                Seed::Sunflower => crowd / 2.0,
                _ => 1.0,
            };
            let blow = plant.harm().saturating_sub(habits.shell).clamp(1, 3 * habits.health);
            harm += caught * blow as f32 / plant.seed.traits().rest;
            stay = if plant.seed == Seed::Bluebell { 2.0 } else { stay };
        }
        harm * stay
    };
    way.into_iter().map(harm_at).sum()
}
