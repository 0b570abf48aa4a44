//! What a player is called.

/// At most 16 characters, with none that control or reorder the text around them.
pub fn tidy_nickname(typed: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = typed.trim_start().chars().filter(|&c| !steers(c)).take(16).collect();
    kept.trim().into()
}
