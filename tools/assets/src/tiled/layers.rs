//! Tile layers, as the layers of the map.

use recre8::host::pack;
use recre8::{Flip, MAX_MAP_LAYERS, MAX_MAP_SIZE, MapCell};
use tiled::{ChunkData, Layer, LayerTileData, LayerType, Map, ObjectLayer, TileLayer};

use super::tileset::sprite_of;
use crate::folder::identity;
use crate::import::Import;
use crate::module::identifier;

/// A layer, out of its groups.
pub struct Flat<Content> {
    pub name: String,
    /// The names of its groups, and its own.
    pub full_name: String,
    /// In the map's pixels.
    pub offset: [f32; 2],
    pub content: Content,
}

#[derive(Default)]
pub struct Found<'map> {
    pub tiles: Vec<Flat<TileLayer<'map>>>,
    pub objects: Vec<Flat<ObjectLayer<'map>>>,
}

/// What the layers turned out to use.
pub struct Drawn {
    pub tileset: usize,
    /// The cell of the file that became cell 0, 0.
    pub origin: [i32; 2],
}

/// Every layer, from the back.
pub fn flatten<'map>(import: &mut Import, map: &'map Map) -> Found<'map> {
    let mut found = Found::default();
    let top =
        Flat { name: String::new(), full_name: String::new(), offset: [0.0; 2], content: true };
    map.layers().for_each(|layer| visit(import, &mut found, layer, &top));
    found
}

/// The content of `group` is whether it is visible.
fn visit<'map>(
    import: &mut Import,
    found: &mut Found<'map>,
    layer: Layer<'map>,
    group: &Flat<bool>,
) {
    let name = layer.name.clone();
    let full_name = format!("{} {name}", group.full_name).trim().to_owned();
    let offset = [group.offset[0] + layer.offset_x, group.offset[1] + layer.offset_y];
    let is_visible = group.content && layer.visible;
    let is_plain = [layer.opacity, layer.parallax_x, layer.parallax_y] == [1.0; 3]
        && layer.tint_color.is_none();
    if is_visible && !is_plain && layer.as_object_layer().is_none() {
        import.warn(format_args!("the opacity, tint and parallax of layer {name:?} are ignored; reset them, and draw such effects in the cart"));
    }
    match layer.layer_type() {
        LayerType::Tiles(content) if is_visible => {
            found.tiles.push(Flat { name, full_name, offset, content })
        }
        LayerType::Tiles(_) => import.warn(format_args!(
            "layer {name:?} is hidden, so it is left out; show it in Tiled to have it"
        )),
        LayerType::Objects(content) => {
            found.objects.push(Flat { name, full_name, offset, content })
        }
        LayerType::Image(content) => {
            import.used.extend(
                content
                    .image
                    .as_ref()
                    .map(|image| identity(&image.source))
                    .filter(|path| path.exists()),
            );
            import.warn(format_args!(
                "layer {name:?} is an image, so it is left out; draw it in the cart as a sprite"
            ));
        }
        LayerType::Group(content) => {
            let group = Flat { name, full_name, offset, content: is_visible };
            content.layers().for_each(|layer| visit(import, found, layer, &group));
        }
    }
}

struct Cell {
    layer: usize,
    at: [i32; 2],
    tile: LayerTileData,
}

pub fn import(
    import: &mut Import,
    map: &Map,
    layers: &[Flat<TileLayer<'_>>],
) -> Result<Drawn, String> {
    if let Some(extra) = layers.get(MAX_MAP_LAYERS) {
        return Err(format!(
            "it shows {} tile layers, and the console has {MAX_MAP_LAYERS}, so there is none for {:?}; merge or hide some",
            layers.len(),
            extra.name
        ));
    }
    let mut cells = Vec::new();
    for (number, layer) in layers.iter().enumerate() {
        let [right, down] = shift(import, map, layer);
        let placed = tiles_of(&layer.content).into_iter();
        cells.extend(placed.map(|([x, y], tile)| Cell {
            layer: number,
            at: [x + right, y + down],
            tile,
        }));
        name_layer(import, layers, number)?;
    }
    let place = |cell: &Cell| {
        format!("layer {:?}, cell ({}, {})", layers[cell.layer].name, cell.at[0], cell.at[1])
    };

    let tileset = cells.iter().map(|cell| cell.tile.tileset_index()).min().unwrap_or(0);
    if let Some(stray) = cells.iter().find(|cell| cell.tile.tileset_index() != tileset) {
        let [first, second] =
            [tileset, stray.tile.tileset_index()].map(|index| &map.tilesets()[index]);
        return Err(format!(
            "{}: its tile is from a second tileset, {:?} in {}, and the console has one sheet; draw every cell from the first, {:?}",
            place(stray),
            second.name,
            second.source.display(),
            first.name
        ));
    }

    let (origin, [width, height]) = bounds(import, map, &cells)?;
    let mut made = pack::Map {
        width,
        height,
        layers: vec![vec![MapCell::default(); width * height]; layers.len()],
    };
    let mut skipped = Vec::new();
    for cell in &cells {
        let LayerTileData { flip_h, flip_v, flip_d, .. } = cell.tile;
        let sprite = sprite_of(&map.tilesets()[tileset], cell.tile.id())
            .map_err(|problem| format!("{}: {problem}", place(cell)))?;
        let flip =
            Flip::from_bits(u8::from(flip_h) | u8::from(flip_v) << 1 | u8::from(flip_d) << 2);
        let [x, y] = [0, 1].map(|axis| (cell.at[axis] - origin[axis]) as usize);
        made.layers[cell.layer][y * width + x] = MapCell { sprite, flip };
        skipped.extend((sprite.0 == 0).then_some(cell));
    }
    if let Some(first) = skipped.first() {
        import.warn(format_args!(
            "{}: the tileset's first tile is sprite 0, which the map never draws (cells with it: {}); leave that tile blank, and move its art to another",
            place(first),
            skipped.len()
        ));
    }
    import.pack.map = made;
    Ok(Drawn { tileset, origin })
}

fn name_layer(
    import: &mut Import,
    layers: &[Flat<TileLayer<'_>>],
    number: usize,
) -> Result<(), String> {
    let layer = &layers[number];
    let is_shared = layers.iter().filter(|other| other.name == layer.name).count() > 1;
    let name = if is_shared { &layer.full_name } else { &layer.name };
    match identifier(name) {
        Some(_) => import
            .module
            .add("layers", name, "u8", number.to_string())
            .map_err(|clash| format!("the layers {clash}")),
        None => Ok(()),
    }
}

/// A layer's offset, in cells.
fn shift(import: &mut Import, map: &Map, layer: &Flat<TileLayer<'_>>) -> [i32; 2] {
    let cells = [layer.offset[0] / map.tile_width as f32, layer.offset[1] / map.tile_height as f32];
    if cells.iter().any(|cells| cells.fract() != 0.0) {
        import.warn(format_args!(
            "the offset of layer {:?} is rounded to whole cells; reset it, and move the layer when the cart draws it",
            layer.name
        ));
    }
    cells.map(|cells| cells.round() as i32)
}

/// Row by row.
fn tiles_of(layer: &TileLayer<'_>) -> Vec<([i32; 2], LayerTileData)> {
    let (corners, [width, height]) = match layer {
        TileLayer::Finite(finite) => (vec![(0, 0)], [finite.width(), finite.height()]),
        TileLayer::Infinite(infinite) => {
            (infinite.chunks().map(|(at, _)| at).collect(), [ChunkData::WIDTH, ChunkData::HEIGHT])
        }
    };
    let [width, height] = [width as i32, height as i32];
    let mut tiles: Vec<_> = corners
        .into_iter()
        .flat_map(|(x, y)| {
            (0..width * height).map(move |n| [x * width + n % width, y * height + n / width])
        })
        .filter_map(|[x, y]| Some(([x, y], *layer.get_tile(x, y)?)))
        .collect();
    tiles.sort_by_key(|&([x, y], _)| (y, x));
    tiles
}

/// The first cell and the size. Cells keep the coordinates that Tiled shows wherever they can.
fn bounds(
    import: &mut Import,
    map: &Map,
    cells: &[Cell],
) -> Result<([i32; 2], [usize; 2]), String> {
    const LIMIT: i32 = MAX_MAP_SIZE as i32;
    let stated = if map.infinite() {
        [1, 1]
    } else {
        [map.width, map.height].map(|side| side.max(1) as i32)
    };
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let along = || cells.iter().map(|cell| cell.at[axis]);
        let (start, end) = (along().min().unwrap_or(0), along().max().unwrap_or(0) + 1);
        let origin = if start >= 0 && end <= LIMIT { 0 } else { start };
        (origin, (end - origin).max(stated[axis]))
    });
    if width.max(height) > LIMIT {
        return Err(format!(
            "it spans {width}x{height} cells, and a map has at most {LIMIT} each way; erase the outlying tiles, or use Map > Resize Map"
        ));
    }
    if [left, top] != [0, 0] {
        import.warn(format_args!(
            "Tiled's cell ({left}, {top}) became cell (0, 0), and the objects moved with it; to keep Tiled's coordinates, draw only from 0 to {}",
            LIMIT - 1
        ));
    }
    Ok(([left, top], [width as usize, height as usize]))
}
