//! Other people's files, from the folder that `RECRE8_OUTSIDE_DATA` names.

use std::path::PathBuf;

use recre8::host::pack::CLEAR;
use recre8_assets::{Inspection, inspect};
use sha2::{Digest, Sha256};

use crate::support::*;

fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("RECRE8_OUTSIDE_DATA").expect("RECRE8_OUTSIDE_DATA is set"))
        .join(name)
}

fn read(name: &str) -> Inspection {
    inspect(&data(name)).unwrap()
}

fn sheet(name: &str) -> Vec<u8> {
    read(name).sheet.unwrap()
}

#[test]
#[ignore = "needs outside data"]
fn pico_8_carts_match_shrinko_and_survive_becoming_a_project() {
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(data("pico8/expected.json")).unwrap()).unwrap();
    let carts = expected.as_object().unwrap();
    assert_eq!(carts.len(), 6);
    for (name, expected) in carts {
        let path = data("pico8").join(name);
        let cart = inspect(&path).unwrap();
        let map: Vec<u8> = cart.map.unwrap().layers[0].iter().map(|cell| cell.sprite.0).collect();
        for (key, bytes) in
            [("sheet", cart.sheet.unwrap()), ("map", map), ("flags", cart.flags.unwrap().into())]
        {
            assert_eq!(
                expected[format!("{key}_sha256")],
                format!("{:x}", Sha256::digest(bytes)),
                "{name} {key}"
            );
        }
        let sound = cart.sound.unwrap();
        let effects = sound[256..]
            .chunks(68)
            .filter(|effect| effect[..64].chunks(2).any(|note| note[1] & 14 != 0));
        let patterns = sound[..256]
            .chunks(4)
            .filter(|pattern| pattern.iter().any(|channel| channel & 64 == 0));
        assert_eq!(expected["nonempty_sfx"], effects.count(), "{name}");
        assert_eq!(expected["nonempty_music"], patterns.count(), "{name}");
        crate::pico8::assert_project_gives_back(name, &std::fs::read(path).unwrap());
    }
}

#[test]
#[ignore = "needs outside data"]
fn all_of_pngsuite_opens_and_interlaced_twins_agree() {
    let mut twins = 0;
    for entry in std::fs::read_dir(data("pngsuite")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".png") {
            let pixels = sheet(&format!("pngsuite/{name}"));
            if (name.starts_with("bas") || name.starts_with('s')) && &name[3..4] == "i" {
                assert!(
                    pixels == sheet(&format!("pngsuite/{}n{}", &name[..3], &name[4..])),
                    "{name}"
                );
                twins += 1;
            }
        }
    }
    assert_eq!(twins, 33);
    // Its alpha rises from 0 on the left to 255 on the right.
    assert_eq!(sheet("pngsuite/basn6a08.png").iter().position(|&pixel| pixel != CLEAR), Some(16));
}

#[test]
#[ignore = "needs outside data"]
fn sheets_keep_exact_colours_and_report_the_others() {
    for name in ["indexed", "rgb"] {
        assert_eq!(read(&format!("sheets/nico/spritesheet_{name}.png")).warnings, [""; 0]);
    }
    let warnings = read("sheets/nico/spritesheet_rgba_extended.png").warnings;
    assert_eq!((warnings.len(), warnings[0].matches(" became ").count()), (1, 2));
    assert_has(&read("sheets/runty8/logo_upscaled.png").notes[0], &["8x8", "30 times"]);
}

#[test]
#[ignore = "needs outside data"]
fn aseprite_frames_match_their_exports() {
    for (name, exports) in [
        ("256_color_old_palette_chunk", &[""][..]),
        ("indexed", &["_01"]),
        ("layers_and_tags", &["_01", "_02", "_03", "_04"]),
        ("tilemap_indexed", &[""]),
        ("transparency", &["_01", "_02"]),
    ] {
        let frames = read(&format!("aseprite/asefile/{name}.aseprite")).frames.unwrap();
        for (number, export) in exports.iter().enumerate() {
            let (frame, sheet) =
                (&frames[number], sheet(&format!("aseprite/asefile/{name}{export}.png")));
            let cropped =
                sheet.chunks(128).flat_map(|row| &row[..frame.width]).take(frame.pixels.len());
            assert!(cropped.eq(&frame.pixels), "{name}{export}");
        }
    }
    for name in ["asefile/color-curve", "official/groups3abc", "official/tags3x123reps"] {
        assert!(!read(&format!("aseprite/{name}.aseprite")).frames.unwrap().is_empty());
    }
}

#[test]
#[ignore = "needs outside data"]
fn tiled_maps_agree_across_encodings() {
    let csv = read("tiled/rs-tiled/tiled_csv.tmx");
    assert_eq!(csv.maps[0].1, [3200; 2]);
    for name in ["base64_external", "base64_zlib"] {
        assert!(read(&format!("tiled/rs-tiled/tiled_{name}.tmx")).pack == csv.pack, "{name}");
    }
    let [xml, json] = ["tmx", "tmj"]
        .map(|ending| read(&format!("tiled/dottiled/map-with-flippingflags.{ending}")));
    assert_eq!((json.map.unwrap(), json.items), (xml.map.unwrap(), xml.items));
    let flipped = read("tiled/rs-tiled/tiled_flipped.tmx").map.unwrap();
    assert_eq!([0, 4, 32, 36].map(|at| flipped.layers[0][at].flip.bits()), [7, 2, 1, 4]);
    assert_has(&read("tiled/rs-tiled/tiled_object_template.tmx").items.concat(), &["&[Rect]"]);
    assert_eq!(read("tiled/rs-tiled/tiled_base64_zlib_infinite.tmx").maps.len(), 1);
}
