//! A bot that plays to the winning screen. After a change to the rules or the level, make the
//! replay again:
//!
//! `cargo run -p recre8-delve --example delve_win > carts/delve/tests/win.replay`

use delve::{Delve, Outcome, Quest, Species};
use recre8::collide::cell_rect;
use recre8::*;
use recre8_test::Recorder;

use Order::*;

/// The patience for one order.
const MOST_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// A part of the way. Numbers are the column and row of a cell.
#[derive(Clone, Copy, Debug)]
enum Order {
    Walk(i32, i32),
    Hop(i32, i32),
    SlayTheWarden,
    Screen(&'static str),
}

#[rustfmt::skip]
const WAY: &[Order] = &[
    Screen("start"), Walk(3, 41), Walk(3, 37), Walk(8, 37), Walk(9, 41), Walk(9, 39), Walk(13, 39),
    Hop(16, 39), Walk(20, 38), Walk(21, 36), Walk(23, 35), Walk(23, 34), Screen("door"),
    Walk(23, 36), Walk(26, 36), Walk(27, 38), Walk(32, 38), Hop(35, 38), Walk(36, 40), Walk(37, 39),
    Hop(40, 39), Walk(41, 37), Walk(44, 37), Walk(44, 32), Walk(40, 33), Hop(37, 33), Walk(36, 33),
    Screen("first_key"), Walk(37, 33), Hop(40, 33), Walk(44, 33), Walk(44, 37), Walk(41, 37),
    Walk(40, 39), Hop(37, 39), Walk(35, 38), Hop(32, 38), Walk(24, 37), Walk(23, 30), Walk(21, 30),
    Walk(21, 25), Walk(9, 25), Walk(9, 23), Hop(9, 21), Walk(9, 20), Hop(9, 17), Walk(6, 16),
    Walk(9, 17), Hop(9, 20), Walk(9, 21), Hop(9, 23), Walk(9, 25), Walk(22, 25), Walk(22, 22),
    Walk(23, 21), Walk(23, 15), Walk(18, 15), Walk(17, 16), Walk(23, 14), SlayTheWarden, Walk(23, 7),
    Walk(23, 2),
];

fn main() {
    let mut recorder = Recorder::boot(Delve::default());
    recorder.hold(Buttons::NONE, 20).screen("title").hold(Button::A, 1).hold(Buttons::NONE, 10);
    for &order in WAY {
        let deadline = recorder.frame() + MOST_TICKS;
        while let Some(held) = obey(order, &mut recorder) {
            assert!(
                recorder.frame() < deadline,
                "stuck at {:?} on {order:?}",
                quest(&recorder).hero_pos()
            );
            recorder.hold(held, 1);
        }
        assert_ne!(quest(&recorder).outcome, Some(Outcome::Perished), "on {order:?}");
    }
    recorder.hold(Buttons::NONE, 60).screen("won").sound("win");
    assert_eq!(quest(&recorder).outcome, Some(Outcome::Escaped));
    print!("# Written by examples/delve_win.rs\n{}", recorder.replay());
}

fn quest(recorder: &Recorder<Delve>) -> &Quest {
    recorder.game().quest.as_ref().expect("a quest is under way")
}

/// The buttons for the next tick, or `None` when the order is done.
fn obey(order: Order, recorder: &mut Recorder<Delve>) -> Option<Buttons> {
    let quest = Some(quest(recorder).clone()).filter(|quest| quest.outcome.is_none())?;
    let body = &quest.world[quest.hero.body];
    if body.pos().z > 9.0 && quest.hero_pos().x > 260.0 {
        recorder.screen("hop");
    } else if quest.hero.swing.ticks() == 7 && quest.doors.len() == 2 {
        recorder.screen("fight");
    } else if quest.doors.len() == 1 && quest.hero_pos().y < 118.0 {
        recorder.screen("warden");
    }
    let way_to = |goal: Vec2| toward(goal - quest.hero_pos(), 1.5);
    let way_to_cell = |x, y| way_to(cell_rect(x, y).center());
    match order {
        Screen(name) => {
            recorder.screen(name);
            None
        }
        Walk(x, y) => fight(&quest, recorder).or(way_to_cell(x, y)),
        Hop(x, y)
            if body.on_floor() && quest.hero_pos().distance(cell_rect(x, y).center()) > 12.0 =>
        {
            // A step of run-up, then off.
            let way = way_to_cell(x, y)?;
            recorder.hold(way, 4);
            Some(way | Button::B)
        }
        Hop(x, y) => way_to_cell(x, y).or((!body.on_floor()).then_some(Buttons::NONE)),
        SlayTheWarden => {
            let warden = quest.monsters.iter().find(|it| it.species == Species::Warden);
            match warden
                .map(|warden| (warden, quest.world[warden.body].pos().xy() - quest.hero_pos()))
            {
                Some((warden, way)) if warden.is_winding_up() => toward(way.perp(), 4.0),
                Some((_, way)) => fight(&quest, recorder).or(toward(way, 1.0)),
                // Its key is the newest actor, once the sword has gone.
                None if quest.hero.keys == 0 => {
                    way_to(quest.world.iter().last()?.1.pos().xy()).or(Some(Buttons::NONE))
                }
                None => None,
            }
        }
    }
}

/// Turns to the nearest monster and swings, if one is in reach.
fn fight(quest: &Quest, recorder: &Recorder<Delve>) -> Option<Buttons> {
    let ways = quest.monsters.iter().map(|it| quest.world[it.body].pos().xy() - quest.hero_pos());
    let way =
        ways.filter(|way| way.length() < 17.0).min_by(|a, b| a.length().total_cmp(&b.length()))?;
    let facing = if way.x.abs() > way.y.abs() { way.with_y(0.0) } else { way.with_x(0.0) };
    if facing.dot(quest.hero.facing) <= 0.0 {
        return toward(facing, 0.0);
    }
    Some(if recorder.frame().is_multiple_of(2) { Button::A.into() } else { Buttons::NONE })
}

/// The directions that lead along `way`, unless it is within `slack` on both axes.
fn toward(way: Vec2, slack: f32) -> Option<Buttons> {
    let mut held = Buttons::NONE;
    held.set(Button::Left, way.x < -slack);
    held.set(Button::Right, way.x > slack);
    held.set(Button::Up, way.y < -slack);
    held.set(Button::Down, way.y > slack);
    (!held.is_empty()).then_some(held)
}
