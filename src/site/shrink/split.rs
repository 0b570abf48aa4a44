//! Decides what is in the core, and what follows in each later part.
//!
//! Each `later!` in the game is an export that only the page calls. The core has all that the other exports lead to, so
//! it has no way into a part. A part has the rest of what its own exports lead to, though another part may have it too.

use super::collect::{reach, variables};
use super::program::{Holders, Link, Program};
use crate::Outcome;

/// An entry's name is this, its part's name, a space and its place in the source.
const ENTRY: &str = "later ";

pub struct Part {
    pub name: String,
    pub holder: Holders,
}

/// The part that this export belongs to. None for one of the core's.
pub fn part_of(export: &str) -> Option<&str> {
    export.strip_prefix(ENTRY)?.split(' ').next()
}

/// Marks each function and static with the modules that hold it.
pub fn run(program: &mut Program) -> Outcome<Vec<Part>> {
    let parts = parts(program)?;
    let exports = |program: &Program, part: Option<&str>| -> Vec<Link> {
        let own = program.exports.iter().filter(|(export, _)| part_of(export) == part);
        own.map(|&(_, index)| Link::Call(index)).collect()
    };
    // The core takes all that the page supplies, and lends it to the parts.
    let imports = (0..program.functions.len()).filter(|&index| program.functions[index].import.is_some());
    let roots = [exports(program, None), variables(program), imports.map(Link::Call).collect()].concat();
    hand_out(program, roots, Holders::CORE);
    for part in &parts {
        hand_out(program, exports(program, Some(&part.name)), part.holder);
    }
    check_entries(program)?;
    Ok(parts)
}

fn parts(program: &Program) -> Outcome<Vec<Part>> {
    let mut names: Vec<&str> = program.exports.iter().filter_map(|(export, _)| part_of(export)).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() {
        return Err("the wasm exports no entry of a later part: see `later!` in src/scenes/later.rs".into());
    }
    let mut parts = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        if name.is_empty() || !name.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Err(format!("the part `{name}` needs a name of small letters only, since it names a file").into());
        }
        parts.push(Part { name: name.into(), holder: Holders::part(index).ok_or("the wasm has too many parts")? });
    }
    Ok(parts)
}

fn hand_out(program: &mut Program, roots: Vec<Link>, holder: Holders) {
    let reached = reach(program, roots);
    let functions = program.functions.iter_mut().map(|function| &mut function.holders).zip(reached.functions);
    let statics = program.statics.iter_mut().map(|item| &mut item.holders).zip(reached.statics);
    for (holders, is_reached) in functions.chain(statics) {
        if is_reached && *holders != Holders::CORE {
            holders.add(holder);
        }
    }
}

/// An entry that the core leads to is safe, but has drawn its whole screen back into the first download.
fn check_entries(program: &Program) -> Outcome<()> {
    for &(export, index) in program.exports.iter().filter(|(export, _)| part_of(export).is_some()) {
        let is_later_opener = |link| matches!(link, Link::FunctionPointer(_)) && program.holders(link) != Holders::CORE;
        if !program.functions[index].links().any(is_later_opener) {
            return Err(
                format!("`{export}` leaves nothing for later: the first download leads to its opener too").into()
            );
        }
    }
    Ok(())
}
