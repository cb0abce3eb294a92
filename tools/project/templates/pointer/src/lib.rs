//! A game for a mouse or a finger: drag the apples into the basket.

use recre8::pointer::Click;
use recre8::text::Font;
use recre8::*;

include_assets!();
use assets::sprites;

const FIRST_APPLES: [Vec2; 3] = [vec2(40.0, 40.0), vec2(64.0, 26.0), vec2(86.0, 46.0)];
/// How near to an apple's middle a press takes it, in pixels. A finger is less exact than a mouse.
const REACH: f32 = 9.0;
const BASKET: Rect = Rect::new(84.0, 92.0, 32.0, 28.0);
const TREETOP: Vec2 = vec2(64.0, 42.0);

/// All of the game's state.
#[derive(Clone, Default)]
pub struct MyGame {
    apples: Vec<Vec2>,
    score: u32,
    /// Whether an apple is being dragged. It is the last, so that it is drawn on top.
    is_dragging: bool,
}

impl MyGame {
    fn apple_at(&self, pos: Vec2) -> Option<usize> {
        self.apples.iter().rposition(|apple| apple.distance(pos) <= REACH)
    }

    fn let_go(&mut self, ctx: &mut Context) {
        self.is_dragging = false;
        if let Some(apple) = self.apples.last_mut()
            && BASKET.contains(*apple)
        {
            // A new one grows on the tree.
            *apple = TREETOP + vec2(ctx.random(-24.0..24.0), ctx.random(-18.0..18.0));
            self.score += 1;
            ctx.play_tone(Tone::new(1320.0, 0.15).fade_out());
        }
        // A reload starts from the last checkpoint.
        ctx.checkpoint(&(&self.apples, self.score));
    }
}

impl Game for MyGame {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        // The game draws its own cursor, and has no use for a phone's d-pad.
        ctx.show_cursor(false);
        ctx.show_thumb_pad(false);
        (self.apples, self.score) = ctx.resumed().unwrap_or((FIRST_APPLES.to_vec(), 0));
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.pause_entry("Start again") {
            *self = Self { apples: FIRST_APPLES.to_vec(), ..Self::default() };
        }

        let pointer = ctx.pointer();
        // It has no position while the mouse is elsewhere, or no finger is down.
        if let Some(pos) = pointer.pos() {
            if pointer.just_pressed(Click::Left)
                && let Some(index) = self.apple_at(pos)
            {
                self.apples[index..].rotate_left(1);
                self.is_dragging = true;
                ctx.play_tone(Tone::new(440.0, 0.05));
            }
            if self.is_dragging
                && let Some(apple) = self.apples.last_mut()
            {
                *apple = pos;
            }
        }
        if self.is_dragging && !pointer.is_down(Click::Left) {
            self.let_go(ctx);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        gfx.rect_fill(0, 100, SCREEN_SIZE, 28, Color::GREEN);
        gfx.at(TREETOP).rect_fill(-6, 0, 12, 64, Color::BROWN);
        gfx.at(TREETOP).circle_fill(0, 0, 36, Color::DARK_GREEN);
        gfx.sprite_centered(sprites::BASKET, BASKET.center());

        // Only a mouse hovers, so the ring is a hint that the game can do without.
        let cursor = gfx.pointer().pos();
        if let Some(index) = cursor.and_then(|pos| self.apple_at(pos)) {
            gfx.at(self.apples[index]).circle(0, 0, REACH, Color::WHITE);
        }
        for &apple in &self.apples {
            gfx.sprite_centered(sprites::APPLE, apple);
        }

        let text = TextStyle::new(Color::WHITE).outline(Color::BLACK);
        gfx.print(format_args!("apples {}", self.score), 3, 2, text);
        gfx.print("drag them to the basket", 64, 121, text.centered());
        if let Some(pos) = cursor {
            gfx.at(pos).sprite(sprites::CURSOR, -1, -1);
        }
    }
}

game!(MyGame::default());
