//! Draws a room, with all that moves in it but Wick.

use recre8::*;

use crate::assets::sprites;
use crate::attempt::{Attempt, Prop, Thing};
use crate::hour::INK;
use crate::room::Lift;
use crate::sky::{EIGHTH, QUARTER};
use crate::tiling::draw_page;

/// How far something that hovers is from its place, step by step.
const BOB: [f32; 8] = [0.0, -1.0, -1.0, -1.0, 0.0, 1.0, 1.0, 1.0];
const FLAP_SECONDS: f32 = 5.0 * DT;

pub fn draw_room(gfx: &mut Graphics, attempt: &Attempt) {
    for (lift, platform) in attempt.room().lifts.iter().zip(&attempt.lifts) {
        let [from, to] = [0, Lift::PERIOD / 2].map(|tick| lift.pos(tick) + Lift::SIZE / 2.0);
        gfx.line_between(from, to, Color::BROWN);
        for end in [from, to] {
            let gfx = &mut gfx.at(end);
            gfx.circle_fill(0, 0, 2, INK);
            gfx.circle(0, 0, 2, Color::BROWN);
        }
        gfx.at(platform.rect().pos()).sprite(sprites::LIFT, 0, 0);
    }
    draw_page(gfx, attempt.index, 0.0);
    for prop in &attempt.props {
        draw_prop(gfx, prop);
    }
}

/// Draws a moth around `middle`. Moths with different `beat`s flap out of step.
pub fn draw_moth(gfx: &mut Graphics, middle: Vec2, beat: u32) {
    let time = gfx.time().ahead(beat as f32 * FLAP_SECONDS);
    gfx.sprite_centered(time.cycle(&sprites::MOTH, FLAP_SECONDS), middle);
}

pub fn draw_glow(gfx: &mut Graphics, middle: Vec2, radius: u32) {
    let radius = radius + gfx.time().cycle(&[0, 1], 0.17);
    let gfx = &mut gfx.at(middle);
    for (pattern, radius) in [(EIGHTH, radius), (QUARTER, radius * 2 / 3)] {
        gfx.fill_pattern(pattern, None);
        gfx.circle_fill(0, 0, radius, Color::YELLOW);
    }
}

fn draw_prop(gfx: &mut Graphics, prop: &Prop) {
    let gfx = &mut gfx.at(prop.rect.pos());
    let bob = gfx.time().cycle(&BOB, 0.13);
    let is_used = prop.used.is_some();
    match prop.thing {
        Thing::Lamp if is_used => {
            draw_glow(gfx, vec2(4.0, -2.0), 15);
            gfx.sprite(sprites::LAMP_LIT, 0, -TILE_SIZE);
        }
        Thing::Lamp => gfx.sprite(sprites::LAMP, 0, -TILE_SIZE),
        Thing::Beacon => {
            if is_used {
                draw_glow(gfx, vec2(8.0, -12.0), 20);
            }
            gfx.sprite(sprites::BEACON, 0, -TILE_SIZE);
        }
        Thing::Spring if prop.used_within(0.17) => gfx.sprite(sprites::SPRING_OUT, 0, 0),
        Thing::Spring => gfx.sprite(sprites::SPRING, 0, 0),
        Thing::Ember if prop.is_gone() => gfx.sprite(sprites::EMBER_GONE, 0, 0),
        Thing::Ember => {
            let glints = gfx.time().blink(0.13, 0.53);
            gfx.sprite(sprites::EMBER[usize::from(glints)], 0, bob);
        }
        Thing::Moth if !is_used => draw_moth(gfx, vec2(4.0, 4.0 + bob), 0),
        Thing::Moth | Thing::Sign => {}
    }
}
