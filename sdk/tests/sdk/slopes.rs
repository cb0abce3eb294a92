//! Boxes, rays and balls on slopes.

use proptest::prelude::*;
use recre8::bounce::*;
use recre8::collide::*;
use recre8::*;

use crate::{odd, seeded};

pub const SLOPES: [Tile; 6] = [
    Tile::SlopeUp,
    Tile::SlopeDown,
    Tile::GentleUpLow,
    Tile::GentleUpHigh,
    Tile::GentleDownHigh,
    Tile::GentleDownLow,
];

/// `/` and `\` are slopes, `ab` rises gently and `cd` falls, `H` is a ladder and `~` is water.
pub fn picture(rows: &'static [&str]) -> impl Fn(i32, i32) -> Tile {
    |x, y| match rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) {
        Some(b'#') => Tile::Solid,
        Some(b'-') => Tile::OneWay,
        Some(b'H') => Tile::Ladder,
        Some(b'~') => Tile::Water,
        Some(letter) => {
            br"/\abcd".iter().position(|it| it == letter).map_or(Tile::Empty, |n| SLOPES[n])
        }
        None => Tile::Empty,
    }
}

/// How high a tile is at its left and right edges.
fn heights(tile: Tile) -> Option<(f64, f64)> {
    let all = [(0.0, 8.0), (8.0, 0.0), (0.0, 4.0), (4.0, 8.0), (8.0, 4.0), (4.0, 0.0)];
    let slope = SLOPES.iter().position(|&it| it == tile).map(|n| all[n]);
    slope.or((tile == Tile::Solid).then_some((8.0, 8.0)))
}

/// How far a box reaches under the top of any tile that it is in, worked out apart from the code under test.
pub fn depth_inside(hitbox: Rect, tiles: &impl Tiles) -> f64 {
    let [left, top, right, bottom] =
        [hitbox.x, hitbox.y, hitbox.right(), hitbox.bottom()].map(f64::from);
    let cells = |low: f64, high: f64| (low / 8.0).floor() as i32..(high / 8.0).ceil() as i32;
    let mut deepest = f64::NEG_INFINITY;
    for (x, y) in cells(top, bottom).flat_map(|y| cells(left, right).map(move |x| (x, y))) {
        let Some((a, b)) = heights(tiles.tile(x, y)) else { continue };
        for edge in [left, right] {
            let height = a + (b - a) * (edge / 8.0 - f64::from(x)).clamp(0.0, 1.0);
            deepest = deepest.max(bottom - (f64::from(y + 1) * 8.0 - height));
        }
    }
    deepest
}

pub fn is_clear(hitbox: Rect, tiles: &impl Tiles) -> bool {
    depth_inside(hitbox, tiles) < 1e-4 && !overlaps_solid(hitbox, tiles)
}

/// A sealed room of 12x12 cells, with every kind of tile strewn about but for a clear corner.
pub fn jumble(cells: &[u8]) -> impl Fn(i32, i32) -> Tile {
    move |x, y| match (x, y) {
        (0..2, 0..2) => Tile::Empty,
        (0..12, 0..12) => match usize::from(cells[(y * 12 + x) as usize]) {
            n @ 0..6 => SLOPES[n],
            6 => Tile::Solid,
            7 => Tile::OneWay,
            8 => Tile::Ladder,
            9 => Tile::Water,
            _ => Tile::Empty,
        },
        _ => Tile::Solid,
    }
}

pub fn cells() -> impl Strategy<Value = Vec<u8>> {
    (14..60_u8).prop_flat_map(|kinds| prop::collection::vec(0..kinds, 144))
}

/// Unbroken ground from column 0 on, with a flat or a slope for each step. Gives each column's top tile and its row.
pub fn hills(steps: &[u8]) -> Vec<(Tile, i32)> {
    let (mut columns, mut row) = (vec![(Tile::Solid, 0); 3], 0);
    for step in steps {
        let (tiles, rise): (&[Tile], _) = match step % 5 {
            0 => (&SLOPES[0..1], 1),
            1 => (&SLOPES[1..2], -1),
            2 => (&SLOPES[2..4], 1),
            3 => (&SLOPES[4..6], -1),
            _ => (&[Tile::Solid], 0),
        };
        columns.extend(tiles.iter().map(|&tile| (tile, row - rise.max(0))));
        row -= rise;
    }
    columns.push((Tile::Solid, row));
    columns
}

pub fn ground(columns: &[(Tile, i32)]) -> impl Fn(i32, i32) -> Tile {
    |x, y| match columns[x.clamp(0, columns.len() as i32 - 1) as usize] {
        (tile, row) if y == row => tile,
        (_, row) if y > row => Tile::Solid,
        _ => Tile::Empty,
    }
}

pub fn size() -> impl Strategy<Value = Vec2> {
    let any = (0.5_f32..15.0, 0.5_f32..15.0).prop_map(Vec2::from);
    prop_oneof![Just(vec2(6.0, 8.0)), Just(vec2(10.0, 14.0)), Just(vec2(8.0, 8.0)), any]
}

fn moves() -> impl Strategy<Value = Vec<Vec2>> {
    let part = || prop_oneof![-3.0_f32..3.0, -60.0_f32..60.0, (-8..9_i8).prop_map(f32::from)];
    prop::collection::vec((part(), part()).prop_map(Vec2::from), 60)
}

struct Plain<T>(T);

impl<T: Tiles> Tiles for Plain<T> {
    fn tile(&self, x: i32, y: i32) -> Tile {
        self.0.tile(x, y)
    }

    fn may_have_slopes(&self) -> bool {
        false
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_move_ends_inside_a_slope_or_a_block(cells in cells(), size in size(), moves in moves()) {
        let (tiles, block) = (jumble(&cells), Rect::new(41.5, 37.25, 13.0, 9.0));
        let mut boxes = [Rect::new(0.5, 0.5, size.x, size.y); 2];
        for delta in moves {
            boxes[0] = boxes[0].at(sweep_among(boxes[0], delta, &tiles, [block]).pos);
            boxes[1] = boxes[1].at(walk(boxes[1], delta, &tiles).pos);
            prop_assert!(boxes.iter().all(|&it| is_clear(it, &tiles)), "{boxes:?} after {delta}");
            prop_assert!(!boxes[0].overlaps(block));
        }
    }

    #[test]
    fn a_long_move_passes_through_nothing_that_stops_many_short_ones(
        cells in cells(), size in size(), moves in moves(),
    ) {
        // Whole sixteenths add up exactly, so the two can be compared.
        let (tiles, size) = (jumble(&cells), (size * 16.0).round() / 16.0);
        let mut hitbox = Rect::new(0.5, 0.5, size.x, size.y);
        for (index, delta) in moves.into_iter().enumerate() {
            let mut step = Vec2::ZERO;
            step[index % 2] = 0.25_f32.copysign(delta.x);
            let steps = (delta.x.abs() * 4.0).ceil();
            let crept = (0..steps as u32).fold(hitbox, |at, _| at.at(sweep(at, step, &tiles).pos));
            hitbox = hitbox.at(sweep(hitbox, step * steps, &tiles).pos);
            prop_assert!(hitbox.pos().distance(crept.pos()) < 0.1, "{hitbox:?} {crept:?} by {step} x {steps}");
            hitbox = hitbox.at((hitbox.pos() * 256.0).round() / 256.0);
        }
    }

    #[test]
    fn a_walker_keeps_to_any_hills_at_any_speed(
        steps in prop::collection::vec(any::<u8>(), 40), size in size(),
        speed in prop_oneof![0.2_f32..3.0, 3.0_f32..40.0], shift in 0..2_i32,
    ) {
        let columns = hills(&steps);
        let (near, far) = (ground(&columns), shift * 900);
        let tiles = |x: i32, y: i32| near(x - far, y - far);
        let start = Rect::new(far as f32 * 8.0, far as f32 * 8.0 - 20.0, size.x, size.y);
        let mut hitbox = start.at(sweep(start, vec2(0.0, 99.0), &tiles).pos);
        for dx in [speed, -speed] {
            for _ in 0..(columns.len() as f32 * 8.0 / speed) as u32 {
                let moved = walk(hitbox, vec2(dx, 0.25), &tiles);
                prop_assert!(moved.sides == Side::Bottom.into(), "{moved:?} from {hitbox:?}");
                prop_assert!((moved.pos.x - hitbox.x - dx).abs() < 0.01);
                hitbox = hitbox.at(moved.pos);
                prop_assert!(!overlaps_solid(hitbox, &tiles) && depth_inside(hitbox, &tiles) < 0.002);
                prop_assert!(depth_inside(hitbox.offset(vec2(0.0, 0.02)), &tiles) > 0.0);
            }
        }
    }

    #[test]
    fn without_slopes_a_walk_is_a_plain_sweep_to_the_bit(cells in cells(), size in size(), moves in moves()) {
        let all = jumble(&cells);
        let tiles = |x, y| Some(all(x, y)).filter(|tile| !tile.is_slope()).unwrap_or_default();
        let mut hitbox = Rect::new(0.5, 0.5, size.x, size.y);
        for delta in moves {
            let plain = sweep(hitbox, delta, &Plain(&tiles));
            prop_assert_eq!((walk(hitbox, delta, &tiles), sweep(hitbox, delta, &tiles)), (plain, plain));
            hitbox = hitbox.at(plain.pos);
        }
    }

    #[test]
    fn a_ray_is_clear_up_to_the_tile_that_it_hits(cells in cells(), moves in moves()) {
        let (tiles, mut from) = (jumble(&cells), vec2(8.3, 7.9));
        // A point that only grazes a tile has a neighbour that is outside it.
        let is_inside = |at: Vec2| [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().all(|way| {
            depth_inside(Rect::around(at + way * 0.002, Vec2::splat(1e-4)), &tiles) > 0.0
        });
        for delta in moves.into_iter().filter(|delta| delta.length() > 0.1) {
            let hit = cast_ray(from, delta, &tiles);
            let clear = delta * hit.map_or(1.0, |hit| hit.time);
            prop_assert!(!(0..=100).any(|n| is_inside(from + clear * n as f32 / 100.0)), "{from} {delta}");
            if let Some(hit) = hit.filter(|hit| tiles.tile(hit.cell.0, hit.cell.1).is_slope()) {
                prop_assert!(depth_inside(Rect::around(hit.pos, Vec2::splat(0.002)), &tiles) > 0.0);
                prop_assert!(hit.normal.dot(delta) < 0.0);
                prop_assert!(hit.pos.distance(from + clear) < 0.01);
            }
            from += clear.clamp_length_max((clear.length() - 0.5).max(0.0));
        }
    }

    #[test]
    fn a_ball_flies_clear_of_slopes_and_keeps_its_speed(cells in cells(), size in size(), moves in moves()) {
        let tiles = jumble(&cells);
        let mut ball = Ball::new(Rect::new(1.0, 1.0, size.x / 2.0, size.y / 2.0), moves[0]);
        for _ in 0..60 {
            let mut flight = Flight::inside(Rect::new(-99.0, -99.0, 999.0, 999.0));
            loop {
                let from = ball.hitbox();
                let hit = flight.next_hit_on::<()>(&mut ball, &tiles, []);
                let along = |n: u8| from.at(from.pos().lerp(ball.hitbox().pos(), f32::from(n) / 16.0));
                prop_assert!((0..16).all(|n| depth_inside(along(n).grow(-0.01), &tiles) < 0.0), "{from:?} {ball:?}");
                prop_assert!(is_clear(ball.hitbox(), &tiles), "{from:?} {ball:?}");
                let Some(hit) = hit else { break };
                prop_assert!(hit.normal.dot(ball.vel) > 0.0 && hit.cell.is_some());
            }
        }
        prop_assert!((ball.vel.length() - moves[0].length()).abs() <= moves[0].length() * 1e-4);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_number_panics_or_hangs_on_slopes(hitbox in odd::rect(), delta in odd::vector()) {
        let tiles = |x: i32, y: i32| if x.wrapping_add(y) == 0 { Tile::SlopeUp } else { Tile::Empty };
        let _ = (walk(hitbox, delta, &tiles), slope_offset(hitbox, &tiles), cast_ray(hitbox.pos(), delta, &tiles));
        let mut ball = Ball::new(hitbox, delta);
        Flight::inside(Rect::SCREEN).next_hit_on::<()>(&mut ball, &tiles, []);
    }
}

#[test]
fn a_slope_is_a_wall_from_behind_and_a_ceiling_from_below() {
    let tiles = picture(&["...", "./.", "..."]);
    let from = |x, y, delta| sweep(Rect::new(x, y, 4.0, 4.0), delta, &tiles);
    assert_eq!(from(20.0, 10.0, vec2(-9.0, 0.0)).pos, vec2(16.0, 10.0));
    assert_eq!(from(10.0, 20.0, vec2(0.0, -9.0)).pos, vec2(10.0, 16.0));
    assert_eq!(from(0.0, 14.0, vec2(9.0, 0.0)).pos, vec2(4.0, 14.0));
    let landed = from(7.0, 0.0, vec2(0.0, 99.0));
    assert_eq!((landed.pos, landed.gradient()), (vec2(7.0, 9.0), -1.0));
    let met = Vec::from_iter(landed.contacts(&tiles).map(|it| (it.side, it.obstacle)));
    assert_eq!(met, [(Side::Bottom, Obstacle::Tile(1, 1))]);
}

#[test]
fn a_low_ceiling_stops_a_climb_where_the_head_touches() {
    let tiles = picture(&["###", "...", "./#", "###"]);
    let moved = sweep(Rect::new(0.0, 14.0, 6.0, 10.0), vec2(30.0, 0.0), &tiles);
    assert_eq!((moved.pos, moved.sides), (vec2(8.0, 8.0), Sides::from(Side::Right) | Side::Bottom));
}

#[test]
fn a_box_that_is_put_inside_a_slope_comes_out_on_top() {
    let moved = sweep(Rect::new(1.0, 0.0, 6.0, 8.0), vec2(0.0, 0.1), &picture(&["/", "#"]));
    assert_eq!((moved.pos, moved.sides.bottom), (vec2(1.0, -7.0), true));
}

#[test]
fn a_walker_falls_off_a_ledge_beside_a_slope() {
    let tiles = picture(&[r"#.\.", "####"]);
    let moved = walk(Rect::new(6.0, -4.0, 4.0, 4.0), vec2(5.0, 0.25), &tiles);
    assert_eq!((moved.pos, moved.sides), (vec2(11.0, -3.75), Sides::NONE));
}

#[test]
fn a_ball_that_meets_a_seam_between_slopes_bounces_off_the_slope() {
    let tiles = picture(&["../", "./#", "/##"]);
    let mut ball = Ball::new(Rect::new(0.0, 6.0, 2.0, 2.0), vec2(20.0, 0.0));
    let hit = Flight::inside(Rect::SCREEN).next_hit_on::<()>(&mut ball, &tiles, []);
    assert_eq!((hit.unwrap().time, ball.vel), (0.7, vec2(0.0, -20.0)));
}

#[test]
fn a_fast_walk_asks_for_no_tile_beyond_the_wall_that_stops_it() {
    const ROOM: [&[u8]; 3] = [b"#..#", b"#..#", b"####"];
    let tiles = |x: i32, y: i32| {
        if ROOM[y as usize][x as usize] == b'#' { Tile::Solid } else { Tile::Empty }
    };
    for (dx, stop) in [(30.0, 18.0), (-30.0, 8.0)] {
        let moved = walk(Rect::new(12.0, 10.0, 6.0, 6.0), vec2(dx, 1.0), &tiles);
        assert_eq!(moved.pos, vec2(stop, 10.0));
    }
}
