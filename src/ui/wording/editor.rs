//! The words of the level editor.

use super::count;

pub const TITLE: &str = "Editor";
pub const MY_LEVELS: &str = "My levels";
pub const TEST: &str = "Play-test";
pub const BOARD: &str = "Board";
pub const DONE: &str = "Done";
pub const LATTICES: [&str; 2] = ["Square", "Triangular"];
pub const WIDTH: &str = "Width";
pub const HEIGHT: &str = "Height";
pub const SIDE: &str = "Side";
pub const ROTATION: &str = "Allow rotation";
pub const FLIPPING: &str = "Allow flipping";
pub const REAR_FACE: &str = "Rear face";
pub const FLOOR: &str = "Empty cells are floor";
pub const FACES: [&str; 2] = ["Front", "Rear"];
pub const ADD_REAR: &str = "Add rear";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const NEW: &str = "New";
pub const ERASER: &str = "eraser";
pub const ADD_BALL: &str = "Add a ball";
pub const REMOVE_BALL: &str = "Remove the last ball";
pub const SOLVING: &str = "Solving…";
pub const UNSOLVABLE: &str = "It cannot be won.";
pub const TOO_COMPLEX: &str = "Too complex to solve, but it can be played.";
pub const NO_DRAFTS: &str = "Levels that you make are kept here.\nThe pencil on any level copies it to the editor.";
pub const DELETED: &str = "Level deleted.";
pub const RESTORE: &str = "Undo the delete";
pub const FRONT_ONLY: &str = "Balls start on the front.";

pub fn par(par: u32, idle: &[&str]) -> String {
    let won = format!("It can be won. Par {par}.");
    if idle.is_empty() { won } else { format!("{won} Doing nothing: {}.", idle.join(", ")) }
}

pub fn flaw(cause: &str, place: Option<String>) -> String {
    format!("Not valid: {cause}{}.", place.map(|place| format!(" ({place})")).unwrap_or_default())
}

pub fn step(what: &str, more: bool) -> String {
    format!("{} {}", if more { "Increase" } else { "Decrease" }, what.to_ascii_lowercase())
}

pub fn painting(tool: &str) -> String {
    format!("Painting: {tool}")
}

pub fn draft(number: usize, cells: usize, balls: usize) -> String {
    format!("Level {number}: {}, {}", count(cells as u32, "cell"), count(balls as u32, "ball"))
}

pub fn delete(number: usize) -> String {
    format!("Delete level {number}")
}

pub fn idea(tag: &str) -> String {
    format!("Level {tag}, made in the editor.")
}
