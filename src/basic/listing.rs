//! The loader: from a file, as people saved it, to numbered lines.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::characters;
use super::survey::Survey;

pub const LAST_LINE: u16 = 63_999;
/// The most characters in a line.
pub const LINE_LIMIT: usize = 4096;

/// The text of a BASIC program. `to_string` gives a file that [`read`](Self::read) takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    lines: BTreeMap<u16, Vec<u8>>,
}

impl Listing {
    /// The largest file, in bytes.
    pub const FILE_LIMIT: usize = 4 << 20;

    /// Reads a file with any line ends. Unnumbered lines are skipped, and a line replaces an
    /// earlier one with the same number. The error says why the file isn't a listing.
    pub fn read(file: &[u8]) -> Result<Self, String> {
        if file.len() > Self::FILE_LIMIT {
            return Err(format!("it is over {} MiB", Self::FILE_LIMIT >> 20));
        }
        let mut listing = Self::default();
        let mut is_in_machine_code = false;
        for row in text_of(file).split(['\r', '\n']) {
            // Such a line would seem to have no number, and would be skipped.
            if row.trim_start().starts_with("\x1b[") {
                return Err("it has a terminal's colour codes; save it as plain text".to_owned());
            }
            let row = characters::encode(row);
            // A bare number deletes its line, unless it is a byte in a block of machine code.
            if !is_hexadecimal(&row) {
                is_in_machine_code = false;
            } else if !row.trim_ascii().iter().all(u8::is_ascii_digit) {
                is_in_machine_code = true;
            }
            if !is_in_machine_code && let Some((number, text)) = split_number(&row)? {
                listing.set(number, text);
            }
        }
        if !Survey::looks_like_basic(&listing) {
            return Err("it is not a BASIC listing, with lines like 10 PRINT \"HELLO\"".to_owned());
        }
        Ok(listing)
    }

    /// The columns and rows of the screen that the listing was written for.
    pub fn grid(&self) -> (i32, i32) {
        Survey::of(self).grid()
    }

    /// A warning for each pair of long names, such as SPEED and SPACE, that are one variable.
    pub fn notices(&self) -> Vec<String> {
        Survey::of(self).notices
    }

    /// Empty text deletes the line.
    pub(super) fn set(&mut self, number: u16, text: &[u8]) {
        if text.is_empty() {
            self.lines.remove(&number);
        } else {
            self.lines.insert(number, text.to_vec());
        }
    }

    pub(super) fn line(&self, number: u16) -> Option<&[u8]> {
        self.lines.get(&number).map(Vec::as_slice)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = (u16, &[u8])> {
        self.lines.iter().map(|(&number, text)| (number, text.as_slice()))
    }

    pub(super) fn part(&self, range: RangeInclusive<u16>) -> impl Iterator<Item = (u16, &[u8])> {
        self.lines().filter(move |(number, _)| range.contains(number))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Reads back what `to_string` wrote, which may be an unfinished draft that `read` refuses.
    pub(super) fn restore(text: &str) -> Self {
        let mut listing = Self::default();
        for row in text.lines() {
            if let Ok(Some((number, text))) = split_number(&characters::encode(row)) {
                listing.set(number, text);
            }
        }
        listing
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (number, text) in self.lines() {
            writeln!(f, "{number} {}", characters::decode(text))?;
        }
        Ok(())
    }
}

/// A file that isn't Unicode comes from the machine itself or from Windows. Its high bytes are
/// glyph codes, except for the four that Windows uses as curly quotes.
fn text_of(file: &[u8]) -> String {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    if !is_malformed {
        return text.into_owned();
    }
    let character = |&byte: &u8| match byte {
        0..=127 => char::from(byte),
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        _ => characters::glyph(byte),
    };
    file.iter().map(character).collect()
}

/// Some files have machine code for the monitor, such as `.0222/A9` and then a byte a line.
fn is_hexadecimal(row: &[u8]) -> bool {
    row.iter().all(|code| code.is_ascii_hexdigit() || b" ./".contains(code))
}

/// The number and the text of a line, if it starts with a number.
pub fn split_number(row: &[u8]) -> Result<Option<(u16, &[u8])>, String> {
    let row = row.trim_ascii_start();
    let (digits, text) = row.split_at(row.iter().take_while(|code| code.is_ascii_digit()).count());
    if digits.is_empty() {
        return Ok(None);
    }
    let digits = String::from_utf8_lossy(digits);
    let number = match digits.parse() {
        Ok(number) if number <= LAST_LINE => number,
        _ => return Err(format!("line numbers end at {LAST_LINE}, and one is {digits:.20}")),
    };
    if text.len() > LINE_LIMIT {
        return Err(format!("line {number} is over {LINE_LIMIT} characters"));
    }
    Ok(Some((number, text.trim_ascii_start())))
}
