//! Riding through the places where an `f32` changes its step: the powers of two.

use recre8::platformer::*;
use recre8::*;

use crate::platformer::{NONE, at, gifted, sky};

fn tenths() -> impl Iterator<Item = f32> {
    (51..80_u8).map(|tenths| f32::from(tenths) / 10.0)
}

/// Moves `lift` by `step` on each tick, and checks that it neither crushes the hero nor leaves it.
fn ride(mut hero: Platformer, mut lift: Platform, step: Vec2, held: Buttons) {
    (0..30).for_each(|_| hero.tick_on(held, Stage::new(&sky).platforms(&[lift])));
    let (start, seat) = (lift.rect().pos(), hero.hitbox().pos() - lift.rect().pos());
    for tick in 0..300_u16 {
        lift.move_to(start + step * f32::from(tick));
        hero.tick_on(held, Stage::new(&sky).platforms(&[lift]));
        let drift = hero.hitbox().pos() - lift.rect().pos() - seat;
        assert!(
            !hero.just(HeroEvent::Crushed) && drift.length() < 0.01,
            "{:?} on {:?}",
            hero.hitbox(),
            lift.rect()
        );
    }
}

#[test]
fn a_hero_of_any_height_rides_a_lift_up_and_down_unharmed() {
    for height in tenths() {
        for (top, speed) in [(-70.0, 0.5), (70.0, -0.5)] {
            let lift = Platform::new(Rect::new(40.0, top, 24.0, 4.0));
            for lift in [lift, lift.one_way()] {
                let mut hero = at(49.0, top - 10.0, Preset::Precise);
                hero.tuning.size.y = height;
                ride(hero, lift, vec2(0.0, speed), NONE);
            }
        }
    }
}

#[test]
fn a_hero_of_any_width_holds_either_side_of_a_moving_wall_unharmed() {
    for width in tenths() {
        for (left, speed) in [(-70.0, 0.5), (70.0, -0.5)] {
            let wall = Rect::new(left, -100.0, width, 200.0);
            for (x, toward) in [(left - width - 0.5, Button::Right), (wall.right(), Button::Left)] {
                let mut hero = gifted(x, 0.0);
                (hero.tuning.size.x, hero.tuning.stamina) = (width, f32::INFINITY);
                let held = hero.controls.grab | toward;
                ride(hero, Platform::new(wall), vec2(speed, 0.0), held);
            }
        }
    }
}
