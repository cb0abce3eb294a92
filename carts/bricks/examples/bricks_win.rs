//! A bot that plays to the winning screen. After a change to the rules, make the replay again:
//!
//! `cargo run -p recre8-bricks --example bricks_win > carts/bricks/tests/win.replay`

use bricks::{Brick, Bricks, FIELD, Phase, Play, Wall};
use recre8::bounce::{Ball, Particle};
use recre8::*;
use recre8_test::Recorder;

const MOST_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;

fn main() {
    let mut recorder = Recorder::boot(Bricks::default());
    recorder.hold(Buttons::NONE, 20).screen("title").hold(Button::A, 1);
    while let Some(play) = recorder.game().play.clone().filter(|play| !play.is_over()) {
        assert!(recorder.frame() < MOST_TICKS, "the bot is stuck on level {}", play.level + 1);
        if play.phase == Phase::Serving && play.phase_time.ticks() >= 40 {
            recorder.screen(&format!("level_{}", play.level + 1));
        } else if play.balls.len() > 4 && !play.capsules.is_empty() {
            recorder.screen("multi_ball");
        } else if play.fire.is_running() && play.fire.seconds_left() < 3.33 {
            recorder.screen("fire");
        }
        // Two ticks at a time keeps the replay short.
        recorder.hold(choose(&play), 2);
    }
    recorder.hold(Buttons::NONE, 70).screen("won").sound("win");
    assert_eq!(recorder.game().play.as_ref().map(|play| play.phase), Some(Phase::Won));
    print!("# Written by examples/bricks_win.rs\n{}", recorder.replay());
}

fn choose(play: &Play) -> Buttons {
    if play.phase == Phase::Serving {
        return if play.phase_time.ticks() >= 42 { Button::A.into() } else { Buttons::NONE };
    }
    let paddle = play.paddle.rect();
    let gap = goal(play).map_or(0.0, |x| x - paddle.center().x);
    let mut held = Buttons::NONE;
    held.set(Button::Left, gap < -2.5);
    held.set(Button::Right, gap > 2.5);
    held.set(Button::B, gap.abs() > 20.0);
    held
}

/// Where the paddle's middle should be: under a capsule if there is time, or else the next ball.
fn goal(play: &Play) -> Option<f32> {
    let paddle = play.paddle.rect();
    let falling = play.balls.iter().filter(|ball| ball.vel.y > 0.0 && ball.hitbox().y < paddle.y);
    let next = falling.map(|ball| landing(ball, paddle.y)).min_by(|a, b| a.0.total_cmp(&b.0));
    let capsule = play.capsules.first().filter(|it| it.rect.y > 85.0);
    match next.filter(|&(ticks, _)| ticks < 35.0 || capsule.is_none()) {
        Some((_, x)) => Some(x - offset_toward_bricks(play, x)),
        None => capsule.map(|capsule| capsule.rect.center().x),
    }
}

/// In how many ticks a ball gets down to `y`, and the x of its middle then.
fn landing(ball: &Ball, y: f32) -> (f32, f32) {
    let (hitbox, room) = (ball.hitbox(), FIELD.grow(-ball.hitbox().w / 2.0));
    let ticks = (y - hitbox.bottom()) / ball.vel.y;
    (ticks, Particle::new(hitbox.center(), ball.vel * ticks).after_full_tick(room).pos.x)
}

/// How far from the paddle's middle a ball that lands at `x` should be, to go to the lowest brick.
fn offset_toward_bricks(play: &Play, x: f32) -> f32 {
    let paddle = play.paddle.rect();
    let lowest = play.wall.bricks().filter(|&(_, brick)| brick != Brick::Steel).last();
    let way =
        lowest.map_or(Vec2::NEG_Y, |(place, _)| Wall::rect(place).center() - vec2(x, paddle.y));
    let fit = |offset: &f32| play.paddle.aim(paddle.center().x + offset).dot(way);
    (-9..=9).map(|offset| offset as f32).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(0.0)
}
