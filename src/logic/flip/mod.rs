//! Flipgame: the balls float, and the board turns and flips beneath them.

pub mod campaign;
pub mod game;
pub mod lattice;
pub mod level;
pub mod level_file;
pub mod position;
pub mod route;
