//! Describing a cartridge or a wasm file.

use std::path::Path;

use anyhow::Result;
use recre8_cartridge::Cartridge;
use recre8_files::terminal;
use recre8_machine::{Machine, PowerOn};
use recre8_player::Loaded;
use serde_json::json;

use super::asset::{ascii, effects, layers, patterns, rows};

pub fn describe(path: &Path, cartridge: &Cartridge, as_json: bool) -> Result<()> {
    let Loaded { details, code, .. } = Loaded::from_wasm(&cartridge.wasm, path)?;
    // A cart hands over its assets as it boots, which the sandbox makes safe to let it do.
    let machine = Machine::power_on(code.program(), &PowerOn::default());
    if let Some(crash) = machine.crash() {
        terminal::warning(crash);
    }
    let source: Vec<&str> = cartridge.source.iter().map(|file| file.path()).collect();

    if as_json {
        let assets = machine.hardware().assets();
        let object = json!({
            "kind": "cart",
            "title": details.title,
            "author": details.author,
            "id": details.id,
            "wasm_bytes": cartridge.wasm.len(),
            "source": source,
            "sheet": rows(&assets.sheet, recre8::SHEET_SIZE as usize),
            "flags": &assets.flags[..],
            "map": layers(&assets.map),
            "sfx": effects(&assets.sound),
            "music": patterns(&assets.sound),
        });
        terminal::output(ascii(&object.to_string()));
        return Ok(());
    }
    terminal::output(format_args!(
        "title:  {}\nauthor: {}\nid:     {}",
        details.title, details.author, details.id
    ));
    terminal::output(format_args!("wasm:   {} bytes", cartridge.wasm.len()));
    match source.len() {
        0 => terminal::output("source: none"),
        count => terminal::output(format_args!(
            "source: {count} files, which `recre8 unpack` writes out"
        )),
    }
    Ok(())
}
