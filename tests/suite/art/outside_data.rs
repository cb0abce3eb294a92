//! Other people's art and levels, from the folder that `RECRE8_OUTSIDE_DATA` names, with nothing
//! added but `palette = "art"`. Each is left beside its right picture in `target/tmp/art`.

use std::fs;
use std::path::{Path, PathBuf};

use recre8::Button;
use recre8_machine::{Machine, PowerOn};
use recre8_sandbox::Sandbox;

use super::image::Image;
use super::ldtk;
use super::viewer::{MARGIN, Viewer, pan};

fn data(name: &str) -> Vec<PathBuf> {
    let root =
        PathBuf::from(std::env::var_os("RECRE8_OUTSIDE_DATA").expect("RECRE8_OUTSIDE_DATA is set"));
    let mut paths =
        Vec::from_iter(fs::read_dir(root.join(name)).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

/// Builds what the viewer holds, and compares its maps in turn, or else its one picture, with `rights`.
fn check(viewer: &Viewer, case: &Path, rights: &[Image]) -> Result<String, String> {
    let found = recre8_assets::inspect(&viewer.assets()).map_err(|error| error.to_string())?;
    let looks = || found.pack.levels.iter().take(1).flat_map(|level| &level.looks);
    let drawing = match found
        .items
        .iter()
        .find_map(|item| item.strip_prefix("sprites::")?.split_once(": "))
    {
        Some((name, kind)) if found.maps.is_empty() => {
            format!(
                "gfx.sprite(assets::sprites::{name}{}, 0, 0)",
                if kind.starts_with('[') { "[0]" } else { "" }
            )
        }
        // The right pictures have only tile layers.
        _ if looks().any(|look| look.image.is_some()) => {
            let tiles = looks().filter(|look| look.image.is_none() && !look.is_hidden);
            tiles
                .map(|look| format!("gfx.map_part(MapPart::new().layer({}), 0, 0);", look.layer))
                .collect()
        }
        _ => "gfx.map(0, 0)".into(),
    };
    let mut machine =
        Machine::power_on(Sandbox::new(&viewer.build(&drawing)?), &PowerOn::default());
    let is_merged = found.warnings.iter().any(|warning| warning.contains("were merged"));
    let mut verdicts = Vec::new();
    for (number, right) in rights.iter().enumerate() {
        if number > 0 {
            machine.tick(Button::A.into()).unwrap();
        }
        let panned = pan(&mut machine, [right.width, right.height]);
        // Tiled widens its picture to whole chunks, and to take in a layer's offset.
        let aligned = [0, 1].map(|axis| panned.first_drawn()[axis] - right.first_drawn()[axis]);
        let [plain, moved] = [[MARGIN as isize; 2], aligned]
            .map(|corner| panned.cropped(corner, right.width, right.height));
        let is_tiled = case.iter().any(|part| part == "tiled");
        let shown = if is_tiled && moved.compare(right, is_merged).is_ok() { moved } else { plain };
        let name = format!("art/{}-{number}.png", case.file_name().unwrap().display());
        shown.write_beside(right, &Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        verdicts.push(
            shown
                .compare(right, is_merged)
                .map_err(|problem| format!("picture {number}: {problem}"))?,
        );
    }
    Ok(verdicts.join("; "))
}

#[test]
#[ignore = "needs outside data"]
fn every_picture_and_level_is_drawn_right_by_a_real_cart() {
    let viewer = Viewer::new("outside_art");
    let mut wrong = Vec::new();
    let mut record = |case: &Path, rights: &[Image]| {
        let verdict = check(&viewer, case, rights);
        println!("{}: {verdict:?}", case.file_name().unwrap().display());
        wrong.extend(verdict.err().map(|problem| format!("{}: {problem}", case.display())));
    };
    let cases = ["png", "aseprite", "tiled", "ldtk"].map(|kind| data(&format!("jam/{kind}")));
    assert_eq!(cases.each_ref().map(Vec::len), [23, 18, 16, 2]);
    for case in cases.concat() {
        viewer.empty();
        viewer.copy(&case.join("assets"), Path::new(""));
        let own = || fs::read_dir(case.join("assets")).unwrap().next().unwrap().unwrap().path();
        let right = Some(case.join("right.png")).filter(|right| right.exists()).unwrap_or_else(own);
        if case.ends_with("lowrezjam-2022-space-ldtk") {
            // Its right.png has only the top-left 4x4 pixels of each 16x16 tile.
            record(&case, &ldtk::levels(&case.join("assets/ldtk/space/space.ldtk"))[..1]);
        } else {
            record(&case, &[Image::read(&right)]);
        }
    }
    let projects = Vec::from_iter(
        data("ldtk").into_iter().filter(|path| path.extension().is_some_and(|end| end == "ldtk")),
    );
    assert_eq!(projects.len(), 5);
    for project in projects {
        viewer.empty();
        // The samples share one folder of tilesets, of which a project of its own would hold only its own.
        let text = fs::read_to_string(&project).unwrap();
        let tilesets = data("ldtk/atlas")
            .into_iter()
            .filter(|file| text.contains(file.file_name().unwrap().to_str().unwrap()));
        for file in tilesets
            .chain([project.clone(), project.with_extension("")])
            .filter(|file| file.exists())
        {
            viewer.copy(&file, file.strip_prefix(project.parent().unwrap()).unwrap());
        }
        record(&project, &ldtk::levels(&project));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs outside data"]
fn every_small_case_is_read() {
    for case in data("small").into_iter().filter(|case| case.is_dir() && !case.ends_with("carts")) {
        let found = recre8_assets::inspect(&case).unwrap();
        println!("{}: {:#?}", case.display(), found.warnings);
        assert!(found.room.cells_used > 0, "{}", case.display());
    }
}
