//! Everything that is seen. Nothing here changes the game.

use recre8::*;

use crate::assets::sprites;
use crate::enemy::{DIVE, Enemy, Kind};
use crate::flight::{Flight, SHIP_BONUS};
use crate::waves::WAVES;
use crate::{Comet, Scene};

const CENTERED: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
const TREMBLE_SECONDS: f32 = 0.4;

/// Stars at three depths. Each one's place follows from its number and the time, so they need no state.
pub fn sky(gfx: &mut Graphics) {
    gfx.clear(Color::BLACK);
    for star in 0..48 {
        let depth = star % 3;
        let color = [Color::DARK_BLUE, Color::DARK_BLUE, Color::DARK_GRAY][depth as usize];
        let x = (star * star * 31 + star * 53) % 127;
        let y = (star * star * 17 + star * 71 + gfx.frame() % 1024 * (1 << depth) / 2) % 128;
        gfx.line(x, y, x, y + depth * 2, color);
    }
}

pub fn title(gfx: &mut Graphics, best: u32) {
    let glows =
        [(Color::DARK_BLUE, 10.0, 110.0), (Color::BLUE, 7.0, 70.0), (Color::WHITE, 4.0, 30.0)];
    for (color, radius, length) in glows {
        for step in 0..40 {
            let along = step as f32 / 40.0;
            let ripple = sin(along * 18.0 - gfx.frame() as f32 * 0.2) * along * 1.5;
            let pos = vec2(104.0, 19.0 + ripple) + vec2(-1.0, -0.12) * along * length;
            gfx.at(pos).circle_fill(0, 0, radius * (1.0 - along), color);
        }
    }
    gfx.sprite_centered(sprites::LOGO, vec2(65.0, 45.0));
    gfx.print("Fly up the tail. Break the core.", 64, 62, CENTERED.color(Color::BLUE));
    ship(gfx, vec2(24.0, 85.0), 0.0);
    gfx.print("←→↑↓ fly\nⒶ hold to fire\nⒷ bomb", 44, 76, Color::LIGHT_GRAY);
    if gfx.time().blink(0.5, 0.5) {
        gfx.print("Ⓐ take off", 64, 105, CENTERED.color(Color::YELLOW));
    }
    gfx.print(format_args!("best {best}"), 64, 118, CENTERED.color(Color::LAVENDER));
}

pub fn flight(gfx: &mut Graphics, flight: &Flight) {
    world(gfx, flight);
    status(gfx, flight);
}

fn world(gfx: &mut Graphics, flight: &Flight) {
    let time = gfx.time();
    let gfx = &mut gfx.scope();
    flight.camera.apply(gfx);
    flight.particles.draw(gfx);
    let ship_pos = vec2(flight.ship.draw_x().into(), flight.ship.draw_y().into());
    for each in &flight.enemies {
        enemy(gfx, each, ship_pos);
    }
    for gift in &flight.gifts {
        gfx.at(gift.pos).circle(0, 0, time.cycle(&[7, 8], 0.13), Color::DARK_BLUE);
        gfx.sprite_centered(if gift.is_bomb { sprites::BOMB } else { sprites::POWER }, gift.pos);
    }
    for shot in &flight.shots {
        gfx.sprite_centered(sprites::SHOT, shot.pos);
    }
    if flight.lives > 0 {
        ship(gfx, ship_pos, flight.lean);
        if flight.shield.is_running() {
            gfx.at(ship_pos).circle(0, 0, 10, time.cycle(&[Color::BLUE, Color::DARK_BLUE], 0.07));
        }
    }
    if flight.shockwave.is_running() {
        let radius = flight.shockwave.elapsed().ticks() * 6;
        for (ring, color) in (0..).zip([Color::RED, Color::ORANGE, Color::YELLOW, Color::WHITE]) {
            gfx.at(ship_pos).circle(0, 0, radius + ring * 2, color);
        }
    }
    // Bullets go on top, so that nothing hides what can kill.
    for bullet in &flight.bullets {
        gfx.sprite_centered(time.cycle(&sprites::BULLET, 0.1), bullet.pos);
    }
}

fn ship(gfx: &mut Graphics, pos: Vec2, lean: f32) {
    gfx.sprite_centered(gfx.time().cycle(&sprites::FLAME, 0.05), pos + vec2(0.0, 11.0));
    let hull = if lean == 0.0 { sprites::SHIP } else { sprites::SHIP_BANKED };
    gfx.sprite_centered(hull.flip_x(lean > 0.0), pos);
}

fn enemy(gfx: &mut Graphics, enemy: &Enemy, ship: Vec2) {
    let sprite = match enemy.kind {
        Kind::Moth => gfx.time().cycle(&sprites::MOTH, 0.13),
        Kind::Diver if enemy.age.has_reached(DIVE) => {
            sprites::DIVER.rotate(enemy.velocity.to_angle() - PI / 2.0)
        }
        Kind::Diver => sprites::DIVER,
        Kind::Gunner => sprites::GUNNER,
        Kind::Rock => sprites::ROCK.rotate(enemy.age.ticks() as f32 * 0.02),
        Kind::Pebble => sprites::PEBBLE.into(),
        Kind::Carrier => sprites::CARRIER,
        Kind::Core if enemy.is_angry() => sprites::CORE_ANGRY,
        Kind::Core => sprites::CORE,
    };
    let trembles = enemy.kind == Kind::Diver
        && enemy.age.has_reached(DIVE - TREMBLE_SECONDS)
        && !enemy.age.has_reached(DIVE);
    let tremble = if trembles { gfx.time().cycle(&[0.0, 1.0], 0.03) } else { 0.0 };
    let gfx = &mut gfx.scope();
    // The core is hit all the time, and would strobe.
    if enemy.flash.is_running() && enemy.kind != Kind::Core {
        gfx.remap_all(Color::WHITE);
    }
    gfx.sprite_centered(sprite, enemy.pos + vec2(tremble, 0.0));
    if enemy.kind == Kind::Core {
        let pupil = enemy.pos + (ship - enemy.pos).normalize_or_zero() * vec2(4.0, 1.5);
        let color = if enemy.flash.is_running() { Color::RED } else { Color::BLACK };
        gfx.at(pupil).ellipse_fill(-2, -3, 4, 7, color);
    }
}

fn status(gfx: &mut Graphics, flight: &Flight) {
    gfx.print(
        format_args!("{:05}", flight.score),
        2,
        2,
        TextStyle::new(Color::WHITE).outline(Color::BLACK),
    );
    for life in 0..flight.lives {
        gfx.sprite(sprites::LIFE_ICON, 119 - life * 9, 1);
    }
    for bomb in 0..flight.bombs {
        gfx.sprite(sprites::BOMB_ICON, 119 - bomb * 7, 119);
    }
    if let Some(core) = flight.enemies.iter().find(|enemy| enemy.kind == Kind::Core) {
        gfx.rect_fill(32, 3, 60, 3, Color::DARK_PURPLE);
        gfx.rect_fill(32, 3, ceil(60.0 * core.health_left()), 3, Color::RED);
    }
    if !flight.wave_age.has_reached(1.67) {
        let color = if flight.is_last_wave() { Color::RED } else { Color::BLUE };
        gfx.print(
            format_args!("wave {} of {}", flight.wave + 1, WAVES.len()),
            64,
            40,
            CENTERED.color(color),
        );
        gfx.print(WAVES[flight.wave].name, 64, 50, CENTERED.scale(2));
    }
}

pub fn ending(gfx: &mut Graphics, game: &Comet) {
    let flight = &game.flight;
    let (headline, color, detail) = if game.scene() == Scene::Won {
        ship(gfx, vec2(64.0, 22.0), 0.0);
        ("YOU WIN!", Color::YELLOW, format!("ship bonus {} x {SHIP_BONUS}", flight.lives))
    } else {
        let spin = game.scenes.time().seconds() * 1.2;
        gfx.sprite_centered(sprites::SHIP.rotate(spin), vec2(64.0, 24.0));
        ("SHIP LOST", Color::RED, format!("in wave {} of {}", flight.wave + 1, WAVES.len()))
    };
    gfx.print(headline, 64, 44, CENTERED.color(color).scale(2));
    gfx.print(detail, 64, 62, CENTERED.color(Color::LIGHT_GRAY));
    gfx.print(format_args!("score {}", flight.score), 64, 76, CENTERED);
    if game.is_record {
        gfx.print("a new best!", 64, 85, CENTERED.color(Color::GREEN));
    } else {
        gfx.print(format_args!("best {}", game.best), 64, 85, CENTERED.color(Color::LAVENDER));
    }
    if game.again.is_ready() {
        gfx.print("Ⓐ fly again", 64, 105, CENTERED.color(Color::YELLOW));
    }
}
