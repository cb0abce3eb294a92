//! The art, map and sound of PICO-8 carts, from `.p8` and `.p8.png` files. Their Lua is not converted.

mod memory;
mod project;
mod text;

use memory::Memory;
pub use project::{ImportedCart, project_files};

use crate::import::{Import, Part, Source};
use crate::sheet;

pub(crate) fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let memory = Memory::read(source)?;
    import.alone_gives(Part::Map, "map")?;
    import.pack.map = memory.map();
    import.gives(Part::Flags);
    import.pack.flags.iter_mut().zip(memory.flags()).for_each(|(flags, more)| *flags |= more);
    import.gives(Part::Sound);
    import.pack.sound = memory.sound().into();
    import.notes.push("its Lua is not converted".into());
    sheet::lay_first(import, source, &memory.sheet()).map(drop)
}
