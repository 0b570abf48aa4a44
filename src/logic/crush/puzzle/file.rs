//! Puzzle files. `docs/puzzles.md` has the format.

use super::Board;
use crate::logic::flip::level_file::MOST_BYTES;
use crate::logic::json::{self, Error, Location, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    /// As the file states it. Nothing has checked it.
    pub par: Option<u32>,
}

/// Whether a file is meant as a puzzle and not as a Flipgame level, even if its key is misspelt.
pub fn is_puzzle(text: &str) -> bool {
    let Ok(root) = json::parse(text, MOST_BYTES) else { return false };
    let is_like_blocks = |key: &str| key.trim().to_ascii_lowercase().starts_with("blo");
    root.members("").is_ok_and(|members| members.iter().any(|member| is_like_blocks(&member.key)))
        && root.get("balls").is_none()
}

pub fn read(text: &str) -> Result<Puzzle, Error> {
    let root = json::parse(text, MOST_BYTES)?;
    root.object("puzzle", &["blocks", "par", "idea"])?;
    root.optional("idea", Value::text)?;
    let blocks = root.require("blocks")?;
    let (values, mut rows) = (blocks.list("blocks")?, Vec::new());
    for row in values {
        rows.push(row.text("row")?);
    }
    let board = Board::from_rows(&rows).map_err(|flaw| {
        let in_row =
            |(row, offset): (usize, usize)| Location { column: values[row].at.column + 1 + offset, ..values[row].at };
        flaw.at.map_or(blocks.at, in_row).error(flaw.cause)
    })?;
    Ok(Puzzle { board, par: root.optional("par", Value::whole)? })
}
