//! Plays Comet to the end, and prints the replay. After a change to the rules:
//!
//! `cargo run -p recre8-comet --example comet_win > carts/comet/tests/win.replay`

use comet::enemy::Kind;
use comet::flight::{Flight, SPEED};
use comet::{Comet, Scene};
use recre8::*;
use recre8_test::Recorder;

/// Ticks between decisions.
const REACTION: u32 = 6;

fn main() {
    let mut recorder = Recorder::boot(Comet::default());
    recorder.hold(Buttons::NONE, 70).screen("title").hold(Button::A, 1);
    while recorder.game().scene() == Scene::Flying {
        let flight = &recorder.game().flight;
        let mut buttons = best_move(flight) | Button::A;
        buttons.set(Button::B, flight.bullets.len() > 40);
        if let Some(name) = sight(flight) {
            recorder.screen(name);
        }
        recorder.hold(buttons, REACTION);
    }
    let (scene, flight) = (recorder.game().scene(), &recorder.game().flight);
    assert_eq!(scene, Scene::Won, "the bot lost in wave {}", flight.wave + 1);
    recorder.hold(Buttons::NONE, 150).screen("won").sound("win");
    print!("# Written by examples/comet_win.rs\n{}", recorder.replay());
}

/// The name of a golden, if this moment is worth one.
fn sight(flight: &Flight) -> Option<&'static str> {
    let count = |kind| {
        flight.enemies.iter().filter(|enemy| enemy.kind == kind && enemy.pos.y > 16.0).count()
    };
    match flight.bullets.len() {
        _ if flight.bombs < 2 => Some("bomb"),
        28.. if count(Kind::Core) > 0 => Some("core"),
        6.. if count(Kind::Gunner) > 0 && count(Kind::Moth) > 0 => Some("gunners"),
        _ if count(Kind::Rock) > 1 && count(Kind::Pebble) > 1 => Some("rocks"),
        _ => None,
    }
}

/// Tries each way of holding the d-pad.
fn best_move(flight: &Flight) -> Buttons {
    let across = [Buttons::NONE, Button::Left.into(), Button::Right.into()];
    let along = [Buttons::NONE, Button::Up.into(), Button::Down.into()];
    let moves = across.into_iter().flat_map(|x| along.map(|y| x | y));
    moves.min_by_key(|buttons| cost(flight, buttons.dpad() * SPEED) as u32).unwrap_or(Buttons::NONE)
}

/// How near a velocity takes the ship to harm, and how far from where it wants to be.
fn cost(flight: &Flight, velocity: Vec2) -> f32 {
    let ship = Vec2::from(flight.ship.pos());
    let after = |ticks: u32| {
        (ship + velocity * ticks.min(REACTION) as f32).clamp(vec2(6.0, 16.0), vec2(122.0, 120.0))
    };
    let lowest = flight
        .enemies
        .iter()
        .filter(|enemy| enemy.pos.y < 90.0)
        .max_by_key(|enemy| enemy.pos.y as i32);
    let goal = match (flight.gifts.first(), lowest) {
        (Some(gift), _) => gift.pos.max(vec2(0.0, 70.0)),
        (None, Some(enemy)) => vec2(enemy.pos.x + enemy.velocity.x * 12.0, 106.0),
        (None, None) => vec2(64.0, 106.0),
    };
    let mut cost = after(REACTION).distance(goal);
    for tick in 1..20 {
        let (at, time) = (after(tick), tick as f32);
        let shot = flight
            .bullets
            .iter()
            .any(|bullet| at.distance(bullet.pos + bullet.velocity * time) < 5.0);
        let rammed =
            flight.enemies.iter().any(|enemy| enemy.touches(at - enemy.velocity * time, 4.0));
        if shot || rammed {
            cost += 1000.0 / time;
        }
    }
    cost
}
