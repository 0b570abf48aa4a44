//! Puts the core and each part together, with every number in its shortest form and no names.

use super::numbers::{FIRST_SLOT, Numbers};
use super::order;
use super::program::{Holders, Link, Program};
use super::split::{Part, part_of};
use crate::Outcome;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    FunctionSection, GlobalSection, ImportSection, MemorySection, Module, RefType, TableSection, TableType,
    TypeSection,
};

/// `parts.js` gives a part the core's exports under the first name, and its table, by slot, under the second.
const CORE_EXPORTS: &str = "core";
const CORE_FUNCTIONS: &str = "";

/// What the core and a part write in the same way.
struct Contents {
    types: TypeSection,
    functions: FunctionSection,
    elements: ElementSection,
    code: CodeSection,
    data: DataSection,
}

pub fn core(program: &Program, numbers: &Numbers) -> Outcome<Vec<u8>> {
    let held = program.functions_of(Holders::CORE);
    let numbers = numbers.in_module(&held);
    let mut imports = ImportSection::new();
    for function in &program.functions {
        if let Some((module, name)) = function.import {
            imports.import(module, name, EntityType::Function(function.signature as u32));
        }
    }
    let (mut tables, mut memories, mut globals) = (TableSection::new(), MemorySection::new(), GlobalSection::new());
    tables.table(table_type(&numbers));
    memories.memory(RoundtripReencoder.memory_type(program.memory)?);
    let mut exports = ExportSection::new();
    exports.export("memory", ExportKind::Memory, 0).export("table", ExportKind::Table, 0);
    for (index, global) in program.globals.iter().enumerate() {
        RoundtripReencoder.parse_global(&mut globals, global.clone())?;
        exports.export(&global_name(index), ExportKind::Global, index as u32);
    }
    for &(name, index) in program.exports.iter().filter(|(name, _)| part_of(name).is_none()) {
        exports.export(name, ExportKind::Func, numbers.of(Link::Call(index))?);
    }

    let Contents { types, functions, elements, code, data } = contents(program, Holders::CORE, &numbers)?;
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&tables).section(&memories);
    module.section(&globals).section(&exports).section(&elements).section(&code).section(&data);
    Ok(module.finish())
}

/// It fills its own places in the core's table and memory, and exports nothing but its entries.
pub fn part(program: &Program, part: &Part, numbers: &Numbers) -> Outcome<Vec<u8>> {
    let held = program.functions_of(part.holder);
    let borrowed = order::borrowed(program, &held);
    let numbers = numbers.in_module(&[borrowed.as_slice(), &held].concat());
    let mut imports = ImportSection::new();
    imports.import(CORE_EXPORTS, "memory", RoundtripReencoder.memory_type(program.memory)?);
    imports.import(CORE_EXPORTS, "table", table_type(&numbers));
    for (index, global) in program.globals.iter().enumerate() {
        imports.import(CORE_EXPORTS, &global_name(index), RoundtripReencoder.global_type(global.ty)?);
    }
    for index in borrowed {
        let slot = numbers.of(Link::FunctionPointer(index))?.to_string();
        imports.import(CORE_FUNCTIONS, &slot, EntityType::Function(program.functions[index].signature as u32));
    }
    let mut exports = ExportSection::new();
    for &(_, index) in program.exports.iter().filter(|(name, _)| part_of(name) == Some(&part.name)) {
        exports.export(&exports.len().to_string(), ExportKind::Func, numbers.of(Link::Call(index))?);
    }

    let Contents { types, functions, elements, code, data } = contents(program, part.holder, &numbers)?;
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&exports);
    module.section(&elements).section(&code).section(&data);
    Ok(module.finish())
}

fn global_name(index: usize) -> String {
    format!("global{index}")
}

fn table_type(numbers: &Numbers) -> TableType {
    let slots = u64::from(FIRST_SLOT) + numbers.table.len() as u64;
    TableType { element_type: RefType::FUNCREF, table64: false, minimum: slots, maximum: Some(slots), shared: false }
}

fn contents(program: &Program, holder: Holders, numbers: &Numbers) -> Outcome<Contents> {
    check_complete(program, holder)?;
    let mut types = TypeSection::new();
    for signature in &program.types {
        types.ty().func_type(&RoundtripReencoder.func_type(signature.clone())?);
    }
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for function in &program.functions {
        if function.holders.has(holder) && function.import.is_none() {
            functions.function(function.signature as u32);
            code.raw(&numbers.encode(function)?);
        }
    }
    let (elements, data) = (elements(program, holder, numbers)?, data(program, holder, numbers)?);
    Ok(Contents { types, functions, elements, code, data })
}

/// The proof that the split is safe: all that a module calls or points to is in it, or in the core.
fn check_complete(program: &Program, holder: Holders) -> Outcome<()> {
    let is_missing = |link| !program.holders(link).has(holder) && program.holders(link) != Holders::CORE;
    for function in program.functions.iter().filter(|function| function.holders.has(holder)) {
        if function.links().any(is_missing) {
            return Err(format!("{} leads into a part that may not have arrived", function.name).into());
        }
    }
    for item in program.statics.iter().filter(|item| item.holders.has(holder)) {
        if item.pointers.iter().any(|&(_, link)| is_missing(link)) {
            return Err(format!("the data at {} leads into a part that may not have arrived", item.address).into());
        }
    }
    Ok(())
}

fn elements(program: &Program, holder: Holders, numbers: &Numbers) -> Outcome<ElementSection> {
    let is_held = |index: usize| program.functions[index].holders.has(holder);
    let mut section = ElementSection::new();
    for run in numbers.table.chunk_by(|&one, &next| is_held(one) == is_held(next)).filter(|run| is_held(run[0])) {
        let slot = numbers.of(Link::FunctionPointer(run[0]))?;
        let functions = run.iter().map(|&index| numbers.of(Link::Call(index))).collect::<Outcome<Vec<_>>>()?;
        section.active(None, &ConstExpr::i32_const(slot as i32), Elements::Functions(functions.into()));
    }
    Ok(section)
}

fn data(program: &Program, holder: Holders, numbers: &Numbers) -> Outcome<DataSection> {
    let mut segments: Vec<(u32, Vec<u8>)> = Vec::new();
    // Constants that lie side by side share a segment.
    let mut follows_constant = false;
    for (item, &address) in program.statics.iter().zip(&numbers.addresses) {
        if item.is_constant && address + item.bytes.len() as u32 > program.constants.end {
            return Err("the wasm's constants have outgrown the room that the linker gave them".into());
        }
        if !item.holders.has(holder) {
            follows_constant = false;
            continue;
        }
        match segments.last_mut() {
            Some((start, bytes)) if follows_constant && item.is_constant => {
                bytes.resize((address - *start) as usize, 0);
                bytes.extend(numbers.encode_static(item)?);
            }
            _ => segments.push((address, numbers.encode_static(item)?)),
        }
        follows_constant = item.is_constant;
    }
    let mut section = DataSection::new();
    for (address, bytes) in segments {
        section.active(0, &ConstExpr::i32_const(address as i32), bytes);
    }
    Ok(section)
}
