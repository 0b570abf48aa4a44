//! Puts functions and constants in the order that compresses best.
//!
//! gzip finds a repeat only within the last 32 KiB, and the linker scatters what is alike.

use super::numbers::Numbers;
use super::program::{Holders, Link, Program, Static};
use crate::Outcome;
use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

/// A call to any of the first functions is a byte shorter.
const SHORT_NUMBERS: usize = 128;
/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 5;
/// A run that more functions than this have says nothing about any of them.
const MOST_SHARERS: usize = 600;
/// The bytes just placed that the next function is compared with.
const WINDOW: usize = 26_000;

/// By module, with the core's most called first. The rest of each follow by likeness.
pub fn functions(program: &mut Program) -> Outcome<()> {
    let calls = calls_to_core(program, &program.functions_of(Holders::CORE));
    let mut order: Vec<usize> = (0..calls.len()).collect();
    // Imports have to come first.
    order.sort_by_key(|&index| {
        let function = &program.functions[index];
        (function.import.is_none(), function.holders, Reverse(calls[index]))
    });
    program.keep_functions(&order);

    let numbers = Numbers::new(program);
    let imports = program.functions.partition_point(|function| function.import.is_some());
    let mut order: Vec<usize> = (0..SHORT_NUMBERS.max(imports)).collect();
    for group in program.functions[order.len()..].chunk_by(|one, next| one.holders == next.holders) {
        let bodies = group.iter().map(|function| numbers.encode(function)).collect::<Outcome<Vec<_>>>()?;
        let first = order.len();
        let alike = alike_together(&bodies.iter().map(Vec::as_slice).collect::<Vec<_>>());
        order.extend(alike.iter().map(|index| first + index));
    }
    program.keep_functions(&order);
    Ok(())
}

/// The core's functions that a part's own call. The most called come first, and the rest in the core's order.
pub fn borrowed(program: &Program, callers: &[usize]) -> Vec<usize> {
    let calls = calls_to_core(program, callers);
    let mut order: Vec<usize> = (0..calls.len()).filter(|&index| calls[index] > 0).collect();
    order.sort_by_key(|&index| Reverse(calls[index]));
    let short = SHORT_NUMBERS.min(order.len());
    order[..short].sort_unstable();
    order[short..].sort_unstable();
    order
}

/// How often these call each function of the core.
fn calls_to_core(program: &Program, callers: &[usize]) -> Vec<usize> {
    let mut calls = vec![0; program.functions.len()];
    for index in callers.iter().flat_map(|&caller| program.calls_to_core(&program.functions[caller])) {
        calls[index] += 1;
    }
    calls
}

/// By module and kind, and then by first use, so that the addresses in a stretch of code are alike.
pub fn statics(program: &mut Program) {
    let mut order: Vec<usize> = (0..program.statics.len()).collect();
    let mut first_use = vec![usize::MAX; order.len()];
    for (place, link) in program.links().enumerate() {
        if let Link::Static { index, .. } = link {
            first_use[index] = first_use[index].min(place);
        }
    }
    order.sort_by_cached_key(|&index| {
        let item = &program.statics[index];
        (item.holders, Kind::of(item), first_use[index])
    });
    program.keep_statics(&order);
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Numbers,
    Methods,
    Pointers,
    Text,
}

impl Kind {
    fn of(item: &Static) -> Self {
        let printable = item.bytes.iter().filter(|&byte| (b' '..=b'~').contains(byte)).count();
        match item.pointers[..] {
            [] if printable * 10 >= item.bytes.len() * 7 => Self::Text,
            [] => Self::Numbers,
            [(_, Link::FunctionPointer(_)), ..] => Self::Methods,
            _ => Self::Pointers,
        }
    }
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
