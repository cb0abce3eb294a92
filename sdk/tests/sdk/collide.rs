use std::cell::Cell;

use proptest::prelude::*;
use recre8::collide::*;
use recre8::*;

use crate::{odd, seeded};

/// `#` is solid and `-` is one-way. Everything beyond the picture is empty.
fn picture(rows: &'static [&str]) -> impl Fn(i32, i32) -> Tile {
    |x, y| match rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) {
        Some(b'#') => Tile::Solid,
        Some(b'-') => Tile::OneWay,
        _ => Tile::Empty,
    }
}

/// A 16x16 pattern that repeats, about a quarter solid.
fn scattered() -> impl Strategy<Value = Vec<bool>> {
    prop::collection::vec(prop::bool::weighted(0.25), 256)
}

fn repeating(walls: &[bool]) -> impl Fn(i32, i32) -> Tile {
    |x, y| if walls[((y & 15) * 16 + (x & 15)) as usize] { Tile::Solid } else { Tile::Empty }
}

fn open(_: i32, _: i32) -> Tile {
    Tile::Empty
}

fn cover(a: Rect, b: Rect) -> (Vec2, Vec2) {
    (a.pos().min(b.pos()), (a.pos() + a.size()).max(b.pos() + b.size()))
}

/// Checks each tile with plain comparisons, apart from the code under test.
fn is_clear((low, high): (Vec2, Vec2), tiles: &impl Tiles) -> bool {
    let cells = |low: f32, high: f32| (low / 8.0).floor() as i32..(high / 8.0).ceil() as i32;
    cells(low.y, high.y).all(|y| cells(low.x, high.x).all(|x| tiles.tile(x, y) != Tile::Solid))
}

#[test]
fn a_box_that_touches_by_rounding_is_put_on_its_whole_pixel() {
    let ground = |_: i32, y: i32| if y == 2 { Tile::Solid } else { Tile::Empty };
    for y in [8.0_f32.next_down(), 8.0_f32.next_up()] {
        assert_eq!(sweep(Rect::new(0.0, y, 8.0, 8.0), vec2(0.0, 1.0), &ground).pos.y, 8.0);
    }
}

#[test]
fn a_box_stops_flush_on_each_side_and_says_which() {
    let room = picture(&["#####", "#...#", "#...#", "#...#", "#####"]);
    let hitbox = Rect::new(16.0, 16.0, 6.0, 5.0);
    for (delta, pos, side) in [
        (vec2(-99.0, 0.0), vec2(8.0, 16.0), Side::Left),
        (vec2(99.0, 0.0), vec2(26.0, 16.0), Side::Right),
        (vec2(0.0, -99.0), vec2(16.0, 8.0), Side::Top),
        (vec2(0.0, 99.0), vec2(16.0, 27.0), Side::Bottom),
    ] {
        let moved = sweep(hitbox, delta, &room);
        assert_eq!((moved.pos, moved.sides), (pos, side.into()));
    }
}

#[test]
fn x_moves_before_y() {
    let moved = sweep(Rect::new(0.0, 0.0, 8.0, 8.0), vec2(8.0, 8.0), &picture(&["..", ".#"]));
    assert_eq!((moved.pos, moved.sides), (vec2(8.0, 0.0), Side::Bottom.into()));
}

#[test]
fn a_box_slides_along_seams_and_through_a_gap_of_its_own_size() {
    let tunnel = picture(&["######", "......", "######"]);
    let moved = sweep(Rect::new(-8.0, 8.0, 8.0, 8.0), vec2(40.0, 3.0), &tunnel);
    assert_eq!((moved.pos, moved.sides), (vec2(32.0, 8.0), Side::Bottom.into()));
}

#[test]
fn arriving_is_not_a_hit_but_the_smallest_push_after_it_is() {
    let floor = picture(&[".", ".", "#"]);
    let arrived = sweep(Rect::new(0.0, 0.0, 6.0, 6.0), vec2(0.0, 10.0), &floor);
    assert_eq!((arrived.pos.y, arrived.sides), (10.0, Sides::NONE));
    assert!(sweep(Rect::new(0.0, 10.0, 6.0, 6.0), vec2(0.0, 1e-20), &floor).sides.bottom);
}

#[test]
fn a_one_way_tile_stops_only_what_comes_down_from_above_it() {
    let ledge = picture(&["...", ".-.", "..."]);
    let go = |x, y, delta| sweep(Rect::new(x, y, 6.0, 6.0), delta, &ledge).pos;
    assert_eq!(go(9.0, 0.0, vec2(0.0, 50.0)), vec2(9.0, 2.0));
    assert_eq!(go(9.0, 2.5, vec2(0.0, 50.0)), vec2(9.0, 52.5));
    assert_eq!(go(9.0, 20.0, vec2(0.0, -20.0)), vec2(9.0, 0.0));
    assert_eq!(go(0.0, 9.0, vec2(20.0, 0.0)), vec2(20.0, 9.0));
}

#[test]
fn a_box_that_starts_in_a_wall_can_leave_but_not_go_deeper() {
    let (wall, stuck) = (picture(&[".##"]), Rect::new(6.0, 0.0, 4.0, 4.0));
    assert_eq!(sweep(stuck, vec2(-5.0, 0.0), &wall).pos.x, 1.0);
    assert_eq!(sweep(stuck, vec2(50.0, 0.0), &wall).pos.x, 12.0);
}

#[test]
fn a_point_slides_along_a_floor_but_not_along_a_seam_inside_a_wall() {
    let point = Rect::new(0.0, 8.0, 0.0, 0.0);
    assert_eq!(sweep(point, vec2(30.0, 5.0), &picture(&["....", "#####"])).pos, vec2(30.0, 8.0));
    assert_eq!(sweep(point, vec2(30.0, 0.0), &picture(&["..#", "..#"])).pos, vec2(16.0, 8.0));
}

#[test]
fn contacts_list_x_then_y_and_tiles_before_blocks() {
    let tiles = picture(&["...#", "...#", "....", ".#-."]);
    let blocks = [Rect::new(90.0, 0.0, 4.0, 4.0), Rect::new(24.0, 3.0, 4.0, 4.0)];
    let moved = sweep_among(Rect::new(0.0, 2.0, 12.0, 10.0), vec2(99.0, 99.0), &tiles, blocks);
    let contacts: Vec<_> = moved.contacts(&tiles).map(|it| (it.side, it.obstacle)).collect();
    let expected = [
        (Side::Right, Obstacle::Tile(3, 0)),
        (Side::Right, Obstacle::Tile(3, 1)),
        (Side::Right, Obstacle::Block(1)),
        (Side::Bottom, Obstacle::Tile(1, 3)),
        (Side::Bottom, Obstacle::Tile(2, 3)),
    ];
    assert_eq!(contacts, expected);
}

#[test]
fn the_nearest_block_stops_a_box_and_one_way_blocks_let_it_rise() {
    let lift = |y| Block::new(Rect::new(0.0, y, 16.0, 2.0), Tile::OneWay);
    let (lifts, hitbox) = ([lift(40.0), lift(20.5), lift(-10.0)], Rect::new(2.0, 0.0, 4.0, 4.0));
    let landed = sweep_among(hitbox, vec2(0.0, 99.0), &open, lifts);
    assert_eq!(landed.pos.y, 16.5);
    assert!(landed.contacts(&open).map(|it| it.obstacle).eq([Obstacle::Block(1)]));
    assert_eq!(sweep_among(hitbox, vec2(0.0, -99.0), &open, lifts).pos.y, -99.0);
}

#[test]
fn a_body_that_lands_is_drawn_on_the_floor() {
    let (mut body, floor) = (Body::new(0.0, 1.9), picture(&["..", "##"]));
    sweep(Rect::new(0.0, 1.9, 6.0, 6.0), vec2(0.5, 0.4), &floor).move_body(&mut body);
    assert_eq!(body.draw_pos(), (0, 2));
}

#[test]
fn an_endless_move_meets_a_distant_wall_or_ends_after_a_bounded_search() {
    let hitbox = Rect::new(0.0, 0.0, 8.0, 8.0);
    let far = |x, _| if x == 100_000 { Tile::Solid } else { Tile::Empty };
    assert_eq!(sweep(hitbox, vec2(f32::INFINITY, 0.0), &far).pos.x, 799_992.0);

    let reads = Cell::new(0);
    let counted = |_, _| {
        reads.set(reads.get() + 1);
        Tile::Empty
    };
    assert!(!sweep(hitbox, Vec2::splat(f32::MAX), &counted).sides.any());
    assert_eq!(reads.get(), 2 * MAX_TILES_SEARCHED);
}

#[test]
fn a_cast_box_finds_faces_and_corners_and_ignores_a_graze() {
    let (hitbox, target) = (Rect::new(0.0, 0.0, 4.0, 4.0), Rect::new(10.0, 10.0, 4.0, 4.0));
    let cast = |from, delta| cast_box(hitbox.at(from), delta, target).map(|it| (it.time, it.sides));
    let corner = Sides::from(Side::Right) | Side::Bottom;
    assert_eq!(cast(vec2(0.0, 0.0), vec2(12.0, 12.0)), Some((0.5, corner)));
    assert_eq!(cast(vec2(11.0, 20.0), vec2(0.0, -6.0)), Some((1.0, Side::Top.into())));
    assert_eq!(cast(vec2(13.0, 10.0), Vec2::ZERO), Some((0.0, Side::Left.into())));
    assert_eq!(cast(vec2(0.0, 6.0), vec2(30.0, 0.0)), None);
    assert_eq!(cast(vec2(0.0, 12.0), vec2(12.0, -12.0)), None);
    assert_eq!(cast(vec2(6.0, 10.0), vec2(-1.0, 0.0)), None);
}

#[test]
fn a_ray_cannot_slip_between_corners_and_can_leave_the_wall_that_it_starts_on() {
    let checks = picture(&[".#", "#."]);
    let hit = |from, delta| cast_ray(from, delta, &checks).map(|it| (it.time, it.cell));
    assert_eq!(hit(vec2(4.0, 4.0), vec2(8.0, 8.0)), Some((0.5, (1, 0))));
    assert_eq!(hit(vec2(8.0, 4.0), vec2(-20.0, 0.0)), None);
    assert_eq!(hit(vec2(16.0, 4.0), vec2(20.0, 0.0)), None);
    assert_eq!(hit(vec2(8.0, 4.0), vec2(1.0, 0.0)), Some((0.0, (1, 0))));
    assert_eq!(hit(vec2(12.0, 4.0), Vec2::ZERO), Some((0.0, (1, 0))));
}

#[test]
fn a_ray_meets_a_one_way_tile_only_from_above() {
    let ledge = picture(&[".", "-"]);
    assert!(cast_ray(vec2(4.0, 0.0), vec2(0.0, 30.0), &ledge).is_some_and(|hit| hit.pos.y == 8.0));
    assert_eq!(cast_ray(vec2(4.0, 30.0), vec2(0.0, -30.0), &ledge), None);
}

#[test]
fn touching_a_solid_is_not_overlapping_it() {
    let block = picture(&[".#"]);
    assert!(!overlaps_solid(Rect::new(2.0, 0.0, 6.0, 6.0), &block));
    assert!(overlaps_solid(Rect::new(2.001, 0.0, 6.0, 6.0), &block));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_sweep_never_ends_inside_a_solid_or_beyond_one_and_stops_flush(
        walls in scattered(),
        start in (-3000.0_f32..3000.0, -3000.0_f32..3000.0),
        size in (0.1_f32..12.0, 0.1_f32..12.0),
        moves in prop::collection::vec((-1.0_f32..1.0, -1.0_f32..1.0, 0..5_i32), 20),
    ) {
        let tiles = repeating(&walls);
        let mut hitbox = Rect::new(start.0, start.1, size.0, size.1);
        for (dx, dy, power) in moves {
            let started_clear = is_clear(cover(hitbox, hitbox), &tiles);
            let delta = vec2(dx, dy) * 6_f32.powi(power);
            let moved = sweep(hitbox, delta, &tiles);
            let (turn, end) = (hitbox.at(vec2(moved.pos.x, hitbox.y)), hitbox.at(moved.pos));
            let path_is_clear = is_clear(cover(hitbox, turn), &tiles) && is_clear(cover(turn, end), &tiles);
            prop_assert!(path_is_clear || !started_clear);

            for (axis, hit, at) in [(0, moved.sides.x(), turn), (1, moved.sides.y(), end)] {
                let mut further = at.pos();
                further[axis] += 0.001_f32.copysign(delta[axis]);
                if hit {
                    prop_assert!(!is_clear(cover(at, at.at(further)), &tiles));
                } else {
                    prop_assert_eq!(moved.pos[axis], hitbox.pos()[axis] + delta[axis]);
                }
            }
            hitbox = end;
        }
    }

    #[test]
    fn a_box_pushed_against_a_block_stays_outside_it_and_still(
        wall in -500.0_f32..500.0, size in 0.1_f32..20.0, gap in 0.1_f32..50.0, left: bool,
    ) {
        let block = Rect::new(wall, 0.0, size * 1.3, 8.0);
        let (x, push) = if left { (block.right() + gap, -99.0) } else { (wall - size - gap, 99.0) };
        let hitbox = Rect::new(x, 1.0, size, 4.0);
        let first = sweep_among(hitbox, vec2(push, 0.0), &open, [block]);
        let second = sweep_among(hitbox.at(first.pos), vec2(push, 0.0), &open, [block]);
        prop_assert!(first.sides.x() && !hitbox.at(first.pos).overlaps(block));
        prop_assert!(hitbox.at(first.pos).grow(0.001).overlaps(block));
        prop_assert_eq!(first, second);
    }

    #[test]
    fn a_ray_stops_at_the_first_solid_that_small_steps_would_find(
        walls in scattered(),
        from in (-99.0_f32..99.0, -99.0_f32..99.0),
        delta in (-60.0_f32..60.0, -60.0_f32..60.0),
    ) {
        let (tiles, from, delta) = (repeating(&walls), Vec2::from(from), Vec2::from(delta));
        let hit = cast_ray(from, delta, &tiles);
        for time in (0..200).map(|n| n as f32 / 200.0) {
            let (x, y) = cell_at(from + delta * time);
            prop_assert!(tiles(x, y) == Tile::Empty || hit.is_some_and(|hit| hit.time <= time + 1e-4));
        }
        if let Some(RayHit { cell: (x, y), pos, .. }) = hit {
            prop_assert!(tiles(x, y) == Tile::Solid && cell_rect(x, y).grow(0.001).contains(pos));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn odd_numbers_never_turn_a_finite_box_into_one_that_is_not(
        hitbox in odd::rect(), delta in odd::vector(), block in odd::rect(),
    ) {
        let tiles = picture(&["..#", "#-."]);
        let moved = sweep_among(hitbox, delta, &tiles, [block]);
        prop_assert_eq!(moved.pos.is_finite(), hitbox.pos().is_finite());
        prop_assert_eq!(moved.contacts(&tiles).count() > 0, moved.sides.any());
        prop_assert!(cast_box(hitbox, delta, block).is_none_or(|hit| hit.pos.is_finite()));
        prop_assert!(cast_ray(hitbox.pos(), delta, &tiles).is_none_or(|hit| hit.pos.is_finite()));
        prop_assert!(cells_under(hitbox).count() <= MAX_TILES_SEARCHED as usize);
    }
}

#[test]
fn a_box_a_rounding_error_above_the_floor_lands_on_the_whole_pixel() {
    let floor = |_: i32, y: i32| if y >= 9 { Tile::Solid } else { Tile::Empty };
    let almost = Rect::new(0.0, 64.0_f32.next_down(), 8.0, 8.0);
    assert_eq!(almost.bottom(), 72.0);
    assert_eq!(sweep(almost, vec2(0.0, 1.0), &floor).pos.y, 64.0);
}
