//! What there is to play.

use recre8::*;

use crate::assets::music;
use crate::assets::sounds::*;

pub struct Tune {
    pub title: &'static str,
    pub game: &'static str,
    pub music: MusicId,
    /// A few of the game's effects. All of them would not fit in a cart's 64.
    pub effects: &'static [(&'static str, SoundId)],
}

pub const TUNES: [Tune; 7] = [
    Tune {
        title: "Thin Air",
        game: "Summit",
        music: music::THIN_AIR,
        effects: &[("spring", SPRING), ("moth", MOTH)],
    },
    Tune {
        title: "Rebound",
        game: "Bricks",
        music: music::REBOUND,
        effects: &[("brick", BRICK), ("capsule", CAPSULE)],
    },
    Tune {
        title: "Iron March",
        game: "Tanks",
        music: music::IRON_MARCH,
        effects: &[("shot", SHOT), ("clang", CLANG)],
    },
    Tune {
        title: "Lantern",
        game: "Delve",
        music: music::LANTERN,
        effects: &[("swing", SWING), ("gem", GEM)],
    },
    Tune {
        title: "Recess",
        game: "Playground",
        music: music::RECESS,
        effects: &[("jump", JUMP), ("land", LAND), ("dash", DASH)],
    },
    Tune { title: "Far Light", game: "Comet", music: music::FAR_LIGHT, effects: &[("pop", POP)] },
    Tune { title: "Jam", game: "Thicket", music: music::JAM, effects: &[("grow", GROW)] },
];
