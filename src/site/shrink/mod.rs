//! Makes the linker's wasm smaller to download. docs/performance.md says what each step saves.

mod collect;
mod cut;
mod order;
mod places;
mod program;
mod read;
mod tidy;
mod unused;
mod write;

use crate::Outcome;
pub use unused::FONT_TABLES;

pub struct Shrunk {
    pub wasm: Vec<u8>,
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
    order::functions(&mut program)?;
    order::statics(&mut program);
    let imports = program.functions.iter().filter_map(|function| Some(function.import?.1.into())).collect();
    Ok(Shrunk { wasm: write::write(&program)?, imports })
}
