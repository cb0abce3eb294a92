//! A map layer from a CSV file of sprite numbers.

use recre8::host::pack::Map;
use recre8::{MAX_MAP_SIZE, MapCell, SpriteId};

pub fn parse(text: &str) -> Result<Map, String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows: Vec<Vec<MapCell>> = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| error.to_string())?;
        let line = record.position().map_or(0, csv::Position::line);
        if record.len() > MAX_MAP_SIZE || rows.len() == MAX_MAP_SIZE {
            return Err(format!(
                "line {line}: a map has at most {MAX_MAP_SIZE} rows and columns; crop it"
            ));
        }
        let cells = (1..).zip(&record).map(|(column, value)| {
            cell(value.trim()).ok_or_else(|| {
                format!("line {line}, column {column}: {value:?} is not a sprite; write 0 to 255, or leave it empty")
            })
        });
        rows.push(cells.collect::<Result<_, _>>()?);
    }
    let Some(width) = rows.iter().map(Vec::len).max() else { return Ok(Map::default()) };
    rows.iter_mut().for_each(|row| row.resize(width, MapCell::default()));
    Ok(Map { width, height: rows.len(), layers: vec![rows.concat()] })
}

fn cell(value: &str) -> Option<MapCell> {
    match value {
        "" | "-1" => Some(MapCell::default()),
        number => number.parse().ok().map(|number| SpriteId(number).into()),
    }
}
