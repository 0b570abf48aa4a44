//! The rules, and nothing else: no window, no system clock, no global generator, no I/O.

pub mod clock;
pub mod crush;
pub mod flip;
pub mod json;
pub mod memory;
pub mod record;
pub mod rng;
