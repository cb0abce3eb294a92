//! Writes the module `assets`, from the model and from where packing put each thing.

mod classes;
mod docs;
mod graph;
mod literals;
mod maps;
mod module;
mod slopes;
mod sprites;
mod tiles;
mod values;

pub use module::Item;
use module::Module;
use values::{Names, Writer};

use crate::error::{AssetError, Report};
use crate::model::Model;
use crate::pack::Packed;

const HEAD: &str = "/// Everything in `assets/`, for `Game::ASSETS`.
pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!(\"assets.pack\"));
";

/// The module's source, and its items.
pub fn generate(
    model: &Model,
    packed: &Packed,
    report: &mut Report,
) -> Result<(String, Vec<Item>), AssetError> {
    let mut root = Module::default();
    for flag in model.flags.iter().chain(&packed.flags.added) {
        root.add("flags", &flag.origin, &flag.name, ("u8".into(), format!("1 << {}", flag.value)))?;
    }
    let known = sprites::add(&mut root, model, packed, report)?;
    for file in &model.graphs {
        let typed = graph::function(file, &known, report)?;
        root.add("graphs", &file.origin, &file.name, typed)?;
    }
    for (index, font) in model.fonts.iter().enumerate() {
        let kind = "::recre8::text::Font";
        root.add(
            "fonts",
            &font.origin,
            &font.name,
            (kind.into(), format!("{kind}::of_cart({index})")),
        )?;
    }
    if let Some(sound) = &model.sound {
        for (group, kind, all) in [
            ("sounds", "::recre8::SoundId", &sound.effects),
            ("music", "::recre8::MusicId", &sound.music),
        ] {
            for named in all {
                root.add(
                    group,
                    &named.origin,
                    &named.name,
                    (kind.into(), format!("{kind}({})", named.value)),
                )?;
            }
        }
    }
    let writer = Writer { names: &Names::new(&mut root, model), packed, depth: 0 };
    let modules = maps::add(&mut root, model, writer)?;
    classes::add(&mut root, model, &modules, writer)?;
    tiles::add(&mut root, model, writer);
    slopes::add(&mut root, model, packed);

    let mut source = HEAD.to_owned();
    root.write(&mut source, 0);
    let mut items = root.items("");
    if let [only] = &modules[..] {
        shorten_paths(&mut items, only);
    }
    Ok((source, items))
}

/// A cart of one map knows its layers and objects by their short paths.
fn shorten_paths(items: &mut [Item], map_module: &str) {
    let prefix = format!("maps::{map_module}::");
    for item in items {
        if let Some(short) = item.path.strip_prefix(&prefix)
            && maps::SHORTCUTS.iter().any(|module| short.starts_with(module))
        {
            item.path = short.into();
        }
    }
}
