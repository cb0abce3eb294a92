//! Drawing the ground, the trail, the plants and the bugs.

use recre8::*;

use super::effects::Effects;
use crate::art;
use crate::assets::sprites;
use crate::rules::{Bug, FIELD, Garden, Level, Plant, Plot, SIDE, Species, Terrain};

/// The dots of a trail are this many pixels apart, and move at this many a second.
const DOT_GAP: f32 = 6.0;
const DOT_SPEED: f32 = 10.0;
/// Where each berry lies in its bed.
const BERRY_PLACES: [(i32, i32); 5] = [(3, -2), (-1, -1), (6, 0), (1, 2), (5, 3)];
const HEALTH_BAR: f32 = 8.0;

pub fn draw_ground(gfx: &mut Graphics, level: &Level) {
    let (plots, _) = art::ground(level.ground);
    for plot @ Plot(column, row) in Plot::all() {
        let gfx = &mut gfx.at(plot.rect().pos());
        gfx.sprite(plots[(column * column + row * 7 + column * row) as usize % plots.len()], 0, 0);
        match level.terrain(plot) {
            Terrain::Soil => {}
            Terrain::Rock => gfx.sprite(sprites::ROCK, 0, 0),
            Terrain::Pond => draw_pond(gfx, level, plot),
            Terrain::Burrow => gfx.sprite(sprites::BURROW, 0, 0),
            Terrain::Bed => gfx.sprite(sprites::BED, 0, 0),
        }
    }
    gfx.sprite(sprites::BORDER, 0, FIELD.y);
}

/// Water, with a bank on each side where it ends.
fn draw_pond(gfx: &mut Graphics, level: &Level, plot: Plot) {
    gfx.sprite(gfx.time().ahead(plot.0 as f32 / 3.0).cycle(&sprites::POND, 0.7), 0, 0);
    let banks = [
        Rect::new(0.0, 0.0, 1.0, SIDE),
        Rect::new(SIDE - 1.0, 0.0, 1.0, SIDE),
        Rect::new(0.0, 0.0, SIDE, 2.0),
        Rect::new(0.0, SIDE - 1.0, SIDE, 1.0),
    ];
    for (beside, bank) in plot.neighbours().into_iter().zip(banks) {
        if level.terrain(beside) != Terrain::Pond {
            gfx.within(bank).fill(Color::DARK_BLUE);
        }
    }
}

/// Marching dots along the way that bugs will walk, and along the way that any wasps will fly.
pub fn draw_trail(gfx: &mut Graphics, garden: &Garden) {
    let (_, color) = art::ground(garden.level.ground);
    let has_wasps = garden.wave().is_some_and(|wave| wave.species().contains(&Species::Wasp));
    for plot in garden.trail() {
        if let Some(next) = garden.routes().next(plot) {
            draw_dots(gfx, plot, next, color);
        }
    }
    for burrow in garden.level.burrows().filter(|_| has_wasps) {
        draw_dots(gfx, burrow, garden.level.bed(), Color::YELLOW);
    }
}

fn draw_dots(gfx: &mut Graphics, from: Plot, to: Plot, color: Color) {
    let (from, to) = (from.center(), to.center());
    let mut along = gfx.time().seconds() * DOT_SPEED % DOT_GAP;
    while along < from.distance(to) {
        gfx.at(from.move_towards(to, along).round()).rect_fill(-1, -1, 2, 2, color);
        along += DOT_GAP;
    }
}

/// The berries, the plants from the back row to the front, and the bugs.
pub fn draw_life(gfx: &mut Graphics, garden: &Garden, effects: &Effects) {
    for &(x, y) in BERRY_PLACES.iter().take(garden.berries as usize) {
        gfx.at(garden.level.bed().rect().pos()).sprite(sprites::BERRY, x, y);
    }
    let mut plants = garden.plants().to_vec();
    plants.sort_by_key(|plant| plant.plot.1);
    for plant in plants {
        draw_plant(gfx, plant, effects.stretch(plant.plot));
    }
    for bug in garden.raid.iter().flat_map(|raid| raid.bugs.iter().rev()) {
        draw_bug(gfx, bug);
    }
}

/// A plant stands on the bottom of its plot, and ducks as it attacks.
fn draw_plant(gfx: &mut Graphics, plant: Plant, stretch: f32) {
    let is_ducking = plant.rest.is_running() && !plant.rest.elapsed().has_reached(0.1);
    let sprite = art::plant(plant.seed, plant.size);
    let (width, height) = sprite.size();
    let height = round(height as f32 + stretch) - if is_ducking { 2.0 } else { 0.0 };
    gfx.at(plant.plot.rect().pos()).sprite(sprite.stretch(width, height), 0, SIDE - height);
}

fn draw_bug(gfx: &mut Graphics, bug: &Bug) {
    let time = gfx.time();
    let lift = if bug.flies() { 5.0 + time.wave(0.5) } else { 2.0 };
    let gfx = &mut gfx.at(bug.pos - vec2(0.0, lift));
    if bug.health < bug.full_health {
        let left = HEALTH_BAR * bug.health as f32 / bug.full_health as f32;
        gfx.rect_fill(-HEALTH_BAR / 2.0, -5, HEALTH_BAR, 2, Color::BLACK);
        gfx.rect_fill(-HEALTH_BAR / 2.0, -5, left.max(1.0), 1, Color::GREEN);
    }
    if bug.flash.is_running() {
        gfx.remap_all(Color::WHITE);
    } else if bug.drowsy.is_running() {
        gfx.remap(Color::BLACK, Color::BLUE);
    }
    gfx.sprite_centered(art::bug(bug.species, time).flip_x(bug.faces_left), Vec2::ZERO);
}
