//! The board that comes down when a garden is won or lost.

use recre8::timing::{Ease, Stopwatch};
use recre8::ui::Menu;
use recre8::*;

use super::Request;
use crate::assets::{music, sounds, sprites};
use crate::levels::LEVELS;
use crate::rules::{BERRIES, Garden};
use crate::saved::Run;
use crate::words::Words;
use crate::{look, tunes};

const BOARD: Rect = Rect::new(4.0, 22.0, 120.0, 54.0);
/// In seconds: the board waits, drops, and counts the berries. The menu comes last, so that a tap that
/// was meant for the garden chooses nothing.
const DROP_AT: f32 = 0.5;
const COUNT_AT: f32 = 1.0;
const EACH_BERRY: f32 = 0.12;
const MENU_AT: f32 = COUNT_AT + BERRIES as f32 * EACH_BERRY;

#[derive(Clone)]
pub struct Outcome {
    run: Run,
    /// The run's score with this garden's.
    score: u32,
    berries: u32,
    time: Stopwatch,
    menu: Menu,
}

impl Outcome {
    pub fn begin(run: Run, garden: &Garden, ctx: &mut Context) -> Self {
        let (score, berries) = (run.score + garden.score(), garden.berries);
        let menu = look::menu(BOARD.bottom() + 2.0, look::MENU_WIDTH);
        let outcome = Self { run, score, berries, time: Stopwatch::new(), menu };
        tunes::play(if outcome.is_won() { music::WON } else { music::LOST }, ctx);
        if outcome.is_won() && outcome.onward().level < LEVELS.len() {
            outcome.onward().save(ctx);
        }
        outcome
    }

    fn is_won(&self) -> bool {
        self.berries > 0
    }

    fn onward(&self) -> Run {
        Run { level: self.run.level + 1, score: self.score }
    }

    pub fn update(&mut self, words: &Words, ctx: &mut Context) -> Option<Request> {
        self.time.tick();
        if let Some(n) = (0..self.berries).find(|&n| self.time.just_reached(counted_at(n))) {
            ctx.play_sound(Sound::new(sounds::PICK).transpose(2 * n as i32));
        }
        if !self.time.has_reached(MENU_AT) {
            return None;
        }
        let (is_won, onward) = (self.is_won(), self.onward());
        let (mut rows, mut request) = (self.menu.tick(ctx), None);
        if is_won && rows.button(words.next) {
            request = Some(Request::Enter(onward));
        }
        if self.berries < BERRIES && rows.button(words.try_again) {
            request = Some(Request::Enter(self.run));
        }
        if !is_won && rows.button(words.give_up) {
            request = Some(Request::GiveUp(self.score));
        }
        request
    }

    pub fn draw(&self, gfx: &mut Graphics, words: &Words) {
        self.menu.draw(gfx);
        let drop = Ease::Back.at(self.time.after(DROP_AT).progress(COUNT_AT - DROP_AT));
        let gfx = &mut gfx.at((0, lerp(-BOARD.bottom(), 0.0, drop)));
        look::BOARD.draw(gfx, BOARD);
        look::HEADING.print(
            gfx,
            if self.is_won() { words.won } else { words.lost },
            BOARD.y + 11.0,
        );
        for n in 0..BERRIES {
            let center = vec2(32.0 + 16.0 * n as f32, BOARD.y + 28.0);
            let size =
                if n < self.berries { self.time.after(counted_at(n)).progress(0.2) } else { 0.0 };
            let scale = 2.0 * Ease::Back.at(size);
            gfx.at(center).circle_fill(0, 0, 2, Color::BLACK);
            gfx.sprite_centered(sprites::BERRY.stretch(7.0 * scale, 8.0 * scale), center);
        }
        look::NOTE.print(gfx, &format!("{} [yellow]{}", words.score, self.score), BOARD.y + 44.0);
    }
}

fn counted_at(berry: u32) -> f32 {
    COUNT_AT + berry as f32 * EACH_BERRY
}
