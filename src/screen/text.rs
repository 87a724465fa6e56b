//! From a string to the characters that take a cell each.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Joins accents to their letters, and drops the marks that only pick a style of emoji.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || text.chars().all(is_self_contained) {
        return Cow::Borrowed(text);
    }
    if unicode_normalization::is_nfc(text) && !text.contains(is_variation_selector) {
        return Cow::Borrowed(text);
    }
    text.nfc().filter(|&ch| !is_variation_selector(ch)).collect()
}

/// Latin letters, boxes, blocks, shapes and private characters need no composing. Games draw
/// little else, so this spares them a search of Unicode's tables.
fn is_self_contained(ch: char) -> bool {
    matches!(ch, ..'\u{300}' | '\u{2500}'..='\u{26FF}' | '\u{E000}'..='\u{F8FF}' | '\u{F0000}'..)
}

fn is_variation_selector(ch: char) -> bool {
    matches!(ch, '\u{FE00}'..='\u{FE0F}')
}

/// No cell holds a control character, so a screen is safe to print on any terminal.
pub fn printable(ch: char) -> char {
    if ch.is_control() { char::REPLACEMENT_CHARACTER } else { ch }
}

#[test]
fn unicode_agrees_that_self_contained_characters_need_no_composing() {
    use unicode_normalization::{IsNormalized, is_nfc_quick};

    let characters = ('\0'..=char::MAX).filter(|&ch| is_self_contained(ch));
    assert_eq!(is_nfc_quick(characters), IsNormalized::Yes);
}
