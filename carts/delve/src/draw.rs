//! The dungeon and everyone in it.

use recre8::arcade::Actor;
use recre8::*;

use crate::assets::{objects, sprites};
use crate::hero::{FALL_TICKS, SWING_TICKS};
use crate::item::{Item, Kind};
use crate::light::{self, Light, Shade};
use crate::{Monster, Outcome, Quest, Species};

const LANTERN_RADIUS: f32 = 54.0;
const BRAZIER_RADIUS: f32 = 34.0;
const BAT_ALTITUDE: f32 = 4.0;

pub fn dungeon(gfx: &mut Graphics, quest: &Quest) {
    let (world, camera) = (&quest.world, &quest.effects.camera);
    let lights = lights(quest, gfx.frame());
    let shade_at =
        |pos| lights.clone().map(|light| light.shade_at(pos)).max().unwrap_or(Shade::Dark);
    let in_view = |actor: &Actor| camera.view().grow(16.0).contains(actor.pos().xy());
    camera.apply(gfx);
    light::map(gfx, camera.view(), lights.clone());

    for door in &quest.doors {
        light::set_shade(gfx, shade_at(door.center()).max(Shade::Dim));
        gfx.sprite(sprites::DOOR, door.x, door.y);
    }
    for item in quest.items.iter().filter(|item| in_view(&world[item.body])) {
        // Treasure glints in the dark, to draw the player on.
        light::set_shade(gfx, shade_at(world[item.body].pos().xy()).max(Shade::Dim));
        draw_item(gfx, item, &world[item.body]);
    }
    let monsters = |gfx: &mut Graphics, in_front: bool| {
        for monster in quest.monsters.iter().filter(|monster| in_view(&world[monster.body])) {
            let pos = world[monster.body].pos().xy();
            if (pos.y > quest.hero_pos().y) == in_front {
                light::set_shade(gfx, shade_at(pos));
                draw_monster(gfx, monster, &world[monster.body]);
            }
        }
        gfx.reset_remap();
    };
    monsters(gfx, false);
    if quest.outcome != Some(Outcome::Perished) {
        hero(gfx, quest);
    }
    monsters(gfx, true);
    quest.effects.particles.draw(gfx);
    gfx.camera(0, 0);
}

fn lights(quest: &Quest, frame: u32) -> impl Iterator<Item = Light> + Clone {
    let flicker = [0.0, 1.0, 0.5, 1.5, 0.5][(frame / 9 % 5) as usize];
    let guttering =
        if quest.outcome == Some(Outcome::Perished) { quest.ending_ticks as f32 } else { 0.0 };
    let lantern = (pixel(&quest.world[quest.hero.lantern]), (LANTERN_RADIUS - guttering).max(1.0));
    let braziers = quest.items.iter().filter(|item| item.kind == Kind::Brazier { lit: true });
    braziers
        .map(|item| (pixel(&quest.world[item.body]), BRAZIER_RADIUS))
        .chain([lantern, (objects::EXIT.center(), BRAZIER_RADIUS)])
        .map(move |(center, radius)| Light { center, radius: radius + flicker })
}

fn pixel(actor: &Actor) -> Vec2 {
    let (x, y) = actor.draw_pos();
    vec2(x.into(), y.into())
}

/// Draws a sprite of two cells by two with its feet `z` above `ground`, and a shadow there.
pub fn figure(gfx: &mut Graphics, sprite: Sprite, ground: Vec2, z: f32) {
    gfx.ellipse_fill(ground.x - 4.0, ground.y + 1.0, 8, 3, Color::PINK);
    gfx.sprite(sprite, ground.x - 8.0, ground.y - 13.0 - round(z));
}

fn draw_item(gfx: &mut Graphics, item: &Item, actor: &Actor) {
    let beat = gfx.frame() / 20 % 2;
    let (sprite, lift) = match item.kind {
        Kind::Key => (sprites::KEY, beat),
        Kind::Gem => (sprites::GEM[beat as usize], 0),
        Kind::Heart => (sprites::HEART, beat),
        Kind::Brazier { lit: false } => (sprites::COLD_BRAZIER, 0),
        Kind::Brazier { lit: true } => (sprites::LIT_BRAZIER, 0),
    };
    gfx.sprite(sprite, pixel(actor).x - 4.0, pixel(actor).y - 4.0 - lift as f32);
}

fn draw_monster(gfx: &mut Graphics, monster: &Monster, actor: &Actor) {
    let (frames, beat, altitude) = match monster.species {
        Species::Slime => {
            (sprites::SLIME, if actor.on_floor() { gfx.frame() / 20 } else { 0 }, 0.0)
        }
        Species::Bat => (sprites::BAT, gfx.frame() / 7, BAT_ALTITUDE),
        Species::Skeleton => (sprites::SKELETON, monster.hunt_ticks / 9, 0.0),
        Species::Warden => (sprites::WARDEN, monster.hunt_ticks / 12, 0.0),
    };
    let warning = monster.is_winding_up() && gfx.frame() % 8 < 4;
    if warning || monster.stun_ticks > 14 {
        let flash = if warning { Color::RED } else { Color::WHITE };
        let body_colors = Color::all().filter(|color| ![Color::BLACK, Color::PINK].contains(color));
        body_colors.for_each(|color| gfx.remap(color, flash));
    }
    figure(gfx, frames[beat as usize % 2], pixel(actor), actor.pos().z + altitude);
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
    let pose = if walking { [1, 0, 2, 0][(quest.ticks / 6 % 4) as usize] } else { 0 };
    let sprite = frames[pose].flip_x(hero.facing.x < 0.0);

    if hero.fall_ticks > 0 {
        let size = 16.0 * hero.fall_ticks as f32 / FALL_TICKS as f32;
        let tumbling =
            sprite.stretch(size, size).rotate((FALL_TICKS - hero.fall_ticks) as f32 * 0.2);
        return gfx.sprite(tumbling, ground.x - size / 2.0, ground.y - size * 0.7);
    }
    if hero.shield_ticks % 8 < 5 || quest.outcome.is_some() {
        figure(gfx, sprite, ground, z);
    }
    let lantern = pixel(&quest.world[hero.lantern]) - vec2(3.0, 5.0 + round(z));
    gfx.sprite(sprites::LANTERN[(gfx.frame() / 9 % 2) as usize], lantern.x, lantern.y);
    if let Some(sword) = hero.sword.filter(|_| quest.outcome.is_none()) {
        let slash = sprites::SLASH[(hero.swing_ticks * 3 / SWING_TICKS) as usize];
        let corner = pixel(&quest.world[sword]) + hero.facing * 2.0 - vec2(8.0, 10.0 + round(z));
        gfx.sprite(slash.rotate(atan2(hero.facing.y, hero.facing.x)), corner.x, corner.y);
    }
}
