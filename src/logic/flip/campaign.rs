//! The levels that ship with the game, embedded from `levels/` by the build script.

use super::lesson::Lessons;
use super::level::Level;
use super::level_file;
use crate::catalogue::{Message, message};
use std::ops::Range;

/// How many unfinished levels of the main road are open at once, so that one wall does not stop a player.
const OPEN_UNFINISHED: usize = 2;

#[derive(Debug)]
pub struct Entry {
    /// From 0, in the order of the folders' names.
    pub chapter: usize,
    /// Permanent: saves and addresses use it.
    pub id: &'static str,
    pub has_gems: bool,
    /// Off the main road: gems open it, and nothing waits on it.
    pub is_side: bool,
    /// From 1, along the main road or among the side levels.
    pub number: usize,
    pub lessons: Lessons,
    name: Option<Message>,
    text: &'static str,
}

impl Entry {
    /// The level without its `idea`, which play never shows.
    pub fn level(&self) -> Level {
        level_file::read(self.text).expect("the build script has read this very text")
    }

    /// Its ID, until the catalogue has a name for it.
    pub fn name(&self) -> &'static str {
        self.name.map_or(self.id, Message::text)
    }

    /// How many levels must have been won with every gem. Two of those open three side levels.
    pub fn gems_to_open(&self) -> usize {
        if self.is_side { (2 * self.number).div_ceil(3) } else { 0 }
    }
}

pub static LEVELS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
/// Each folder's name without its number, and its title if the catalogue has one.
static CHAPTERS: &[(&str, Option<Message>)] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

pub fn find(id: &str) -> Option<usize> {
    LEVELS.iter().position(|entry| entry.id == id)
}

pub fn chapter_count() -> usize {
    CHAPTERS.len()
}

pub fn chapter_title(chapter: usize) -> &'static str {
    let (id, title) = CHAPTERS[chapter];
    title.map_or(id, Message::text)
}

/// A chapter's stretch of [`LEVELS`], side levels included.
pub fn chapter(chapter: usize) -> Range<usize> {
    LEVELS.partition_point(|entry| entry.chapter < chapter)..LEVELS.partition_point(|entry| entry.chapter <= chapter)
}

/// Those of these levels that are on the main road, or those that are off it.
pub fn on_road(levels: Range<usize>, wanted: bool) -> Vec<usize> {
    levels.filter(|&index| LEVELS[index].is_side != wanted).collect()
}

/// The unfinished levels that the main road has opened.
pub fn frontier(is_finished: impl Fn(&str) -> bool) -> Vec<usize> {
    let waits = |entry: &Entry| !entry.is_side && !is_finished(entry.id);
    (0..LEVELS.len()).filter(|&index| waits(&LEVELS[index])).take(OPEN_UNFINISHED).collect()
}
