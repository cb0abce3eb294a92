//! Carts with planted faults. Tests build them as projects; they are modules here so that they are linted.

#![allow(dead_code, reason = "only their text is used")]

mod careless;
mod deep;
mod differs;
mod far_reaching;
mod faulty;
mod leaky;
mod rooms;
mod trapdoor;

pub const CARELESS: &str = include_str!("careless.rs");
pub const DEEP: &str = include_str!("deep.rs");
pub const DIFFERS: &str = include_str!("differs.rs");
pub const ECHO: &str = include_str!("echo.wat");
pub const FAR_REACHING: &str = include_str!("far_reaching.rs");
pub const FAULTY: &str = include_str!("faulty.rs");
pub const LEAKY: &str = include_str!("leaky.rs");
pub const ROOMS: &str = include_str!("rooms.rs");
pub const TRAPDOOR: &str = include_str!("trapdoor.rs");
