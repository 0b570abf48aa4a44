//! Where a line may end.

/// Closing marks, small kana, and the marks that lengthen or repeat a sound.
const NEVER_FIRST: &str = "、。，．：；！？）」』】〕〉》”’・ー〜～々ぁぃぅぇぉっゃゅょァィゥェォッャュョ…%,.:;!?)]";
const NEVER_LAST: &str = "（「『【〔〈《“‘([";

/// Japanese and Chinese are written without spaces.
fn is_ideographic(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

pub fn is_no_break_space(character: char) -> bool {
    matches!(character, '\u{a0}' | '\u{202f}')
}

/// Whether a line may end between two characters, neither of them a plain space.
pub fn allowed(before: char, after: char) -> bool {
    if is_no_break_space(before) || is_no_break_space(after) {
        return false;
    }
    if is_ideographic(before) || is_ideographic(after) {
        return !NEVER_LAST.contains(before) && !NEVER_FIRST.contains(after);
    }
    // A compound may part at its hyphen. A date or a negative number may not.
    before == '-' && after >= 'A'
}
