//! The size of the playing field.

use recre8::*;

/// Where balls fly. Its floor is below the screen, and a ball that gets near it is lost.
pub const FIELD: Rect = Rect::new(4.0, 12.0, 120.0, 140.0);
