//! Small pictures for buttons. A panel keeps those that only it uses.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};

/// Nine rows of nine pixels, with a space after each row. `#` is drawn.
pub struct Icon(pub &'static str);

const SIDE: f32 = 9.0;
/// The room that one takes.
pub const SIZE: Vec2 = Vec2::splat(2.0 * SIDE);

/// Draws `icon` in the middle of `rect`, on whole pixels of the monitor.
pub fn paint(painter: &Painter, icon: &Icon, rect: Rect, color: Color32) {
    let density = painter.pixels_per_point();
    let pixel = (rect.height() / SIDE * density).floor().max(1.0) / density;
    let corner = (rect.center() - Vec2::splat(pixel * SIDE / 2.0)).round_to_pixels(density);
    let mut mesh = Mesh::default();
    for (y, row) in icon.0.split_whitespace().enumerate() {
        for (x, _) in row.match_indices('#') {
            let at = corner + vec2(x as f32, y as f32) * pixel;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(pixel)), color);
        }
    }
    painter.add(mesh);
}

pub const PENCIL: Icon = Icon(
    "......##. .....#### ....#.### ...###.#. ..#####.. .#####... .#.##.... #..#..... ###......",
);
pub const ERASER: Icon = Icon(
    ".....##.. ....####. ...###### ..#.##### .#...###. #.....#.. #....#... .#..#.... ..#######",
);
pub const FILL: Icon = Icon(
    "...#..... ...##.... ..#..#... .#....#.. ########. .#####.#. ..###..## ...#...## .........",
);

pub const BOX: Icon = Icon(
    "......... ######### #.......# #.......# #.......# #.......# #.......# ######### .........",
);
pub const PICKER: Icon = Icon(
    "......### ....#.### .....#### ....#.#.. ...#.#.#. ..#.#.... .#.#..... .##...... #........",
);
pub const SELECT: Icon = Icon(
    "##.###.## #.......# ......... #.......# #.......# #.......# ......... #.......# ##.###.##",
);
pub const FLIP_X: Icon = Icon(
    "....#.... #.......# ##..#..## #.#...### #.#.#.### #.#...### ##..#..## #.......# ....#....",
);
pub const FLIP_Y: Icon = Icon(
    ".#######. ..#...#.. ...###... ......... #.#.#.#.# ......... ...###... ..#####.. .#######.",
);
pub const TURN: Icon = Icon(
    "..####..# .#....#.# #......## #....#### #........ #........ #.......# .#.....#. ..#####..",
);
pub const UNDO: Icon = Icon(
    "..#...... .##...... #######.. .##....#. ..#.....# ........# ........# .......#. ..#####..",
);
pub const REDO: Icon = Icon(
    "......#.. ......##. ..####### .#....##. #.....#.. #........ #........ .#....... ..#####..",
);
pub const PLAY: Icon = Icon(
    "..#...... ..##..... ..###.... ..####... ..#####.. ..####... ..###.... ..##..... ..#......",
);
pub const PAUSE: Icon = Icon(
    "......... .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .........",
);
pub const STOP: Icon = Icon(
    "......... .#######. .#######. .#######. .#######. .#######. .#######. .#######. .........",
);
pub const PLUS: Icon = Icon(
    "......... ....#.... ....#.... ....#.... .#######. ....#.... ....#.... ....#.... .........",
);
pub const BIN: Icon = Icon(
    "...###... ######### ......... .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#######.",
);
pub const GRID: Icon = Icon(
    "######### #...#...# #...#...# #...#...# ######### #...#...# #...#...# #...#...# #########",
);
pub const COPY: Icon = Icon(
    "######... #....#... #....#... #..###### #..#....# ####....# ...#....# ...#....# ...######",
);
pub const CUT: Icon = Icon(
    ".#.....#. .#.....#. ..#...#.. ...#.#... ....#.... .###.###. #..#.#..# #..#.#..# .##...##.",
);
pub const PASTE: Icon = Icon(
    "...###... .#######. .#.###.#. .#.....#. .#.###.#. .#.....#. .#.###.#. .#.....#. .#######.",
);

pub const ZOOM_IN: Icon = Icon(
    ".#####... #.....#.. #..#..#.. #.###.#.. #..#..#.. #.....#.. .######.. .......#. ........#",
);
pub const ZOOM_OUT: Icon = Icon(
    ".#####... #.....#.. #.....#.. #.###.#.. #.....#.. #.....#.. .######.. .......#. ........#",
);
pub const FIT: Icon = Icon(
    "###...### #.......# #.......# ...###... ...###... ...###... #.......# #.......# ###...###",
);
pub const UP: Icon = Icon(
    "....#.... ...###... ..#####.. .#######. ...###... ...###... ...###... ...###... .........",
);
pub const DOWN: Icon = Icon(
    "......... ...###... ...###... ...###... ...###... .#######. ..#####.. ...###... ....#....",
);
pub const FROM_CURSOR: Icon = Icon(
    "##..#.... ##..##... ##..###.. ##..####. ##..##### ##..####. ##..###.. ##..##... ##..#....",
);
