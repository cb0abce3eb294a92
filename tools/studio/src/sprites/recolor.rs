//! Changes one of the cart's 16 colours, in its palette and in all its art.

use recre8_assets::editing::{Rgb, hex};

use super::catalog;
use super::palette_file::PaletteFile;
use crate::manifest::{self, Manifest};
use crate::panel::Context;

const LABEL: &str = "changing a colour";

/// A palette that came from the art becomes a file, so that every colour keeps its slot.
pub fn recolor(cx: &mut Context, slot: u8, color: Rgb) -> Result<(), String> {
    let assets = cx.assets;
    let compiled = assets.compiled.as_ref().filter(|_| assets.problem.is_none());
    let compiled =
        compiled.ok_or("The palette is unknown until the mistake in the assets is mended.")?;
    let (mut palette, file) = (compiled.pack.palette, compiled.pictures.palette_file.as_ref());
    match palette.iter().position(|&it| it == color) {
        Some(same) if same == usize::from(slot) => return Ok(()),
        Some(other) => {
            return Err(format!("Colour {other} is {} already. Choose another.", hex(color)));
        }
        None => {}
    }
    if let Some((file, _)) = file.filter(|(_, colors)| colors.len() > palette.len()) {
        let name = assets.name_of(file);
        return Err(format!(
            "The art chooses its colours from the long list in {name}. Cut that down to 16 first."
        ));
    }

    let mut manifest = Manifest::clone(&*manifest::load(cx)?);
    let mut repainted = Vec::new();
    for file in catalog::pictures(assets) {
        // A PICO-8 cart has slots and not colours, and a font has neither.
        if catalog::imported(assets, &file).is_none_or(|it| it.is_indexed) {
            continue;
        }
        let (before, name) = (catalog::open(cx, &file, &manifest)?, assets.name_of(&file));
        let mut art = before.clone();
        art.recolor(slot, color);
        if art.png == before.png {
            continue;
        } else if art.refusal.is_some() {
            return Err(format!(
                "{name} has this colour, and can't be repainted here. Change it in its own editor."
            ));
        } else if art.is_key(color) {
            return Err(format!("{} stands for clear in {name}. Choose another.", hex(color)));
        }
        art.pin(&mut manifest, &catalog::entry_name(assets, &file));
        repainted.push(art);
    }

    if let Some((file, _)) = file {
        cx.files.get::<PaletteFile>(file)?;
        cx.files.edit(file, LABEL, |file: &mut PaletteFile| file.set(slot.into(), color, &palette));
    } else {
        palette[usize::from(slot)] = color;
        cx.files.create(&assets.folder.join("palette.hex"), LABEL, PaletteFile::new(&palette))?;
    }
    repainted.iter().for_each(|art| catalog::save_png(cx, LABEL, art));
    manifest::save(cx, LABEL, manifest)
}
