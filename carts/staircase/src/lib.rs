//! The same slow diagonal, magnified: floored on the left, and drawn through a `Body` on the right.

use recre8::text::Font;
use recre8::timing::Stopwatch;
use recre8::*;

/// Each side shows a field of `COLUMNS` by `ROWS` pixels, magnified `ZOOM` times.
const COLUMNS: i16 = 15;
const ROWS: i16 = 17;
const ZOOM: i16 = 4;
const FIELD_TOP: i16 = 24;

/// Half a pixel apart in phase, which is when flooring wobbles most.
const START: Vec2 = vec2(0.2, 0.7);
const SPEEDS: [f32; 4] = [0.1, 0.2, 0.4, 0.7];
const SLOPES: [f32; 3] = [1.0, 0.75, 0.5];
const SECONDS_BETWEEN_RUNS: f32 = 1.0;

/// The demonstration.
#[derive(Clone, Default)]
pub struct Staircase {
    dot: Body,
    floored_trail: Vec<(i16, i16)>,
    body_trail: Vec<(i16, i16)>,
    speed: usize,
    slope: usize,
    time_at_the_end: Stopwatch,
}

impl Staircase {
    fn restart(&mut self) {
        let dot = Body::new(START.x, START.y);
        *self = Self { dot, speed: self.speed, slope: self.slope, ..Self::default() };
    }
}

impl Game for Staircase {
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, _: &mut Context) {
        self.restart();
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.just_pressed(Button::A) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if ctx.just_pressed(Button::B) {
            self.slope = (self.slope + 1) % SLOPES.len();
        }
        if ctx.just_pressed(Button::A | Button::B) {
            ctx.play_tone(Tone::new(660.0, 0.08).fade_out());
        }
        if ctx.just_pressed(Button::A | Button::B)
            || self.time_at_the_end.seconds() > SECONDS_BETWEEN_RUNS
        {
            self.restart();
        }

        extend(&mut self.floored_trail, (floor(self.dot.x()) as i16, floor(self.dot.y()) as i16));
        extend(&mut self.body_trail, self.dot.draw_pos());
        if self.dot.draw_x() < COLUMNS - 1 {
            let speed = SPEEDS[self.speed];
            self.dot.move_by(speed, speed * SLOPES[self.slope]);
        } else {
            self.time_at_the_end.tick();
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        let text = TextStyle::new(Color::WHITE).centered();
        gfx.print("One path, drawn two ways", 64, 3, text);
        draw_field(gfx, 2, "floored", &self.floored_trail, Color::RED);
        draw_field(gfx, 66, "Body", &self.body_trail, Color::GREEN);

        let (speed, slope) = (SPEEDS[self.speed], SLOPES[self.slope]);
        let text = text.color(Color::LIGHT_GRAY);
        gfx.print(format_args!("Ⓐ speed: {speed} px a tick"), 64, 109, text);
        gfx.print(format_args!("Ⓑ slope: {slope}"), 64, 118, text);
    }
}

fn extend(trail: &mut Vec<(i16, i16)>, pixel: (i16, i16)) {
    if trail.last() != Some(&pixel) {
        trail.push(pixel);
    }
}

fn draw_field(gfx: &mut Graphics, left: i16, title: &str, trail: &[(i16, i16)], color: Color) {
    let (middle, text) = (left + COLUMNS * ZOOM / 2, TextStyle::new(color).centered());
    gfx.print(title, middle, FIELD_TOP - 9, text);
    let steps = trail.len().saturating_sub(1);
    gfx.print(format_args!("{steps} steps"), middle, FIELD_TOP + ROWS * ZOOM + 3, text);

    let mut magnified = |(x, y): (i16, i16), color| {
        gfx.rect_fill(left + x * ZOOM, FIELD_TOP + y * ZOOM, ZOOM - 1, ZOOM - 1, color);
    };
    for y in 0..ROWS {
        (0..COLUMNS).for_each(|x| magnified((x, y), Color::DARK_BLUE));
    }
    if let Some((&dot, earlier)) = trail.split_last() {
        earlier.iter().for_each(|&pixel| magnified(pixel, color));
        magnified(dot, Color::WHITE);
    }
}

game!(Staircase::default());
