//! A map layer from a CSV file of sprite numbers.

use csv::{ReaderBuilder, StringRecord, Trim};
use recre8::host::pack::Map;
use recre8::{Flip, MAX_MAP_LAYERS, MAX_MAP_SIZE, MapCell, SpriteId};

use crate::import::{Import, Part, Source};

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let mut records = records(&source.text()?)?;
    drop_trailing_separators(&mut records);
    let width = records.iter().map(|(_, record)| record.len()).max().unwrap_or(0);
    if let Some((line, _)) = records.iter().find(|(_, record)| record.len() > MAX_MAP_SIZE) {
        return Err(too_large(*line));
    }
    let rows = records.iter().map(row).collect::<Result<Vec<_>, _>>()?;
    if let Some((line, short)) = records.iter().find(|(_, record)| record.len() < width) {
        import.warn(format_args!(
            "line {line} has {} cells, and the longest has {width}; the rest of such a row is empty. Check that no cell was left out",
            short.len()
        ));
    }

    let earlier = import.gives(Part::Map);
    let map = &mut import.pack.map;
    if rows.is_empty() {
        import.warn(
            "it has no cells, so it gives no layer; write a row of sprite numbers on each line",
        );
        return Ok(());
    }
    let layer = map.layers.len();
    if layer == MAX_MAP_LAYERS {
        return Err(format!(
            "each CSV file is a layer, and the map has {MAX_MAP_LAYERS} already; put levels side by side in one file"
        ));
    }
    let (size, before) = ((width, rows.len()), (map.width, map.height));
    add_layer(map, &rows, width);
    if let Some(other) = earlier.filter(|_| layer > 0 && size != before) {
        import.warn(format_args!(
            "it is {}x{}, and lies as a layer over {}, which is {}x{}; make them one size or, if they are levels, put them side by side in one file",
            size.0, size.1, other.display(), before.0, before.1
        ));
    }
    import.module.add("layers", &source.stem(), "u8", layer.to_string())
}

/// Grows the map to hold both the new layer and the old ones.
fn add_layer(map: &mut Map, rows: &[Vec<MapCell>], width: usize) {
    let (old_width, old_height) =
        if map.layers.is_empty() { (1, 1) } else { (map.width, map.height) };
    (map.width, map.height) = (old_width.max(width), old_height.max(rows.len()));
    let old = map.layers.iter().map(|cells| cells.chunks(old_width).collect::<Vec<_>>());
    let layers = old.chain([rows.iter().map(Vec::as_slice).collect()]).map(|rows| {
        let cell = |at: usize| rows.get(at / map.width)?.get(at % map.width).copied();
        (0..map.width * map.height).map(|at| cell(at).unwrap_or_default()).collect()
    });
    map.layers = layers.collect();
}

/// Each row with its line number. A blank line is no row, but a line of separators is one.
fn records(text: &str) -> Result<Vec<(usize, StringRecord)>, String> {
    let is_row = |line: &str| {
        let is_blank = line.chars().all(|c| c.is_whitespace() && c != '\t');
        // Excel reads and writes `sep=;` above the rows.
        !is_blank
            && !line.trim_start().starts_with("# ")
            && !line.trim_start_matches('"').starts_with("sep=")
    };
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| is_row(line));
    // A comma in a file of semicolons is a decimal one, and a tab among commas is for alignment.
    let separator =
        [';', ',', '\t'].into_iter().find(|&c| lines().any(|(_, line)| line.contains(c)));
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).trim(Trim::All).delimiter(separator.unwrap_or(',') as u8);
    let mut records = Vec::new();
    for (number, line) in lines() {
        if records.len() == MAX_MAP_SIZE {
            return Err(too_large(number));
        }
        let record = reader.from_reader(line.as_bytes()).into_records().next().transpose();
        let record = record.map_err(|error| format!("line {number}: {error}"))?;
        records.push((number, record.unwrap_or_default()));
    }
    Ok(records)
}

fn too_large(line: usize) -> String {
    format!(
        "line {line}: a map has at most {MAX_MAP_SIZE} rows and {MAX_MAP_SIZE} columns; crop it"
    )
}

/// Separators with nothing in them add no rows below the map, nor a column after each row's last cell.
fn drop_trailing_separators(records: &mut Vec<(usize, StringRecord)>) {
    while records.pop_if(|(_, record)| record.iter().all(str::is_empty)).is_some() {}
    let width = records.iter().map(|(_, record)| record.len()).max().unwrap_or(0);
    if width > 1
        && records.iter().all(|(_, record)| record.get(width - 1).is_none_or(str::is_empty))
    {
        records.iter_mut().for_each(|(_, record)| record.truncate(width - 1));
    }
}

fn row((line, record): &(usize, StringRecord)) -> Result<Vec<MapCell>, String> {
    let cells = (1..).zip(record).map(|(column, value)| {
        cell(value).ok_or_else(|| {
            let shown: String = value.chars().take(40).collect();
            format!(
                "line {line}, column {column}: {shown:?} is not a sprite; write 0 to 255 or nothing, with no headings, and put a comma, a semicolon or a tab between cells"
            )
        })
    });
    cells.collect()
}

fn cell(value: &str) -> Option<MapCell> {
    let value = value.trim_matches('"').replace('\u{2212}', "-").replace(',', ".");
    // A spreadsheet or a data frame may write 3 as 3.0, 3,0 or 3e+00.
    let number: f64 = if value.is_empty() { 0.0 } else { value.parse().ok()? };
    if number == -1.0 {
        return Some(MapCell::default());
    }
    // Tiled's export keeps flips in the top three bits of a signed number.
    let is_whole =
        number.fract() == 0.0 && (f64::from(i32::MIN)..=f64::from(u32::MAX)).contains(&number);
    let bits = is_whole.then_some(number as i64 as u32)?;
    let sprite = SpriteId(u8::try_from(bits & (u32::MAX >> 3)).ok()?);
    Some(MapCell { sprite, flip: Flip::from_bits(bits.reverse_bits() as u8) })
}
