//! Printing and parsing numbers, and keeping them within the real machine's range.

use super::fault::{Code, Fault};
use super::keyword::Keyword;

const LARGEST: f32 = 1.701_411_7e38;
const SMALLEST: f32 = 2.938_736e-39;
const DIGITS: usize = 6;

/// Fits a result to the machine's range: one that is too large is an error, and too small is 0.
#[inline]
pub fn fit(value: f32) -> Result<f32, Fault> {
    if (SMALLEST..=LARGEST).contains(&value.abs()) { Ok(value) } else { fit_extreme(value) }
}

#[cold]
fn fit_extreme(value: f32) -> Result<f32, Fault> {
    if value.abs() < SMALLEST {
        return Ok(0.0);
    }
    Err(Fault::new(Code::Overflow, "the number is beyond 1.70141E+38"))
}

/// Writes a minus sign or a space, and then up to six significant digits.
pub fn format(value: f32) -> String {
    let sign = if value < 0.0 { '-' } else { ' ' };
    let size = value.abs();
    if size < 1e6 && size.fract() == 0.0 {
        return format!("{sign}{}", size as u32);
    }
    // Rust rounds a half to even, and the machine rounds it up.
    let scientific = format!("{:.*e}", DIGITS - 1, f64::from(size).next_up());
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let digits = mantissa.replace('.', "");
    match exponent {
        -2 => format!("{sign}{}", with_point(&format!("0{digits}"), 0)),
        -1..=5 => format!("{sign}{}", with_point(&digits, (exponent + 1) as usize)),
        _ => format!("{sign}{}E{exponent:+03}", with_point(&digits, 1)),
    }
}

/// Puts the decimal point after so many digits, and drops trailing zeros.
fn with_point(digits: &str, whole_digits: usize) -> String {
    let (whole, fraction) = digits.split_at(whole_digits);
    match fraction.trim_end_matches('0') {
        "" => whole.to_owned(),
        fraction => format!("{whole}.{fraction}"),
    }
}

/// Returns the number that the text starts with, or 0, and how many bytes it takes.
/// Spaces inside it are ignored. The value may be too large to `fit`.
pub fn scan(text: &[u8]) -> (f32, usize) {
    let mut scanner = Scanner { text, length: 0, literal: String::new() };
    scanner.take(|code| code == b'+' || code == b'-');
    scanner.take_digits();
    if scanner.take(|code| code == b'.') {
        scanner.take_digits();
    }
    // The E of ELSE or END starts no exponent.
    let is_at_word = Keyword::starting(text[scanner.length..].trim_ascii_start()).is_some();
    if !is_at_word && scanner.take(|code| code == b'E' || code == b'e') {
        scanner.take(|code| code == b'+' || code == b'-');
        scanner.take_digits();
    }
    (scanner.literal.parse().unwrap_or(0.0), scanner.length)
}

/// The value of text that is a number and nothing more. Empty text is 0.
pub fn parse(text: &[u8]) -> Option<f32> {
    let (value, length) = scan(text);
    text[length..].trim_ascii().is_empty().then_some(value)
}

struct Scanner<'a> {
    text: &'a [u8],
    length: usize,
    /// The number so far, as Rust would write it.
    literal: String,
}

impl Scanner<'_> {
    fn take(&mut self, is_wanted: impl Fn(u8) -> bool) -> bool {
        let rest = self.text[self.length..].trim_ascii_start();
        match rest.first() {
            Some(&code) if is_wanted(code) => {
                self.literal.push(char::from(code));
                self.length = self.text.len() - rest.len() + 1;
                true
            }
            _ => false,
        }
    }

    /// No digits at all count as a zero.
    fn take_digits(&mut self) {
        let start = self.length;
        while self.take(|code| code.is_ascii_digit()) {}
        if self.length == start {
            self.literal.push('0');
        }
    }
}
