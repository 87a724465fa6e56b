//! Between Unicode and the machine's 256 character codes.

use crate::font::plainer;

/// This character, plus a code, shows the Superboard's glyph with that code.
const FIRST_PICTURE: u32 = 0xE100;
/// Everyday characters that the machine has a glyph for.
const SIGNS: [(char, u8); 12] = [
    ('÷', 126),
    ('█', 161),
    ('▒', 187),
    ('○', 226),
    ('♥', 229),
    ('♣', 230),
    ('♠', 231),
    ('♦', 232),
    ('◀', 234),
    ('▶', 235),
    ('↑', b'^'),
    ('−', b'-'),
];

/// What the screen shows for a code. The Superboard departs from ASCII at 96 and above 123.
pub fn glyph(code: u8) -> char {
    match code {
        96 => ' ',
        32..=123 => char::from(code),
        _ => picture(code),
    }
}

fn picture(code: u8) -> char {
    char::from_u32(FIRST_PICTURE + u32::from(code)).unwrap_or(' ')
}

/// Text that `encode` turns back into the same codes.
pub fn decode(codes: &[u8]) -> String {
    codes.iter().map(|&code| decode_one(code)).collect()
}

fn decode_one(code: u8) -> char {
    if (b' '..=b'~').contains(&code) {
        return char::from(code);
    }
    match SIGNS.iter().find(|&&(_, sign_code)| sign_code == code) {
        Some(&(sign, _)) => sign,
        None => picture(code),
    }
}

/// Control codes are dropped. Other characters that the machine lacks, such as curly quotes and
/// accented letters, become the nearest ASCII.
pub fn encode(text: &str) -> Vec<u8> {
    let mut codes = Vec::with_capacity(text.len());
    for ch in text.chars() {
        match ch {
            ' '..='~' => codes.push(ch as u8),
            '\t' => codes.push(b' '),
            '\u{E100}'..='\u{E1FF}' => codes.push((u32::from(ch) - FIRST_PICTURE) as u8),
            '≤' => codes.extend(b"<="),
            '≥' => codes.extend(b">="),
            '≠' => codes.extend(b"<>"),
            '…' => codes.extend(b"..."),
            '×' | '·' => codes.push(b'*'),
            // Combining accents and zero-width marks come along with text copied from the web.
            '\u{300}'..='\u{36F}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}' => {}
            _ if ch.is_control() => {}
            _ => match SIGNS.iter().find(|&&(sign, _)| sign == ch) {
                Some(&(_, code)) => codes.push(code),
                None => codes.push(plain_ascii(ch).unwrap_or(b'?')),
            },
        }
    }
    codes
}

fn plain_ascii(mut ch: char) -> Option<u8> {
    while !ch.is_ascii() {
        ch = plainer(ch)?;
    }
    Some(ch as u8)
}
