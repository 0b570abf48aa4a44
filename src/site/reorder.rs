//! Puts the wasm's functions in the order that compresses best, and changes nothing else.
//!
//! gzip finds a repeat only within the last 32 KiB, and the linker scatters functions that are alike.
//! Writing the module afresh also drops the padding that the linker leaves in each index.

use crate::Outcome;
use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 5;
/// A run that more functions than this have says nothing about any of them.
const MOST_SHARERS: usize = 200;
/// The bytes just placed that the next function is compared with.
const WINDOW: usize = 12_000;

pub fn reorder(wasm: &[u8]) -> Outcome<Vec<u8>> {
    let mut bodies = Vec::new();
    let mut imported = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = alike_together(&bodies);
    let mut new_places = vec![0; order.len()];
    for (place, &function) in (0..).zip(&order) {
        new_places[function] = place;
    }
    let mut module = Module::new();
    Renumbering { imported, order, new_places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next function is the one that has most in common, for its size, with those just placed.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let mut sharers: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs: Vec<Vec<&[u8]>> = Vec::new();
    for (function, body) in bodies.iter().enumerate() {
        let mut own: Vec<&[u8]> = body.windows(RUN).collect();
        own.sort_unstable();
        own.dedup();
        own.iter().for_each(|run| sharers.entry(run).or_default().push(function));
        runs.push(own);
    }
    // Whole numbers, so that every machine finds the same order.
    let mut likeness = vec![0_i64; bodies.len()];
    let mut in_window: HashMap<&[u8], i64> = HashMap::new();
    let mut count = |function: usize, change: i64, likeness: &mut [i64]| {
        for &run in runs[function].iter().filter(|&run| sharers[run].len() <= MOST_SHARERS) {
            let copies = in_window.entry(run).or_default();
            let was_there = *copies > 0;
            *copies += change;
            if was_there != (*copies > 0) {
                let rarity = (1_000_000 / sharers[run].len() as i64).isqrt();
                sharers[run].iter().for_each(|&other| likeness[other] += change * rarity);
            }
        }
    };
    let (mut left, mut order) = ((0..bodies.len()).collect::<Vec<_>>(), Vec::new());
    let (mut window, mut window_bytes) = (VecDeque::new(), 0);
    while let Some(best) =
        (0..left.len()).max_by_key(|&at| likeness[left[at]] * 1000 / (runs[left[at]].len() as i64 + 20))
    {
        let function = left.swap_remove(best);
        order.push(function);
        count(function, 1, &mut likeness);
        window.push_back(function);
        window_bytes += bodies[function].len();
        while window_bytes > WINDOW
            && window.len() > 1
            && let Some(oldest) = window.pop_front()
        {
            window_bytes -= bodies[oldest].len();
            count(oldest, -1, &mut likeness);
        }
    }
    order
}

struct Renumbering {
    /// Imported functions come first, and keep their numbers.
    imported: u32,
    order: Vec<usize>,
    new_places: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(old.checked_sub(self.imported).map_or(old, |own| self.imported + self.new_places[own as usize]))
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, types: FunctionSectionReader) -> Result<(), Error> {
        let types = types.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            out.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, bodies: CodeSectionReader) -> Result<(), Error> {
        let bodies = bodies.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(out, bodies[function].clone()))
    }
}
