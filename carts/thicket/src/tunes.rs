//! Starting the music.

use recre8::*;

/// Starts a piece, unless it is playing already. Effects keep off its melody and its bass.
pub fn play(music: MusicId, ctx: &mut Context) {
    if ctx.music() != Some(music) {
        ctx.play_music(Music::new(music).reserve(0).reserve(1));
    }
}
