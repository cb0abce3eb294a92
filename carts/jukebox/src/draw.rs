//! The screen, from the top down.

use std::collections::VecDeque;

use recre8::*;

use crate::Moment;
use crate::tunes::Tune;

const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered();
const CHANNEL_COLORS: [Color; 4] = [Color::YELLOW, Color::BLUE, Color::RED, Color::GREEN];
const NOTE_NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
/// The row of the lowest pitch. Each semitone is a pixel higher.
const ROLL_BOTTOM: i32 = 88;
const PITCHES: i32 = 64;
/// Notes enter the roll here, and move left.
const PLAYHEAD: i32 = 121;
const PANEL_TOP: i32 = 92;
const PANEL_WIDTH: i32 = 30;

pub fn heading(gfx: &mut Graphics, tune: &Tune, pattern: Option<u8>) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, 24, Color::DARK_BLUE);
    gfx.print(tune.title, 64, 2, TEXT.scale(2).shadow(Color::DARK_PURPLE));
    gfx.print(glyph::LEFT, 5, 5, TEXT);
    gfx.print(glyph::RIGHT, 123, 5, TEXT);
    let style = TEXT.color(Color::LIGHT_GRAY);
    match pattern {
        Some(n) => gfx.print(format_args!("{}, pattern {}", tune.game, n + 1), 64, 17, style),
        None => gfx.print(format_args!("{}, stopped", tune.game), 64, 17, style),
    }
}

pub fn roll(gfx: &mut Graphics, moments: &VecDeque<Moment>) {
    for pitch in 0..PITCHES {
        let (y, name) = (ROLL_BOTTOM - pitch, NOTE_NAMES[pitch as usize % NOTE_NAMES.len()]);
        let key = if name.ends_with('#') { Color::DARK_GRAY } else { Color::LIGHT_GRAY };
        gfx.line(PLAYHEAD + 2, y, SCREEN_SIZE, y, key);
        if name == "C" {
            gfx.line(0, y, PLAYHEAD, y, Color::DARK_BLUE);
        }
    }
    for (age, moment) in (0..).zip(moments) {
        // Backwards, so that the melody is drawn over the rest.
        for (channel, playing) in moment.iter().enumerate().rev() {
            if let Some(playing) = playing.filter(|playing| playing.volume() > 0.0) {
                let (x, y) = (PLAYHEAD - age, ROLL_BOTTOM - i32::from(playing.pitch()));
                let end = if age == 0 { SCREEN_SIZE } else { x };
                gfx.line(x, y, end, y, color_of(channel, playing));
            }
        }
    }
}

pub fn channels(gfx: &mut Graphics, moment: Moment) {
    for (channel, playing) in moment.into_iter().enumerate() {
        let x = 1 + channel as i32 * (PANEL_WIDTH + 2);
        let middle = x + PANEL_WIDTH / 2;
        gfx.rect_fill(x, PANEL_TOP, PANEL_WIDTH, 26, Color::DARK_BLUE);
        let Some(playing) = playing.filter(|playing| playing.volume() > 0.0) else {
            let y = PANEL_TOP + 9;
            gfx.line(x + 1, y, x + PANEL_WIDTH - 2, y, CHANNEL_COLORS[channel]);
            continue;
        };
        let color = color_of(channel, playing);
        scope(gfx, x + 1, playing, color);
        let pitch = usize::from(playing.pitch());
        let name = format_args!("{}{}", NOTE_NAMES[pitch % 12], pitch / 12 + 2);
        gfx.print(name, middle, PANEL_TOP + 19, TEXT.color(color));
    }
}

pub fn hints(gfx: &mut Graphics, is_playing: bool, effect: &str) {
    let action = if is_playing { "stop" } else { "play" };
    gfx.print(format_args!("Ⓐ {action}"), 12, 121, Color::LIGHT_GRAY);
    gfx.print(format_args!("Ⓑ {effect}"), 76, 121, Color::LIGHT_GRAY);
}

/// An effect shows white on the channel that it has borrowed from the music.
fn color_of(channel: usize, playing: Playing) -> Color {
    if playing.is_music() { CHANNEL_COLORS[channel] } else { Color::WHITE }
}

/// A sketch of the wave: taller when it is louder, and tighter when it is higher.
fn scope(gfx: &mut Graphics, left: i32, playing: Playing, color: Color) {
    let cycles_per_pixel = 0.04 + f32::from(playing.pitch()) * 0.0015;
    let (scroll, height) = (gfx.frame() % 1000, 2.0 + playing.volume() * 6.0);
    let y_at = |column: i32| {
        let cycles = (column + scroll as i32) as f32 * cycles_per_pixel;
        PANEL_TOP as f32 + 9.5 - level(playing.wave().unwrap_or_default(), cycles) * height
    };
    for column in 0..PANEL_WIDTH - 3 {
        gfx.line(left + column, y_at(column), left + column + 1, y_at(column + 1), color);
    }
}

/// From -1 to 1.
fn level(wave: Wave, cycles: f32) -> f32 {
    let phase = cycles - floor(cycles);
    let ramp = |peak: f32| 2.0 * (phase / peak).min((1.0 - phase) / (1.0 - peak)) - 1.0;
    match wave {
        Wave::Triangle => ramp(0.5),
        Wave::TiltedSaw => ramp(0.875),
        Wave::Saw => 2.0 * phase - 1.0,
        Wave::Square => (0.5 - phase).signum(),
        Wave::Pulse => (0.316 - phase).signum(),
        Wave::Organ => (ramp(0.25) - 2.0 * cos(2.0 * TAU * phase)) / 3.0,
        Wave::Noise => sin(phase * 9000.0 + cycles * cycles),
        Wave::Phaser => ramp(0.5) * (0.7 + 0.3 * cos(cycles)),
    }
}
