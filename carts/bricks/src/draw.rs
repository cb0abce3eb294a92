//! Draws the playing field, and everything on it.

use recre8::*;

use crate::assets::sprites;
use crate::{Brick, FIELD, Phase, Play, Power, Wall};

const SHADOW: Vec2 = vec2(2.0, 3.0);
/// What the backdrop's black and dark blue are shown as, level by level.
const TINTS: [(u8, u8); 3] = [(17, 1), (16, 18), (17, 19)];

pub fn field(gfx: &mut Graphics, play: &Play) {
    let gfx = &mut gfx.scope();
    play.effects.camera.apply(gfx);
    backdrop(gfx, play.level);
    bricks(gfx, play);
    play.effects.draw(gfx);
    for capsule in &play.capsules {
        gfx.at(capsule.rect.pos()).sprite(capsule_sprite(capsule.power), 0, 0);
    }
    if !matches!(play.phase, Phase::Missed | Phase::Lost) {
        paddle(gfx, play);
    }
    for ball in &play.balls {
        let sprite = if play.fire.is_running() { sprites::FIREBALL } else { sprites::BALL };
        gfx.at(ball.pixel()).sprite(sprite, 0, 0);
        if play.phase == Phase::Serving {
            for step in 1..=4 {
                let dot = ball.hitbox().center() + ball.vel.normalize() * (step * 5) as f32;
                gfx.at(dot).set_pixel(0, 0, Color::WHITE);
            }
        }
    }
    pipes(gfx);
}

pub fn capsule_sprite(power: Power) -> Sprite {
    sprites::CAPSULES[power as usize]
}

pub fn backdrop(gfx: &mut Graphics, level: usize) {
    let (ground, pattern) = TINTS[level % TINTS.len()];
    gfx.display_color(Color::BLACK, DisplayColor::new(ground));
    gfx.display_color(Color::DARK_BLUE, DisplayColor::new(pattern));
    gfx.clear(Color::BLACK);
    let tile = sprites::BACKDROPS[level % sprites::BACKDROPS.len()];
    for y in (0..SCREEN_SIZE).step_by(8) {
        (0..SCREEN_SIZE).step_by(8).for_each(|x| gfx.sprite(tile, x, y));
    }
}

fn bricks(gfx: &mut Graphics, play: &Play) {
    for (place, _) in play.wall.bricks() {
        gfx.within(Wall::rect(place).offset(SHADOW)).fill(Color::BLACK);
    }
    for (place, brick) in play.wall.bricks() {
        let sprite = match brick {
            Brick::Plain(color) => sprites::PLAIN_BRICKS[usize::from(color)],
            Brick::Armored => sprites::ARMORED_BRICK,
            Brick::Cracked => sprites::CRACKED_BRICK,
            Brick::Steel => sprites::STEEL_BRICK,
            Brick::Bomb => gfx.time().cycle(&sprites::BOMB_BRICK, 0.25),
        };
        let gfx = &mut gfx.within(Wall::rect(place));
        gfx.fill(Color::BLACK);
        gfx.sprite(sprite, 0, 0);
    }
}

fn paddle(gfx: &mut Graphics, play: &Play) {
    let rect = play.paddle.rect();
    let y = rect.y + play.paddle.dip();
    gfx.sprite(Sprite::new(sprites::PADDLE_MIDDLE).stretch(rect.w - 8.0, 8), rect.x + 4.0, y);
    gfx.sprite(sprites::PADDLE_CAP, rect.x, y);
    gfx.sprite(Sprite::new(sprites::PADDLE_CAP).flip_x(true), rect.right() - 8.0, y);
}

fn pipes(gfx: &mut Graphics) {
    let top = FIELD.y - 4.0;
    for along in (0..SCREEN_SIZE).step_by(8).map(|along| along as f32) {
        gfx.sprite(sprites::PIPE_DOWN, 0, FIELD.y + along);
        gfx.sprite(sprites::PIPE_DOWN, FIELD.right(), FIELD.y + along);
        gfx.sprite(sprites::PIPE_ACROSS, along, top);
    }
    gfx.sprite(sprites::PIPE_CORNER, 0, top);
    gfx.sprite(Sprite::new(sprites::PIPE_CORNER).flip_x(true), SCREEN_SIZE - 8, top);
}
