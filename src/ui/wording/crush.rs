//! The words of Crush It.

use super::count;

pub const COLOURS: [&str; 6] = ["orange", "blue", "pink", "green", "yellow", "red"];
pub const HOW_TO_PLAY: &str = "Tap two or more touching blocks of one colour to crush them. \
    Crush enough of the goal colour to clear the round.\nStuck? Shuffle.";
pub const MODES: [&str; 2] = ["Timed", "Relaxed"];
pub const MODE_TERMS: [&str; 2] = ["30 seconds a round.", "No clock: 25 actions a round."];
pub const SHUFFLE: &str = "Shuffle";
pub const SHUFFLED: &str = "Shuffled.";
pub const REDEALT: &str = "No groups left, so the board was dealt again.";
pub const LONE_BLOCK: &str = "That block stands alone.";
pub const ACTIONS: &str = "actions";
pub const SCORE: &str = "Score";
pub const GOAL: &str = "Goal";
pub const ROUND: &str = "Round";
pub const MULTIPLIER: &str = "Multiplier";
pub const ROUNDS_CLEARED: &str = "Rounds cleared";
pub const MISSING: &str = "Blocks missing";
pub const BEST: &str = "Best score";
pub const TRY_AGAIN: &str = "Try again!";
pub const ENCOURAGEMENT: &str = "Go for the goal colour, and shuffle freely.";

pub fn goal(colour: u8, left: u32) -> String {
    format!("{} goal, {left} to go", COLOURS[usize::from(colour)])
}

pub fn left(number: u32, timed: bool) -> String {
    format!("{} left", count(number, if timed { "second" } else { "action" }))
}

pub fn crushed(blocks: usize, colour: u8, points: u32, goal_left: u32) -> String {
    format!("Crushed {blocks} {} for {points} points. {goal_left} to go.", COLOURS[usize::from(colour)])
}

pub fn round(number: u32) -> String {
    format!("Round {number}")
}

pub fn time_bonus(points: u32) -> String {
    format!("+{points} for time")
}

pub fn cleared(rounds: u32) -> String {
    format!("You cleared {}.", count(rounds, "round"))
}

pub fn game_over(score: u32) -> String {
    format!("Game over. Score {score}.")
}
