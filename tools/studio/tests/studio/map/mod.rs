//! The map panel.

mod csv_text;
mod forms;
mod layers;
mod maps;
mod objects;
mod outside_data;
mod random;
mod tiled_text;
mod tools;
mod view;

use egui::{Key, Pos2};
use recre8::Flip;
use recre8::host::pack::Level;
use recre8_assets::Compiled;
use recre8_studio::Tab;
use recre8_studio::map::{MapPanel, Point};

use crate::support::{Project, Window};

/// Its sprites 16 and 17 are solid, 18 is a ledge, and 19 is a coin.
const PLATFORMER: &str = "tools/project/templates/platformer";

/// The platformer's sheet and flags, with this as the only map.
fn project_with(name: &str, map: impl AsRef<[u8]>) -> Project {
    let project = Project::like(PLATFORMER);
    std::fs::remove_file(project.path("assets/map.csv")).unwrap();
    project.write(format!("assets/{name}"), map);
    project
}

/// A CSV map whose rows are the words of `rows`, open in the panel.
fn open_csv(rows: &str) -> (Project, Window) {
    let project = project_with("map.csv", rows.replace(' ', "\n") + "\n");
    let window = project.open(Tab::Map);
    (project, window)
}

/// The inverse of [`open_csv`].
fn rows(project: &Project) -> String {
    project.text("assets/map.csv").trim_end().replace('\n', " ")
}

/// The usual Tiled map of [`forms`], open in the panel.
fn open_tiled() -> (Project, Window) {
    let project = project_with("map.tmx", forms::USUAL.text());
    let window = project.open(Tab::Map);
    (project, window)
}

fn panel(window: &mut Window) -> &mut MapPanel {
    window.studio().panel().unwrap()
}

fn middles(window: &mut Window, cells: &[Point]) -> Vec<Pos2> {
    cells.iter().map(|&cell| panel(window).cell_rect(cell).unwrap().center()).collect()
}

/// Drags from cell to cell.
fn stroke(window: &mut Window, cells: &[Point]) {
    let points = middles(window, cells);
    window.drag(&points);
}

/// Drags over sprites of the sheet.
fn choose(window: &mut Window, sprites: &[i32]) {
    let place = |&n: &i32| panel(window).tile_rect([n % 16, n / 16]).unwrap().center();
    let points = Vec::from_iter(sprites.iter().map(place));
    window.drag(&points);
}

/// Replaces what is in a field.
fn type_in(window: &mut Window, label: &str, text: &str) {
    window.click(label);
    window.type_over(text);
    window.key(Key::Enter);
}

#[track_caller]
fn compile(project: &Project) -> Compiled {
    recre8_assets::compile(&project.path("assets")).unwrap()
}

fn level(compiled: &Compiled, map: usize) -> Level {
    compiled.pack.levels.get(map).cloned().unwrap_or_else(|| compiled.pack.map.to_level())
}

/// The sprite and the flips of each cell of each layer, as the game has them.
fn imported(compiled: &Compiled, map: usize) -> Vec<Vec<(u16, Flip)>> {
    let layers = level(compiled, map).layers.into_iter().map(|layer| layer.unpack());
    layers.map(|cells| cells.iter().map(|cell| (cell.number(), cell.flip())).collect()).collect()
}

/// Each line of `new` that is not the same line of `old`. Both have as many.
#[track_caller]
fn changed_lines<'a>(old: &str, new: &'a str) -> Vec<&'a str> {
    assert_eq!(old.split('\n').count(), new.split('\n').count(), "{new}");
    new.split('\n')
        .zip(old.split('\n'))
        .filter(|(new, old)| new != old)
        .map(|(new, _)| new)
        .collect()
}
