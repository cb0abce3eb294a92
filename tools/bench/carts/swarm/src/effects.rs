//! Two effects that are drawn pixel by pixel.

use crate::scramble;

/// The width of the screen, and of the plasma.
pub const SIDE: usize = 128;
/// How many rows of the plasma a tick draws. All of them would be past the peer's budget for a frame.
pub const PLASMA_ROWS: usize = 32;

/// 1,000 pixels, each an x, a y and a colour. Some are off the screen.
#[must_use]
pub fn dots() -> [(i16, i16, u8); 1000] {
    core::array::from_fn(|n| {
        let [x, y, color] = [0, 1, 2].map(|part| scramble(n as u32 * 3 + part));
        ((x % 135) as i16 - 7, (y % 135) as i16 - 7, 1 + (color % 15) as u8)
    })
}

/// The sum of three waves: one across, one down and one along the diagonal.
pub struct Plasma {
    /// Heights from 0 to 16.
    wave: [u8; 4 * SIDE],
    ticks: usize,
}

impl Default for Plasma {
    fn default() -> Self {
        let arch = |at: usize| (at % 64 * (64 - at % 64) / 128) as u8;
        let height = |at| if at % SIDE < 64 { 8 + arch(at) } else { 8 - arch(at) };
        Self { wave: core::array::from_fn(height), ticks: 0 }
    }
}

impl Plasma {
    /// Moves the waves.
    pub fn update(&mut self) {
        self.ticks += 1;
    }

    /// The colours of row `y`, from the left. They are to be taken mod 16.
    #[inline]
    pub fn row(&self, y: usize) -> impl Iterator<Item = u8> {
        let down = self.wave[(2 * y + self.ticks) % SIDE];
        let across = &self.wave[self.ticks % SIDE..][..SIDE];
        let diagonal = &self.wave[(y + 3 * self.ticks) % SIDE..][..SIDE];
        let sum = move |(a, b): (&u8, &u8)| a.wrapping_add(*b).wrapping_add(down);
        across.iter().zip(diagonal).map(sum)
    }
}
