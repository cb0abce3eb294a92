//! The title, the status bar and the messages.

use recre8::bounce::Particle;
use recre8::ui::Panel;
use recre8::*;

use crate::assets::sprites;
use crate::{LEVELS, Phase, Play, Power, draw};

const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
const HEADLINE: TextStyle = TEXT.color(Color::YELLOW).scale(2).shadow(Color::BROWN);
const PANEL: Panel = Panel::new(Color::BLACK).border(Color::LAVENDER);

pub fn title(gfx: &mut Graphics, best: u32) {
    draw::backdrop(gfx, 0);
    // Any number of bounces costs the same, so the ball needs no state: it makes one long move.
    let ball = Particle::new(vec2(20.0, 50.0), vec2(0.9, 0.7) * gfx.frame() as f32)
        .after_full_tick(Rect::new(0.0, 0.0, 124.0, 124.0));
    gfx.at(ball.pos).sprite(sprites::BALL, 0, 0);
    gfx.sprite(sprites::LOGO, 12, 12.5 + gfx.time().wave(2.1) * 2.0);

    gfx.print("← → move    Ⓑ faster", 64, 52, TEXT);
    gfx.print("Aim with the paddle's ends", 64, 61, HINT);
    for (power, x) in Power::ALL.into_iter().zip((16..).step_by(24)) {
        gfx.sprite(draw::capsule_sprite(power), x - 5, 75);
        gfx.print(power.name(), x, 85, HINT);
    }
    gfx.print("Ⓐ start", 64, 103, TEXT.color(prompt_color(gfx)));
    if best > 0 {
        gfx.print(format_args!("Best {best}"), 64, 116, TEXT.color(Color::ORANGE));
    }
}

pub fn status_bar(gfx: &mut Graphics, play: &Play) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, 8, Color::BLACK);
    gfx.print(format_args!("{:06}", play.score), 2, 1, Color::WHITE);
    if play.combo > 1 {
        gfx.print(format_args!("x{}", play.combo), 29, 1, Color::YELLOW);
    }
    let level = format_args!("Level {}/{}", play.level + 1, LEVELS.len());
    gfx.print(level, 64, 1, TextStyle::new(Color::LAVENDER).centered());
    for life in 1..=play.lives {
        gfx.sprite(sprites::LIFE, 127 - life * 8, 1);
    }
}

pub fn message(gfx: &mut Graphics, play: &Play, best: u32, is_record: bool) {
    match play.phase {
        Phase::Serving => {
            gfx.print(LEVELS[play.level].0, 64, 74, TEXT.color(Color::YELLOW));
            gfx.print("Ⓐ launch", 64, 84, TEXT);
        }
        Phase::Cleared => gfx.print("CLEAR!", 64, 56, HEADLINE),
        Phase::Won => ending(gfx, "YOU WIN!", HEADLINE, play.score, best, is_record),
        Phase::Lost => {
            let style = HEADLINE.color(Color::RED).shadow(Color::DARK_PURPLE);
            ending(gfx, "GAME OVER", style, play.score, best, is_record);
        }
        Phase::Rally | Phase::Missed => {}
    }
}

fn ending(
    gfx: &mut Graphics,
    headline: &str,
    style: TextStyle,
    score: u32,
    best: u32,
    is_record: bool,
) {
    PANEL.draw(gfx, Rect::new(16.0, 40.0, 96.0, 56.0));
    gfx.print(headline, 64, 47, style);
    gfx.print(format_args!("Score {score}"), 64, 64, TEXT);
    if is_record {
        gfx.print("A new best!", 64, 72, TEXT.color(Color::ORANGE));
    } else {
        gfx.print(format_args!("Best {best}"), 64, 72, HINT);
    }
    gfx.print("Ⓐ play again", 64, 85, TEXT.color(prompt_color(gfx)));
}

fn prompt_color(gfx: &Graphics) -> Color {
    if gfx.time().blink(0.47, 0.2) { Color::YELLOW } else { Color::ORANGE }
}
