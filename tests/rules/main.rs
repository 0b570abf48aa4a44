//! The rules, share codes, addresses, progress and saves. Expected values come from `docs/rules.md`,
//! `docs/sharing.md` and `docs/saves.md`. Everything random is seeded.

// The first release's names are tested under those names: they must go on working.
#![allow(deprecated)]

mod calendar;
mod clock;
mod codes;
mod crush;
mod duel;
mod edit;
mod flip_brittle;
mod flip_cells;
mod flip_chains;
mod flip_game;
mod flip_turns;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod fuzz;
mod growth;
mod links;
mod memory;
mod memory_skill;
mod pasted;
mod progress;
mod rng;
mod road;
mod save_format;
mod saves;
mod support;
