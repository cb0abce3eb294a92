//! Letting a browser stop a cart that is stuck in a loop.
//!
//! WebKit ends a worker only once it has left wasm. So every loop counts its turns, and now and then
//! calls a function of the page's.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, GlobalSection, GlobalType, ImportSection,
    Instruction, Module, SectionId, TypeSection, ValType,
};
use wasmparser::{
    CustomSectionReader, FunctionBody, GlobalSectionReader, ImportSectionReader, Parser,
    TypeSectionReader,
};

const TURNS_BETWEEN_CALLS: i32 = 1 << 16;

type Outcome = Result<(), Error<Infallible>>;

/// `wasm`, which the sandbox has accepted, with those calls and without its custom sections.
pub fn add(wasm: &[u8]) -> Result<Vec<u8>, Error<Infallible>> {
    let mut module = Module::new();
    CheckIns::default().parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The numbers of what is added. A cart imports only functions, so each is the length of its section.
#[derive(Default)]
struct CheckIns {
    signature: u32,
    function: u32,
    turns_left: u32,
}

impl CheckIns {
    fn add_function(&mut self, imports: &mut ImportSection) {
        self.function = imports.len();
        imports.import("page", "check_in", EntityType::Function(self.signature));
    }

    fn add_counter(&mut self, globals: &mut GlobalSection) {
        self.turns_left = globals.len();
        let counter = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        globals.global(counter, &ConstExpr::i32_const(TURNS_BETWEEN_CALLS));
    }

    fn count_a_turn(&self) -> [Instruction<'static>; 11] {
        use Instruction::{Call, End, GlobalGet, GlobalSet, I32Const, I32Eqz, I32Sub, If};
        [
            GlobalGet(self.turns_left),
            I32Eqz,
            If(BlockType::Empty),
            Call(self.function),
            I32Const(TURNS_BETWEEN_CALLS),
            GlobalSet(self.turns_left),
            End,
            GlobalGet(self.turns_left),
            I32Const(1),
            I32Sub,
            GlobalSet(self.turns_left),
        ]
    }
}

impl Reencode for CheckIns {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> u32 {
        index + u32::from(index >= self.function)
    }

    fn parse_type_section(&mut self, types: &mut TypeSection, own: TypeSectionReader) -> Outcome {
        utils::parse_type_section(self, types, own)?;
        self.signature = types.len();
        types.ty().function([], []);
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        own: ImportSectionReader,
    ) -> Outcome {
        utils::parse_import_section(self, imports, own).map(|()| self.add_function(imports))
    }

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        own: GlobalSectionReader,
    ) -> Outcome {
        utils::parse_global_section(self, globals, own).map(|()| self.add_counter(globals))
    }

    /// A cart that was written by hand may have no imports, or no globals.
    fn intersperse_section_hook(
        &mut self,
        module: &mut Module,
        after: Option<SectionId>,
        before: Option<SectionId>,
    ) -> Outcome {
        if before == Some(SectionId::Function) && after != Some(SectionId::Import) {
            let mut imports = ImportSection::new();
            self.add_function(&mut imports);
            module.section(&imports);
        } else if before == Some(SectionId::Export) && after != Some(SectionId::Global) {
            let mut globals = GlobalSection::new();
            self.add_counter(&mut globals);
            module.section(&globals);
        }
        Ok(())
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, body: FunctionBody) -> Outcome {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let instruction = self.parse_instruction(&mut operators)?;
            function.instruction(&instruction);
            if matches!(instruction, Instruction::Loop(_)) {
                for step in self.count_a_turn() {
                    function.instruction(&step);
                }
            }
        }
        code.function(&function);
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Outcome {
        Ok(())
    }
}
