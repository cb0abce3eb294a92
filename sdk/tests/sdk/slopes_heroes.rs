//! The platformer's hero and arcade actors, on slopes.

use proptest::collection::vec;
use proptest::prelude::*;
use recre8::Button::{A, Left, Right, Y};
use recre8::arcade::*;
use recre8::platformer::*;
use recre8::*;

use crate::platformer::{NONE, at, gifted, hold, until};
use crate::platformer_random::play;
use crate::seeded;
use crate::slopes::{cells, depth_inside, ground, hills, is_clear, jumble, size};

fn standing(x: f32, size: Vec2, tiles: &impl Tiles) -> Platformer {
    let mut hero = at(x, -400.0, Preset::Precise);
    hero.tuning.size = size;
    until(HeroEvent::Landed, &mut hero, NONE, tiles).unwrap();
    hero
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_hero_runs_over_any_hills_without_leaving_the_ground_or_slowing(
        steps in vec(any::<u8>(), 40), size in size(), speed in 20.0_f32..900.0,
    ) {
        let columns = hills(&steps);
        let tiles = ground(&columns);
        let mut hero = standing(0.0, size, &tiles);
        (hero.tuning.run_speed, hero.tuning.acceleration) = (speed, 1e6);
        for way in [Right, Left] {
            for _ in 0..(columns.len() as f32 * 8.0 / speed / DT) as u32 {
                hero.tick(way.into(), &tiles);
                prop_assert!(hero.on_ground() && hero.events().next().is_none(), "{hero:?}");
                prop_assert!(hero.velocity().x.abs() == speed && is_clear(hero.hitbox(), &tiles));
            }
        }
    }

    #[test]
    fn a_hero_is_drawn_on_the_ground_and_stays_put_at_rest(
        steps in vec(any::<u8>(), 20), is_big: bool, speed in 20.0_f32..150.0, way in any::<bool>(),
    ) {
        let columns = hills(&steps);
        let (tiles, size) = (ground(&columns), if is_big { vec2(10.0, 14.0) } else { vec2(6.0, 8.0) });
        let mut hero = standing(if way { 0.0 } else { 200.0 }, size, &tiles);
        hero.tuning.run_speed = speed;
        let gap = |(x, y): (i32, i32), hitbox: Rect| {
            0.75 - depth_inside(hitbox.at(vec2(x as f32, y as f32 + 0.75)), &tiles)
        };
        // The height at which it is drawn depends only on the column, but for the one in which it
        // changes feet at the bottom of a valley.
        let is_drawn_on_ground = |hero: &Platformer| {
            let ((x, y), hitbox) = (hero.pixel(), hero.hitbox());
            let [left, here, right] = [x - 1, x, x + 1].map(|x| gap((x, y + 2), hitbox));
            let changes_feet = left < here && right - here < here - left;
            [0.0, 0.5].contains(&gap((x, y), hitbox)) || (changes_feet && (here + 2.0).abs() <= 1.0)
        };
        for _ in 0..90 {
            hero.tick(if way { Right } else { Left }.into(), &tiles);
            prop_assert!(is_drawn_on_ground(&hero), "{:?} {:?}", hero.hitbox(), hero.pixel());
            let (x, y) = hero.pixel_on(&tiles);
            let gap = gap((x + size.x as i32 / 2, y), Rect { w: 1.0 / 1024.0, ..hero.hitbox() });
            prop_assert!((-0.01..0.51).contains(&gap), "{gap} {:?}", hero.hitbox());
        }
        hold(&mut hero, NONE, 20, &tiles);
        let rested = (hero.hitbox(), hero.pixel());
        hold(&mut hero, NONE, 60, &tiles);
        prop_assert!((hero.hitbox(), hero.pixel()) == rested && is_drawn_on_ground(&hero));
    }

    #[test]
    fn a_hero_is_never_inside_a_slope_whatever_is_pressed(cells in cells(), size in size(), play in play()) {
        let (tiles, mut hero) = (jumble(&cells), gifted(0.5, 0.5));
        hero.tuning.size = size;
        let mut lifts = [Platform::new(Rect::new(40.0, 40.0, 16.0, 6.0))];
        for (tick, buttons) in play.into_iter().enumerate() {
            lifts[0].move_to(Vec2::from_angle(tick as f32 * 0.05) * 30.0 + 40.0);
            hero.tick_on(buttons, Stage::new(&tiles).platforms(&lifts));
            prop_assert!(is_clear(hero.hitbox(), &tiles), "tick {tick}: {hero:?}");
        }
    }

    #[test]
    fn an_actor_walks_over_any_hills_on_the_ground(steps in vec(any::<u8>(), 40), speed in 30.0_f32..300.0) {
        let columns = hills(&steps);
        let tiles = ground(&columns);
        let mut world = World::new(Arcade::new().gravity(vec2(0.0, 900.0)));
        let walker = Actor::new(vec2(5.0, 0.0), Character::new(vec2(speed, 0.0), vec2(1e6, 0.0)));
        let id = world.add(walker.with_hitbox(Rect::new(-5.0, -14.0, 10.0, 14.0)));
        world[id].steer(Vec2::X);
        for tick in 1..200 {
            world.step(Step::new(DT).tiles(&tiles));
            prop_assert!(world[id].sides().bottom && is_clear(world[id].hitbox().unwrap(), &tiles));
            prop_assert!((world[id].pos().x - 5.0 - tick as f32 * speed * DT).abs() < 0.1);
        }
    }
}

#[test]
fn a_jump_clears_a_hill_in_either_direction_and_lands_once() {
    let columns = hills(&[0; 60]);
    let tiles = ground(&columns);
    for buttons in [NONE, Right.into(), Right | Y, Left.into(), Left | Y] {
        let mut hero = standing(250.0, vec2(10.0, 14.0), &tiles);
        hold(&mut hero, buttons, 15, &tiles);
        assert_eq!(hero.gradient(), -1.0);
        let ticks = until(HeroEvent::Landed, &mut hero, buttons | A, &tiles).unwrap();
        assert!(ticks > 15, "{buttons:?} landed after {ticks}");
        assert_eq!(until(HeroEvent::Landed, &mut hero, buttons | A, &tiles), None);
    }
}

#[test]
fn a_standing_jump_on_a_slope_is_as_high_as_on_the_level() {
    let columns = hills(&[0; 9]);
    let tiles = ground(&columns);
    let mut hero = standing(40.0, vec2(6.0, 8.0), &tiles);
    let start = hero.hitbox();
    let peak = (0..60).fold(start.y, |peak, _| {
        hero.tick(A.into(), &tiles);
        peak.min(hero.hitbox().y)
    });
    assert!((start.y - peak - 26.75).abs() < 0.01 && hero.hitbox() == start);
}
