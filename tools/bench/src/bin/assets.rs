//! How long importing takes: the largest map, and ten times as much art.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use recre8_machine::encode_indexed_png;

const MAP_SIDE: usize = 1024;
const ROUNDS: usize = 9;

fn main() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let cells = Vec::from_iter((0..MAP_SIDE * MAP_SIDE).map(|_| rng.u8(1..).to_string()));
    let list = cells.join(",");
    let size = format!(r#"width="{MAP_SIDE}" height="{MAP_SIDE}""#);
    let tmx = format!(
        r#"<map {size} tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"><image source="art0.png"/></tileset>
        <layer {size}><data encoding="csv">{list}</data></layer></map>"#
    );
    let size = format!(r#""width":{MAP_SIDE},"height":{MAP_SIDE}"#);
    let tmj = format!(
        r#"{{{size},"tilewidth":8,"tileheight":8,"layers":[{{{size},"data":[{list}]}}],
        "tilesets":[{{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"art0.png"}}]}}"#
    );
    let csv = Vec::from_iter(cells.chunks(MAP_SIDE).map(|row| row.join(","))).join("\n");
    for (name, text) in [("map.tmx", tmx), ("map.tmj", tmj), ("map.csv", csv)] {
        let folder = with_art(1, 128, &mut rng)?;
        fs::write(folder.path().join(name), text)?;
        println!(
            "{name}, {MAP_SIDE}x{MAP_SIDE} random tiles: {:.0} ms",
            milliseconds(folder.path(), 1)?
        );
    }

    // Rounds of equal length, so that whatever else the computer does slows both alike.
    let few = milliseconds(with_art(1, 224, &mut rng)?.path(), 10)?;
    let many = milliseconds(with_art(10, 224, &mut rng)?.path(), 1)?;
    println!(
        "a picture of 784 different cells: {few:.1} ms; ten of them: {:.1} times that",
        many / few
    );
    Ok(())
}

/// A folder with square pictures of noise in 16 colours, and `palette = "art"`.
fn with_art(count: usize, side: usize, rng: &mut fastrand::Rng) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("assets.toml"), "palette = 'art'")?;
    let colors = Vec::from_iter((0..16).map(|n| [n * 16 + 1, 250 - n * 9, n * 5]));
    for number in 0..count {
        let pixels = Vec::from_iter((0..side * side).map(|_| rng.u8(..16)));
        fs::write(
            folder.path().join(format!("art{number}.png")),
            encode_indexed_png(&pixels, side, &colors, 1),
        )?;
    }
    Ok(folder)
}

/// For one import, in the best of several rounds of `times` each.
fn milliseconds(folder: &Path, times: u32) -> Result<f64> {
    let mut best = f64::MAX;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        for _ in 0..times {
            recre8_assets::compile(folder)?;
        }
        best = best.min(start.elapsed().as_secs_f64() * 1000.0 / f64::from(times));
    }
    Ok(best)
}
