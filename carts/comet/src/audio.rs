//! Sharing four channels between the music and a lot of gunfire.

use recre8::*;

/// The channel that no tune uses.
const SPARE: u8 = 3;

/// Effects may interrupt its drums, but not its melody or its bass.
pub fn play_tune(ctx: &mut Context, tune: MusicId) {
    ctx.play_music(Music::new(tune).reserve(0).reserve(1));
}

/// For a sound that comes so often that it should interrupt nothing.
pub fn play_if_quiet(ctx: &mut Context, sound: SoundId) {
    if ctx.channel(SPARE).is_none() {
        ctx.play_sound(Sound::new(sound).channel(SPARE));
    }
}
