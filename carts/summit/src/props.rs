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

pub fn draw_room(gfx: &mut Graphics, attempt: &Attempt) {
    for (lift, platform) in attempt.room().lifts.iter().zip(&attempt.lifts) {
        let [from, to] = [0, Lift::PERIOD / 2].map(|tick| lift.pos(tick) + Lift::SIZE / 2.0);
        gfx.line(from.x, from.y, to.x, to.y, Color::BROWN);
        for end in [from, to] {
            gfx.circle_fill(end.x, end.y, 2, INK);
            gfx.circle(end.x, end.y, 2, Color::BROWN);
        }
        gfx.sprite(sprites::LIFT, platform.rect().x, platform.rect().y);
    }
    draw_page(gfx, attempt.index, 0.0);
    for prop in &attempt.props {
        draw_prop(gfx, prop, attempt.ticks);
    }
}

/// Draws a moth around `middle`. Moths with different `beat`s flap out of step.
pub fn draw_moth(gfx: &mut Graphics, middle: Vec2, beat: u32) {
    let sprite = sprites::MOTH[(gfx.frame() / 5 + beat) as usize % sprites::MOTH.len()];
    gfx.sprite(sprite, middle.x - 4.0, middle.y - 4.0);
}

pub fn draw_glow(gfx: &mut Graphics, middle: Vec2, radius: u32) {
    let radius = radius + gfx.frame() / 10 % 2;
    for (pattern, radius) in [(EIGHTH, radius), (QUARTER, radius * 2 / 3)] {
        gfx.fill_pattern(pattern, None);
        gfx.circle_fill(middle.x, middle.y, radius, Color::YELLOW);
    }
    gfx.fill_pattern(0, None);
}

fn draw_prop(gfx: &mut Graphics, prop: &Prop, now: u32) {
    let Rect { x, y, h, .. } = prop.rect;
    let bob = BOB[(gfx.frame() / 8) as usize % BOB.len()];
    let is_used = prop.used_at.is_some();
    match prop.thing {
        Thing::Lamp if is_used => {
            draw_glow(gfx, vec2(x + 4.0, y - 2.0), 15);
            gfx.sprite(sprites::LAMP_LIT, x, y - h);
        }
        Thing::Lamp => gfx.sprite(sprites::LAMP, x, y - h),
        Thing::Beacon => {
            if is_used {
                draw_glow(gfx, vec2(x + 8.0, y - 12.0), 20);
            }
            gfx.sprite(sprites::BEACON, x, y - h);
        }
        Thing::Spring if prop.used_within(10, now) => gfx.sprite(sprites::SPRING_OUT, x, y),
        Thing::Spring => gfx.sprite(sprites::SPRING, x, y),
        Thing::Ember if prop.is_gone(now) => gfx.sprite(sprites::EMBER_GONE, x, y),
        Thing::Ember => gfx.sprite(sprites::EMBER[usize::from(gfx.frame() % 40 < 8)], x, y + bob),
        Thing::Moth if !is_used => draw_moth(gfx, prop.rect.center() + vec2(0.0, bob), 0),
        Thing::Moth | Thing::Sign => {}
    }
}
