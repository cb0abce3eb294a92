//! The rules. They neither draw nor read input, so a test or a bot can play a garden by itself.

mod attack;
mod bug;
mod garden;
mod level;
mod plant;
mod plot;
mod raid;
mod routes;

pub use bug::{Bug, Habits, Species};
pub use garden::{BERRIES, Garden, Refusal};
pub use level::{Ground, Level, Terrain, Wave};
pub use plant::{Plant, SIZES, Seed, Traits};
pub use plot::{COLUMNS, FIELD, Plot, ROWS, SIDE};
pub use raid::{Event, Raid};
pub use routes::Routes;
