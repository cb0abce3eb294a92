//! The title, the ending, and the words over a room.

use std::fmt::{self, Write};

use recre8::timing::Stopwatch;
use recre8::ui::Panel;
use recre8::*;

use crate::assets::sprites;
use crate::attempt::Attempt;
use crate::hour::{INK, ROCK, ROCK_LIT};
use crate::progress::{Climb, Score};
use crate::props::draw_moth;
use crate::rooms::ROOMS;
use crate::sky::HALF;
use crate::tiling::{TITLE_PAGE, draw_page};

const PLAIN: TextStyle = TextStyle::new(Color::WHITE).shadow(INK);
const CENTERED: TextStyle = PLAIN.centered();
const MIDDLE: i32 = SCREEN_SIZE / 2;
const MOUNTAIN_FOOT: i32 = 92;
/// A room's name shows for this long.
const NAME_SECONDS: f32 = 2.5;
const BOARD: Panel = Panel::new(INK).border(Color::BROWN);

pub fn draw_title(gfx: &mut Graphics, best: Option<u32>, unfinished: Option<Climb>) {
    draw_mountain(gfx);
    draw_page(gfx, TITLE_PAGE, 0.0);

    let logo = CENTERED.scale(4).shadow(Color::BROWN);
    gfx.print("SUMMIT", MIDDLE, 8, logo.color(Color::ORANGE).outline(INK));
    for (color, depth) in [(Color::YELLOW, 14.0), (Color::WHITE, 6.0)] {
        let stripe = Rect { y: 8.0, h: depth, ..Rect::SCREEN };
        gfx.within(stripe).print("SUMMIT", MIDDLE, 0, TextStyle::new(color).centered().scale(4));
    }

    let hint = CENTERED.color(Color::LIGHT_GRAY);
    gfx.print("Ⓐ jump   Ⓑ dash   Ⓧ climb", MIDDLE, 101, hint);
    if let Some(climb) = unfinished {
        let offer = format_args!("Ⓐ continue from room {}", climb.room + 1);
        gfx.print(offer, MIDDLE, 111, CENTERED.color(Color::YELLOW));
        match best {
            Some(best) => {
                gfx.print(format_args!("Ⓑ start over   best {}", Clock(best)), MIDDLE, 120, hint)
            }
            None => gfx.print("Ⓑ start over", MIDDLE, 120, hint),
        }
        return;
    }
    if gfx.time().blink(0.75, 0.25) {
        gfx.print("Press Ⓐ to set out", MIDDLE, 111, CENTERED.color(Color::YELLOW));
    }
    if let Some(best) = best {
        gfx.print(format_args!("best {}", Clock(best)), MIDDLE, 120, hint);
    }
}

fn draw_mountain(gfx: &mut Graphics) {
    let (peak, foot) = ((64, 39), MOUNTAIN_FOOT);
    gfx.triangle_fill(peak, (11, foot), (117, foot), ROCK);
    gfx.triangle_fill(peak, (80, foot), (117, foot), ROCK_LIT);
    gfx.triangle_fill((78, 62), (74, 76), (96, foot), ROCK);
    gfx.triangle_fill((74, 76), (70, foot), (96, foot), ROCK);
    draw_gullies(gfx);
    gfx.sprite(sprites::SNOWCAP, 40, 42);
    gfx.sprite(sprites::FAR_BEACON, 60, 34);
}

fn draw_gullies(gfx: &mut Graphics) {
    let (gfx, foot) = (&mut gfx.scope(), MOUNTAIN_FOOT);
    gfx.fill_pattern(HALF, None);
    gfx.triangle_fill((58, 56), (50, foot), (66, foot), ROCK_LIT);
    gfx.triangle_fill((88, 66), (98, foot), (110, foot), ROCK);
    gfx.triangle_fill((48, 58), (18, foot), (40, foot), INK);
}

/// The timer, the room's name or the moths, and the sign's words.
pub fn draw_hud(gfx: &mut Graphics, attempt: &Attempt, score: &Score, room_time: Stopwatch) {
    let room = attempt.room();
    let top = if attempt.is_reading() { SCREEN_SIZE - 7 } else { 2 };
    gfx.print(Clock(score.ticks), SCREEN_SIZE - 2, top, PLAIN.right_aligned());
    if !room_time.has_reached(NAME_SECONDS) {
        let style = PLAIN.color(Color::YELLOW);
        gfx.print(format_args!("{} {}", attempt.index + 1, room.name), 2, top, style);
    } else {
        gfx.sprite(sprites::MOTH[0], 2, top - 2);
        gfx.print(score.moths, 12, top, PLAIN);
    }
    if attempt.is_reading() {
        draw_sign(gfx, room.sign);
    }
}

/// The words go over the top two rows of cells, where no room has anything to jump on or over.
fn draw_sign(gfx: &mut Graphics, words: &str) {
    let height = gfx.text_size(words, Color::WHITE).1 + 3;
    gfx.rect_fill(0, 0, SCREEN_SIZE, height, INK);
    gfx.print(words, MIDDLE, 2, TextStyle::new(Color::WHITE).centered());
}

/// The moths circle the beacon, and then the results come up line by line.
pub fn draw_ending(
    gfx: &mut Graphics,
    score: &Score,
    is_best: bool,
    beacon: Vec2,
    time: Stopwatch,
) {
    let mut spoke = Vec2::from_angle((time.ticks() % 360) as f32 * TAU / 360.0);
    let turn = Vec2::from_angle(TAU / score.moths.max(1) as f32);
    for moth in 0..score.moths {
        draw_moth(gfx, beacon + spoke * vec2(38.0, 15.0) * time.progress(1.0), moth);
        spoke = spoke.rotate(turn);
    }
    let lines_shown = (time.after(0.5).seconds() / 0.5) as usize;
    if lines_shown == 0 {
        return;
    }
    BOARD.draw(gfx, Rect::new(9.0, 61.0, 110.0, 63.0));
    gfx.print("The beacon burns again!", MIDDLE, 67, CENTERED.color(Color::YELLOW));
    let results: [(&str, &dyn fmt::Display); 3] = [
        (if is_best { "time (best!)" } else { "time" }, &Clock(score.ticks)),
        ("falls", &score.falls),
        ("moths", &format_args!("{}/{}", score.moths, ROOMS.len())),
    ];
    for ((label, value), y) in results.into_iter().zip([80, 89, 98]).take(lines_shown - 1) {
        gfx.print(label, 24, y, Color::LIGHT_GRAY);
        gfx.print(value, 104, y, TextStyle::new(Color::WHITE).right_aligned());
    }
    if time.has_reached(crate::ENDING_SECONDS) {
        gfx.print("Ⓐ to go home", MIDDLE, 112, CENTERED.color(Color::ORANGE));
    }
}

/// Ticks, shown as minutes and seconds.
struct Clock(u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        // It is drawn on every frame, and digits by hand are much cheaper than padded numbers.
        let digit = |n: u32| char::from(b'0' + (n % 10) as u8);
        if seconds >= 600 {
            write!(f, "{}", seconds / 600)?;
        }
        let letters = [digit(seconds / 60), ':', digit(seconds % 60 / 10), digit(seconds)];
        letters.into_iter().try_for_each(|letter| f.write_char(letter))
    }
}
