//! From places in the code to lines of source, by DWARF.

use addr2line::Context;
use addr2line::gimli::{self, Dwarf, EndianSlice, LittleEndian};
use recre8_machine::{Call, Place};
use wasmparser::{BinaryReader, Name, NameSectionReader};

use crate::sections::custom_section;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;

/// Endless recursion makes thousands, which are all alike.
const MOST_PLACES: usize = 200;

/// The calls in `list`, the memory of an instrumented cart, the innermost first. `wasm` is the cart as it
/// was built. Calls that it has no debug information for are left out.
#[must_use]
pub fn read(wasm: &[u8], list: &[u8]) -> Vec<Call> {
    let mut words = list.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    let length = words.next().unwrap_or(0) as usize / size_of::<u32>();
    let Ok(context) = context(wasm) else { return Vec::new() };
    let places = words.take(length).rev().take(MOST_PLACES);
    places.flat_map(|place| calls_at(&context, place.into()).unwrap_or_default()).collect()
}

/// The linker's names for the functions of `wasm`, unless it has been stripped.
pub fn function_names(wasm: &[u8]) -> impl Iterator<Item = &str> {
    let names = NameSectionReader::new(BinaryReader::new(custom_section(wasm, "name"), 0));
    let functions = names
        .map_while(Result::ok)
        .filter_map(|names| if let Name::Function(names) = names { Some(names) } else { None });
    functions.flatten().map_while(Result::ok).map(|naming| naming.name)
}

fn context(wasm: &[u8]) -> gimli::Result<Context<Bytes<'_>>> {
    let load = |id: gimli::SectionId| {
        gimli::Result::Ok(Bytes::new(custom_section(wasm, id.name()), LittleEndian))
    };
    Context::from_dwarf(Dwarf::load(load)?)
}

/// One place is in several functions where they have been inlined.
fn calls_at(context: &Context<Bytes>, place: u64) -> gimli::Result<Vec<Call>> {
    let unit = context.find_dwarf_and_unit(place).skip_all_loads();
    let folder = unit
        .and_then(|unit| unit.comp_dir)
        .map(|folder| folder.to_string_lossy())
        .unwrap_or_default();
    let (mut frames, mut calls) = (context.find_frames(place).skip_all_loads()?, Vec::new());
    while let Some(frame) = frames.next()? {
        let Some((file, line)) = frame.location.and_then(|at| at.file.zip(at.line)) else {
            continue;
        };
        // Panics name a project's files from its folder.
        let within = file.strip_prefix(&*folder).filter(|_| !folder.is_empty());
        let file = within.map_or(file, |rest| rest.trim_start_matches(['/', '\\'])).into();
        let function =
            frame.function.map(|function| function.name.to_string_lossy()).unwrap_or_default();
        calls.push(Call::new(&function, Place { file, line }));
    }
    Ok(calls)
}
