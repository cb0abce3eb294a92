//! Going from one screen of a game to the next, such as from its title to its first level.
//!
//! [`Scenes`] keeps the current screen, and changes it behind a [`Transition`]. The rest look after the
//! buttons: [`Lockout`] keeps one press from acting on two screens, [`Confirm`] keeps a player who is still
//! tapping from skipping one, and [`HitStop`] keeps the presses that come while the game is frozen.

mod confirm;
mod hit_stop;
mod lockout;
mod scenes;
mod transition;

pub use confirm::Confirm;
pub use hit_stop::HitStop;
pub use lockout::Lockout;
pub use scenes::Scenes;
pub use transition::Transition;
