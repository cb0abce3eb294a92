//! The SDK's promises, one module for each part.

#![allow(clippy::disallowed_methods, reason = "the sign of a zero changes no expectation")]

mod anim;
mod anim_checks;
mod anim_holds;
mod arcade;
mod arcade_world;
mod body;
mod bounce;
mod camera;
mod collide;
mod grid;
mod ladders_and_water;
mod math;
mod odd;
mod platformer;
mod platformer_lifts;
mod platformer_moves;
mod platformer_random;
mod slopes;
mod slopes_heroes;
mod tank;
mod timing;

use recre8_seeded::seeded;
