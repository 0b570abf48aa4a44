//! The words of Flipgame. Its board has no words, so most of these are for screen readers.

use super::count;
use crate::logic::flip::game::Marks;
use crate::logic::flip::lattice::Turn;
use crate::logic::flip::level::Tile;
use crate::logic::flip::position::Obstacle;

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const RESTART: &str = "Restart";
pub const HINT: &str = "Hint";
pub const EDIT: &str = "Open this level in the editor";
pub const NEXT: &str = "Next";
pub const ENDLESS: &str = "Endless";
pub const DIFFICULTIES: [&str; 3] = ["Easy", "Medium", "Hard"];
pub const SHARED: &str = "A player's level";
pub const MAKING: &str = "Making a level";
pub const THINKING: &str = "Looking for a hint";
pub const UNSOLVABLE: &str = "This level has no solution.";
pub const TOO_COMPLEX: &str = "This level is too complex for a hint.";
pub const GEM: &str = "Gem collected.";
pub const GATES: &str = "Gates swapped.";
pub const NO_WAY: &str = "The ball cannot get there.";
const TURNS: [&str; 3] = ["Rotate clockwise", "Rotate anticlockwise", "Flip"];

pub fn level(number: usize) -> String {
    format!("Level {number}")
}

pub fn chapter(number: usize, all: usize) -> String {
    format!("Chapter {number} of {all}")
}

pub fn endless(difficulty: usize) -> String {
    format!("{ENDLESS}, {}", DIFFICULTIES[difficulty].to_ascii_lowercase())
}

pub fn tile(tile: Tile) -> &'static str {
    ["floor", "path", "teleport", "switch", "plate", "shut gate", "open gate", "gem", "well"][tile as usize]
}

pub fn behind(hidden: Tile) -> String {
    format!("{} on the hidden face", tile(hidden))
}

pub fn obstacle(obstacle: Obstacle) -> &'static str {
    ["gap", "shut gate", "ball"][obstacle as usize]
}

pub fn ball(ball: usize, chosen: bool) -> String {
    format!("ball {}{}", ball + 1, if chosen { " (chosen)" } else { "" })
}

pub fn goal(ball: usize, face_up: bool) -> String {
    format!("goal {}{}", ball + 1, if face_up { "" } else { " on the hidden face" })
}

pub fn turn(turn: Turn, works: bool) -> String {
    format!("{}{}", TURNS[turn as usize], if works { "" } else { ", no footing from here" })
}

pub fn turned(turn: Turn) -> &'static str {
    ["Rotated clockwise.", "Rotated anticlockwise.", "Flipped."][turn as usize]
}

pub fn no_footing(ball: usize, obstacle: Obstacle) -> String {
    format!("Refused: ball {} would land on a {}.", ball + 1, self::obstacle(obstacle))
}

pub fn ball_at(ball: usize, place: &str) -> String {
    format!("Ball {} at {place}.", ball + 1)
}

pub fn moves(moves: u32, par: Option<u32>) -> String {
    count(moves, "move") + &par.map(|par| format!(", par {par}")).unwrap_or_default()
}

pub fn gems(collected: usize, all: usize) -> String {
    format!("{collected} of {}", count(all as u32, "gem"))
}

pub fn marks(marks: Marks) -> String {
    let extra = |earned: bool, text: &'static str| if earned { text } else { "" };
    let finished = if marks.finished { "finished" } else { "not finished" };
    format!("{finished}{}{}", extra(marks.at_par, ", at par"), extra(marks.all_gems, ", with all gems"))
}

pub fn map_level(number: usize, open: bool, marks: Marks) -> String {
    format!("{}, {}", level(number), if open { self::marks(marks) } else { "locked".into() })
}

pub fn won(moves: u32, marks: Marks) -> String {
    format!("Level won in {}: {}.", count(moves, "move"), self::marks(marks))
}

pub fn hint_turn(turn: Turn) -> String {
    format!("Hint: {}.", TURNS[turn as usize].to_ascii_lowercase())
}

pub fn hint_walk(ball: usize, places: &[String]) -> String {
    format!("Hint: move ball {} to {}.", ball + 1, places.join(", then "))
}

pub fn hint_undo(gestures: usize) -> String {
    format!("Hint: there is no way to win from here. Undo goes back {}.", count(gestures as u32, "step"))
}
