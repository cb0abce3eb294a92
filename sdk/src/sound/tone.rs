use crate::host::ANY;

/// The shape of a note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wave {
    /// Soft, like a flute.
    #[default]
    Triangle,
    /// Between the triangle and the saw.
    TiltedSaw,
    /// Bright, like brass.
    Saw,
    /// Hollow.
    Square,
    /// Thin and reedy.
    Pulse,
    /// A triangle with a strong octave above it.
    Organ,
    /// A rumble when low, a hiss when high.
    Noise,
    /// Two triangles that drift in and out of step.
    Phaser,
}

impl Wave {
    /// The eight waves, in the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Triangle,
        Self::TiltedSaw,
        Self::Saw,
        Self::Square,
        Self::Pulse,
        Self::Organ,
        Self::Noise,
        Self::Phaser,
    ];
}

/// One note made in code, for [`Context::play_tone`](crate::Context::play_tone).
///
/// ```
/// # use recre8::*;
/// # fn update(ctx: &mut Context) {
/// ctx.play_tone(Tone::new(440.0, 0.1));
/// ctx.play_tone(Tone::new(900.0, 0.3).wave(Wave::Saw).slide_to(100.0).fade_out());
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Tone {
    pub(super) hertz: f32,
    pub(super) end_hertz: f32,
    pub(super) seconds: f32,
    pub(super) volume: f32,
    pub(super) fades: bool,
    pub(super) wave: Wave,
    pub(super) channel: u32,
}

impl Tone {
    /// A triangle wave at half volume. It takes the place of a tone that began at the same
    /// frequency, and sounds along with any others.
    pub const fn new(hertz: f32, seconds: f32) -> Self {
        let wave = Wave::Triangle;
        Self { hertz, end_hertz: hertz, seconds, volume: 0.5, fades: false, wave, channel: ANY }
    }

    /// Uses another wave.
    pub const fn wave(self, wave: Wave) -> Self {
        Self { wave, ..self }
    }

    /// Sets the volume, from 0 to 1.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Glides to this frequency by the end.
    pub const fn slide_to(self, hertz: f32) -> Self {
        Self { end_hertz: hertz, ..self }
    }

    /// Dies away to nothing by the end.
    pub const fn fade_out(self) -> Self {
        Self { fades: true, ..self }
    }

    /// Plays on this channel, from 0 to 3, whatever is there. On any other, nothing plays.
    pub const fn channel(self, channel: u8) -> Self {
        Self { channel: channel as u32, ..self }
    }
}
