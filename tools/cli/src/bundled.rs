//! The carts that are linked into the command, in the launcher's order.

use recre8::Cart;
use recre8_cartridge::Details;
use recre8_player::{Code, Loaded};

/// One of them.
pub struct Bundled {
    /// What `recre8 run` calls it, and its folder under `carts/`.
    pub name: &'static str,
    /// Its title.
    pub title: &'static str,
    /// For the launcher, which has room for about 30 characters.
    pub about: &'static str,
    /// Whether it is a game to win, and not a demonstration.
    pub is_game: bool,
    /// Makes its game.
    pub cart: fn() -> Cart,
}

impl Bundled {
    pub(crate) fn load(&self) -> Loaded {
        // The id is the package's name, so the game shares its save with a cartridge of it.
        let details = Details::new(&format!("recre8-{}", self.name), self.title, "");
        Loaded {
            origin: self.name.into(),
            details,
            code: Code::Native(self.cart),
            project: None,
            shipping_build: None,
        }
    }
}

const GAME: bool = true;
const DEMO: bool = false;

macro_rules! bundled {
    ($($kind:ident $name:ident: $title:literal, $about:literal;)*) => {
        /// All of them.
        pub const ALL: &[Bundled] = &[
            $(Bundled { name: stringify!($name), title: $title, about: $about, is_game: $kind, cart: $name::cart }),*
        ];
    };
}

bundled! {
    GAME moonrise: "Moonrise", "Find the pieces of the moon";
    GAME summit: "Summit", "Carry a flame up the mountain";
    GAME bricks: "Bricks", "Six walls and nine balls";
    GAME tanks: "Tanks", "Ricochets for 1 to 4 players";
    GAME delve: "Delve", "A dungeon by lantern light";
    GAME comet: "Comet", "Shoot your way up the tail";
    GAME thicket: "Thicket", "Grow a maze, by mouse or touch";
    DEMO jukebox: "Jukebox", "The games' music, made visible";
    DEMO playground: "Playground", "Try each platformer feel";
    DEMO gallery: "Gallery", "A page for each drawing call";
    DEMO staircase: "Staircase", "Why diagonals need a Body";
    DEMO hello: "Hello", "A whole cart in 20 lines";
}
