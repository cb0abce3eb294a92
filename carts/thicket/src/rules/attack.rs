//! How each plant fights.

use recre8::*;

use super::{Bug, Plant, Routes, Seed};

/// A sunflower's ray burns bugs this many pixels to either side of it.
const RAY_RADIUS: f32 = 5.0;

/// Attacks if a bug is in reach, and returns the point that was aimed at.
pub fn attack(plant: Plant, bugs: &mut [Bug], routes: &Routes) -> Option<Vec2> {
    if plant.seed == Seed::Hedge {
        return None;
    }
    let (from, reach) = (plant.plot.center(), plant.reach());
    let can_hit = |bug: &Bug| {
        // Comparing squares saves a square root.
        bug.pos.distance_squared(from) <= reach * reach
            && if plant.seed == Seed::Puffball { !bug.flies() } else { bug.health > 0 }
    };
    let first = bugs
        .iter_mut()
        .filter(|bug| can_hit(bug))
        .min_by(|a, b| a.way_left(routes).total_cmp(&b.way_left(routes)))?;
    if plant.seed == Seed::Thistle {
        first.hurt(plant.harm());
        return Some(first.pos);
    }

    let aim = (first.pos - from).normalize_or(Vec2::X);
    let is_in_ray = |bug: &Bug| {
        let way = bug.pos - from;
        aim.dot(way) >= 0.0 && aim.perp_dot(way).abs() <= RAY_RADIUS
    };
    for bug in bugs.iter_mut().filter(|bug| can_hit(bug)) {
        if plant.seed != Seed::Sunflower || is_in_ray(bug) {
            bug.hurt(plant.harm());
        }
        if plant.seed == Seed::Bluebell {
            bug.lull();
        }
    }
    Some(from + aim * reach)
}
