//! Panning, zooming, overlays, and going to what was picked in the game.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, Vec2, vec2};
use recre8::{Cart, Context, Game, Graphics, SpriteId};
use recre8_studio::Tab;

use super::{forms, middles, open_csv, panel, project_with, rows, stroke};
use crate::support::Window;

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_middle_button_pans() {
    let (project, mut window) = open_csv("1,2,3 4,0,0");
    let before = panel(&mut window).cell_rect([2, 1]).unwrap();
    window.0.hover_at(before.min);
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    window.0.event(Event::MouseWheel { unit, delta: vec2(0.0, 2.0), phase, modifiers });
    window.settle();
    let zoomed = panel(&mut window).cell_rect([2, 1]).unwrap();
    assert_eq!((zoomed.min, zoomed.size()), (before.min, before.size() * 2.0));
    window.drag_with(
        PointerButton::Middle,
        modifiers,
        &[before.min, before.min + vec2(30.0, 20.0)],
    );
    assert_eq!(panel(&mut window).cell_rect([2, 1]), Some(zoomed.translate(vec2(30.0, 20.0))));
    window.click("Zoom out");
    assert_eq!(panel(&mut window).cell_rect([2, 1]).unwrap().size(), before.size() * 1.5);
    window.click("Fit");
    assert_eq!(
        (panel(&mut window).cell_rect([2, 1]), rows(&project)),
        (Some(before), "1,2,3 4,0,0".into())
    );
}

/// The thin lines that are drawn over the map, across and down.
fn lines(window: &Window) -> usize {
    let canvas = window.rect("The map");
    let is_line = |shape: &&egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Rect(it) if shape.clip_rect == canvas && it.rect.size().min_elem() == 1.0);
    window.0.output().shapes.iter().filter(is_line).count()
}

#[test]
fn the_grid_and_the_screens_edges_are_switched_on_and_off() {
    let (_project, mut window) = open_csv(&vec![["0"; 33].join(","); 17].join(" "));
    assert_eq!(lines(&window), 32 + 16 + 2 + 1);
    window.click("Grid");
    assert_eq!(lines(&window), 2 + 1);
    window.click("Screens");
    assert_eq!(lines(&window), 0);
}

#[test]
fn flags_colour_the_cells_that_have_them() {
    let (_project, mut window) = open_csv("17,19,18");
    let tinted = |window: &mut Window| {
        let (plain, shown) =
            (panel(window).picture(false).unwrap(), panel(window).picture(true).unwrap());
        [0, 1, 2].map(|cell| plain.pixels[cell * 8] != shown.pixels[cell * 8])
    };
    assert_eq!(tinted(&mut window), [false; 3]);
    window.key(Key::L);
    assert_eq!(tinted(&mut window), [true, false, true]);
    window.click("Flag solid");
    assert_eq!(tinted(&mut window), [false, false, true]);
}

#[test]
fn tiles_follow_the_sheet_and_its_flags() {
    let project = project_with("map.tmx", forms::USUAL.text());
    let mut window = project.open(Tab::Map);
    let before = panel(&mut window).picture(false).unwrap();
    let other =
        crate::support::repository().join("tools/project/templates/topdown/assets/sheet.png");
    project.write("assets/sheet.png", std::fs::read(other).unwrap());
    project.write(
        "assets/assets.toml",
        "[flags]\nhot = 5\n[sprites]\nlava = { at = 19, flags = [\"hot\"] }",
    );
    let coin = middles(&mut window, &[[1, 1]])[0];
    window.0.hover_at(coin);
    window.settle();
    assert!(window.says("cell 1, 1: tile 19, hot"));
    assert!(panel(&mut window).picture(false).unwrap() != before);
}

/// Its map has one tile, which is in the corner of the screen.
#[derive(Clone)]
struct FarTile;

impl Game for FarTile {
    fn boot(&mut self, ctx: &mut Context) {
        ctx.set_sheet_pixel(8, 0, recre8::Color::RED);
        ctx.set_tile(100, 50, SpriteId(1));
    }

    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        gfx.map(-800, -400);
    }
}

#[test]
fn a_cell_that_is_picked_in_the_game_is_brought_into_view_and_its_tile_is_taken_up() {
    let mut cells = vec![vec!["0"; 128]; 64];
    cells[50][100] = "3";
    let project =
        project_with("map.csv", Vec::from_iter(cells.iter().map(|row| row.join(","))).join("\n"));

    let mut window = project.open(Tab::Tests);
    window.play(&project, || Cart::new(FarTile));
    window.settle();
    let corner = window.rect("The game").min + Vec2::ONE;
    window.drag_with(PointerButton::Primary, Modifiers::ALT, &[corner]);
    assert!(middles(&mut window, &[[100, 50]])[0].distance(window.rect("The map").center()) < 1.0);
    stroke(&mut window, &[[101, 50]]);
    assert_eq!(rows(&project).matches("0,3,3,0").count(), 1);
}

#[test]
fn no_button_of_the_toolbar_covers_another_in_the_smallest_window() {
    let (_project, mut window) = open_csv("1");
    window.0.set_size(vec2(1040.0, 616.0));
    window.settle();
    let labels =
        ["Select", "Flip left to right", "Turn", "Cut", "Paste", "Grid", "Screens", "Flags", "Fit"];
    let rects = labels.map(|label| window.rect(label));
    for (n, rect) in rects.iter().enumerate() {
        assert!(rects[..n].iter().all(|other| !other.intersects(*rect)), "{}", labels[n]);
    }
}
