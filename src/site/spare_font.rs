//! Empties the glyphs of macroquad's own font, which it loads at start-up and the game never draws.

use crate::Outcome;

/// Zeroes the font's outlines where they lie in the wasm. It stays a valid font, of blank glyphs.
pub fn blank(wasm: &mut [u8], font: &[u8]) -> Outcome<()> {
    let start =
        wasm.windows(font.len()).position(|bytes| bytes == font).ok_or("macroquad's font is not in the wasm")?;
    // From byte 12, each table has a tag, a checksum, an offset and a length.
    let entry =
        font[12..].chunks_exact(16).find(|entry| entry.starts_with(b"glyf")).ok_or("its font has no outlines")?;
    let number = |at: usize| entry[at..at + 4].iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
    wasm[start + number(8)..][..number(12)].fill(0);
    Ok(())
}
