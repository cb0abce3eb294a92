//! Searches a maze of 256x256 cells on every tick, in the way that the held button chooses.

use recre8::grid::*;
use recre8::*;

const SIDE: i32 = 256;
const GOAL: (i32, i32) = (0, 0);

/// A grid, and its cell that is furthest from the goal, so that a search has to cover all of it.
struct Course {
    grid: Grid,
    start: (i32, i32),
}

impl Course {
    fn new(grid: Grid) -> Self {
        let distances = grid.distances([GOAL]);
        let rooms = (0..SIDE).step_by(2).flat_map(|y| (0..SIDE).step_by(2).map(move |x| (x, y)));
        let start = rooms.max_by_key(|&cell| distances.get(cell)).expect("the maze has cells");
        Self { grid, start }
    }

    fn steps(&self) -> usize {
        self.grid.path(self.start, GOAL).expect("every room can be reached").len()
    }
}

/// Rooms at even cells, with exactly one way between any two.
fn dig(ctx: &mut Context) -> Grid {
    let mut grid = Grid::from_fn(SIDE, SIDE, |x, y| u8::from((x, y) == GOAL));
    let mut trail = vec![GOAL];
    while let Some(&(x, y)) = trail.last() {
        let first = ctx.random(0..4_usize);
        let mut ways = (0..4).map(|turn| [(2, 0), (0, 2), (-2, 0), (0, -2)][(first + turn) % 4]);
        let is_new = |&(dx, dy): &(i32, i32)| {
            (0..SIDE).contains(&(x + dx))
                && (0..SIDE).contains(&(y + dy))
                && grid.cost((x + dx, y + dy)) == WALL
        };
        let Some((dx, dy)) = ways.find(is_new) else {
            trail.pop();
            continue;
        };
        grid.set_cost((x + dx / 2, y + dy / 2), 1);
        grid.set_cost((x + dx, y + dy), 1);
        trail.push((x + dx, y + dy));
    }
    grid
}

#[derive(Default)]
struct Maze {
    maze: Grid,
    courses: Vec<Course>,
}

impl Game for Maze {
    fn boot(&mut self, ctx: &mut Context) {
        self.maze = dig(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        // One course is made on each of the first ticks, since all of them would be over the budget.
        let grid = match self.courses.len() {
            0 => self.maze.clone(),
            1 => Grid::from_fn(SIDE, SIDE, |x, y| {
                self.maze.cost((x, y)) * (1 + (x * y + x) % 9) as u8
            }),
            2 => Grid::from_fn(SIDE / 2, SIDE / 2, |_, _| 1).with_diagonals(),
            _ => return self.search(ctx),
        };
        self.courses.push(Course::new(grid));
    }

    fn draw(&self, _: &mut Graphics) {}
}

impl Maze {
    fn search(&self, ctx: &mut Context) {
        for (button, course) in [Button::A, Button::B, Button::X].into_iter().zip(&self.courses) {
            if ctx.is_down(button) {
                ctx.log(format_args!("{} steps", course.steps()));
            }
        }
        if ctx.is_down(Button::Y) {
            let Course { grid, start } = &self.courses[0];
            let steps = grid.distances([GOAL]).get(*start).expect("every room can be reached");
            ctx.log(format_args!("{steps} steps"));
        }
    }
}

game!(Maze::default());
