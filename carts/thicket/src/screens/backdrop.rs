//! The view behind the title and the scores.

use recre8::*;

use crate::art;
use crate::assets::sprites;
use crate::rules::Species;

/// Each cloud's height, and its speed in pixels a second.
const CLOUDS: [(f32, f32); 3] = [(4.0, 2.0), (26.0, 3.1), (38.0, 1.3)];
const PARADE: [Species; 8] = {
    use Species::*;
    [Snail, Beetle, Aphid, Aphid, Flea, Ant, Wasp, Ant]
};
const PARADE_SPEED: f32 = 9.0;
/// Things go round a loop this wide, which starts left of the screen.
const LOOP: f32 = 168.0;
const LOOP_START: f32 = -32.0;

/// A fine morning, with bugs on the march.
pub fn morning(gfx: &mut Graphics) {
    let time = gfx.time();
    let x_of = |start: f32, speed: f32| LOOP_START + (start + time.seconds() * speed) % LOOP;
    gfx.sprite(sprites::MORNING, 0, 0);
    for (n, (y, speed)) in (0..).zip(CLOUDS) {
        gfx.sprite(sprites::CLOUD, x_of(30.0 + n as f32 * 53.0, speed), y);
    }
    for (n, species) in (0..).zip(PARADE) {
        let x = x_of(n as f32 * LOOP / PARADE.len() as f32, PARADE_SPEED);
        let y = if species == Species::Wasp { 114.0 + 2.0 * time.wave(0.9) } else { 120.0 };
        gfx.sprite_centered(art::bug(species, time), (x, y));
    }
}
