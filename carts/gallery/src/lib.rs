//! A page for each drawing feature. Left and right turn the pages.

mod art;
mod effects;
mod shapes;
mod state;
mod text;

use recre8::text::Font;
use recre8::timing::Stopwatch;
use recre8::*;

include_assets!();

/// Draws a page, given the time since it was turned to.
type Page = fn(&mut Graphics, Stopwatch);

const PAGES: [(&str, Page); 17] = [
    ("shapes", shapes::shapes),
    ("lines", shapes::lines),
    ("triangles", shapes::triangles),
    ("sprites", art::sprites),
    ("stretch and rotate", art::stretch_and_rotate),
    ("map and camera", art::map),
    ("textured lines", art::textured_lines),
    ("font", text::font),
    ("text styles", text::styles),
    ("languages", text::languages),
    ("large font", text::large),
    ("fill patterns", state::patterns),
    ("clip", state::clip),
    ("remap, transparency", state::remap),
    ("display colours", state::display_colors),
    ("light and shadow", effects::light_and_shadow),
    ("blocks of pixels", effects::pixel_blocks),
];

/// The gallery.
#[derive(Clone, Default)]
pub struct Gallery {
    page: usize,
    time: Stopwatch,
}

impl Game for Gallery {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn update(&mut self, ctx: &mut Context) {
        self.time.tick();
        if ctx.pressed_or_repeated(Button::Right) {
            *self = Self { page: (self.page + 1) % PAGES.len(), time: Stopwatch::new() };
        } else if ctx.pressed_or_repeated(Button::Left) {
            *self =
                Self { page: (self.page + PAGES.len() - 1) % PAGES.len(), time: Stopwatch::new() };
        }
        if ctx.pressed_or_repeated(Button::Left | Button::Right) {
            ctx.play_tone(Tone::new(440.0 + 40.0 * self.page as f32, 0.08).fade_out());
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        let (title, page) = PAGES[self.page];
        gfx.reset();
        gfx.clear(Color::DARK_BLUE);
        page(&mut gfx.scope(), self.time);

        gfx.rect_fill(0, 0, SCREEN_SIZE, 10, Color::BLACK);
        gfx.print(glyph::LEFT, 2, 2, Color::LIGHT_GRAY);
        gfx.print(glyph::RIGHT, 121, 2, Color::LIGHT_GRAY);
        let heading = format_args!("{}. {title}", self.page + 1);
        gfx.print(heading, 64, 2, TextStyle::new(Color::WHITE).centered());
    }
}

fn caption(gfx: &mut Graphics, text: &str, x: i32, y: i32) {
    gfx.print(text, x, y, TextStyle::new(Color::LIGHT_GRAY).centered());
}

game!(Gallery::default());
