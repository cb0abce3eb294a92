/// One of the 16 colours that a pixel can hold.
///
/// ```
/// use recre8::Color;
///
/// assert_eq!(Color::new(7), Color::WHITE);
/// assert_eq!(Color::new(23), Color::WHITE); // numbers wrap
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Color(u8);

impl Color {
    /// Colour 0, `#000000`.
    pub const BLACK: Self = Self(0);
    /// Colour 1, `#1D2B53`.
    pub const DARK_BLUE: Self = Self(1);
    /// Colour 2, `#7E2553`.
    pub const DARK_PURPLE: Self = Self(2);
    /// Colour 3, `#008751`.
    pub const DARK_GREEN: Self = Self(3);
    /// Colour 4, `#AB5236`.
    pub const BROWN: Self = Self(4);
    /// Colour 5, `#5F574F`.
    pub const DARK_GRAY: Self = Self(5);
    /// Colour 6, `#C2C3C7`.
    pub const LIGHT_GRAY: Self = Self(6);
    /// Colour 7, `#FFF1E8`.
    pub const WHITE: Self = Self(7);
    /// Colour 8, `#FF004D`.
    pub const RED: Self = Self(8);
    /// Colour 9, `#FFA300`.
    pub const ORANGE: Self = Self(9);
    /// Colour 10, `#FFEC27`.
    pub const YELLOW: Self = Self(10);
    /// Colour 11, `#00E436`.
    pub const GREEN: Self = Self(11);
    /// Colour 12, `#29ADFF`.
    pub const BLUE: Self = Self(12);
    /// Colour 13, `#83769C`.
    pub const LAVENDER: Self = Self(13);
    /// Colour 14, `#FF77A8`.
    pub const PINK: Self = Self(14);
    /// Colour 15, `#FFCCAA`.
    pub const PEACH: Self = Self(15);

    /// Colour `n` mod 16.
    #[inline]
    #[must_use]
    pub const fn new(n: u8) -> Self {
        Self(n % 16)
    }

    /// The colour's number, from 0 to 15.
    #[inline]
    #[must_use]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The 16 colours in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..16).map(Self)
    }

    /// The next darker colour of the standard palette, for shadows and fades. Five steps take any
    /// colour to black.
    #[must_use]
    pub const fn darker(self) -> Self {
        Self([0, 0, 1, 1, 2, 1, 13, 6, 2, 4, 9, 3, 13, 1, 8, 4][self.0 as usize])
    }
}

/// One of the 32 colours that the display can show: the 16 [`Color`]s, then 16 extended ones.
///
/// See [`Graphics::display_color`](crate::Graphics::display_color).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DisplayColor(u8);

impl DisplayColor {
    /// Display colour `n` mod 32. PICO-8 calls the last 16 of them 128 to 143.
    #[inline]
    #[must_use]
    pub const fn new(n: u8) -> Self {
        Self(n % 32)
    }

    /// The extended colour that pairs with `color`. Most are a darker shade of it.
    #[must_use]
    pub const fn extended(color: Color) -> Self {
        Self(16 + color.0)
    }

    /// The display colour's number, from 0 to 31.
    #[inline]
    #[must_use]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Red, green and blue in the standard palette.
    #[inline]
    #[must_use]
    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = STANDARD_PALETTE[self.0 as usize].to_be_bytes();
        [red, green, blue]
    }
}

impl From<Color> for DisplayColor {
    fn from(color: Color) -> Self {
        Self(color.0)
    }
}

const STANDARD_PALETTE: [u32; 32] = [
    0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8, 0xff004d,
    0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa, 0x291814, 0x111d35,
    0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d, 0xbe1250, 0xff6c24, 0xa8e72e,
    0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
];
