//! The directory of a TrueType file.

use crate::Outcome;
use std::fs;
use std::ops::Range;
use std::path::Path;

/// Each table's tag, and where it lies in the file.
pub fn tables(font: &[u8]) -> Vec<(String, Range<usize>)> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
    let count = number(font.get(4..6).unwrap_or_default());
    // From byte 12, each table has a tag, a checksum, an offset and a length.
    let entries = font.get(12..).unwrap_or_default().chunks_exact(16).take(count);
    let table = |entry: &[u8]| {
        let start = number(&entry[8..12]);
        (String::from_utf8_lossy(&entry[..4]).into_owned(), start..start + number(&entry[12..]))
    };
    entries.map(table).collect()
}

/// Fails if a font in the folder, at any depth, has one of these tables.
pub fn refuse_tables(folder: &Path, refused: &[&str]) -> Outcome<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            refuse_tables(&path, refused)?;
        } else if path.extension().is_some_and(|end| end == "ttf" || end == "otf")
            && let Some((tag, _)) = tables(&fs::read(&path)?).iter().find(|(tag, _)| refused.contains(&tag.as_str()))
        {
            let advice = "Drop it from the font, or keep its reader: see src/site/shrink/unused.rs";
            return Err(format!("{} has a `{tag}` table, which the wasm cannot read. {advice}", path.display()).into());
        }
    }
    Ok(())
}
