//! The crate's error type, which is a message for a person to read.

use std::fmt;

use crate::screen::printable;

/// The result of anything in Glyphtube that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a game could not run. It prints as a line or two that name the cause and the remedy.
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { message: safe_for_terminal(&message.to_string()) }
    }
}

/// Messages quote names and text from outside, so control characters are made harmless.
pub(crate) fn safe_for_terminal(message: &str) -> String {
    message.chars().map(|ch| if ch == '\n' { ch } else { printable(ch) }).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The same as `Display`, because this is what a `main` that returns an error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
