//! What runs on the console in place of a cart: a list to choose from.

use std::sync::{Arc, Mutex};

use recre8::host::pack::Pack;
use recre8::text::Font;
use recre8::{Button, Color, Context, Graphics, MusicId, SCREEN_SIZE, SoundId, TextStyle, glyph};
use recre8_machine::{Crash, Hardware, Program};

use super::album::{Album, Kind, PAUSE_TICKS};

const TEXT: TextStyle = TextStyle::new(Color::WHITE).font(Font::SMALL);
const GRAY: TextStyle = TEXT.color(Color::LIGHT_GRAY);
const ROW_HEIGHT: i32 = 8;
const LIST_TOP: i32 = 12;
const ROWS: usize = 13;
/// As many letters as fit beside a length.
const LONGEST_NAME: usize = 22;

/// The file as it was last saved.
#[derive(Clone, Default)]
pub struct Latest {
    /// The last that had no mistake.
    pub album: Arc<Album>,
    pub mistake: Option<String>,
}

pub struct Listener {
    title: String,
    latest: Arc<Mutex<Latest>>,
    shown: Latest,
    chosen: usize,
    /// Since the chosen entry began.
    ticks: u32,
    /// Whether each entry is followed by the next, as it is until a button or a save.
    is_touring: bool,
}

impl Listener {
    pub fn new(title: &str, latest: Arc<Mutex<Latest>>) -> Self {
        let shown = Latest::default();
        Self { title: title.into(), latest, shown, chosen: 0, ticks: 0, is_touring: true }
    }

    /// Returns the album that was there before, if it has been saved since.
    fn take_latest(&mut self, hardware: &mut Hardware) -> Option<Arc<Album>> {
        let before = std::mem::replace(&mut self.shown, self.latest.lock().ok()?.clone()).album;
        if Arc::ptr_eq(&before, &self.shown.album) {
            return None;
        }
        self.load(hardware);
        Some(before)
    }

    fn load(&self, hardware: &mut Hardware) {
        let mut pack = Pack::default();
        pack.sound = self.shown.album.bank.encode();
        hardware.load_pack(pack);
    }

    fn play(&mut self, ctx: &mut Context, chosen: usize) {
        stop(ctx);
        (self.chosen, self.ticks) = (chosen, 0);
        match self.shown.album.entries.get(chosen) {
            Some(entry) if entry.kind == Kind::Music => ctx.play_music(MusicId(entry.number)),
            Some(entry) => ctx.play_sound(SoundId(entry.number)),
            None => {}
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        let album = self.shown.album.clone();
        let Some(entry) = album.entries.get(self.chosen) else { return };
        let count = album.entries.len();
        self.is_touring &= ctx.buttons_down().is_empty();
        if ctx.pressed_or_repeated(Button::Down) {
            self.play(ctx, (self.chosen + 1) % count);
        } else if ctx.pressed_or_repeated(Button::Up) {
            self.play(ctx, (self.chosen + count - 1) % count);
        } else if ctx.just_pressed(Button::A) {
            self.play(ctx, self.chosen);
        } else if ctx.just_pressed(Button::B) || (self.is_touring && self.ticks == entry.ticks) {
            stop(ctx);
        } else if self.is_touring
            && self.ticks >= entry.ticks + PAUSE_TICKS
            && self.chosen + 1 < album.tour_length()
        {
            self.play(ctx, self.chosen + 1);
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    fn draw(&self, gfx: &mut Graphics, is_playing: bool) {
        gfx.clear(Color::BLACK);
        gfx.rect_fill(0, 0, SCREEN_SIZE, 9, Color::DARK_BLUE);
        gfx.print(&self.title, 2, 2, TEXT);
        let entries = &self.shown.album.entries;
        let first = self.chosen.saturating_sub(ROWS / 2).min(entries.len().saturating_sub(ROWS));
        for (row, (at, entry)) in (0..).zip(entries.iter().enumerate().skip(first).take(ROWS)) {
            let y = LIST_TOP + row * ROW_HEIGHT;
            if at == self.chosen {
                gfx.rect_fill(0, y - 1, SCREEN_SIZE, ROW_HEIGHT - 1, Color::DARK_BLUE);
                let part = self.ticks as f32 / entry.ticks.max(1) as f32 % 1.0;
                let width = if is_playing { part * SCREEN_SIZE as f32 } else { 0.0 };
                gfx.rect_fill(0, y - 1, width, ROW_HEIGHT - 1, Color::DARK_PURPLE);
            }
            let color = match entry.kind {
                Kind::Music => Color::YELLOW,
                Kind::Effect => Color::WHITE,
                Kind::Part => Color::LIGHT_GRAY,
            };
            gfx.print(format_args!("{:.LONGEST_NAME$}", entry.name), 2, y, TEXT.color(color));
            let length = format_args!("{:.1}s", entry.seconds());
            gfx.print(length, SCREEN_SIZE - 2, y, GRAY.right_aligned());
        }
        if entries.is_empty() {
            gfx.print("Nothing to play yet", 2, LIST_TOP, GRAY);
        }
        let hints = format_args!("{}{} choose  Ⓐ play  Ⓑ stop", glyph::UP, glyph::DOWN);
        gfx.print(hints, 2, 120, GRAY);
        if let Some(mistake) = &self.shown.mistake {
            // The title names the file, and the screen is small.
            let own = mistake.split_once(&format!("{}: ", self.title));
            gfx.rect_fill(0, 64, SCREEN_SIZE, 64, Color::DARK_PURPLE);
            gfx.print(own.map_or(&**mistake, |(_, rest)| rest), 2, 66, TEXT.wrap(SCREEN_SIZE - 4));
        }
    }
}

fn stop(ctx: &mut Context) {
    ctx.stop_music();
    ctx.stop_all_sounds();
}

impl Program for Listener {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        self.take_latest(hardware);
        self.load(hardware);
        self.is_touring = true;
        self.play(&mut Context::new(hardware), 0);
        Ok(())
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let before = self.take_latest(hardware);
        let mut ctx = Context::new(hardware);
        if let Some(before) = before {
            self.is_touring = false;
            self.play(&mut ctx, self.shown.album.to_hear(&before, before.entries.get(self.chosen)));
        }
        self.update(&mut ctx);
        let is_playing = ctx.music().is_some() || ctx.channel(0).is_some();
        self.draw(&mut Graphics::new(hardware), is_playing);
        Ok(())
    }
}
