//! Stands in for `x11/` on systems that have no X server.

use recre8_machine::Picture;
use recre8_machine::devices::Devices;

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

pub enum Listener {}

impl Listener {
    pub fn new(_: &minifb::Window, _: &mut Devices) -> Option<Self> {
        None
    }

    pub fn poll(&mut self, _: Option<Letterbox>, _: &mut Devices) {
        match *self {}
    }
}

pub fn learn_layout(_: &mut Devices) {}
