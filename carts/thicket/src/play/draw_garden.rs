//! Drawing the ground, the trail, the plants and the bugs.

use recre8::*;

use super::effects::Effects;
use crate::art;
use crate::assets::sprites;
use crate::rules::{Bug, FIELD, Garden, Ground, Level, Plant, Plot, SIDE, Species, Terrain};

/// The dots of a trail are this many pixels apart, and move at this many a second.
const DOT_GAP: f32 = 6.0;
const DOT_SPEED: f32 = 10.0;
/// Where each berry lies in its bed.
const BERRY_PLACES: [(f32, f32); 5] =
    [(3.0, -2.0), (-1.0, -1.0), (6.0, 0.0), (1.0, 2.0), (5.0, 3.0)];
const HEALTH_BAR: f32 = 8.0;

pub fn draw_ground(gfx: &mut Graphics, garden: &Garden) {
    let level = garden.level;
    draw_soil(&mut gfx.within(FIELD), level.ground);
    for &(plot, terrain) in garden.features() {
        let Rect { x, y, .. } = plot.rect();
        match terrain {
            Terrain::Soil => {}
            Terrain::Rock => gfx.sprite(sprites::ROCK, x, y),
            Terrain::Pond => draw_pond(gfx, level, plot),
            Terrain::Burrow => gfx.sprite(sprites::BURROW, x, y),
            Terrain::Bed => gfx.sprite(sprites::BED, x, y),
        }
    }
    gfx.sprite(sprites::BORDER, 0, FIELD.y);
}

fn draw_soil(gfx: &mut Graphics, ground: Ground) {
    let (patch, _) = art::ground(ground);
    let (width, height) = patch.size();
    for y in (0..FIELD.h as i32).step_by(height as usize) {
        for x in (0..FIELD.w as i32).step_by(width as usize) {
            gfx.sprite(patch, x, y);
        }
    }
}

/// Water, with a bank on each side where it ends.
fn draw_pond(gfx: &mut Graphics, level: &Level, plot: Plot) {
    let gfx = &mut gfx.at(plot.rect().pos());
    let water = gfx.time().ahead(plot.0 as f32 / 3.0).cycle(&sprites::POND, 0.7);
    gfx.sprite(water, 0, 0);
    let banks = [
        Rect::new(0.0, 0.0, 1.0, SIDE),
        Rect::new(SIDE - 1.0, 0.0, 1.0, SIDE),
        Rect::new(0.0, 0.0, SIDE, 2.0),
        Rect::new(0.0, SIDE - 1.0, SIDE, 1.0),
    ];
    for (beside, bank) in plot.neighbours().into_iter().zip(banks) {
        if level.terrain(beside) != Terrain::Pond {
            gfx.rect_fill(bank.x, bank.y, bank.w, bank.h, Color::DARK_BLUE);
        }
    }
}

/// Marching dots along the way that bugs will walk, and along the way that any wasps will fly.
pub fn draw_trail(gfx: &mut Graphics, garden: &Garden) {
    let (_, color) = art::ground(garden.level.ground);
    let (trail, bed) = (garden.routes().trail(), garden.routes().bed());
    let first_dot = gfx.time().seconds() * DOT_SPEED % DOT_GAP;
    for &[from, to] in trail.array_windows() {
        // The berries are the end of one burrow's way, and the next plot is another burrow.
        if from != bed {
            draw_dots(gfx, from, to, first_dot, color);
        }
    }
    if garden.wave().is_some_and(|wave| wave.has(Species::Wasp)) {
        for &(burrow, _) in garden.features().iter().filter(|(_, it)| *it == Terrain::Burrow) {
            draw_dots(gfx, burrow, bed, first_dot, Color::YELLOW);
        }
    }
}

/// The first dot is `along` pixels from the middle of `from`.
fn draw_dots(gfx: &mut Graphics, from: Plot, to: Plot, mut along: f32, color: Color) {
    let start = from.center();
    let way = to.center() - start;
    let length = sqrt(way.length_squared());
    while along < length {
        let dot = start + way / length * along;
        gfx.rect_fill(round(dot.x) - 1.0, round(dot.y) - 1.0, 2, 2, color);
        along += DOT_GAP;
    }
}

/// The berries, the plants from the back row to the front, and the bugs.
pub fn draw_life(gfx: &mut Graphics, garden: &Garden, effects: &Effects) {
    let bed = garden.routes().bed().rect();
    for &(x, y) in BERRY_PLACES.iter().take(garden.berries as usize) {
        gfx.sprite(sprites::BERRY, bed.x + x, bed.y + y);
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
    let plot = plant.plot.rect();
    gfx.sprite(sprite.stretch(width, height), plot.x, plot.bottom() - height);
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
