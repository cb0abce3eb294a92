//! Stands in for `x11.rs` on systems that have no X server.

use recre8_machine::Picture;

use super::letterbox::Letterbox;

pub enum Extras {}

impl Extras {
    pub fn new(_: &minifb::Window) -> Option<Self> {
        None
    }

    pub fn draw(&mut self, _: &Picture, _: Letterbox) -> bool {
        match *self {}
    }

    pub fn toggle_fullscreen(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        match *self {}
    }
}
