//! Makes the linker's wasm smaller to download. docs/performance.md says what each step saves.

mod collect;
mod cut;
mod numbers;
mod order;
mod places;
mod program;
mod read;
mod split;
mod tidy;
mod unused;
mod write;

use crate::Outcome;
use numbers::Numbers;
pub use unused::FONT_TABLES;

pub struct Shrunk {
    /// The core, which the first screen needs.
    pub wasm: Vec<u8>,
    /// Each later part, with its name.
    pub parts: Vec<(String, Vec<u8>)>,
    /// The names of the functions that it needs from the page.
    pub imports: Vec<String>,
}

pub fn run(linked: &[u8]) -> Outcome<Shrunk> {
    let mut program = read::read(linked)?;
    cut::run(&mut program)?;
    places::forget(&mut program);
    collect::drop_unreached(&mut program);
    tidy::run(&mut program);
    collect::merge_copies(&mut program)?;
    let parts = split::run(&mut program)?;
    order::functions(&mut program)?;
    order::statics(&mut program);
    let imports = program.functions.iter().filter_map(|function| Some(function.import?.1.into())).collect();
    let numbers = Numbers::new(&program);
    let parts = parts.iter().map(|part| Ok((part.name.clone(), write::part(&program, part, &numbers)?)));
    Ok(Shrunk { wasm: write::core(&program, &numbers)?, parts: parts.collect::<Outcome<_>>()?, imports })
}
