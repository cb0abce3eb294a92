//! The SDK's promises, one module for each part.

mod anim;
mod anim_checks;
mod arcade;
mod arcade_world;
mod body;
mod bounce;
mod camera;
mod collide;
mod odd;
mod platformer;
mod platformer_moves;
mod platformer_random;
mod tank;

use recre8_seeded::seeded;
