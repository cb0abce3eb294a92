//! Whole `assets/` folders, compiled.

use recre8::host::pack::{CLEAR, Pack};
use recre8_assets::{AssetError, Compiled, compile};

fn compiled(files: &[(&str, &[u8])]) -> Result<Compiled, AssetError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    compile(folder.path())
}

fn rgba_png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.len() as u32, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

#[test]
fn a_sheet_a_map_and_names_become_a_pack_and_constants() {
    let sheet = rgba_png(&[[0xff, 0x00, 0x4d, 255], [0, 0, 0, 255], [9, 9, 9, 0]]);
    let names = b"[flags]\nsolid = 2\n[sprites]\n\"big wall\" = { at = 1, cells = [1, 2], flags = [\"solid\"] }";
    let Compiled { pack, code, .. } =
        compiled(&[("a.png", &sheet), ("b.csv", b"1,2\n-1,3\n"), ("assets.toml", names)]).unwrap();
    assert_eq!((&pack.sheet[..3], pack.transparent), (&[8, 0, CLEAR][..], 0));
    assert_eq!(
        pack.map.layers[0].iter().map(|cell| cell.sprite.0).collect::<Vec<_>>(),
        [1, 2, 0, 3]
    );
    assert_eq!((pack.flags[1], pack.flags[2], pack.flags[17]), (4, 0, 4));
    assert!(
        code.contains("pub const BIG_WALL: ::recre8::Sprite")
            && code.contains("SOLID: u8 = 1 << 2")
    );
    assert_eq!(Pack::decode(&pack.encode()), Ok(pack));
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_value() {
    let error = compiled(&[("level.csv", b"1,2\n3,lava\n")]).unwrap_err().to_string();
    assert!(error.contains("level.csv: line 2, column 2: \"lava\""), "{error}");
    let error = compiled(&[("assets.toml", b"[sprites]\na = { at = 1, flags = [\"soild\"] }")])
        .unwrap_err();
    assert!(
        error.to_string().contains("assets.toml: line 2: there is no flag \"soild\""),
        "{error}"
    );
}
