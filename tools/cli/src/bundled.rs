//! The carts that are linked into the command, in the launcher's order.

use recre8::Cart;

pub struct Bundled {
    /// What `recre8 run` calls it, and its folder under `carts/`.
    pub name: &'static str,
    pub title: &'static str,
    /// For the launcher, which has room for about 30 characters.
    pub about: &'static str,
    pub cart: fn() -> Cart,
}

macro_rules! bundled {
    ($($name:ident: $title:literal, $about:literal;)*) => {
        pub const ALL: &[Bundled] = &[
            $(Bundled { name: stringify!($name), title: $title, about: $about, cart: $name::cart }),*
        ];
    };
}

bundled! {
    summit: "Summit", "Carry a flame up the mountain";
    bricks: "Bricks", "Six walls and nine balls";
    tanks: "Tanks", "Ricochets for 1 to 4 players";
    delve: "Delve", "A dungeon by lantern light";
    comet: "Comet", "Shoot your way up the tail";
    jukebox: "Jukebox", "The games' music, made visible";
    playground: "Playground", "Try each platformer feel";
    gallery: "Gallery", "A page for each drawing call";
    staircase: "Staircase", "Why diagonals need a Body";
    hello: "Hello", "A whole cart in 20 lines";
}
