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

pub const TUNES: [Tune; 8] = [
    Tune {
        title: "Thin Air",
        game: "Summit",
        music: music::THIN_AIR,
        effects: &[("spring", SPRING)],
    },
    Tune { title: "Rebound", game: "Bricks", music: music::REBOUND, effects: &[("brick", BRICK)] },
    Tune {
        title: "Iron March",
        game: "Tanks",
        music: music::IRON_MARCH,
        effects: &[("shot", SHOT)],
    },
    Tune { title: "Lantern", game: "Delve", music: music::LANTERN, effects: &[("swing", SWING)] },
    Tune {
        title: "Recess",
        game: "Playground",
        music: music::RECESS,
        effects: &[("jump", JUMP), ("land", LAND)],
    },
    Tune { title: "Far Light", game: "Comet", music: music::FAR_LIGHT, effects: &[("pop", POP)] },
    Tune { title: "Jam", game: "Thicket", music: music::JAM, effects: &[("grow", GROW)] },
    Tune { title: "Hollow", game: "Moonrise", music: music::HOLLOW, effects: &[("star", STAR)] },
];
