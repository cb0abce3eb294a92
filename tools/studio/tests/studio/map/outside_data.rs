//! Other people's maps, from the folder that `RECRE8_OUTSIDE_DATA` names, as Tiled itself draws them.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

use egui::{Key, Modifiers};
use recre8_studio::Tab;
use recre8_studio::files::Document;
use recre8_studio::map::{Area, Cells, Object, Point, TiledMap};

use super::{PLATFORMER, forms, project_with, stroke};
use crate::support::Project;

/// Tiled's picture of a map: its width, and its pixels.
fn rasterize(map: &Path, options: &[String]) -> (usize, Vec<[u8; 4]>) {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("map.png");
    let mut command = Command::new("tmxrasterizer");
    command.env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder.path());
    let output = command.args(options).arg(map).arg(&picture).output().expect("Tiled is installed");
    assert!(
        output.status.success(),
        "{}: {}",
        map.display(),
        String::from_utf8_lossy(&output.stderr)
    );
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(picture).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    (frame.width as usize, bytes.as_chunks().0.to_vec())
}

/// A cell to change, and another of the layer's tiles to put in it.
fn choose_change(cells: &Cells) -> Option<(Point, u32)> {
    let filled = Vec::from_iter(cells.area().points().filter(|&at| cells.get(at) != 0));
    let cell = *filled.get(filled.len() / 2)?;
    let other = filled.iter().map(|&at| cells.get(at)).find(|&tile| tile != cells.get(cell));
    Some((cell, other.unwrap_or(0)))
}

fn check(case: &Path) {
    let project = Project::like(case.to_str().unwrap());
    let file = super::compile(&project).maps.all()[0].file.clone();
    let mut window = project.open(Tab::Map);
    assert!(!window.says("can't be edited"), "{}", case.display());
    let (old_bytes, files) = (fs::read(&file).unwrap(), &mut window.studio().files);
    let map = files.get::<TiledMap>(&file).unwrap();
    assert!(map.encode() == old_bytes);

    // The foremost, so that no other layer of tiles covers the change.
    let mut shown = (0..map.layers().len()).rev().filter(|&layer| map.layers()[layer].is_shown);
    let (layer, (cell, tile)) =
        shown.find_map(|layer| Some((layer, choose_change(map.cells(layer)?)?))).unwrap();
    let (width, before) = rasterize(&file, &[]);
    let mut cells = map.cells(layer).unwrap().clone();
    cells.set(cell, tile);
    files.edit(&file, "a tile", |map: &mut TiledMap| map.set_cells(layer, cells));
    window.settle();
    let (new_width, after) = rasterize(&file, &[]);
    assert_eq!((new_width, after.len()), (width, before.len()));

    let differing = (0..after.len()).filter(|&at| after[at] != before[at]);
    let changed = differing.fold(Area::default(), |all, at| {
        all.union(Area::new([(at % width) as i32, (at / width) as i32], [1; 2]))
    });
    // Tiled's picture starts at the first chunk, and takes in the layers' offsets.
    let chunks = (0..map.layers().len()).filter_map(|layer| map.cells(layer)).map(Cells::area);
    let corner = chunks.fold(Area::default(), Area::union).scaled(map.tile_size()).corner;
    let margin =
        [0, 1].map(|n| map.layers().iter().map(|layer| -layer.offset[n]).fold(0, i32::max));
    let offset = map.layers()[layer].offset;
    let pixels = Area::new(cell, [1; 2])
        .scaled(map.tile_size())
        .moved([0, 1].map(|n| offset[n] + margin[n] - corner[n]));
    println!(
        "{}: cell {cell:?} is {pixels:?}, and {changed:?} changed",
        case.file_name().unwrap().display()
    );
    assert!(!changed.is_empty() && changed.overlap(pixels) == changed, "{}", case.display());
    let [old, new] =
        [old_bytes, fs::read(&file).unwrap()].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(super::changed_lines(&old, &new).len(), 1);
}

#[test]
#[ignore = "needs outside data, and Tiled"]
fn outside_data_maps_with_one_tile_changed_differ_in_tileds_picture_by_that_tile() {
    let root =
        PathBuf::from(std::env::var_os("RECRE8_OUTSIDE_DATA").expect("RECRE8_OUTSIDE_DATA is set"));
    let cases = |kind| {
        Vec::from_iter(
            fs::read_dir(root.join("jam").join(kind)).unwrap().map(|it| it.unwrap().path()),
        )
    };
    let (tiled, ldtk) = (cases("tiled"), cases("ldtk"));
    assert_eq!([tiled.len(), ldtk.len()], [16, 2]);
    tiled.iter().for_each(|case| check(case));
    for case in ldtk {
        assert!(Project::like(case.to_str().unwrap()).open(Tab::Map).says("it is LDtk's file"));
    }
}

#[test]
#[ignore = "needs Tiled"]
fn outside_data_tiled_opens_a_new_map_and_every_form_that_was_edited() {
    let is_drawn = |(width, pixels): &(usize, Vec<[u8; 4]>), [x, y]: [usize; 2]| {
        pixels[(y * 8 + 4) * width + x * 8 + 4][3] == 255
    };
    let project = Project::like(PLATFORMER);
    let mut window = project.open(Tab::Map);
    window.press(Modifiers::COMMAND, Key::N);
    window.key(Key::Enter);
    stroke(&mut window, &[[5, 3]]);
    let picture = rasterize(&project.path("assets/map2.tmx"), &[]);
    assert_eq!(
        (picture.0, is_drawn(&picture, [5, 3]), is_drawn(&picture, [6, 3])),
        (256, true, false)
    );

    for form in forms::all() {
        let mut map = TiledMap::decode("map".as_ref(), form.text().as_bytes()).unwrap();
        if !form.is_infinite {
            map.resize([20, 5], [0, 0]);
        }
        map.add_object(1, &Object::default());
        map.add_layer(Some(0), "more", recre8_studio::map::NewLayer::Tiles);
        for (layer, cell) in [(0, [18, 4]), (1, [9, 1])] {
            let mut cells = map.cells(layer).unwrap().clone();
            cells.set(cell, 18);
            map.set_cells(layer, cells);
        }
        let project = project_with(form.file(), map.encode());
        let picture = rasterize(
            &project.path(format!("assets/{}", form.file())),
            &["--hide-layer=things".into()],
        );
        assert_eq!(
            [[18, 4], [9, 1], [1, 2], [8, 1]].map(|cell| is_drawn(&picture, cell)),
            [true, true, true, false],
            "{form:?}"
        );
    }
}
