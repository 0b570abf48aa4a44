//! The number that each link becomes. All the modules share one table and one memory, and so their numbers in those.

use super::program::{Function, Holders, Link, Program, Static};
use crate::Outcome;
use std::collections::BTreeSet;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, RoundtripReencoder};
use wasm_encoder::{Instruction, MemArg};
use wasmparser::Operator;

/// Slot 0 is the null pointer.
pub const FIRST_SLOT: u32 = 1;

#[derive(Clone)]
pub struct Numbers {
    /// The functions that something points to, then those that a part borrows from the core.
    pub table: Vec<usize>,
    pub addresses: Vec<u32>,
    slots: Vec<u32>,
    /// Each function's number in the module that is being written, if that can call it.
    calls: Vec<Option<u32>>,
}

impl Numbers {
    pub fn new(program: &Program) -> Self {
        let pointed_to = program.links().filter_map(|link| match link {
            Link::FunctionPointer(index) => Some(index),
            _ => None,
        });
        let pointed_to: BTreeSet<usize> = pointed_to.collect();
        let later = program.functions.iter().filter(|function| function.holders != Holders::CORE);
        let borrowed: BTreeSet<usize> = later.flat_map(|function| program.calls_to_core(function)).collect();
        let table: Vec<usize> = pointed_to.iter().chain(borrowed.difference(&pointed_to)).copied().collect();
        let mut slots = vec![0; program.functions.len()];
        for (slot, &index) in (FIRST_SLOT..).zip(&table) {
            slots[index] = slot;
        }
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
        Self { table, addresses, slots, calls: (0..program.functions.len() as u32).map(Some).collect() }
    }

    /// For a module that has these functions, in this order.
    pub fn in_module(&self, functions: &[usize]) -> Self {
        let mut calls = vec![None; self.calls.len()];
        for (number, &index) in (0..).zip(functions) {
            calls[index] = Some(number);
        }
        Self { calls, ..self.clone() }
    }

    pub fn of(&self, link: Link) -> Outcome<u32> {
        Ok(match link {
            Link::Call(index) => {
                self.calls[index].ok_or("a module calls a function that it neither has nor borrows")?
            }
            Link::FunctionPointer(index) => self.slots[index],
            Link::Static { index, offset } => self.addresses[index].wrapping_add_signed(offset),
        })
    }

    pub fn encode(&self, function: &Function) -> Outcome<Vec<u8>> {
        let locals = function.locals.iter().map(|&kind| RoundtripReencoder.val_type(kind));
        let mut body = wasm_encoder::Function::new_with_locals_types(locals.collect::<Result<Vec<_>, _>>()?);
        for instruction in &function.code {
            body.instruction(&match (&instruction.operator, instruction.link.map(|link| self.of(link)).transpose()?) {
                (Operator::Call { .. }, Some(number)) => Instruction::Call(number),
                (Operator::I32Const { .. }, Some(number)) => Instruction::I32Const(number as i32),
                (operator, offset) => Access { offset }.instruction(operator.clone())?,
            });
        }
        Ok(body.into_raw_body())
    }

    /// Its bytes, with the pointers in place.
    pub fn encode_static(&self, item: &Static) -> Outcome<Vec<u8>> {
        let mut bytes = item.bytes.clone();
        for &(place, link) in &item.pointers {
            bytes[place..][..4].copy_from_slice(&self.of(link)?.to_le_bytes());
        }
        Ok(bytes)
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
