//! Going from one screen to the next, and keeping the player's buttons from doing too much or too little
//! on the way.

mod hit_stop;
mod lockout;
mod scenes;
mod transition;

pub use hit_stop::HitStop;
pub use lockout::Lockout;
pub use scenes::Scenes;
pub use transition::Transition;
