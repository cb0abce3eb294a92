//! Paths, distances and sight.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use recre8::grid::*;
use recre8::*;

use crate::seeded;

const WIDTH: i32 = 9;
const HEIGHT: i32 = 7;
type Cell = (i32, i32);

fn all_cells() -> impl Iterator<Item = Cell> + Clone {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

fn costs() -> impl Strategy<Value = Vec<u8>> {
    let palettes =
        vec![vec![WALL, 1, 1, 1], vec![WALL, 1, 1, 2, 3], vec![WALL, 1, 64, 200, 255, 255]];
    select(palettes).prop_flat_map(|costs| vec(select(costs), (WIDTH * HEIGHT) as usize))
}

/// What one step costs in fifths, if it is allowed.
fn step_cost(grid: &Grid, (diagonals, wraps): (bool, bool), from: Cell, to: Cell) -> Option<u32> {
    let apart = |a: i32, b: i32, size: i32| {
        if wraps { (a - b).abs().min(size - (a - b).abs()) } else { (a - b).abs() }
    };
    let is_open = |cell| grid.cost(cell) != WALL;
    let weight = match (apart(from.0, to.0, WIDTH), apart(from.1, to.1, HEIGHT)) {
        (0, 1) | (1, 0) => 5,
        (1, 1) if diagonals && is_open((from.0, to.1)) && is_open((to.0, from.1)) => 7,
        _ => return None,
    };
    (is_open(from) && is_open(to)).then(|| weight * u32::from(grid.cost(to)))
}

/// Tries every step until none helps.
fn slow_totals(grid: &Grid, rules: (bool, bool), goals: &[Cell]) -> Vec<Option<u32>> {
    let start = |cell| (goals.contains(&cell) && grid.cost(cell) != WALL).then_some(0);
    let mut totals = Vec::from_iter(all_cells().map(start));
    loop {
        let best = |from| {
            let through = |(to, total): (Cell, &Option<u32>)| {
                Some(step_cost(grid, rules, from, to)? + (*total)?)
            };
            all_cells().zip(&totals).filter_map(through).chain(start(from)).min()
        };
        let better = Vec::from_iter(all_cells().map(best));
        if better == totals {
            return totals;
        }
        totals = better;
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn paths_and_distances_are_the_cheapest_there_are(
        costs in costs(), rules: (bool, bool), goals in vec((0..WIDTH, 0..HEIGHT), 1..4),
    ) {
        let mut grid = Grid::from_fn(WIDTH, HEIGHT, |x, _| (x % 3) as u8);
        all_cells().zip(&costs).for_each(|(cell, &cost)| grid.set_cost(cell, cost));
        grid = if rules.0 { grid.with_diagonals() } else { grid };
        grid = if rules.1 { grid.wrapping() } else { grid };
        let cost_of = |from: Cell, path: &[Cell]| -> u32 {
            let steps = [from].into_iter().chain(path.iter().copied()).zip(path);
            steps.map(|(from, &to)| step_cost(&grid, rules, from, to).unwrap()).sum()
        };

        for (from, total) in all_cells().zip(slow_totals(&grid, rules, &goals[..1])) {
            let path = grid.path(from, goals[0]);
            prop_assert_eq!(path.as_ref().map(|path| cost_of(from, path)), total);
            prop_assert!(path.is_none_or(|path| *path.last().unwrap_or(&from) == goals[0]));
        }
        let distances = grid.distances(goals.iter().copied());
        for (from, total) in all_cells().zip(slow_totals(&grid, rules, &goals)) {
            prop_assert_eq!(distances.get(from), total.map(|fifths| (fifths + 2) / 5));
            let way = Vec::from_iter(std::iter::successors(distances.next(from), |&at| distances.next(at)));
            prop_assert_eq!(cost_of(from, &way), total.unwrap_or(0));
        }
    }

    #[test]
    fn of_two_open_cells_each_sees_the_other_or_neither_does(costs in costs(), radius in 0..10) {
        let grid = Grid::from_fn(WIDTH, HEIGHT, |x, y| costs[(y * WIDTH + x) as usize]);
        let open = all_cells().filter(|&cell| grid.cost(cell) != WALL);
        let sights = Vec::from_iter(open.map(|cell| (cell, Sight::new(cell, radius, |x, y| grid.cost((x, y)) == WALL))));
        for (a, from_a) in &sights {
            prop_assert!(from_a.sees(*a) && from_a.cells().all(|cell| from_a.sees(cell)));
            for (b, from_b) in &sights {
                prop_assert_eq!(from_a.sees(*b), from_b.sees(*a), "{:?} and {:?}", a, b);
            }
        }
    }
}

#[test]
fn a_pillar_casts_a_shadow_and_sight_ends_in_a_circle() {
    let sight = Sight::new((0, 0), 6, |x, y| (x, y) == (2, 0));
    let row = |y| String::from_iter((-1..8).map(|x| if sight.sees((x, y)) { '.' } else { ' ' }));
    assert_eq!([0, 1, 2].map(row), ["....     ", "......   ", "........ "]);
    assert_eq!([3, 5, 6, 7].map(row), [".......  ", "......   ", "....     ", "         "]);
}

#[test]
fn all_of_a_room_is_seen_from_anywhere_in_it_and_nothing_beyond() {
    let is_wall = |x, y| x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
    for cell in all_cells().filter(|&(x, y)| !is_wall(x, y)) {
        assert!(Sight::new(cell, 20, is_wall).cells().eq(all_cells()), "from {cell:?}");
    }
}

#[test]
fn a_direction_leads_over_the_edge_of_a_grid_that_wraps() {
    let distances = Grid::from_fn(8, 1, |_, _| 1).wrapping().distances([(6, 0)]);
    assert_eq!(
        (distances.next((0, 0)), distances.direction_at(vec2(4.0, 4.0))),
        (Some((7, 0)), -Vec2::X)
    );
    assert_eq!(distances.direction_at(vec2(50.0, 3.0)), Vec2::ZERO);
}

#[test]
fn cells_far_outside_and_empty_grids_have_no_way_and_no_sight() {
    let (far, grid) = ((i32::MIN, i32::MAX), Grid::from_fn(3, 3, |_, _| 1));
    for grid in [&grid, &Grid::default(), &Grid::default().wrapping()] {
        assert_eq!((grid.path(far, (0, 0)), grid.path((0, 0), far)), (None, None));
        assert_eq!(grid.distances([far]).get((0, 0)), None);
    }
    assert!(grid.wrapping().distances([(0, 0)]).next(far).is_some());
    assert_eq!(Distances::default().direction_at(Vec2::NAN), Vec2::ZERO);
    assert!(Sight::new(far, i32::MAX, |_, _| false).sees(far) && !Sight::default().sees((0, 0)));
}

#[test]
#[should_panic = "a grid has up to 1024 cells a side, not 2048x8"]
fn a_grid_that_is_too_big_is_refused() {
    let _ = Grid::from_fn(2048, 8, |_, _| 1);
}
