//! The interface between a cart and the console. It is for Recre8's own crates, and may grow.
//!
//! Every call is declared once, in [`host_calls!`](crate::host_calls). That one list becomes the
//! [`Host`] trait, which the machine implements; a wasm cart's imports; and the functions that the
//! sandbox and the browser give to those imports.

mod calls;
mod colors;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod guest;
#[cfg(feature = "host")]
pub mod pack;
#[doc(hidden)]
pub mod probe;

#[cfg(feature = "replay-tests")]
pub use recre8_macros::if_tested;

pub(crate) use self::colors::{color_bytes, color_bytes_mut};
use crate::Color;
pub use crate::debug::notes::{close_notes, open_notes};
#[cfg(feature = "host")]
pub use crate::sound::bank;

macro_rules! declare_host {
    (
        queries { $($(#[$query_doc:meta])* fn $query:ident($($query_arg:ident: $query_type:ty),* $(,)?) $(-> $answer:ty)?;)* }
        commands { $($(#[$doc:meta])* fn $command:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)* }
    ) => {
        /// Everything that a cart can ask of the console. No call may panic, whatever its arguments.
        ///
        /// Later versions add calls, so only Recre8's own crates should implement this.
        #[allow(clippy::too_many_arguments, reason = "wasm passes only scalars")]
        pub trait Host {
            $($(#[$query_doc])* fn $query(&self, $($query_arg: $query_type),*) $(-> $answer)?;)*
            $($(#[$doc])* fn $command(&mut self, $($arg: $type),*) $(-> $result)?;)*
        }
    };
}
crate::host_calls!(declare_host);

/// What [`Context`](crate::Context) and [`Graphics`](crate::Graphics) call.
#[cfg(any(not(target_arch = "wasm32"), feature = "host"))]
pub type Backend<'a> = dyn Host + 'a;

/// With no other host to call, a wasm cart calls its imports directly, and has only those that it uses.
#[cfg(all(target_arch = "wasm32", not(feature = "host")))]
pub type Backend<'a> = guest::Imports;

/// The module that a wasm cart imports from. The number in it is the version of the ABI, and each
/// import is a call's name with `host_` before it.
pub const IMPORT_MODULE: &str = "recre8_v1";

/// Stands for "no colour" where a call takes or gives an optional one.
pub const NO_COLOR: u32 = 255;

/// Stands for "any" or "none" where a call takes or gives a channel, an effect, a count, a pattern or a font.
pub const ANY: u32 = u32::MAX;

/// Added to the number of a cell, it makes that of a picture which is that one cell.
pub const CELL_PICTURES: u32 = 1 << 16;

pub(crate) fn wire_color(color: Option<Color>) -> u32 {
    color.map_or(NO_COLOR, |color| color.index().into())
}

/// A type that a host call can take, and the one wasm value that carries it.
pub trait Wire {
    /// The wasm value. A slice is an `i64`, with its address in the low half and its length above.
    type Raw;

    /// The value as a wasm cart passes it.
    fn lower(self) -> Self::Raw;
}

macro_rules! scalar_wires {
    ($($kind:ty)*) => {$(
        impl Wire for $kind {
            type Raw = Self;

            #[inline]
            fn lower(self) -> Self {
                self
            }
        }
    )*};
}
scalar_wires!(u32 i32 f64);

impl Wire for &[u8] {
    type Raw = u64;

    #[inline]
    fn lower(self) -> u64 {
        self.as_ptr() as u64 | (self.len() as u64) << 32
    }
}

impl Wire for &mut [u8] {
    type Raw = u64;

    #[inline]
    fn lower(self) -> u64 {
        self.as_mut_ptr() as u64 | (self.len() as u64) << 32
    }
}

/// The most entries that the pause menu takes from a game.
pub const MAX_PAUSE_ENTRIES: usize = 6;

/// The most bytes of JSON in a checkpoint.
pub const MAX_CHECKPOINT_BYTES: usize = 16 * 1024;

/// The parts of [`Host::pointer`] that are not a [`Click`](crate::pointer::Click).
pub mod pointer_bits {
    /// The column of a pointer that is not on the screen.
    pub const AWAY: u8 = 255;
    /// A notch of the wheel, away from the player.
    pub const WHEEL_UP: u8 = 8;
    /// A notch of the wheel, toward the player.
    pub const WHEEL_DOWN: u8 = 16;
}

/// The shapes of [`Host::debug_shape`].
pub mod debug_shape {
    /// The edge of a box.
    pub const BOX: u32 = 0;
    /// A line.
    pub const LINE: u32 = 1;
    /// A point.
    pub const POINT: u32 = 2;
}

/// The numbers of fonts.
pub mod fonts {
    /// The small font as it was first released.
    pub const CLASSIC: u32 = 0;
    /// The small font.
    pub const SMALL: u32 = 1;
    /// The small font, with room for accents.
    pub const SPACED: u32 = 2;
    /// The large font.
    pub const LARGE: u32 = 3;
    /// The first in the asset pack.
    pub const FIRST_OF_CART: u32 = 256;
}

/// What [`Host::print_text`] draws.
pub mod text_pass {
    /// The text, with its changes of colour.
    pub const TEXT: u32 = 0;
    /// The text in one colour.
    pub const SHADOW: u32 = 1;
    /// The text, grown by a pixel on every side.
    pub const OUTLINE: u32 = 2;
    /// The same, grown by one more below.
    pub const OUTLINE_OF_SHADOW: u32 = 3;
}

/// The bits of [`Host::reset_draw_state`].
pub mod draw_state {
    /// The camera.
    pub const CAMERA: u32 = 1;
    /// The clip.
    pub const CLIP: u32 = 2;
    /// The draw palette.
    pub const REMAP: u32 = 4;
    /// The display palette.
    pub const DISPLAY_COLORS: u32 = 8;
    /// Which colours sprites skip.
    pub const TRANSPARENCY: u32 = 16;
    /// The fill pattern.
    pub const PATTERN: u32 = 32;
}

/// The top two bits of [`Host::channel_state`].
pub mod channel_source {
    /// Nothing is playing.
    pub const IDLE: u32 = 0;
    /// An effect that the cart started.
    pub const EFFECT: u32 = 1;
    /// A part of the music.
    pub const MUSIC: u32 = 2;
    /// A tone.
    pub const TONE: u32 = 3;
}
