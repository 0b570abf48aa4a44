//! The whole app, played with no window: through its events, and by what its mirror shows.
#![cfg(not(target_arch = "wasm32"))]

mod crush;
mod dragging;
mod editor;
mod flip;
mod input;
mod look;
mod memory;
mod rig;
mod sharing;
mod storm;
