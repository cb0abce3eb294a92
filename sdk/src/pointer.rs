//! The mouse, or a finger on the picture. A game asks for it with [`Game::POINTER`](crate::Game::POINTER).
//!
//! ```
//! use recre8::pointer::Click;
//! use recre8::*;
//!
//! struct Dots(Vec<Vec2>);
//!
//! impl Game for Dots {
//!     const POINTER: bool = true;
//!
//!     fn update(&mut self, ctx: &mut Context) {
//!         let pointer = ctx.pointer();
//!         if let Some(at) = pointer.pos()
//!             && pointer.just_pressed(Click::Left)
//!         {
//!             self.0.push(at);
//!         }
//!     }
//! #   fn draw(&self, _: &mut Graphics) {}
//! }
//! ```

use crate::host::pointer_bits::{AWAY, WHEEL_DOWN, WHEEL_UP};
use crate::{Context, Graphics, Rect, Vec2};

/// A button of the mouse.
///
/// ```
/// # use recre8::{pointer::Click, *};
/// fn wants_to_cancel(ctx: &Context) -> bool {
///     ctx.pointer().just_pressed(Click::Right) || ctx.just_pressed(Button::B)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Click {
    /// The main button, or a finger.
    Left,
    /// The right button, which a touch screen lacks.
    Right,
    /// The middle button, which a touch screen lacks.
    Middle,
}

/// The pointer, as it is on this tick. The default is away from the screen, and holds nothing.
///
/// ```
/// # use recre8::*;
/// # fn update(ctx: &mut Context) {
/// let button = Rect::new(40.0, 60.0, 48.0, 12.0);
/// if ctx.pointer().just_clicked(button) {
///     ctx.log("start");
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer {
    pixel: Option<(u8, u8)>,
    down: u8,
    before: u8,
}

impl Pointer {
    fn from_host(bits: u32) -> Self {
        let [x, y, down, before] = bits.to_le_bytes();
        Self { pixel: (x != AWAY).then_some((x, y)), down, before }
    }

    /// The pixel of the screen that it is over, whatever the camera. It is `None` while the mouse is
    /// elsewhere, or no finger is down.
    ///
    /// A drag that leaves the screen goes on along its edge, and has a position up to and including the
    /// tick of its release.
    #[must_use]
    pub fn pos(self) -> Option<Vec2> {
        self.pixel.map(|(x, y)| Vec2::new(x.into(), y.into()))
    }

    /// Whether it is over `area` of the screen.
    #[must_use]
    pub fn is_over(self, area: Rect) -> bool {
        self.pos().is_some_and(|at| area.contains(at))
    }

    /// Whether the left button, or a finger, went down on this tick over `area` of the screen.
    #[must_use]
    pub fn just_clicked(self, area: Rect) -> bool {
        self.just_pressed(Click::Left) && self.is_over(area)
    }

    /// Whether the button is held.
    #[must_use]
    pub fn is_down(self, button: Click) -> bool {
        self.down >> button as u8 & 1 != 0
    }

    /// Whether the button went down on this tick.
    #[must_use]
    pub fn just_pressed(self, button: Click) -> bool {
        (self.down & !self.before) >> button as u8 & 1 != 0
    }

    /// Whether the button came up on this tick.
    #[must_use]
    pub fn just_released(self, button: Click) -> bool {
        (self.before & !self.down) >> button as u8 & 1 != 0
    }

    /// How the wheel turned on this tick: 1 for a notch up, away from the player, -1 for one down, or 0.
    /// A quick spin is spread over several ticks.
    #[must_use]
    pub fn wheel(self) -> i32 {
        i32::from(self.down & WHEEL_UP != 0) - i32::from(self.down & WHEEL_DOWN != 0)
    }
}

/// The pointer.
impl Context<'_> {
    /// The mouse, or a finger on the picture. It is always away unless the game has set
    /// [`POINTER`](crate::Game::POINTER).
    #[must_use]
    pub fn pointer(&self) -> Pointer {
        let pointer = Pointer::from_host(self.host.pointer());
        if self.hides_clicks { Pointer { down: 0, before: 0, ..pointer } } else { pointer }
    }

    /// Hides the system's cursor while it is over the game, for a game that draws its own, or shows it again.
    pub fn show_cursor(&mut self, shown: bool) {
        self.host.show_cursor(shown.into());
    }

    /// Leaves out the pad that a page shows on a touch screen, for a game that needs none, or shows it again.
    pub fn show_thumb_pad(&mut self, shown: bool) {
        self.host.show_thumb_pad(shown.into());
    }
}

/// The pointer.
impl Graphics<'_> {
    /// The pointer of this tick, for drawing a cursor or lighting what it is over.
    ///
    /// It has the real buttons, even while a dialogue or a change of scene hides them from `update`.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn draw(gfx: &mut Graphics, button: Rect) {
    /// let color = if gfx.pointer().is_over(button) { Color::YELLOW } else { Color::WHITE };
    /// gfx.within(button).fill(color);
    /// # }
    /// ```
    #[must_use]
    pub fn pointer(&self) -> Pointer {
        Pointer::from_host(self.host.pointer())
    }
}
