//! The looks and sounds that several screens share.

use recre8::ui::{Panel, Speaker, Theme};
use recre8::*;

use crate::assets::{sounds, sprites};

pub const PANEL: Panel = Panel::sliced(sprites::PANEL, 3);
pub const THEME: Theme =
    Theme::new().panel(PANEL).sounds(Sound::new(sounds::TICK), Sound::new(sounds::CHOOSE));
/// For text that stands straight on the scenery.
pub const LABEL: TextStyle = TextStyle::new(Color::WHITE).outline(Color::BLACK);

pub const FOX: Speaker = speaker("Pip", sprites::FOX_FACE, sounds::FOX_VOICE);
pub const OWL: Speaker = speaker("Old Tawny", sprites::OWL_FACE, sounds::OWL_VOICE);
pub const FROG: Speaker = speaker("Brook", sprites::FROG_FACE, sounds::FROG_VOICE);

const fn speaker(name: &'static str, [shut, open]: [Sprite; 2], voice: SoundId) -> Speaker {
    Speaker::new(name).portrait(shut).talking(open).voice(Sound::new(voice))
}

/// Starts a tune, unless it is playing. Effects keep off its melody and its bass.
pub fn play_tune(ctx: &mut Context, tune: MusicId) {
    if ctx.music() != Some(tune) {
        ctx.play_music(Music::new(tune).fade_in(0.5).reserve(0).reserve(1));
    }
}

/// A round glow of scattered pixels, which are closer together in the middle.
pub fn draw_glow(gfx: &mut Graphics, center: Vec2, radius: f32, color: Color) {
    const SPARSE: u16 = 0b0111_1111_1101_1111;
    const DENSE: u16 = 0b0101_1111_0101_1111;
    let gfx = &mut gfx.at(center);
    gfx.fill_pattern(SPARSE, None);
    gfx.circle_fill(0, 0, radius, color);
    gfx.fill_pattern(DENSE, None);
    gfx.circle_fill(0, 0, radius * 0.8, color);
}

/// The view over the lake, for the title and the ending.
pub fn draw_vista(gfx: &mut Graphics, moon: Vec2) {
    const HILLTOP: Vec2 = vec2(20.0, 84.0);
    let time = gfx.time();
    gfx.sprite(sprites::VISTA_SKY, 0, 0);
    draw_glow(gfx, moon, 33.0 + time.wave(4.0), Color::LAVENDER);
    gfx.sprite_centered(sprites::MOON, moon);
    gfx.sprite(sprites::VISTA, 0, 0);
    gfx.sprite_centered(time.cycle(&sprites::FOX_IDLE, 0.25), HILLTOP);
}
