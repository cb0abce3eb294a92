//! Frames and clips from Aseprite.
//!
//! `aseprite-loader` parses the chunks. Its compositing draws hidden groups and no tilemaps, so that is done here.

mod blend;
mod cel;
mod clips;
mod composite;
mod document;

use composite::Compositor;
use document::Document;

use crate::Frame;
use crate::import::{Import, Source};
use crate::module::array;
use crate::picture::{Matcher, Picture, opaque};
use crate::sheet;

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let document = Document::parse(&source.bytes)?;
    let mut compositor = Compositor::new(&document)?;
    let mut matcher = Matcher::new(import.pack.palette);
    let grid = import
        .tileset_image
        .as_ref()
        .filter(|image| image.path == source.path)
        .map(|image| image.grid);
    let mut pictures = Vec::new();
    for number in 0..document.frames.len() {
        let Picture { width, height, pixels } = compositor
            .frame(number)
            .map_err(|problem| format!("frame {}: {problem}", number + 1))?;
        let picture = Picture { width, height, pixels: pixels.into_iter().map(opaque).collect() };
        let picture = grid.map_or_else(|| picture.clone(), |grid| picture.closed_up(grid));
        pictures
            .push(matcher.indexed(&picture, |x, y| format!("({x}, {y}) of frame {}", number + 1)));
    }
    if let Some(warning) = matcher.warning() {
        import.warn(warning);
    }
    let frames = pictures.iter().zip(&document.frames).map(|(picture, frame)| Frame {
        width: picture.width,
        pixels: picture.pixels.clone(),
        milliseconds: frame.milliseconds,
    });
    let frames = import.frames.insert(frames.collect()).clone();

    let placed = match &pictures[..] {
        [still] => vec![sheet::add_still(import, source, still.clone())?],
        _ => {
            let placed = sheet::place(import, source, &pictures)?;
            let (kind, value) = array(
                placed[0].kind(),
                &placed.iter().map(|frame| frame.value()).collect::<Vec<_>>(),
            );
            import.module.add("sprites", &source.stem(), kind, value)?;
            placed
        }
    };
    clips::import(import, source, &document.tags, &frames, &placed)
}
