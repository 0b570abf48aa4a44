//! The words of Memory.

use crate::logic::memory::duel::Company;

pub const SIZE: &str = "Cards along a side";
pub const PLAYERS: &str = "Players";
pub const COMPANY: [&str; 3] = ["Solo", "Friend", "Computer"];
pub const STRENGTHS: [&str; 3] = ["Forgetful", "Fair", "Perfect"];
pub const COMPANY_TERMS: [&str; 2] =
    ["Turn two cards at a time, and find every pair.", "Take turns on this device. A match earns another turn."];
pub const FACES: &str = "Faces";
pub const FACE_SETS: [&str; 3] = ["Things", "Shapes", "Letters"];
pub const HIDDEN: &str = "hidden";
pub const PLAIN: &str = "plain tile";
pub const TIME: &str = "Time";
pub const TURNS: &str = "Turns";
pub const PAIRS: &str = "Pairs";
pub const PAR: &str = "Par";
pub const BEST_TIME: &str = "Best time";
pub const FEWEST_TURNS: &str = "Fewest turns";
pub const MATCH: &str = "A match!";
pub const MISMATCH: &str = "No match.";
pub const ALL_FOUND: &str = "You found every pair.";

pub fn card(name: &str, found: bool) -> String {
    format!("{name}, {}", if found { "found" } else { "face up" })
}

pub fn player(company: Company, player: usize) -> &'static str {
    (if company == Company::Friend { ["Player 1", "Player 2"] } else { ["You", "Computer"] })[player]
}

pub fn to_play(company: Company, player: usize) -> String {
    format!("{} to play.", self::player(company, player))
}

pub fn winner(company: Company, pairs: [u32; 2]) -> String {
    match player(company, usize::from(pairs[1] > pairs[0])) {
        _ if pairs[0] == pairs[1] => "A draw!".into(),
        "You" => "You win!".into(),
        name => format!("{name} wins!"),
    }
}
