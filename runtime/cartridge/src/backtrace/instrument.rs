//! Adding the code that keeps the list of calls.

use wasm_encoder::Instruction::{I32Add, I32Const, I32Load, I32Store, LocalGet, LocalSet};
use wasm_encoder::{
    CodeSection, Encode, ExportKind, Instruction, MemArg, MemoryType, Module, RawSection, ValType,
};
use wasmparser::{
    BinaryReader, BinaryReaderError, FunctionBody, Operator, Parser, Payload, TypeRef,
};

use crate::sections::raw_section;

/// In the second memory. One page of it holds more calls than an engine allows.
const LENGTH: MemArg = MemArg { offset: 0, align: 2, memory_index: 1 };
const NEXT_ENTRY: MemArg = MemArg { offset: 4, ..LENGTH };
const ONE_PAGE: MemoryType = MemoryType {
    minimum: 1,
    maximum: Some(1),
    memory64: false,
    shared: false,
    page_size_log2: None,
};

/// `wasm`, which must have one memory of its own, with the list of calls and without its custom sections.
///
/// # Errors
///
/// If it is not well-formed wasm.
pub fn instrument(wasm: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
    let (mut module, mut code) = (Module::new(), CodeSection::new());
    let (mut parameters_by_type, mut types_by_function) = (Vec::new(), Vec::new());
    let mut function = Function { wasm, code_start: 0, imports: 0, parameters: 0 };
    for payload in Parser::new(0).parse_all(wasm) {
        let (payload, mut added) = (payload?, Vec::new());
        match &payload {
            Payload::TypeSection(types) => {
                for kind in types.clone().into_iter_err_on_gc_types() {
                    parameters_by_type.push(kind?.params().len() as u32);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.clone() {
                    function.imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(types) => {
                types_by_function = types.clone().into_iter().collect::<Result<_, _>>()?
            }
            Payload::MemorySection(_) => ONE_PAGE.encode(&mut added),
            Payload::ExportSection(_) => {
                super::MEMORY.encode(&mut added);
                ExportKind::Memory.encode(&mut added);
                LENGTH.memory_index.encode(&mut added);
            }
            Payload::CodeSectionStart { range, .. } => {
                function.code_start = range.start;
                continue;
            }
            Payload::CodeSectionEntry(body) => {
                let kind = types_by_function.get(code.len() as usize);
                function.parameters = kind
                    .and_then(|&kind| parameters_by_type.get(kind as usize).copied())
                    .unwrap_or(0);
                if code.raw(&function.instrument(body)?).len() as usize == types_by_function.len() {
                    module.section(&code);
                }
            }
            Payload::CustomSection(_) => continue,
            _ => {}
        }
        if let Some((id, data)) = raw_section(wasm, &payload) {
            let longer = if added.is_empty() { data.into() } else { with_one_more(data, &added)? };
            module.section(&RawSection { id, data: &longer });
        }
    }
    Ok(module.finish())
}

/// A list in wasm is its length, then its items.
fn with_one_more(list: &[u8], item: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
    let (mut reader, mut longer) = (BinaryReader::new(list, 0), Vec::new());
    reader.read_var_u32()?.saturating_add(1).encode(&mut longer);
    longer.extend([&list[reader.original_position()..], item].concat());
    Ok(longer)
}

/// What it takes to rewrite one function.
struct Function<'a> {
    wasm: &'a [u8],
    code_start: usize,
    imports: u32,
    parameters: u32,
}

impl Function<'_> {
    fn instrument(&self, body: &FunctionBody) -> Result<Vec<u8>, BinaryReaderError> {
        let mut operators = body.get_operators_reader()?;
        let (mut copied, mut calls) = (operators.original_position(), Vec::new());
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            let is_own = matches!(operator, Operator::Call { function_index } if function_index >= self.imports);
            if is_own || matches!(operator, Operator::CallIndirect { .. }) {
                calls.push(start..operators.original_position());
            }
        }
        if calls.is_empty() {
            return Ok(body.as_bytes().into());
        }

        // A new local holds the list's length as the function was entered.
        let mut length = self.parameters;
        for group in body.get_locals_reader()? {
            length = length.saturating_add(group?.0);
        }
        let mut group = vec![1];
        ValType::I32.encode(&mut group);
        let mut out = with_one_more(&self.wasm[body.range().start..copied], &group)?;
        let emit =
            |out: &mut Vec<u8>, code: &[Instruction]| code.iter().for_each(|step| step.encode(out));
        emit(&mut out, &[I32Const(0), I32Load(LENGTH), LocalSet(length)]);
        for call in calls {
            out.extend(&self.wasm[copied..call.start]);
            let place = (call.start - self.code_start) as i32;
            emit(&mut out, &[LocalGet(length), I32Const(place), I32Store(NEXT_ENTRY)]);
            emit(&mut out, &[I32Const(0), LocalGet(length), I32Const(4), I32Add, I32Store(LENGTH)]);
            copied = call.end;
            out.extend(&self.wasm[call]);
            emit(&mut out, &[I32Const(0), LocalGet(length), I32Store(LENGTH)]);
        }
        out.extend(&self.wasm[copied..body.range().end]);
        Ok(out)
    }
}
