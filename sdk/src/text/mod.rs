//! Fonts, and colours within a line.
//!
//! [`Graphics::print`](crate::Graphics::print) draws text, and a [`TextStyle`](crate::TextStyle) says how.
//!
//! ```
//! use recre8::text::{self, Font};
//! use recre8::*;
//!
//! struct Sign;
//!
//! impl Game for Sign {
//!     const FONT: Font = Font::SMALL;
//!
//!     fn update(&mut self, _: &mut Context) {}
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.print("Château", 4, 4, TextStyle::new(Color::YELLOW).font(Font::LARGE));
//!         gfx.print(text::colored("Bring the [red]key[/]."), 4, 20, Color::WHITE);
//!     }
//! }
//! ```

mod characters;
mod colors;
mod font;

pub use characters::characters;
#[doc(hidden)]
pub use characters::{is_accent, is_unseen};
pub(crate) use colors::color_at_end;
#[doc(hidden)]
pub use colors::marker;
pub use colors::{END_COLOR, color, colored};
pub use font::Font;
