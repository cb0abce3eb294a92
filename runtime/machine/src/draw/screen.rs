//! The memory that holds the screen.

use std::ops::{Deref, DerefMut};

use crate::SCREEN_PIXELS;

/// The pixels, row by row.
#[derive(Clone)]
pub(crate) struct Screen(Box<Aligned>);

/// A wide store that straddles two lines of the processor's cache takes half as long again.
#[derive(Clone)]
#[repr(align(64))]
struct Aligned([u8; SCREEN_PIXELS]);

impl Default for Screen {
    fn default() -> Self {
        Self(Box::new(Aligned([0; _])))
    }
}

impl Deref for Screen {
    type Target = [u8; SCREEN_PIXELS];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0.0
    }
}

impl DerefMut for Screen {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0.0
    }
}
