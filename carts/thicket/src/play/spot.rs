//! The parts of the screen that answer to a press.

use recre8::*;

use crate::rules::{FIELD, Level, Plot, Seed};

/// The bar of seed packets, below the garden.
pub const TRAY: Rect = Rect::new(0.0, FIELD.bottom(), 128.0, 20.0);
/// The button that starts a wave, and then hurries it.
pub const GO: Rect = Rect::new(102.0, TRAY.y, 26.0, TRAY.h);
/// The button for the options.
pub const GEAR: Rect = Rect::new(114.0, 0.0, 14.0, FIELD.y);
const PACKET_WIDTH: f32 = 20.0;

/// Where a seed's packet is.
pub const fn packet(seed: Seed) -> Rect {
    Rect::new(1.0 + seed as u8 as f32 * PACKET_WIDTH, TRAY.y, PACKET_WIDTH, TRAY.h)
}

/// What a finger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Plot(Plot),
    Packet(Seed),
    Go,
    Gear,
    /// The rest of the tray.
    Tray,
}

impl Spot {
    pub fn at(point: Vec2, level: &Level) -> Option<Self> {
        let packets = level.seeds().iter().map(|&seed| (packet(seed), Self::Packet(seed)));
        let mut buttons = packets.chain([(GO, Self::Go), (GEAR, Self::Gear), (TRAY, Self::Tray)]);
        match buttons.find(|(rect, _)| rect.contains(point)) {
            Some((_, spot)) => Some(spot),
            None => Plot::at(point).map(Self::Plot),
        }
    }
}
