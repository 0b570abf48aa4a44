//! The whole app, played with no window: through its events, and by what its mirror shows.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod colours;
mod crush;
mod dragging;
mod editor;
mod fitting;
mod flip;
mod guard;
mod input;
mod installing;
mod keeping;
mod languages;
mod look;
mod made_up;
mod map;
mod memory;
mod puzzle;
mod record;
mod release;
mod release_2;
mod rig;
mod sharing;
mod speech;
mod storm;
mod tables;
mod teaching;
mod today;
mod turning;
mod turning_table;
mod unfinished;
mod veteran;
mod watchman;
