//! Says the same in fewer bytes, one function at a time.

use super::program::{Function, Instruction, Program};
use wasmparser::{BlockType, Operator};

/// Locals start here however few the parameters are, so that the first, which is mostly the stack pointer, has one number.
const FIRST_LOCAL: usize = 9;

pub fn run(program: &mut Program) {
    for function in &mut program.functions {
        use_ifs(function);
        number_locals(function, program.types[function.signature].params().len());
    }
}

/// Numbers the locals by type and then by first use, so that code that is alike has the same bytes.
fn number_locals(function: &mut Function, parameters: usize) {
    let mut used = Vec::new();
    for index in function.code.iter_mut().filter_map(local) {
        if let Some(own) = (*index as usize).checked_sub(parameters)
            && !used.contains(&own)
        {
            used.push(own);
        }
    }
    used.sort_by_key(|&own| function.locals[own]);
    let unused = if used.is_empty() { 0 } else { FIRST_LOCAL.saturating_sub(parameters) };
    for index in function.code.iter_mut().filter_map(local) {
        if let Some(place) = used.iter().position(|own| parameters + own == *index as usize) {
            *index = (parameters + unused + place) as u32;
        }
    }
    // The unused ones have the first one's type, and so only raise a count.
    let padded = std::iter::repeat_n(used.first(), unused).flatten().chain(&used);
    function.locals = padded.map(|&own| function.locals[own]).collect();
}

fn local<'a>(instruction: &'a mut Instruction) -> Option<&'a mut u32> {
    match &mut instruction.operator {
        Operator::LocalGet { local_index }
        | Operator::LocalSet { local_index }
        | Operator::LocalTee { local_index } => Some(local_index),
        _ => None,
    }
}

/// The compiler writes every `if` as `block`, the opposite condition, and `br_if 0`.
fn use_ifs(function: &mut Function) {
    let mut code: Vec<Instruction> = Vec::new();
    // Where a block starts, while nothing in it has branched or nested.
    let mut plain_block = None;
    for instruction in function.code.drain(..) {
        match (&instruction.operator, plain_block) {
            (Operator::BrIf { relative_depth: 0 }, Some(start)) => {
                code.remove(start);
                negate(&mut code);
                code.push(Operator::If { blockty: BlockType::Empty }.into());
                plain_block = None;
                continue;
            }
            (Operator::Block { blockty: BlockType::Empty }, _) => plain_block = Some(code.len()),
            _ if instruction.is_control() => plain_block = None,
            _ => {}
        }
        code.push(instruction);
    }
    function.code = code;
}

/// Turns round the condition that the code ends with.
fn negate(code: &mut Vec<Instruction>) {
    use Operator::*;
    const OPPOSITES: [(Operator, Operator); 5] =
        [(I32Eq, I32Ne), (I32LtU, I32GeU), (I32GtU, I32LeU), (I32LtS, I32GeS), (I32GtS, I32LeS)];
    let Some(last) = code.last_mut() else { return };
    if last.operator == I32Eqz {
        code.pop();
    } else if let Some((one, other)) =
        OPPOSITES.into_iter().find(|(one, other)| last.operator == *one || last.operator == *other)
    {
        last.operator = if last.operator == one { other } else { one };
    } else {
        code.push(I32Eqz.into());
    }
}
