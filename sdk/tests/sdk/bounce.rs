use proptest::prelude::*;
use recre8::bounce::*;
use recre8::collide::{Side, Sides};
use recre8::*;

use crate::{odd, seeded};

const THROWN: Particle = Particle::new(vec2(10.0, 20.0), vec2(30.0, -40.0));
const SMALL_ROOM: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

fn room(width: f32) -> Rect {
    Rect::new(0.0, 0.0, width, 150.0)
}

/// Flies for one tick among numbered obstacles.
fn fly(ball: &mut Ball, room: Rect, obstacles: &[Rect]) -> Vec<BallHit<usize>> {
    let mut flight = Flight::inside(room);
    std::iter::from_fn(|| flight.next_hit(ball, obstacles.iter().copied().enumerate())).collect()
}

#[test]
fn a_particle_that_meets_the_top_stays_there_heading_down() {
    assert_eq!(THROWN.after_tick(room(100.0)), Particle::new(vec2(25.0, 0.0), vec2(30.0, 40.0)));
}

#[test]
fn a_particle_that_meets_the_side_first_stays_there_heading_back() {
    let Particle { pos, vel } = THROWN.after_tick(room(20.0));
    assert_eq!((pos.x, vel), (20.0, vec2(-30.0, -40.0)));
    assert!((pos.y - (20.0 - 40.0 / 3.0)).abs() < 1e-5);
}

#[test]
fn a_corner_reverses_both_components() {
    assert_eq!(THROWN.after_tick(room(25.0)), Particle::new(vec2(25.0, 0.0), vec2(-30.0, 40.0)));
}

#[test]
fn arriving_as_the_tick_ends_counts() {
    let particle = Particle::new(vec2(5.0, 5.0), vec2(5.0, 1.0));
    let bounced = Particle::new(vec2(10.0, 6.0), vec2(-5.0, 1.0));
    assert_eq!(particle.after_tick(SMALL_ROOM), bounced);
    assert_eq!(particle.after_full_tick(SMALL_ROOM), bounced);
}

#[test]
fn a_particle_at_rest_stays_even_on_a_wall() {
    let resting = Particle::new(vec2(10.0, 3.0), Vec2::ZERO);
    assert_eq!(resting.after_tick(SMALL_ROOM), resting);
    assert_eq!(resting.hits(SMALL_ROOM).count(), 0);
}

#[test]
fn on_a_wall_is_inside_unless_heading_out() {
    let inside = |x, vx| Particle::new(vec2(x, 5.0), vec2(vx, 1.0)).is_inside(SMALL_ROOM);
    assert!(inside(5.0, 9.0) && inside(0.0, 1.0) && inside(0.0, 0.0) && inside(10.0, -1.0));
    assert!(
        !inside(0.0, -1.0) && !inside(10.0, 1.0) && !inside(11.0, -1.0) && !inside(f32::NAN, 0.0)
    );
}

#[test]
fn a_particle_outside_starts_from_the_nearest_point_heading_in() {
    let stray = Particle::new(vec2(-50.0, 70.0), vec2(-2.0, -3.0));
    assert_eq!(stray.after_tick(SMALL_ROOM), Particle::new(vec2(2.0, 7.0), vec2(2.0, -3.0)));
}

#[test]
fn hits_tell_each_side_and_its_time() {
    let fast = Particle::new(vec2(5.0, 5.0), vec2(20.0, -10.0));
    let hits: Vec<_> = fast.hits(SMALL_ROOM).map(|hit| (hit.time, hit.sides)).collect();
    assert_eq!(
        hits,
        [(0.25, Side::Right.into()), (0.5, Side::Top.into()), (0.75, Side::Left.into())]
    );
    assert_eq!(fast.after_full_tick(SMALL_ROOM), Particle::new(vec2(5.0, 5.0), vec2(20.0, 10.0)));
}

#[test]
fn a_ball_on_the_seam_between_bricks_bounces_as_off_one_wall() {
    let bricks = [Rect::new(20.0, 16.0, 8.0, 8.0), Rect::new(20.0, 8.0, 8.0, 8.0)];
    let mut ball = Ball::new(Rect::new(14.0, 10.0, 4.0, 4.0), vec2(4.0, 4.0));
    let hits = fly(&mut ball, Rect::SCREEN, &bricks);
    assert_eq!((hits.len(), hits[0].obstacle, hits[0].time), (1, Some(1), 0.5));
    assert_eq!((ball.hitbox().pos(), ball.vel), (vec2(14.0, 14.0), vec2(-4.0, 4.0)));
}

#[test]
fn a_ball_bounces_off_the_room_by_its_edge_and_spends_the_rest_of_the_tick() {
    let mut ball = Ball::new(Rect::new(4.0, 0.0, 4.0, 4.0), vec2(5.0, 0.0));
    let hits = fly(&mut ball, SMALL_ROOM, &[]);
    assert_eq!((hits[0].obstacle, hits[0].sides), (None, Sides::from(Side::Right)));
    assert!((ball.hitbox().x - 3.0).abs() < 1e-5);
}

#[test]
fn a_paddle_that_moves_onto_a_ball_turns_it_once() {
    let paddle = [Rect::new(0.0, 50.0, 30.0, 6.0)];
    let mut ball = Ball::new(Rect::new(10.0, 48.0, 4.0, 4.0), vec2(0.0, 0.5));
    let hits: usize = (0..10).map(|_| fly(&mut ball, Rect::SCREEN, &paddle).len()).sum();
    assert_eq!((hits, ball.hitbox().y), (1, 43.0));
}

#[test]
fn a_ball_wedged_between_two_boxes_ends_its_tick() {
    let jaws = [Rect::new(0.0, 0.0, 10.0, 9.0), Rect::new(14.0, 0.0, 10.0, 9.0)];
    let mut ball = Ball::new(Rect::new(10.0, 2.0, 4.0, 4.0), vec2(1.0, 0.0));
    assert_eq!(fly(&mut ball, Rect::SCREEN, &jaws).len(), MAX_BOUNCES as usize);
}

fn any_room() -> impl Strategy<Value = Rect> {
    (-99.0_f32..99.0, -99.0_f32..99.0, 0.1_f32..200.0, 0.1_f32..200.0)
        .prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

fn any_vector(size: f32) -> impl Strategy<Value = Vec2> {
    (-size..size, -size..size).prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_particle_never_leaves_its_box_or_changes_speed(
        room in any_room(), pos in any_vector(200.0), vel in any_vector(1.0), power in 0..6_i32,
    ) {
        let vel = vel * 10_f32.powi(power);
        let (mut stopping, mut spending) = (Particle::new(pos, vel), Particle::new(pos, vel));
        for _ in 0..300 {
            let hit = stopping.hits(room).next();
            (stopping, spending) = (stopping.after_tick(room), spending.after_full_tick(room));
            for particle in [stopping, spending] {
                prop_assert!(particle.is_inside(room));
                prop_assert_eq!(particle.vel.abs(), vel.abs());
            }
            let Vec2 { x, y } = stopping.pos;
            let on_wall = [room.x, room.right()].contains(&x) || [room.y, room.bottom()].contains(&y);
            prop_assert!(hit.is_none_or(|hit| on_wall && hit.pos == stopping.pos));
        }
    }

    #[test]
    fn a_full_tick_ends_where_the_last_hit_leads(pos in any_vector(4.9), vel in any_vector(99.0)) {
        let start = Particle::new(pos + 5.0, vel);
        let last = start.hits(SMALL_ROOM).fold((0.0, start), |(_, particle), hit| {
            (hit.time, Particle::new(hit.pos, hit.sides.reflect(particle.vel)))
        });
        let end = start.after_full_tick(SMALL_ROOM);
        prop_assert!(end.pos.abs_diff_eq(last.1.pos + last.1.vel * (1.0 - last.0), 1e-3));
        prop_assert_eq!(end.vel, last.1.vel);
    }

    #[test]
    fn a_ball_never_gets_out_of_a_pen_of_thin_boxes(vel in any_vector(90.0), size in 0.5_f32..6.0) {
        let pen = [
            Rect::new(10.1, 10.1, 40.0, 0.3),
            Rect::new(10.1, 10.1, 0.3, 40.0),
            Rect::new(49.8, 10.1, 0.3, 40.0),
            Rect::new(10.1, 49.8, 40.0, 0.3),
            Rect::new(30.3, 30.7, 5.1, 19.2),
        ];
        let mut ball = Ball::new(Rect::new(15.0, 15.0, size, size), vel);
        for _ in 0..200 {
            fly(&mut ball, Rect::SCREEN, &pen);
            prop_assert!(Rect::new(10.0, 10.0, 40.0, 40.0).contains(ball.hitbox().center()));
            prop_assert!(!pen.iter().any(|wall| wall.overlaps(ball.hitbox().grow(-0.001))));
            prop_assert_eq!(ball.vel.abs(), vel.abs());
        }
    }

    #[test]
    fn odd_numbers_never_change_a_speed(
        room in odd::rect(), hitbox in odd::rect(), vel in odd::vector(), brick in odd::rect(),
    ) {
        let (particle, mut ball) = (Particle::new(hitbox.pos(), vel), Ball::new(hitbox, vel));
        fly(&mut ball, room, &[brick]);
        prop_assert!(particle.hits(room).count() <= MAX_BOUNCES as usize);
        for after in [particle.after_tick(room).vel, particle.after_full_tick(room).vel, ball.vel] {
            prop_assert_eq!(after.abs().to_array().map(f32::to_bits), vel.abs().to_array().map(f32::to_bits));
        }
    }
}
