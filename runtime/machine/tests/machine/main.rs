//! The machine, driven through the SDK as a cart drives it.

mod any_number;
mod checkpoints;
mod clock;
mod context;
mod debugging;
mod draw_state;
mod keyboard;
mod map_tiles;
mod outside_data;
mod pause_entries;
mod pointer;
mod prompts;
mod replay;
mod save;
mod scenes;
mod scopes;
mod shapes;
mod shell;
mod sound;
mod sprites;
mod support;
mod text;
mod timeline;
mod typing;
mod wide_input;
