//! Finds the colour of a palette that stands for any other.

use std::collections::HashMap;

use recre8::DisplayColor;

use super::oklab::Oklab;
use crate::picture::Rgb;

pub fn standard_palette() -> [Rgb; 16] {
    std::array::from_fn(|n| DisplayColor::new(n as u8).rgb())
}

/// Matches colours to up to 256 others, and remembers its answers.
#[derive(Clone)]
pub struct Matcher {
    palette: Vec<Oklab>,
    keeps_hue: bool,
    known: HashMap<Rgb, u8>,
    /// Most pixels are the colour of the one before.
    last: Option<(Rgb, u8)>,
}

impl Matcher {
    /// For a palette that was not made for the art, where the nearest colour to a green may be a grey.
    pub fn keeping_hue(palette: &[Rgb]) -> Self {
        Self { keeps_hue: true, ..Self::nearest(palette) }
    }

    /// For a palette that was chosen from the art.
    pub fn nearest(palette: &[Rgb]) -> Self {
        let palette = palette.iter().copied().map(Oklab::of).collect();
        Self { palette, keeps_hue: false, known: HashMap::new(), last: None }
    }

    /// The place in the palette of the colour that stands for `rgb`.
    pub fn index(&mut self, rgb: Rgb) -> u8 {
        if let Some((last, index)) = self.last
            && last == rgb
        {
            return index;
        }
        let index = self.known.get(&rgb).copied().unwrap_or_else(|| {
            let index = self.search(Oklab::of(rgb));
            self.known.insert(rgb, index);
            index
        });
        self.last = Some((rgb, index));
        index
    }

    /// The colour that stands for `rgb`.
    pub fn color(&mut self, rgb: Rgb) -> Rgb {
        let index = self.index(rgb);
        self.palette[usize::from(index)].rgb
    }

    fn search(&self, color: Oklab) -> u8 {
        if !self.keeps_hue {
            return self.least(|other| color.difference(other));
        }
        // Carts have always had the nearest in red, green and blue. It stands unless it loses the hue.
        let plain = self.least(|other| {
            (0..3).map(|n| f32::from(color.rgb[n].abs_diff(other.rgb[n]))).map(|d| d * d).sum()
        });
        if color.keeps_hue_as(self.palette[usize::from(plain)]) {
            plain
        } else {
            self.least(|other| unlikeness(color, other))
        }
    }

    fn least(&self, cost: impl Fn(Oklab) -> f32) -> u8 {
        let costs = self.palette.iter().map(|&color| cost(color)).enumerate();
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index as u8)
    }
}

/// How badly `other` stands for `color`. Losing the hue is as bad as 0.4 of the way from black to white.
pub fn unlikeness(color: Oklab, other: Oklab) -> f32 {
    let keeps_hue = color.rgb == other.rgb || color.keeps_hue_as(other);
    color.difference(other) + if keeps_hue { 0.0 } else { 0.16 }
}
