//! The save as text, in storage and in exported files alike. `docs/saves.md` has the format.
//!
//! A stored part is an export that leaves the other parts' keys out. A missing key has its default,
//! and a key that this release does not know is kept.

mod bests;
mod dated;
mod items;
mod records;
mod results;
mod settings;
mod version_1;

pub use super::save_text::{MOST_IMPORTED_BYTES, MOST_STORED_BYTES, SaveError, VERSION};
use super::{Part, Progress, save_text};
use crate::catalogue::text;
use crate::logic::json::{Value, Writer};

const KEYS: [&str; 17] = [
    "version",
    "player",
    "settings",
    "crush",
    "runs",
    "puzzles",
    "memory",
    "turning",
    "levels",
    "lessons",
    "dailies",
    "days",
    "history",
    "tables",
    "challenges",
    "drafts",
    "games",
];

pub fn read(text: &str, most_bytes: usize) -> Result<Progress, SaveError> {
    read_json(&save_text::open(text, most_bytes)?.0)
}

pub fn read_json(root: &Value) -> Result<Progress, SaveError> {
    let version = save_text::version_of(root)?;
    save_text::check_lengths(root)?;
    let mut progress = Progress { player: root.optional("player", Value::whole)?, ..Progress::default() };
    progress.unknown.keep_others("", root, &KEYS);
    settings::read(root, &mut progress)?;
    bests::read(root, &mut progress)?;
    records::read(root, &mut progress)?;
    dated::read(root, &mut progress)?;
    version_1::read_challenges(root, &mut progress)?;
    if version == 1 {
        version_1::keep_levels_open(&mut progress);
    }
    items::read(root, &mut progress)?;
    save_text::at_most(save_text::LONGEST_LIST, progress.unknown.count(), root)?;
    progress.take_changed_items();
    Ok(progress)
}

/// A stored part. One that holds an item that only a newer release can read is newer as a whole.
pub fn read_part(part: &Part, text: &str) -> Result<(Progress, u32), SaveError> {
    let (root, version) = save_text::open(text, MOST_STORED_BYTES)?;
    let progress = read_json(&root)?;
    let is_item = !matches!(part, Part::Identity | Part::Records | Part::Settings);
    if !is_item || progress.holds(part) {
        Ok((progress, version))
    } else if progress.has_unknown_keys() {
        Err(SaveError::Newer)
    } else {
        Err(root.at.error(text!("save.wrong-item")).into())
    }
}

/// The whole save.
pub fn write(progress: &Progress) -> String {
    let mut parts = vec![Part::Identity, Part::Records, Part::Settings];
    parts.extend(progress.items());
    write_parts(progress, &parts, None)
}

/// Some parts of the save. `was` is the text that these replace, whose unknown keys stay.
pub fn write_parts(progress: &Progress, parts: &[Part], was: Option<&Progress>) -> String {
    let mut out = Writer::default();
    out.begin_object();
    out.key("version").whole(VERSION);
    if let (true, Some(player)) = (parts.contains(&Part::Identity), progress.player) {
        out.key("player").whole(player);
    }
    if parts.contains(&Part::Settings) {
        settings::write(progress, &mut out);
    }
    let has_records = parts.contains(&Part::Records);
    if has_records {
        bests::write(progress, &mut out);
        records::write(progress, &mut out);
        dated::write(progress, &mut out);
    }
    let unknown = if has_records { Some(progress) } else { was }.map(|save| &save.unknown);
    items::write(progress, parts, unknown, &mut out);
    if let Some(unknown) = unknown {
        unknown.write("", &mut out);
    }
    out.end_object();
    out.finish()
}

/// The whole save as a file, with the items of stored texts that only a newer release can read.
/// It is read back, so that whatever exports, imports.
pub fn export(progress: &Progress, newer_texts: &[&str]) -> Result<String, SaveError> {
    let mut whole = progress.clone();
    for text in newer_texts {
        whole.unknown.merge(&read(text, MOST_STORED_BYTES)?.unknown);
    }
    let text = write(&whole);
    if text.len() > MOST_IMPORTED_BYTES {
        return Err(SaveError::TooLarge);
    }
    read(&text, MOST_IMPORTED_BYTES)?;
    Ok(text)
}
