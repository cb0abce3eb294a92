//! Copying and pasting, through the system's clipboard.

use egui::{Color32, ColorImage};
use recre8_assets::editing::{Matcher, opaque};

use super::art::Art;
use super::png::Rgba;
use super::selection::Block;
use crate::panel::Context;
use crate::theme;

/// A picture's width and height, and its pixels row by row.
pub type Picture = ([usize; 2], Vec<Rgba>);

#[derive(Default)]
pub struct Clipboard {
    /// What was last copied, for where the system has no clipboard.
    pub own: Option<Picture>,
}

impl Clipboard {
    /// Other programs get the colours that the game draws.
    pub fn copy(&mut self, window: &egui::Context, art: &Art, block: &Block) {
        let shown = |pixel: &Option<Rgba>| match pixel.and_then(opaque) {
            Some(color) => theme::color(art.colors.palette[usize::from(art.colors.index(color))]),
            None => Color32::TRANSPARENT,
        };
        let image = ColorImage::new(
            block.size.map(|side| side as usize),
            block.pixels.iter().map(shown).collect(),
        );
        self.own = Some((image.size, image.pixels.iter().map(Color32::to_array).collect()));
        window.copy_image(image);
    }

    /// As much of the clipboard's picture as `art` could hold, in the cart's colours.
    pub fn paste(&self, cx: &mut Context, art: &Art) -> Option<Block> {
        let system = cx.has_devices.then(arboard::Clipboard::new).and_then(Result::ok);
        let picture = system.map_or_else(|| self.own.clone(), |mut system| read(&mut system));
        let Some(([width, height], pixels)) = picture.filter(|(_, pixels)| !pixels.is_empty())
        else {
            cx.warn("There is no picture on the clipboard.");
            return None;
        };
        let size = [art.whole.size[0].min(width as i32), art.whole.size[1].min(height as i32)];
        let (mut matcher, mut is_exact) = (Matcher::keeping_hue(&art.colors.palette), true);
        let block = Block::from_fn(size, |[x, y]| {
            let color = opaque(*pixels.get(y as usize * width + x as usize)?)?;
            is_exact &= matcher.color(color) == color;
            Some(art.ink(matcher.index(color)))
        });
        if size != [width as i32, height as i32] {
            cx.warn(format!(
                "The pasted picture is {width}x{height}, and only its top left fits in this one."
            ));
        } else if !is_exact {
            cx.tell("Pasted, with its colours matched to the palette");
        }
        Some(block)
    }
}

fn read(system: &mut arboard::Clipboard) -> Option<Picture> {
    let image = system.get_image().ok()?;
    Some(([image.width, image.height], image.bytes.as_chunks().0.to_vec()))
}
