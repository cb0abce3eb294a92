//! What a cart wants of the mouse, the keyboard and the touch screen.

/// Which input is wanted at this moment, beyond the pads. A front end follows it.
///
/// ```
/// let mut hardware = recre8_machine::Hardware::default();
/// recre8::Context::new(&mut hardware).set_typing(true);
/// assert!(hardware.input_mode().is_typing);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputMode {
    /// Whether a click does anything.
    pub uses_pointer: bool,
    /// Whether keys type.
    pub is_typing: bool,
    /// Whether the cart draws a cursor of its own.
    pub hides_cursor: bool,
    /// Whether the cart can be played on a touch screen without a pad.
    pub hides_thumb_pad: bool,
}
