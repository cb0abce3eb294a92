//! Copying and pasting, through the system's clipboard.

use arboard::ImageData;
use recre8_assets::editing::{Matcher, opaque};

use super::art::Art;
use super::png::{CLEAR, Rgba};
use super::selection::Block;
use crate::panel::Context;

/// A picture's width and height, and its pixels row by row.
pub type Picture = ([usize; 2], Vec<Rgba>);

#[derive(Default)]
pub struct Clipboard {
    /// What was last copied here, for when the system has no picture to give.
    pub own: Option<Picture>,
    /// It stays open, since on Linux a copy lasts only as long as that.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    /// Other programs get the colours that the game draws.
    pub fn copy(&mut self, cx: &mut Context, art: &Art, block: &Block) {
        let shown = |pixel: &Option<Rgba>| {
            pixel.and_then(opaque).map_or(CLEAR, |color| art.ink(art.colors.index(color)))
        };
        let ([width, height], pixels) =
            (block.size.map(|side| side as usize), Vec::from_iter(block.pixels.iter().map(shown)));
        let image = ImageData { width, height, bytes: pixels.as_flattened().into() };
        match self.system(cx).map(|system| system.set_image(image)) {
            Some(Err(cause)) => cx.warn(format!("Other programs can't paste it: {cause}")),
            _ => cx.tell(format!("Copied {width}x{height} pixels")),
        }
        self.own = Some(([width, height], pixels));
    }

    /// As much of the clipboard's picture as `art` could hold, in the cart's colours.
    pub fn paste(&mut self, cx: &mut Context, art: &Art) -> Option<Block> {
        let picture = self.system(cx).and_then(read).or_else(|| self.own.clone());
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

    fn system(&mut self, cx: &Context) -> Option<&mut arboard::Clipboard> {
        if cx.has_devices && self.system.is_none() {
            self.system = arboard::Clipboard::new().ok();
        }
        self.system.as_mut()
    }
}

fn read(system: &mut arboard::Clipboard) -> Option<Picture> {
    let image = system.get_image().ok()?;
    Some(([image.width, image.height], image.bytes.as_chunks().0.to_vec()))
}
