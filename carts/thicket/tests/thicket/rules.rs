//! The rules, and how hard the gardens are.

use thicket::levels::LEVELS;
use thicket::rules::{BERRIES, COLUMNS, Garden, Plot, Refusal, SIZES, Seed, Terrain};

fn garden(level: usize, water: u32) -> Garden {
    let mut garden = Garden::new(&LEVELS[level], Vec::new());
    garden.water = water;
    garden
}

/// Plays as a beginner might: thistles beside the trail, and no maze.
fn line_the_trail(level: usize) -> Garden {
    let mut garden = garden(level, LEVELS[level].water);
    let trail: Vec<Plot> = garden.trail().collect();
    let is_beside = |plot: &Plot| {
        !trail.contains(plot) && plot.neighbours().iter().any(|it| trail.contains(it))
    };
    while !garden.is_won() && !garden.is_lost() {
        for plot in Plot::all().filter(is_beside) {
            // Most are refused, for want of water.
            let _ = garden.sow(Seed::Thistle, plot);
        }
        garden.start_wave();
        while garden.raid.is_some() && !garden.is_lost() {
            garden.tick();
        }
    }
    garden
}

#[test]
fn thistles_beside_the_trail_win_the_first_garden_and_lose_the_last_three() {
    assert_eq!(line_the_trail(0).berries, BERRIES);
    for level in 3..LEVELS.len() {
        assert!(line_the_trail(level).is_lost(), "garden {}", level + 1);
    }
}

#[test]
fn every_garden_has_one_bed_and_a_way_to_it_from_each_burrow() {
    for level in &LEVELS {
        assert!(level.rows.iter().all(|row| row.len() == COLUMNS as usize), "{level:?}");
        assert_eq!(Plot::all().filter(|&plot| level.terrain(plot) == Terrain::Bed).count(), 1);
        let garden = Garden::new(level, Vec::new());
        let ends = garden.trail().filter(|&plot| plot == level.bed()).count();
        assert!(ends > 0 && ends == level.burrows().count(), "{level:?}");
    }
}

#[test]
fn a_hedge_on_the_trail_makes_it_longer_but_none_may_close_it() {
    let mut garden = garden(0, 10);
    let before = garden.trail().count();
    garden.sow(Seed::Hedge, Plot(1, 3)).unwrap();
    assert_eq!(garden.trail().count(), before + 2);
    garden.sow(Seed::Hedge, Plot(0, 2)).unwrap();
    assert_eq!(garden.sow(Seed::Hedge, Plot(0, 4)), Err(Refusal::Blocks));
    assert_eq!((garden.plants().len(), garden.water), (2, 8));
}

#[test]
fn a_plant_grows_to_its_last_size_and_no_further() {
    let mut garden = garden(0, 20);
    for _ in 0..SIZES {
        garden.sow(Seed::Thistle, Plot(4, 4)).unwrap();
    }
    assert_eq!(garden.sow(Seed::Thistle, Plot(4, 4)), Err(Refusal::FullGrown));
    assert_eq!(garden.sow(Seed::Hedge, Plot(4, 4)), Err(Refusal::Taken));
    assert_eq!(garden.sow(Seed::Sunflower, Plot(5, 4)), Err(Refusal::TooDry));
    assert_eq!((garden.plants()[0].size, garden.water), (SIZES - 1, 5));
}

#[test]
fn during_a_wave_plants_stay_put_and_no_bug_is_planted_on_or_shut_in() {
    let mut garden = garden(1, 20);
    garden.sow(Seed::Hedge, Plot(1, 3)).unwrap();
    garden.start_wave();
    let hedge = garden.plants()[0];
    assert_eq!(garden.dig_up(hedge), Err(Refusal::Rooted));
    assert_eq!(garden.transplant(hedge, Plot(5, 5)), Err(Refusal::Rooted));
    for _ in 0..90 {
        garden.tick();
    }
    let next = garden.raid.as_ref().unwrap().bugs[0].next;
    assert_eq!(garden.sow(Seed::Hedge, next), Err(Refusal::Taken));

    garden.water = 1000;
    for plot in Plot::all() {
        let _ = garden.sow(Seed::Hedge, plot);
    }
    let bugs = &garden.raid.as_ref().unwrap().bugs;
    assert!(garden.plants().len() > 30);
    assert!(bugs.iter().all(|bug| garden.routes().steps_from(bug.next).is_some()));
}
