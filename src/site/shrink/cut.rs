//! Takes out the functions that `unused.rs` lists.

use super::program::{Function, Instruction, Link, Program};
use super::unused::{EXPORTS, NEVER_ENTERED, WITHOUT_EFFECT};
use crate::Outcome;
use wasmparser::Operator;

/// The compiler keeps one name for functions that are the same, and a short one may by chance be the same as one in use.
const LEAST_INSTRUCTIONS: usize = 24;

pub fn run(program: &mut Program) -> Outcome<()> {
    for pattern in EXPORTS {
        if program.exports.extract_if(.., |(name, _)| matches(pattern, name)).count() == 0 {
            return Err(no_match(pattern).into());
        }
    }
    let mut traps = vec![false; program.functions.len()];
    for pattern in NEVER_ENTERED {
        for index in matching(&program.functions, pattern)? {
            traps[index] = true;
        }
    }
    for pattern in WITHOUT_EFFECT {
        for index in matching(&program.functions, pattern)? {
            let function = &mut program.functions[index];
            if !program.types[function.signature].results().is_empty() {
                return Err(format!("{} returns a value, so it cannot be emptied", function.name).into());
            }
            function.code = vec![Operator::End.into()];
        }
    }
    for (function, &is_trap) in program.functions.iter_mut().zip(&traps) {
        if is_trap {
            function.code = vec![Operator::Unreachable.into(), Operator::End.into()];
        }
        cut_round_traps(&mut function.code, &traps);
    }
    Ok(())
}

fn no_match(pattern: &str) -> String {
    format!(
        "nothing in the wasm matches `{pattern}`. It has been renamed, inlined or removed, \
         so correct it in src/site/shrink/unused.rs"
    )
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    name.strip_prefix(start)
        .is_some_and(|end| (0..=end.len()).filter_map(|at| end.get(at..)).any(|end| matches(rest, end)))
}

fn matching(functions: &[Function], pattern: &str) -> Outcome<Vec<usize>> {
    let is_meant = |function: &Function| function.code.len() >= LEAST_INSTRUCTIONS && matches(pattern, &function.name);
    let found: Vec<usize> = (0..functions.len()).filter(|&index| is_meant(&functions[index])).collect();
    if found.is_empty() { Err(no_match(pattern).into()) } else { Ok(found) }
}

/// A call to a trap is never made, so neither is the straight run that leads to it, nor the rest of its block.
fn cut_round_traps(code: &mut Vec<Instruction>, traps: &[bool]) {
    let mut old = std::mem::take(code).into_iter();
    while let Some(instruction) = old.next() {
        if !matches!(instruction.link, Some(Link::Call(index)) if traps[index]) {
            code.push(instruction);
            continue;
        }
        // A call stays: it may be a panic, which never comes back.
        while code.pop_if(|last| !last.is_control() && !last.is_call()).is_some() {}
        code.push(Operator::Unreachable.into());
        let mut depth = 0;
        for skipped in old.by_ref() {
            match skipped.operator {
                Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => depth += 1,
                Operator::End | Operator::Else if depth == 0 => {
                    code.push(skipped);
                    break;
                }
                Operator::End => depth -= 1,
                _ => {}
            }
        }
    }
}
