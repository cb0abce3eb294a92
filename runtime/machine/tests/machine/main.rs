//! The machine, driven through the SDK as a cart drives it.

mod any_number;
mod context;
mod draw_state;
mod map_tiles;
mod outside_data;
mod replay;
mod save;
mod shapes;
mod shell;
mod sound;
mod sprites;
mod support;
mod text;
mod timeline;
