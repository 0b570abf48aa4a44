//! The levels that ship with the game, embedded from `levels/` by the build script.

use super::level::Level;
use super::level_file;
use std::ops::Range;

/// How many unfinished levels are open at once, so that one wall does not stop a player.
const OPEN_UNFINISHED: usize = 2;

#[derive(Debug)]
pub struct Entry {
    /// From 0, in the order of the folders' names.
    pub chapter: usize,
    /// Permanent: saves and addresses use it.
    pub id: &'static str,
    pub has_gems: bool,
    text: &'static str,
}

impl Entry {
    /// The level without its `idea`, which play never shows.
    pub fn level(&self) -> Level {
        level_file::read(self.text).expect("the build script has read this very text")
    }
}

pub static LEVELS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

pub fn find(id: &str) -> Option<usize> {
    LEVELS.iter().position(|entry| entry.id == id)
}

pub fn chapter_count() -> usize {
    LEVELS.last().map_or(0, |entry| entry.chapter + 1)
}

/// A chapter's stretch of [`LEVELS`].
pub fn chapter(chapter: usize) -> Range<usize> {
    LEVELS.partition_point(|entry| entry.chapter < chapter)..LEVELS.partition_point(|entry| entry.chapter <= chapter)
}

/// The unfinished levels that the map lets the player into. Finished ones are always open.
pub fn frontier(is_finished: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..LEVELS.len()).filter(|&index| !is_finished(LEVELS[index].id)).take(OPEN_UNFINISHED).collect()
}
