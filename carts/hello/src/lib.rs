//! The smallest cart: the d-pad moves a ball.

use recre8::text::Font;
use recre8::*;

struct Hello {
    ball: Body,
}

impl Game for Hello {
    const FONT: Font = Font::SMALL;

    fn update(&mut self, ctx: &mut Context) {
        let push = ctx.dpad() * 0.9;
        self.ball.move_by(push.x, push.y);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.print("Hello, Recre8!", 64, 24, TextStyle::new(Color::WHITE).centered().scale(2));
        gfx.print("←→↑↓ move", 64, 104, TextStyle::new(Color::LAVENDER).centered());
        gfx.at(self.ball.pixel()).circle_fill(0, 0, 5, Color::YELLOW);
    }
}

game!(Hello { ball: Body::new(64.0, 68.0) });
