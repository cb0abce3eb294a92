//! The cart's 16 colours, and which of them a pixel becomes.

use std::cell::RefCell;

use recre8_assets::Compiled;
use recre8_assets::editing::{Matcher, Rgb, Usage, choose, opaque};

use super::png::Png;

const BLACK: Rgb = [0; 3];

pub struct Colors {
    pub palette: [Rgb; 16],
    is_from_art: bool,
    matcher: RefCell<Matcher>,
    /// A palette file of over 16 colours, which art is matched to first.
    long: Option<RefCell<Matcher>>,
}

impl Colors {
    pub fn of(compiled: &Compiled) -> Self {
        let (palette, pictures) = (compiled.pack.palette, &compiled.pictures);
        let is_from_art = pictures.is_palette_from_art;
        let matcher = if is_from_art { Matcher::nearest } else { Matcher::keeping_hue };
        let long =
            pictures.palette_file.as_ref().filter(|(_, colors)| colors.len() > palette.len());
        let long = long.map(|(_, colors)| Matcher::keeping_hue(colors).into());
        Self { palette, is_from_art, matcher: matcher(&palette).into(), long }
    }

    /// While a mistake in some file keeps the cart's colours unknown, a picture's own stand in.
    pub fn of_picture(png: &Png) -> Self {
        let ([width, height], mut usage) = (png.size(), Usage::default());
        for y in 0..height {
            usage.add(&Vec::from_iter((0..width).map(|x| opaque(png.get(x, y)))), 1);
        }
        let palette = choose(&[&usage], false);
        Self { palette, is_from_art: true, matcher: Matcher::nearest(&palette).into(), long: None }
    }

    pub fn index(&self, color: Rgb) -> u8 {
        let color = self.long.as_ref().map_or(color, |long| long.borrow_mut().color(color));
        self.matcher.borrow_mut().index(color)
    }

    /// Whether a colour is the one that is transparent in a picture with no clear pixels.
    pub fn is_backdrop(&self, color: Rgb) -> bool {
        if self.is_from_art { color == BLACK } else { self.index(color) == 0 }
    }

    /// That colour, unless it would push another out of the palette.
    pub fn backdrop(&self) -> Option<Rgb> {
        Some(self.palette[0]).filter(|&first| self.is_backdrop(first))
    }
}
