//! The Recre8 window: keyboard, pads and the 60 Hz clock.
