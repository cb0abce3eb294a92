//! LDtk's options, one at a time.

use crate::screen::*;
use crate::support::*;

/// One level of 32x16, with more `keys`, and a layer whose `tiles` are 16 pixels wide.
pub fn project(grid: usize, keys: &str, tiles: &str) -> Vec<u8> {
    format!(
        r#"{{"__header__": {{"fileType": "LDtk Project JSON"}}, "jsonVersion": "1.5.3",
        "defs": {{"tilesets": [{{"uid": 9, "identifier": "Stones", "relPath": "_stones.png", "tileGridSize": 16}}]}},
        "levels": [{{"identifier": "Yard", "pxWid": 32, "pxHei": 16, {keys} "layerInstances": [
            {{"__identifier": "Floor", "__type": "Tiles", "__gridSize": {grid}, "__tilesetDefUid": 9, "gridTiles": [{tiles}]}}
        ]}}]}}"#
    )
    .into()
}

fn top_row(project: &[u8]) -> String {
    let files: Files = &[("world.ldtk", project), ("_stones.png", &png(&["89", "89"], 8))];
    map_of(&clean(files), [4, 1, 8]).concat()
}

#[test]
fn a_tile_that_is_larger_than_the_grid_is_mirrored_about_its_cell() {
    let tile = |flip| format!(r#"{{"px": [16, 0], "src": [0, 0], "f": {flip}}}"#);
    assert_eq!(top_row(&project(8, "", &tile(0))), "..89");
    assert_eq!(top_row(&project(8, "", &tile(1))), ".98.");
    assert_eq!(top_row(&project(16, "", &tile(1))), "..98");
}

#[test]
fn a_background_can_repeat() {
    for (mode, expected) in [("Unscaled", ".89."), ("Repeat", "9898")] {
        let keys = format!(
            r#""bgRelPath": "_stones.png", "bgPos": "{mode}",
            "__bgPos": {{"topLeftPx": [8, 0], "scale": [1, 1], "cropRect": [0, 0, 16, 16]}},"#
        );
        assert_eq!(top_row(&project(8, &keys, "")), expected);
    }
}

#[test]
fn what_it_exports_on_each_save_is_not_read() {
    let (project, wide) = (project(8, "", ""), png_of(1280, 1, |x, _| rgba(digit(x as u8 % 16))));
    let all = clean(&[
        ("world.ldtk", &project),
        ("world/png/Yard.png", &wide),
        ("world/simplified/Yard/Floor.png", &wide),
        ("world/simplified/Yard/data.json", b"{}"),
        ("world/tiled/Yard.tmx", b"?"),
    ]);
    assert_eq!(all.pack, clean(&[("world.ldtk", &project)]).pack);
    assert_refused(&[("world/png/Yard.png", &wide)], &["1280x1"]);
}
