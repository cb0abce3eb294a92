//! The size of the machine, in one place.

/// The screen's width and height, in pixels.
pub const SCREEN_SIZE: i32 = 128;
/// The sprite sheet's width and height, in pixels.
pub const SHEET_SIZE: i32 = 128;
/// The width and height of a sprite and of a map cell, in pixels.
pub const TILE_SIZE: i32 = 8;
/// The layers of a small map, which every version of the console has room for. The limit is
/// [`map::MAX_LAYERS`](crate::map::MAX_LAYERS).
pub const MAX_MAP_LAYERS: usize = 4;
/// The cells along either side of a small map, and the most of a tank's arena. The limit of a map
/// is [`map::MAX_SIZE`](crate::map::MAX_SIZE).
pub const MAX_MAP_SIZE: usize = 256;
/// How many pads there are. Players are numbered from 1.
pub const MAX_PLAYERS: usize = 4;
/// The most bytes that a cart's save can hold.
pub const MAX_SAVE_BYTES: usize = 64 * 1024;
/// How many sounds can play at once. Channels are numbered from 0.
pub const SOUND_CHANNELS: u8 = 4;
/// The most sound effects that a cart can have, counting the parts of its music.
pub const MAX_SOUNDS: usize = 64;
/// The most notes in a sound effect.
pub const NOTES_PER_SOUND: usize = 32;
/// The most patterns of music that a cart can have.
pub const MAX_PATTERNS: usize = 64;
/// How often `update` and `draw` run, whatever the monitor does.
pub const TICKS_PER_SECOND: u32 = 60;
/// One tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The distance from one line of text to the next in the small fonts, in pixels. For any font, ask
/// [`Graphics::line_height`](crate::Graphics::line_height).
pub const LINE_HEIGHT: i32 = 7;
