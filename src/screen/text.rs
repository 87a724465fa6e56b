//! From a string to the characters that take a cell each.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Joins accents to their letters, and drops the marks that only pick a style of emoji.
pub fn composed(text: &str) -> Cow<'_, str> {
    let is_style_mark = |ch: char| ('\u{FE00}'..='\u{FE0F}').contains(&ch);
    if text.is_ascii() || (unicode_normalization::is_nfc(text) && !text.contains(is_style_mark)) {
        return Cow::Borrowed(text);
    }
    text.nfc().filter(|&ch| !is_style_mark(ch)).collect()
}

/// No cell holds a control character, so a screen is safe to print on any terminal.
pub fn printable(ch: char) -> char {
    if ch.is_control() { char::REPLACEMENT_CHARACTER } else { ch }
}
