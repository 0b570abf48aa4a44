//! Empties macroquad's own font, which it loads at start-up and the game never draws.

use crate::Outcome;
use crate::truetype::tables;

/// A font is not valid without these.
const NEEDED: [&str; 3] = ["head", "hhea", "maxp"];

/// Zeroes the font's other tables where they lie in the wasm. It stays a valid font, with no characters.
pub fn blank(wasm: &mut [u8], font: &[u8]) -> Outcome<()> {
    let start =
        wasm.windows(font.len()).position(|bytes| bytes == font).ok_or("macroquad's font is not in the wasm")?;
    for (tag, place) in tables(font) {
        if !NEEDED.contains(&tag.as_str()) {
            wasm[start..][place].fill(0);
        }
    }
    Ok(())
}
