//! Puts the wasm together again, with every number in its shortest form and no names.

use super::program::{Function, Link, Program};
use crate::Outcome;
use std::collections::BTreeSet;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    FunctionSection, GlobalSection, ImportSection, Instruction, MemArg, MemorySection, Module, RefType, TableSection,
    TableType, TypeSection,
};
use wasmparser::Operator;

/// The number that each link becomes.
pub struct Numbers {
    /// The functions that something points to. Slot 0 is the null pointer, so these start at 1.
    table: Vec<u32>,
    addresses: Vec<u32>,
}

impl Numbers {
    pub fn new(program: &Program) -> Self {
        let pointed_to = program.links().filter_map(|link| match link {
            Link::FunctionPointer(index) => Some(index as u32),
            _ => None,
        });
        let table = pointed_to.collect::<BTreeSet<_>>().into_iter().collect();
        let mut next = program.constants.start;
        let mut addresses = Vec::new();
        for item in &program.statics {
            if item.is_constant {
                next = next.next_multiple_of(item.alignment());
                addresses.push(next);
                next += item.bytes.len() as u32;
            } else {
                addresses.push(item.address);
            }
        }
        Self { table, addresses }
    }

    fn of(&self, link: Link) -> u32 {
        match link {
            Link::Call(index) => index as u32,
            Link::FunctionPointer(index) => 1 + self.table.partition_point(|&other| other < index as u32) as u32,
            Link::Static { index, offset } => self.addresses[index].wrapping_add_signed(offset),
        }
    }

    pub fn encode(&self, function: &Function) -> Outcome<Vec<u8>> {
        let locals = function.locals.iter().map(|&kind| RoundtripReencoder.val_type(kind));
        let mut body = wasm_encoder::Function::new_with_locals_types(locals.collect::<Result<Vec<_>, _>>()?);
        for instruction in &function.code {
            body.instruction(&match (&instruction.operator, instruction.link.map(|link| self.of(link))) {
                (Operator::Call { .. }, Some(number)) => Instruction::Call(number),
                (Operator::I32Const { .. }, Some(number)) => Instruction::I32Const(number as i32),
                (operator, offset) => Access { offset }.instruction(operator.clone())?,
            });
        }
        Ok(body.into_raw_body())
    }
}

/// Writes an instruction as it was, but for the offset of a load or a store that has a link.
struct Access {
    offset: Option<u32>,
}

impl Reencode for Access {
    type Error = Infallible;

    fn mem_arg(&mut self, old: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { offset: self.offset.map_or(old.offset, u64::from), ..RoundtripReencoder.mem_arg(old)? })
    }
}

pub fn write(program: &Program) -> Outcome<Vec<u8>> {
    let numbers = Numbers::new(program);
    let mut types = TypeSection::new();
    for signature in &program.types {
        types.ty().func_type(&RoundtripReencoder.func_type(signature.clone())?);
    }
    let (mut imports, mut functions, mut code) = (ImportSection::new(), FunctionSection::new(), CodeSection::new());
    for function in &program.functions {
        if let Some((module, name)) = function.import {
            imports.import(module, name, EntityType::Function(function.signature as u32));
        } else {
            functions.function(function.signature as u32);
            code.raw(&numbers.encode(function)?);
        }
    }
    let slots = numbers.table.len() as u64 + 1;
    let (mut tables, mut elements) = (TableSection::new(), ElementSection::new());
    let element_type = RefType::FUNCREF;
    tables.table(TableType { element_type, table64: false, minimum: slots, maximum: Some(slots), shared: false });
    elements.active(None, &ConstExpr::i32_const(1), Elements::Functions(numbers.table.as_slice().into()));
    let mut memories = MemorySection::new();
    memories.memory(RoundtripReencoder.memory_type(program.memory)?);
    let mut globals = GlobalSection::new();
    for global in &program.globals {
        RoundtripReencoder.parse_global(&mut globals, global.clone())?;
    }
    let mut exports = ExportSection::new();
    exports.export("memory", ExportKind::Memory, 0);
    for &(name, index) in &program.exports {
        exports.export(name, ExportKind::Func, index as u32);
    }

    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&tables).section(&memories);
    module.section(&globals).section(&exports).section(&elements).section(&code).section(&data(program, &numbers)?);
    Ok(module.finish())
}

fn data(program: &Program, numbers: &Numbers) -> Outcome<DataSection> {
    let mut section = DataSection::new();
    let mut constants = Vec::new();
    for (item, &address) in program.statics.iter().zip(&numbers.addresses) {
        let mut bytes = item.bytes.clone();
        for &(place, link) in &item.pointers {
            bytes[place..][..4].copy_from_slice(&numbers.of(link).to_le_bytes());
        }
        if item.is_constant {
            constants.resize((address - program.constants.start) as usize, 0);
            constants.extend(bytes);
        } else {
            section.active(0, &ConstExpr::i32_const(address as i32), bytes);
        }
    }
    if constants.len() > program.constants.len() {
        return Err("the wasm's constants have outgrown the room that the linker gave them".into());
    }
    section.active(0, &ConstExpr::i32_const(program.constants.start as i32), constants);
    Ok(section)
}
