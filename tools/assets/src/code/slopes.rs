//! Reads the collision polygons of sloping tiles as the slopes that the SDK has.

use std::collections::BTreeMap;

use recre8::collide::{Tile, overlaps_solid};
use recre8::{Flip, Rect, Vec2, vec2};

use super::docs;
use super::module::Module;
use crate::model::{Model, Shape};
use crate::pack::{Packed, Piece, pixel_before_flip};
use crate::picture::TILE;

/// Where several fit a cell equally well, the first is taken.
const KINDS: [Tile; 8] = [
    Tile::Empty,
    Tile::Solid,
    Tile::SlopeUp,
    Tile::SlopeDown,
    Tile::GentleUpLow,
    Tile::GentleUpHigh,
    Tile::GentleDownHigh,
    Tile::GentleDownLow,
];

/// A cell that is further than this many pixels from every kind has a shape that the SDK lacks.
const MOST_PIXELS_WRONG: u32 = 10;

/// A bit for each pixel of a cell, row by row.
type Mask = u64;

/// Adds `tiles::slope`, if any tile slopes.
pub fn add(root: &mut Module, model: &Model, packed: &Packed) {
    let kinds = KINDS.map(|kind| {
        (kind, mask(|at| overlaps_solid(Rect::new(at.x, at.y, 1e-3, 1e-3), &|_, _| kind)))
    });
    let (mut cells, mut origin) = (BTreeMap::<_, Vec<_>>::new(), None);
    for (number, piece) in &packed.described {
        let Some(covered) = covered(model, piece) else { continue };
        let flips = [0, 1, 2, 3, 4, 5, 6, 7].map(Flip::from_bits);
        let tiles = flips.map(|flip| nearest(flipped(covered, flip), &kinds));
        if tiles.iter().any(|tile| tile.is_slope()) {
            origin = Some(&model.tilesets[piece.tileset as usize].origin);
        }
        let names = tiles.map(|tile| format!("{tile:?}")).join(", ");
        cells.entry(names).or_default().push(number.to_string());
    }
    let Some(origin) = origin else { return };
    let arms =
        cells.iter().map(|(tiles, cells)| format!("        {} => [{tiles}],\n", cells.join(" | ")));
    let source = format!(
        "#[allow(clippy::manual_range_patterns)]
pub fn slope(cell: ::recre8::map::Cell) -> Option<::recre8::collide::Tile> {{
    use ::recre8::collide::Tile::*;
    let by_flip = match cell.number() {{
{}        _ => return None,
    }};
    Some(by_flip[usize::from(cell.flip().bits())])
}}",
        String::from_iter(arms)
    );
    let kind = "fn(map::Cell) -> Option<collide::Tile>".into();
    root.inner("tiles").add_source(origin, "slope", kind, source, docs::SLOPE);
}

/// The pixels of a cell that its tile's shapes cover, if one of those has a slanted edge.
fn covered(model: &Model, piece: &Piece) -> Option<Mask> {
    let tileset = &model.tilesets[piece.tileset as usize];
    let shapes = tileset.tiles[&piece.tile].shapes.iter();
    let shapes = Vec::from_iter(shapes.map(|shape| shape.map(|point| piece.place(tileset, point))));
    // A polygon that was drawn freehand has edges that are nearly level or upright.
    let slants = |shape: &Shape| edges(shape).any(|(a, b)| (a - b).abs().min_element() >= 2.0);
    let covers = |shape: &Shape, at: Vec2| match shape {
        Shape::Box(rect) => rect.contains(at),
        _ => edges(shape).filter(|&(a, b)| is_left_of(at, a, b)).count() % 2 == 1,
    };
    shapes.iter().any(slants).then(|| mask(|at| shapes.iter().any(|shape| covers(shape, at))))
}

fn edges(shape: &Shape) -> impl Iterator<Item = (Vec2, Vec2)> {
    let points = match shape {
        Shape::Path(points) if points.len() > 2 => &points[..],
        _ => &[],
    };
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// Whether a line from `point` to the right crosses the edge from `a` to `b`.
fn is_left_of(point: Vec2, a: Vec2, b: Vec2) -> bool {
    (a.y > point.y) != (b.y > point.y)
        && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
}

fn mask(covers: impl Fn(Vec2) -> bool) -> Mask {
    let middle = |n: usize| vec2((n % TILE) as f32, (n / TILE) as f32) + 0.5;
    (0..TILE * TILE).filter(|&n| covers(middle(n))).map(|n| 1 << n).sum()
}

fn flipped(covered: Mask, flip: Flip) -> Mask {
    (0..TILE * TILE).map(|at| (covered >> pixel_before_flip(at, flip) & 1) << at).sum()
}

/// A ceiling, or a floor that is too steep, is solid.
fn nearest(covered: Mask, kinds: &[(Tile, Mask)]) -> Tile {
    let wrong = kinds.iter().map(|&(kind, pixels)| (kind, (pixels ^ covered).count_ones()));
    let best =
        wrong.min_by_key(|&(_, wrong)| wrong).filter(|&(_, wrong)| wrong <= MOST_PIXELS_WRONG);
    best.map_or(Tile::Solid, |(kind, _)| kind)
}
