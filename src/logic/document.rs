//! A file that a player opened: a level, or exported progress.

use super::flip::{level::Level, level_file};
use super::json;
use super::progress::Progress;
use super::progress::format::{self, MOST_IMPORTED_BYTES, SaveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Progress,
    Level,
}

#[derive(Debug)]
pub enum Document {
    Progress(Box<Progress>),
    Level(Box<Level>),
}

/// With no kind asked for, a file that names a `version` is taken for progress.
pub fn read(bytes: &[u8], kind: Option<Kind>) -> Result<Document, SaveError> {
    let text = json::decode(bytes);
    let looks_saved = text.contains("\"version\"") && !text.contains("\"nodes\":");
    if kind.map_or(looks_saved, |kind| kind == Kind::Progress) {
        if bytes.len() > MOST_IMPORTED_BYTES {
            return Err(json::Location::START.error("the file is larger than 1 MiB").into());
        }
        Ok(Document::Progress(Box::new(format::read(&text, format::MOST_STORED_BYTES)?)))
    } else {
        Ok(Document::Level(Box::new(level_file::read_bytes(bytes)?)))
    }
}
