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

/// A pencil.
pub const PENCIL: Icon = Icon(
    "......##. .....#### ....#.### ...###.#. ..#####.. .#####... .#.##.... #..#..... ###......",
);
/// An eraser.
pub const ERASER: Icon = Icon(
    ".....##.. ....####. ...###### ..#.##### .#...###. #.....#.. #....#... .#..#.... ..#######",
);
/// A bucket.
pub const FILL: Icon = Icon(
    "...#..... ...##.... ..#..#... .#....#.. ########. .#####.#. ..###..## ...#...## .........",
);
/// A line.
pub const LINE: Icon = Icon(
    "........# .......#. ......#.. .....#... ....#.... ...#..... ..#...... .#....... #........",
);
/// A box.
pub const BOX: Icon = Icon(
    "......... ######### #.......# #.......# #.......# #.......# #.......# ######### .........",
);
/// A pipette.
pub const PICKER: Icon = Icon(
    "......### ....#.### .....#### ....#.#.. ...#.#.#. ..#.#.... .#.#..... .##...... #........",
);
/// A dashed box.
pub const SELECT: Icon = Icon(
    "##.###.## #.......# ......... #.......# #.......# #.......# ......... #.......# ##.###.##",
);
/// Left and right change places.
pub const FLIP_X: Icon = Icon(
    "....#.... #.......# ##..#..## #.#...### #.#.#.### #.#...### ##..#..## #.......# ....#....",
);
/// Top and bottom change places.
pub const FLIP_Y: Icon = Icon(
    ".#######. ..#...#.. ...###... ......... #.#.#.#.# ......... ...###... ..#####.. .#######.",
);
/// An arrow that goes round.
pub const TURN: Icon = Icon(
    "..####..# .#....#.# #......## #....#### #........ #........ #.......# .#.....#. ..#####..",
);
/// An arrow that turns back.
pub const UNDO: Icon = Icon(
    "..#...... .##...... #######.. .##....#. ..#.....# ........# ........# .......#. ..#####..",
);
/// An arrow that turns on.
pub const REDO: Icon = Icon(
    "......#.. ......##. ..####### .#....##. #.....#.. #........ #........ .#....... ..#####..",
);
/// Play.
pub const PLAY: Icon = Icon(
    "..#...... ..##..... ..###.... ..####... ..#####.. ..####... ..###.... ..##..... ..#......",
);
/// Pause.
pub const PAUSE: Icon = Icon(
    "......... .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .........",
);
/// Stop.
pub const STOP: Icon = Icon(
    "......... .#######. .#######. .#######. .#######. .#######. .#######. .#######. .........",
);
/// A plus.
pub const PLUS: Icon = Icon(
    "......... ....#.... ....#.... ....#.... .#######. ....#.... ....#.... ....#.... .........",
);
/// A bin.
pub const BIN: Icon = Icon(
    "...###... ######### ......... .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#######.",
);
/// A grid.
pub const GRID: Icon = Icon(
    "######### #...#...# #...#...# #...#...# ######### #...#...# #...#...# #...#...# #########",
);
/// Two sheets.
pub const COPY: Icon = Icon(
    "######... #....#... #....#... #..###### #..#....# ####....# ...#....# ...#....# ...######",
);
/// Scissors.
pub const CUT: Icon = Icon(
    ".#.....#. .#.....#. ..#...#.. ...#.#... ....#.... .###.###. #..#.#..# #..#.#..# .##...##.",
);
/// A clipboard.
pub const PASTE: Icon = Icon(
    "...###... .#######. .#.###.#. .#.....#. .#.###.#. .#.....#. .#.###.#. .#.....#. .#######.",
);
