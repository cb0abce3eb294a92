//! Tiled's maps, as the console draws and reads them.

use recre8::host::Host;
use recre8::{Context, MapPart, SpriteId};
use recre8_assets::Compiled;
use recre8_machine::{Checkpoint, Hardware, Start};

use crate::screen::*;
use crate::support::*;

pub fn tileset(first: u32, image: &str, side: usize, inside: &str) -> String {
    format!(
        r#"<tileset firstgid="{first}" name="{image}" tilewidth="{side}" tileheight="{side}"><image source="{image}.png"/>{inside}</tileset>"#
    )
}

/// One row of cells.
pub fn row(attributes: &str, cells: &str) -> String {
    let width = cells.split(',').count();
    format!(
        r#"<layer width="{width}" height="1" {attributes}><data encoding="csv">{cells}</data></layer>"#
    )
}

pub fn map([width, height, side]: [usize; 3], parts: &[String]) -> Vec<u8> {
    let size =
        format!(r#"width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}""#);
    format!(r#"<map orientation="orthogonal" {size}>{}</map>"#, parts.concat()).into()
}

/// A map of one row, with the tiles 8, 9, a and b.
fn small(width: usize, inside_tileset: &str, layers: &[String]) -> Compiled {
    let text = map([width, 1, 8], &[&[tileset(1, "t", 8, inside_tileset)], layers].concat());
    compiled(&[("a.tmx", &text), ("t.png", &png(&["89ab"], 8))])
}

fn solid(tile: u32) -> String {
    format!(
        r#"<tile id="{tile}"><properties><property name="solid" type="bool" value="true"/></properties></tile>"#
    )
}

#[test]
fn only_the_tiles_in_use_of_a_large_tileset_take_room() {
    let image = png_of(512, 512, |x, y| {
        rgba(if y < 504 { digit(((x * 7 + y * y) % 16) as u8) } else { digit((x / 8 % 16) as u8) })
    });
    let text = map([2, 1, 8], &[tileset(1, "t", 8, ""), row("", "4034,4096")]);
    let files: Files = &[("a.tmx", &text), ("t.png", &image)];
    assert_eq!(map_of(&clean(files), [3, 1, 8]), ["1f."]);
    assert_eq!(recre8_assets::inspect(folder(files).path()).unwrap().room.cells_used, 2);
}

#[test]
fn large_tiles_are_drawn_whole_with_their_flips_and_flag_every_cell() {
    let flipped = [1 << 31, 1 << 30, 1 << 29, 5 << 29].map(|flip: u32| (flip | 2).to_string());
    let cells = format!("1,2,{}", flipped.join(","));
    // The first is the sheet, and the second is too wide for it.
    for padding in [0, 14] {
        let image = png(
            &[&format!("9912{}", ".".repeat(padding)), &format!("9934{}", ".".repeat(padding))],
            8,
        );
        let text = map([6, 1, 16], &[tileset(1, "t", 16, &solid(1)), row("", &cells)]);
        let mut console = console(&clean(&[("a.tmx", &text), ("t.png", &image)]));
        assert_eq!(
            drawn(&mut console, [12, 2, 8], |gfx| gfx.map(0, 0)),
            ["991221341331", "993443122442"]
        );
        assert_eq!(flags_of(&mut console, 0), ["001111111111"; 2]);
    }
}

#[test]
fn tiles_of_twelve_pixels_are_drawn_exactly_and_their_flags_go_by_each_cells_middle() {
    let text = map([3, 1, 12], &[tileset(1, "t", 12, &solid(1)), row("", "1,2,2147483649")]);
    let compiled =
        compiled(&[("a.tmx", &text), ("t.png", &png(&["123888", "456888", "79.888"], 4))]);
    assert_eq!(
        map_of(&compiled, [10, 4, 4]),
        ["123888321.", "456888654.", "79.888.97.", ".........."]
    );
    assert_eq!(flags_of(&mut console(&compiled), 0)[0], "01100");
    assert_one_warning(&compiled, &["the flags of the tile over its middle"]);
}

#[test]
fn a_tile_larger_than_the_grid_stands_on_its_cell() {
    let layer =
        r#"<layer width="3" height="3"><data encoding="csv">0,0,0,0,0,0,0,1,0</data></layer>"#;
    let collection = r#"<tileset firstgid="1" name="trees"><tile id="0"><image source="t.png"/></tile></tileset>"#;
    for trees in [tileset(1, "t", 16, ""), collection.into()] {
        let compiled = clean(&[
            ("a.tmx", &map([3, 3, 8], &[trees, layer.into()])),
            ("t.png", &png(&["12", "34"], 8)),
        ]);
        assert_eq!(map_of(&compiled, [3, 3, 8]), ["...", ".12", ".34"]);
    }
}

#[test]
fn the_first_tile_is_drawn_and_its_flags_are_not_those_of_empty_cells() {
    let compiled = small(4, &solid(0), &[row("", "1,2,1,0")]);
    assert_eq!((map_of(&compiled, [4, 1, 8]), compiled.warnings.len()), (vec!["898.".into()], 0));
    assert_eq!(flags_of(&mut console(&compiled), 0), ["1010"]);
    assert_eq!(sprites(&compiled.pack, 0)[0][1], 1);
}

#[test]
fn two_tilesets_and_eight_layers_are_all_drawn() {
    let layers = (0..8).map(|n| {
        row(
            "",
            &Vec::from_iter((0..8).map(|x| if x == n { ["2", "4"][n % 2] } else { "0" })).join(","),
        )
    });
    let parts =
        Vec::from_iter([tileset(1, "a", 8, ""), tileset(3, "b", 8, "")].into_iter().chain(layers));
    let compiled = clean(&[
        ("a.tmx", &map([8, 1, 8], &parts)),
        ("a.png", &png(&["12"], 8)),
        ("b.png", &png(&["34"], 8)),
    ]);
    assert_eq!(map_of(&compiled, [8, 1, 8]), ["24242424"]);
}

#[test]
fn each_map_loads_as_it_was_saved_and_the_first_by_name_starts() {
    let level = |cells| map([2, 1, 8], &[tileset(1, "t", 8, ""), row(r#"name="ground""#, cells)]);
    let compiled = clean(&[
        ("level10.tmx", &level("3,3")),
        ("level2.tmx", &level("2,0")),
        ("t.png", &png(&["89a"], 8)),
    ]);
    assert_has(
        &compiled.code,
        &["LEVEL2: ::recre8::map::MapId = ::recre8::map::MapId::new(0", "pub mod level10"],
    );
    let mut console = console(&compiled);
    Context::new(&mut console).set_tile(1, 0, SpriteId(2));
    let before = console.clone();
    let shown = |console: &mut Hardware| {
        (console.current_map(), drawn(console, [2, 1, 8], |gfx| gfx.map(0, 0)).concat())
    };
    for (loaded, expected) in [(7, (0, "9a")), (1, (1, "aa")), (0, (0, "9."))] {
        console.load_map(loaded);
        assert_eq!(shown(&mut console), (expected.0, expected.1.into()));
    }
    assert_eq!(shown(&mut before.clone()), (0, "9a".into()));
}

#[test]
fn json_from_before_tiled_named_its_types_is_a_map() {
    let text = r#"{"height":1,"layers":[{"data":[2,0],"height":1,"type":"tilelayer","width":2}],"orientation":"orthogonal","tileheight":8,
        "tilesets":[{"firstgid":1,"image":"t.png","tileheight":8,"tilewidth":8,"tileproperties":{"1":{"solid":true}}}],"tilewidth":8,"width":2}"#;
    let pack = clean(&[("map.json", text.as_bytes()), ("t.png", &png(&["89"], 8))]).pack;
    assert_eq!((sprites(&pack, 0), pack.flags[1]), (vec![vec![1, 0]], 1));
}

#[test]
fn a_hidden_layer_is_read_and_not_drawn_and_moves_no_other_layers_number() {
    let compiled = small(
        2,
        &solid(2),
        &[row(r#"name="walls" visible="0""#, "3,3"), row(r#"name="art""#, "2,0")],
    );
    assert_has(&compiled.code, &["ART: u8 = 0", "WALLS: u8 = 1"]);
    let mut console = console(&compiled);
    assert_eq!(
        (map_of(&compiled, [2, 1, 8]), flags_of(&mut console, 1)),
        (vec!["9.".into()], vec!["11".into()])
    );
    assert_eq!(
        drawn(&mut console, [2, 1, 8], |gfx| gfx.map_part(MapPart::new().layer(1), 0, 0)),
        ["aa"]
    );
}

#[test]
fn a_layers_offset_and_a_tilesets_move_the_drawing_by_pixels() {
    assert_eq!(
        map_of(&small(2, "", &[row(r#"offsetx="3""#, "2,0")]), [12, 1, 1]),
        ["...99999999."]
    );
    let key = r#"<objectgroup><object name="key" gid="2" x="8" y="8"/></objectgroup>"#;
    let lowered = small(1, r#"<tileoffset x="0" y="4"/>"#, &[row("", "2"), key.into()]);
    assert_eq!(map_of(&lowered, [1, 4, 4]), [".", "9", "9", "."]);
    assert_has(&lowered.code, &["KEY: ::recre8::Rect = ::recre8::Rect::new(8.0, 4.0, 8.0, 8.0)"]);
    assert_eq!((sprites(&lowered.pack, 0), lowered.warnings.len()), (vec![vec![1]], 0));
}

#[test]
fn a_tile_stays_on_its_cell_when_one_with_an_offset_comes_before_it() {
    let shifted = tileset(5, "u", 8, r#"<tileoffset x="8" y="0"/>"#);
    let text = map([4, 1, 8], &[tileset(1, "t", 8, &solid(1)), shifted, row("", "5,0,0,2")]);
    let made =
        clean(&[("a.tmx", &text), ("t.png", &png(&["89ab"], 8)), ("u.png", &png(&["c"], 8))]);
    assert_eq!(map_of(&made, [4, 1, 8]), [".c.9"]);
    let mut console = console(&made);
    let ctx = Context::new(&mut console);
    assert_eq!([0, 1, 2, 3].map(|x| ctx.map_layer(0).flags(x, 0)), [0, 0, 0, 1]);
}

#[test]
fn an_image_layer_repeats_behind_the_tiles_and_scrolls_by_its_parallax() {
    let sky = r#"<imagelayer name="sky" repeatx="1" parallaxx="0.5"><image source="sky.png"/></imagelayer>"#;
    let text = map(
        [6, 1, 8],
        &[tileset(1, "t", 8, ""), sky.into(), row(r#"name="ground""#, "0,0,0,2,0,0")],
    );
    let compiled =
        clean(&[("a.tmx", &text), ("t.png", &png(&["89"], 8)), ("sky.png", &png(&["12."], 8))]);
    assert_has(&compiled.code, &["GROUND: u8 = 0", "SKY: u8 = 8"]);
    assert_eq!(map_of(&compiled, [6, 2, 8]), ["12.92.", "......"]);
    let scrolled = drawn(&mut console(&compiled), [6, 1, 8], |gfx| {
        gfx.camera(16, 0);
        gfx.map(0, 0);
    });
    assert_eq!(scrolled, ["2912.1"]);
}

#[test]
fn a_tile_animates_by_the_frame_and_keeps_its_number() {
    let frames = r#"<tile id="1"><animation><frame tileid="1" duration="200"/><frame tileid="0" duration="100"/></animation></tile>"#;
    let compiled = small(1, frames, &[row("", "2")]);
    let shown = [0, 11, 12, 17, 18].map(|frame| {
        let mut start = Start::default();
        start.checkpoint = Some(Checkpoint::new("0"));
        start.checkpoint.as_mut().unwrap().frame = frame + 1; // A cart boots on the frame before its checkpoint's.
        let mut console = Hardware::starting(&start);
        console.load_assets(&compiled.pack.encode());
        assert_eq!(Context::new(&mut console).tile(0, 0), SpriteId(1));
        drawn(&mut console, [1, 1, 1], |gfx| gfx.map(0, 0)).concat()
    });
    assert_eq!((shown.concat(), compiled.warnings.len()), ("99889".into(), 0));
}

#[test]
fn a_translucent_layer_is_blended_when_the_palette_comes_from_the_art() {
    let text =
        map([2, 1, 8], &[tileset(1, "t", 8, ""), row("", "2,2"), row(r#"opacity="0.5""#, "3,0")]);
    let image = png_of(24, 8, |x, _| [[0; 4], [200, 100, 0, 255], [0, 100, 200, 255]][x / 8]);
    let compiled = clean(&[("a.tmx", &text), ("t.png", &image), ART]);
    let shown = map_of(&compiled, [2, 1, 8]).concat();
    let colors = Vec::from_iter(
        shown.chars().map(|it| compiled.pack.palette[it.to_digit(16).unwrap() as usize]),
    );
    assert_eq!(colors, [[100, 100, 100], [200, 100, 0]]);
}

#[test]
fn a_tiles_translucent_pixels_are_blended_or_else_draw_a_warning() {
    let text = map([2, 1, 8], &[tileset(1, "t", 8, ""), row("", "2,0"), row("", "3,3")]);
    let image = png_of(24, 8, |x, _| [[0; 4], rgba('0'), [255, 241, 232, 51]][x / 8]);
    let files: Files = &[("a.tmx", &text), ("t.png", &image), ART];
    let blended = clean(files);
    let [color, '.'] = Vec::from_iter(map_of(&blended, [2, 1, 8]).concat().chars())[..] else {
        panic!("the second cell is drawn")
    };
    assert_eq!(blended.pack.palette[color.to_digit(16).unwrap() as usize], [51, 48, 46]);
    assert_one_warning(&compiled(&files[..2]), &["translucency"]);
}

#[test]
fn the_sheet_keeps_its_numbers_beside_a_map_with_a_tileset_of_its_own() {
    let text = map([1, 1, 8], &[tileset(1, "t", 8, ""), row("", "2")]);
    let sheet = png_of(128, 128, |x, y| rgba(if (x / 8, y / 8) == (1, 0) { 'e' } else { '.' }));
    let compiled = clean(&[("a.tmx", &text), ("t.png", &png(&["89"], 8)), ("sheet.png", &sheet)]);
    let shown = drawn(&mut console(&compiled), [2, 1, 8], |gfx| {
        gfx.map(0, 0);
        gfx.sprite(1, 8, 0);
    });
    assert_eq!(shown, ["9e"]);
}

#[test]
fn the_largest_map_is_drawn_to_its_last_cell_and_packs_small() {
    let cells = format!("{}3", "2,".repeat(1024 * 1024 - 1));
    let layer =
        format!(r#"<layer width="1024" height="1024"><data encoding="csv">{cells}</data></layer>"#);
    let compiled = clean(&[
        ("a.tmx", &map([1024, 1024, 8], &[tileset(1, "t", 8, ""), layer])),
        ("t.png", &png(&["89a"], 8)),
    ]);
    assert!(compiled.pack.encode().len() < 20_000);
    assert_eq!(
        drawn(&mut console(&compiled), [3, 1, 8], |gfx| gfx.map(-1022 * 8, -1023 * 8)),
        ["9a."]
    );
}

#[test]
fn a_collection_of_images_in_json_is_a_tileset_although_it_has_a_grid() {
    let props = br#"{"columns": 0, "grid": {"height": 1, "orientation": "orthogonal", "width": 1}, "name": "props",
        "tilecount": 1, "tileheight": 8, "tiles": [{"id": 0, "image": "t.png"}], "tilewidth": 8, "type": "tileset"}"#;
    for name in ["props.tsj", "props.json"] {
        let text =
            map([1, 1, 8], &[format!(r#"<tileset firstgid="1" source="{name}"/>"#), row("", "1")]);
        let compiled = clean(&[("a.tmx", &text), (name, props), ("t.png", &png(&["9"], 8))]);
        assert_eq!(map_of(&compiled, [1, 1, 8]), ["9"]);
    }
}

#[test]
fn automapping_rules_are_no_map_and_their_tileset_needs_no_file() {
    let tilesets = format!(
        r#"<tileset firstgid="1" source=":/automap-tiles.tsx"/>{}"#,
        tileset(6, "t", 8, "")
    );
    let rules = [tilesets.clone(), row(r#"name="input_a""#, "1"), row(r#"name="output_a""#, "7")];
    let level = |cell| map([1, 1, 8], &[tilesets.clone(), row("", cell)]);
    let picture = ("t.png", &png(&["89"], 8)[..]);
    let both = compiled(&[("a.tmx", &map([1, 1, 8], &rules)), ("b.tmx", &level("7")), picture]);
    assert_one_warning(&both, &["a.tmx: not used", "automapping"]);
    assert_eq!(map_of(&both, [1, 1, 8]), ["9"]);
    assert_refused(&[("b.tmx", &level("2")), picture], &["cell (0, 0)", "one of Tiled's own"]);
}

#[test]
fn an_infinite_map_has_room_for_the_whole_of_a_large_tile() {
    let level = |y: i32| {
        let text = format!(
            r#"<map infinite="1" tilewidth="8" tileheight="8">{}<layer><data encoding="csv">
            <chunk x="1" y="{y}" width="1" height="1">1</chunk></data></layer></map>"#,
            tileset(1, "t", 16, "")
        );
        compiled(&[("a.tmx", text.as_bytes()), ("t.png", &png(&["89", "ab"], 8))])
    };
    for y in [1, 0] {
        assert_eq!(map_of(&level(y), [3, 2, 8]), [".89", ".ab"]);
    }
    assert_eq!(level(1).warnings, [""; 0]);
    assert_one_warning(&level(0), &["cell (0, -1) became cell (0, 0)"]);
}

#[test]
fn an_object_has_the_defaults_of_its_own_class_under_its_tiles_own_properties() {
    let int = |name, value| format!(r#"{{"name": "{name}", "type": "int", "value": {value}}}"#);
    let project = format!(
        r#"{{"propertyTypes": [{{"name": "Bat", "members": [{}, {}]}}, {{"name": "Boss", "members": [{}, {}]}}]}}"#,
        int("hp", 3),
        int("wings", 2),
        int("hp", 50),
        int("pace", 1)
    );
    let tile = r#"<tile id="0" type="Bat"><properties><property name="pace" type="int" value="7"/></properties></tile>"#;
    let objects = r#"<objectgroup><object name="big" gid="1" type="Boss"/><object name="small" gid="1"/></objectgroup>"#;
    let text = map([1, 1, 8], &[tileset(1, "t", 8, tile), objects.into()]);
    let picture = png(&["8"], 8);
    let code =
        clean(&[("a.tmx", &text), ("t.png", &picture), ("a.tiled-project", project.as_bytes())])
            .code;
    assert_has(
        &code,
        &["BIG_HP: i32 = 50", "BIG_PACE: i32 = 7", "SMALL_HP: i32 = 3", "SMALL_WINGS"],
    );
    assert!(!code.contains("BIG_WINGS"));
}
