//! The dungeon and everyone in it.

use recre8::arcade::Actor;
use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::{objects, sprites};
use crate::hero::SWING_SECONDS;
use crate::item::{Item, Kind};
use crate::light::{self, Light, Shade};
use crate::{Monster, Outcome, Quest, Species};

const LANTERN_RADIUS: f32 = 54.0;
const BRAZIER_RADIUS: f32 = 34.0;
const BAT_ALTITUDE: f32 = 4.0;
/// In radians a second.
const TUMBLE_SPEED: f32 = 12.0;
/// How long a frame lasts, for flames, and for slimes and treasure.
pub const FLICKER_SECONDS: f32 = 0.15;
pub const BOB_SECONDS: f32 = 0.33;

pub fn dungeon(gfx: &mut Graphics, quest: &Quest) {
    let (world, camera) = (&quest.world, &quest.effects.camera);
    // Whatever stands outside this box can't reach onto the screen.
    let near_view = camera.view().grow(16.0);
    let lights = lights(quest, gfx.time(), near_view);
    let gfx = &mut gfx.scope();
    camera.apply(gfx);
    light::map(gfx, &lights);

    for door in quest.doors.iter().filter(|door| door.overlaps(near_view)) {
        let gfx = &mut gfx.at(door.pos());
        light::set_shade(gfx, light::shade_at(&lights, door.center()).max(Shade::Dim));
        gfx.sprite(sprites::DOOR, 0, 0);
    }
    items(gfx, &quest.items, near_view, &lights);
    let (mut in_front, hero_y) = (Vec::new(), quest.hero_pos().y);
    for monster in &quest.monsters {
        let actor = &world[monster.body];
        if !near_view.contains(actor.pos().xy()) {
            continue;
        }
        if actor.pos().y > hero_y {
            in_front.push(monster);
        } else {
            draw_monster(gfx, monster, actor, &lights);
        }
    }
    if quest.outcome != Some(Outcome::Perished) {
        hero(gfx, quest);
    }
    for monster in in_front {
        draw_monster(gfx, monster, &world[monster.body], &lights);
    }
    quest.effects.particles.draw(gfx);
}

/// The lights that reach into `area`.
fn lights(quest: &Quest, time: Stopwatch, area: Rect) -> Vec<Light> {
    let flicker = time.cycle(&[0.0, 1.0, 0.5, 1.5, 0.5], FLICKER_SECONDS);
    let guttering = if quest.outcome == Some(Outcome::Perished) {
        quest.ending_time.ticks() as f32
    } else {
        0.0
    };
    let mut lights = Vec::new();
    let mut shine = |center: Vec2, radius: f32| {
        if area.grow(radius + flicker).contains(center) {
            lights.push(Light { center, radius: radius + flicker });
        }
    };
    shine(pixel(&quest.world[quest.hero.lantern]), (LANTERN_RADIUS - guttering).max(1.0));
    shine(objects::EXIT.center(), BRAZIER_RADIUS);
    for item in &quest.items {
        if let Kind::Brazier { lit: true } = item.kind {
            shine(item.pixel(), BRAZIER_RADIUS);
        }
    }
    lights
}

fn pixel(actor: &Actor) -> Vec2 {
    let (x, y) = actor.pixel();
    vec2(x as f32, y as f32)
}

/// Draws a sprite of two cells by two with its feet `z` above `ground`, and a shadow there.
pub fn figure(gfx: &mut Graphics, sprite: Sprite, ground: Vec2, z: f32) {
    let gfx = &mut gfx.at(ground);
    gfx.ellipse_fill(-4, 1, 8, 3, Color::PINK);
    gfx.sprite(sprite, -8, -13.0 - round(z));
}

/// Draws those of `items` that are in `area`.
fn items(gfx: &mut Graphics, items: &[Item], area: Rect, lights: &[Light]) {
    let (gfx, mut last_shade) = (&mut gfx.scope(), Shade::Lit);
    for item in items {
        if !area.contains(item.pos) {
            continue;
        }
        // Treasure glints in the dark, to draw the player on.
        let shade = light::shade_at(lights, item.pos).max(Shade::Dim);
        if shade != last_shade {
            light::set_shade(gfx, shade);
            last_shade = shade;
        }
        draw_item(gfx, item);
    }
}

fn draw_item(gfx: &mut Graphics, item: &Item) {
    let beat = gfx.time().cycle(&[0, 1], BOB_SECONDS);
    let (sprite, lift) = match item.kind {
        Kind::Key => (sprites::KEY, beat),
        Kind::Gem => (sprites::GEM[beat], 0),
        Kind::Heart => (sprites::HEART, beat),
        Kind::Brazier { lit: false } => (sprites::COLD_BRAZIER, 0),
        Kind::Brazier { lit: true } => (sprites::LIT_BRAZIER, 0),
    };
    gfx.sprite_centered(sprite, item.pixel() - vec2(0.0, lift as f32));
}

fn draw_monster(gfx: &mut Graphics, monster: &Monster, actor: &Actor, lights: &[Light]) {
    let gfx = &mut gfx.scope();
    light::set_shade(gfx, light::shade_at(lights, actor.pos().xy()));
    let time = gfx.time();
    let (sprite, altitude) = match monster.species {
        Species::Slime if actor.on_floor() => (time.cycle(&sprites::SLIME, BOB_SECONDS), 0.0),
        Species::Slime => (sprites::SLIME[0], 0.0),
        Species::Bat => (time.cycle(&sprites::BAT, 0.12), BAT_ALTITUDE),
        Species::Skeleton => (monster.hunt.cycle(&sprites::SKELETON, 0.15), 0.0),
        Species::Warden => (monster.hunt.cycle(&sprites::WARDEN, 0.2), 0.0),
    };
    let warning = monster.is_winding_up() && time.blink(0.07, 0.07);
    let is_just_hit = monster.stun.is_running() && !monster.stun.elapsed().has_reached(0.1);
    if warning || is_just_hit {
        let flash = if warning { Color::RED } else { Color::WHITE };
        let body_colors = Color::all().filter(|color| ![Color::BLACK, Color::PINK].contains(color));
        body_colors.for_each(|color| gfx.remap(color, flash));
    }
    figure(gfx, sprite, pixel(actor), actor.pos().z + altitude);
}

fn hero(gfx: &mut Graphics, quest: &Quest) {
    let (hero, body) = (&quest.hero, &quest.world[quest.hero.body]);
    let (ground, z) = (pixel(body), body.pos().z);
    let frames = match hero.facing.y {
        ..0.0 => sprites::HERO_UP,
        0.0 => sprites::HERO_SIDE,
        _ => sprites::HERO_DOWN,
    };
    let walking = body.thrust() != Vec3::ZERO && quest.outcome.is_none();
    let pose = if walking { quest.time.cycle(&[1, 0, 2, 0], 0.1) } else { 0 };
    let sprite = frames[pose].flip_x(hero.facing.x < 0.0);

    if hero.fall.is_running() {
        let size = 16.0 * (1.0 - hero.fall.progress());
        let tumbling =
            sprite.stretch(size, size).rotate(hero.fall.elapsed().seconds() * TUMBLE_SPEED);
        return gfx.at(ground).sprite(tumbling, -size / 2.0, -size * 0.7);
    }
    let is_hidden = hero.shield.is_running() && hero.shield.elapsed().blink(0.05, 0.08);
    if !is_hidden || quest.outcome.is_some() {
        figure(gfx, sprite, ground, z);
    }
    let flame = gfx.time().cycle(&sprites::LANTERN, FLICKER_SECONDS);
    gfx.at(quest.world[hero.lantern].pixel()).sprite(flame, -3, -5.0 - round(z));
    if let Some(sword) = hero.sword.filter(|_| quest.outcome.is_none()) {
        let slash = hero.swing.cycle(&sprites::SLASH, SWING_SECONDS / sprites::SLASH.len() as f32);
        let middle = pixel(&quest.world[sword]) + hero.facing * 2.0 - vec2(0.0, 2.0 + round(z));
        gfx.sprite_centered(slash.rotate(atan2(hero.facing.y, hero.facing.x)), middle);
    }
}
