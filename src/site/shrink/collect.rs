//! Drops what no export leads to, and keeps one of each set of functions or constants that are the same.

use super::numbers::Numbers;
use super::program::{Link, Program};
use crate::Outcome;
use std::collections::HashMap;

pub struct Reached {
    pub functions: Vec<bool>,
    pub statics: Vec<bool>,
}

/// Variables are reached by their plain addresses, which are no links, so they always count as reached.
pub fn variables(program: &Program) -> Vec<Link> {
    let variables = (0..program.statics.len()).filter(|&index| !program.statics[index].is_constant);
    variables.map(|index| Link::Static { index, offset: 0 }).collect()
}

/// All that these lead to, by calls and by pointers.
pub fn reach(program: &Program, mut waiting: Vec<Link>) -> Reached {
    let (mut functions, mut statics) = (vec![false; program.functions.len()], vec![false; program.statics.len()]);
    while let Some(link) = waiting.pop() {
        match link {
            Link::Call(index) | Link::FunctionPointer(index) if !functions[index] => {
                functions[index] = true;
                waiting.extend(program.functions[index].links());
            }
            Link::Static { index, .. } if !statics[index] => {
                statics[index] = true;
                waiting.extend(program.statics[index].pointers.iter().map(|&(_, link)| link));
            }
            _ => {}
        }
    }
    Reached { functions, statics }
}

pub fn drop_unreached(program: &mut Program) {
    let exports = program.exports.iter().map(|&(_, index)| Link::Call(index));
    let Reached { functions, statics } = reach(program, exports.chain(variables(program)).collect());
    let places = |reached: &[bool]| (0..reached.len()).filter(|&index| reached[index]).collect::<Vec<_>>();
    program.keep_functions(&places(&functions));
    program.keep_statics(&places(&statics));
}

/// Merging two can make their callers the same, so it goes on until nothing changes.
pub fn merge_copies(program: &mut Program) -> Outcome<()> {
    loop {
        let before = (program.functions.len(), program.statics.len());
        let (numbers, mut seen, mut functions) = (Numbers::new(program), HashMap::new(), Vec::new());
        for (index, function) in program.functions.iter().enumerate() {
            let links: Vec<Link> = function.links().collect();
            let content = (function.import, function.signature, numbers.encode(function)?, links);
            functions.push(*seen.entry(content).or_insert(index));
        }
        let (mut seen, mut statics) = (HashMap::new(), Vec::new());
        for (index, item) in program.statics.iter().enumerate() {
            let content = (item.alignment(), &item.bytes, &item.pointers);
            statics.push(if item.is_constant { *seen.entry(content).or_insert(index) } else { index });
        }
        program.redirect_functions(&functions);
        program.redirect_statics(&statics);
        drop_unreached(program);
        if before == (program.functions.len(), program.statics.len()) {
            return Ok(());
        }
    }
}
