//! Björn Ottosson's Oklab, a colour space in which equal distances look about equally different.
//!
//! It uses `libm`, so that a cart gets the same colours on every computer.

use std::sync::LazyLock;

use crate::picture::Rgb;

/// Below this chroma a colour has no hue to speak of.
const GREY: f32 = 0.035;
/// From this chroma a colour can't pass for a grey.
const TINTED: f32 = 0.05;
/// The cosine of 50 degrees, the widest turn that is still the same hue.
const SAME_HUE: f32 = 0.643;
/// A channel that is this far above both others names the colour.
const LEAD: u8 = 10;

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|channel| match channel as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    })
});

#[derive(Clone, Copy)]
pub struct Oklab {
    pub rgb: Rgb,
    lightness: f32,
    a: f32,
    b: f32,
    chroma: f32,
}

impl Oklab {
    pub fn of(rgb: Rgb) -> Self {
        let mix = |weights: [f32; 3], of: [f32; 3]| {
            weights[0] * of[0] + weights[1] * of[1] + weights[2] * of[2]
        };
        let linear = rgb.map(|channel| LINEAR[usize::from(channel)]);
        let cones = [
            [0.412_221_46, 0.536_332_55, 0.051_445_995],
            [0.211_903_5, 0.680_699_5, 0.107_396_96],
            [0.088_302_46, 0.281_718_85, 0.629_978_7],
        ]
        .map(|weights| libm::cbrtf(mix(weights, linear)));
        let [lightness, a, b] = [
            [0.210_454_26, 0.793_617_8, -0.004_072_047],
            [1.977_998_5, -2.428_592_2, 0.450_593_7],
            [0.025_904_037, 0.782_771_77, -0.808_675_77],
        ]
        .map(|weights| mix(weights, cones));
        Self { rgb, lightness, a, b, chroma: (a * a + b * b).sqrt() }
    }

    /// The square of the distance, with a change of hue or chroma counted more than one of lightness.
    pub fn difference(self, other: Self) -> f32 {
        let [light, a, b] = [self.lightness - other.lightness, self.a - other.a, self.b - other.b];
        light * light + 2.0 * (a * a + b * b)
    }

    /// Whether `other` would be called by the same name: a green for a green, a grey for a grey.
    pub fn keeps_hue_as(self, other: Self) -> bool {
        if self.chroma < GREY / 2.0 {
            return other.chroma < TINTED;
        }
        let is_nearly_black_or_white =
            self.lightness < 0.25 || self.lightness > 0.93 && self.chroma < TINTED;
        if other.chroma < GREY {
            return self.chroma < GREY || is_nearly_black_or_white;
        }
        let cosine = (self.a * other.a + self.b * other.b) / (self.chroma * other.chroma);
        cosine >= SAME_HUE && self.leading_channel().is_none_or(|lead| other.is_led_by(lead))
    }

    fn leading_channel(self) -> Option<usize> {
        let leads =
            |n: usize, by: usize| self.rgb[n].saturating_sub(self.rgb[(n + by) % 3]) >= LEAD;
        (0..3).find(|&n| leads(n, 1) && leads(n, 2))
    }

    fn is_led_by(self, channel: usize) -> bool {
        self.rgb.iter().all(|&other| other <= self.rgb[channel])
    }
}
