//! The smallest cart: the d-pad moves a ball.

use recre8::text::Font;
use recre8::*;

/// In pixels a second.
const SPEED: f32 = 54.0;

struct Hello {
    ball: Body,
}

impl Game for Hello {
    const FONT: Font = Font::SMALL;

    fn update(&mut self, ctx: &mut Context) {
        self.ball.tick(ctx.dpad() * SPEED);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.print("Hello, Recre8!", 64, 24, TextStyle::new(Color::WHITE).centered().scale(2));
        gfx.print("←→↑↓ move", 64, 104, TextStyle::new(Color::LAVENDER).centered());
        gfx.at(self.ball.pixel()).circle_fill(0, 0, 5, Color::YELLOW);
    }
}

game!(Hello { ball: Body::new(64.0, 68.0) });
