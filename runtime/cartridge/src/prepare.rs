//! Making all of a cart's state reachable, so that it can be copied.
//!
//! Rust's stack pointer is a global that a cart does not export, and a trap leaves it moved. So every
//! mutable global is exported under a name of ours before the cart is compiled.

use wasm_encoder::{ExportKind, ExportSection, Module, RawSection};
use wasmparser::{BinaryReaderError, ExternalKind, FunctionBody, Operator, Parser, Payload};

use crate::sections::raw_section;

/// A cart that is ready for an engine to compile.
pub struct Prepared {
    /// The cart, with its globals exported and its custom sections left out.
    pub wasm: Vec<u8>,
    /// The names under which the mutable globals are exported.
    pub globals: Vec<String>,
    /// How many locals its functions declare. A few bytes can declare thousands, and each takes time to compile.
    pub locals: u64,
}

/// Exports every mutable global of `wasm`.
///
/// # Errors
///
/// If it is not well-formed wasm.
pub fn prepare(wasm: &[u8]) -> Result<Prepared, BinaryReaderError> {
    let mut module = Module::new();
    let mut globals = Vec::new();
    let mut locals = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        match &payload {
            // A cart can import only functions, so its own globals are numbered from 0.
            Payload::GlobalSection(section) => {
                for (index, global) in (0..).zip(section.clone()) {
                    if global?.ty.mutable {
                        globals.push((format!("recre8 global {index}"), index));
                    }
                }
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                for export in section.clone() {
                    let export = export?;
                    match export.kind {
                        ExternalKind::Func => {
                            exports.export(export.name, ExportKind::Func, export.index)
                        }
                        ExternalKind::Memory => {
                            exports.export(export.name, ExportKind::Memory, export.index)
                        }
                        _ => continue,
                    };
                }
                for (name, index) in &globals {
                    exports.export(name, ExportKind::Global, *index);
                }
                module.section(&exports);
                continue;
            }
            Payload::CodeSectionEntry(body) => {
                for group in body.get_locals_reader()? {
                    locals += u64::from(group?.0);
                }
            }
            Payload::CustomSection(_) => continue,
            _ => {}
        }
        if let Some((id, data)) = raw_section(wasm, &payload) {
            module.section(&RawSection { id, data });
        }
    }
    let globals = globals.into_iter().map(|(name, _)| name).collect();
    Ok(Prepared { wasm: module.finish(), globals, locals })
}

/// Whether a cart's memory and its globals' numbers are all of its state, as they are for any from Rust.
/// One that has more is run again from power-on, in place of a snapshot.
///
/// # Errors
///
/// If it is not well-formed wasm.
pub fn can_be_copied(wasm: &[u8]) -> Result<bool, BinaryReaderError> {
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::GlobalSection(section) => {
                for global in section {
                    let kind = global?.ty;
                    if kind.mutable && kind.content_type.is_reference_type() {
                        return Ok(false);
                    }
                }
            }
            Payload::CodeSectionEntry(body) if changes_other_state(&body)? => return Ok(false),
            _ => {}
        }
    }
    Ok(true)
}

fn changes_other_state(body: &FunctionBody) -> Result<bool, BinaryReaderError> {
    use Operator::{DataDrop, ElemDrop, TableCopy, TableFill, TableGrow, TableInit, TableSet};
    for operator in body.get_operators_reader()? {
        if let DataDrop { .. }
        | ElemDrop { .. }
        | TableCopy { .. }
        | TableFill { .. }
        | TableGrow { .. }
        | TableInit { .. }
        | TableSet { .. } = operator?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
