//! Trifold: three quick games. `docs/architecture.md` is the map of this crate.

pub mod app;
pub mod catalogue;
pub mod logic;
pub mod platform;
pub mod scenes;
pub mod ui;
