//! What an editor knows of tiles beyond their flags: classes, properties and collision shapes.

use recre8::Rect;

use super::module::{Module, slice};
use super::values::{Fields, FixedField, Writer};
use super::{docs, literals};
use crate::model::Model;
use crate::pack::Piece;
use crate::picture::TILE;

const FIXED_FIELDS: [FixedField; 2] = [
    FixedField {
        name: "class",
        kind: "&'static str",
        doc: "Its class in the editor, which may be empty.",
    },
    FixedField {
        name: "shapes",
        kind: "&'static [::recre8::map::Shape]",
        doc: "Its collision shapes that reach this cell, from the cell's corner.",
    },
];

pub fn add(root: &mut Module, model: &Model, writer: Writer) {
    let writer = Writer { depth: 1, ..writer };
    let described = &writer.packed.described;
    let tileset = |piece: &Piece| &model.tilesets[piece.tileset as usize];
    let Some(origin) = described.values().next().map(|piece| &tileset(piece).origin) else {
        return;
    };
    let properties = Vec::from_iter(
        described.values().map(|piece| &tileset(piece).tiles[&piece.tile].properties),
    );
    let fields = Fields::of(&properties, &FIXED_FIELDS);
    let (summary, source) = fields.declare(writer, "Tile", &FIXED_FIELDS);
    root.inner("tiles").add_source(origin, "Tile", summary, source, docs::TILE);

    let (mut values, mut arms) = (Vec::new(), String::new());
    for (number, piece) in described {
        let tile = &tileset(piece).tiles[&piece.tile];
        let shapes =
            tile.shapes.iter().map(|shape| shape.map(|point| piece.place(tileset(piece), point)));
        let shapes = shapes.filter(|shape| reaches_cell(shape.bounds())).map(|shape| {
            format!(
                "::recre8::map::Shape::new({}, {})",
                literals::rect(shape.bounds()),
                literals::points(&shape)
            )
        });
        let (class, own) = (literals::text(&tile.class), fields.values(writer, &tile.properties));
        let value = format!("Tile {{ class: {class}, shapes: {}{own} }}", slice(shapes));
        if values.last() != Some(&value) {
            values.push(value);
        }
        arms += &format!("        {number} => Some(&ALL[{}]),\n", values.len() - 1);
    }
    let source = format!(
        "pub fn of(cell: ::recre8::map::Cell) -> Option<&'static Tile> {{
    static ALL: &[Tile] = {};
    match cell.number() {{
{arms}        _ => None,
    }}
}}",
        slice(values)
    );
    root.inner("tiles").add_source(
        origin,
        "of",
        "fn(map::Cell) -> Option<&Tile>".into(),
        source,
        docs::TILE_OF,
    );
}

/// A point or a straight line has no area, and counts where it lies.
fn reaches_cell(Rect { x, y, w, h }: Rect) -> bool {
    let reaches =
        |start: f32, length: f32| start < TILE as f32 && (start + length > 0.0 || start == 0.0);
    reaches(x, w) && reaches(y, h)
}
