//! What to show for a character that no font has. A letter stays a letter, and a sign keeps its
//! meaning: anything else is better shown as the placeholder.

use unicode_normalization::char::decompose_canonical;

/// Each word is a plain form, and then the characters that it stands for.
const PLAIN_FORMS: &str = "\
    '‘’‚‛′ʼ´ \"“”„‟″ -‐‑‒–—―−\u{AD} <‹⟨❮ >›⟩❯ /⁄∕ *∗ |∣ ~∼˜ ^ˆ ·⋅‧ •‣⁃ ▲△▴ ▼▽▾ ■▪◾ ✓✔ ×✕✖✗✘ ★☆ ≤⩽ ≥⩾ \
    µμ bβ Σ∑ φϕ \
    AΑА BΒБ CЦЧ DÐĐΔД EΕΗЕЭЄƏ FФ GГҐ HĦХΧ IΙИІ JЈ KΚК LŁΛЛЉ MΜМ NŊΝНЊ OØŒΟО PΠПΨ RΡР SẞСШЩ \
    TÞŦΤТЋ UΥУ VВ XΞ YЫЮЯ ZΖЖЗ DЂЏ \
    aа bб cцч dðđдђџ eηеэєə fф gγгґ hħхχ iıιиі jј kκк lłлљ mм nŋνнњ oøœοωо pпψ rρр sßςſсшщ \
    tþŧθтћ uυу vв xξ yыюя zζжз 'ьЬъЪ";
/// From a full-width form down to its ASCII character.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Returns a character that is one step plainer: `и` for `й`, and then `i` for `и`.
pub fn plainer(ch: char) -> Option<char> {
    if let Some(letter) = without_accents(ch) {
        return Some(letter);
    }
    if ch.is_whitespace() && !ch.is_ascii() {
        return Some(' ');
    }
    if ('！'..='～').contains(&ch) {
        return char::from_u32(u32::from(ch) - FULL_WIDTH_OFFSET);
    }
    let word = PLAIN_FORMS.split(' ').find(|word| word.chars().skip(1).any(|other| other == ch))?;
    word.chars().next()
}

/// `e` for `é`. Signs are left alone, since `≠` without its stroke means the opposite.
pub fn without_accents(ch: char) -> Option<char> {
    if !ch.is_lowercase() && !ch.is_uppercase() {
        return None;
    }
    let mut base = None;
    decompose_canonical(ch, |part| {
        // The letter comes first, and then its accents.
        if base.is_none() {
            base = Some(part);
        }
    });
    base.filter(|&base| base != ch)
}
