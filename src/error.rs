//! What can go wrong, said so that a person can mend it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::screen::printable;

/// The result of anything in Glyphtube that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a game could not run. It prints as a line or two that name the cause and the remedy.
pub struct Error(Cause);

pub(crate) enum Cause {
    /// There is nowhere to open a window.
    NoDisplay(String),
    Graphics(String),
    Font(String),
    File {
        action: &'static str,
        path: PathBuf,
        problem: String,
    },
    /// The options don't fit the game or each other.
    Setup(String),
    Diverged {
        tick: u64,
    },
    Panicked,
}

impl Error {
    pub(crate) fn file(action: &'static str, path: &Path, problem: impl fmt::Display) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Cause::File { action, path, problem: problem.to_string() }.into()
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn is_no_display(&self) -> bool {
        matches!(self.0, Cause::NoDisplay(_))
    }

    pub(crate) fn graphics(problem: impl fmt::Display) -> Self {
        Cause::Graphics(problem.to_string()).into()
    }

    pub(crate) fn font(problem: impl fmt::Display) -> Self {
        Cause::Font(problem.to_string()).into()
    }

    pub(crate) fn setup(problem: impl fmt::Display) -> Self {
        Cause::Setup(problem.to_string()).into()
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = match &self.0 {
            Cause::NoDisplay(why) => {
                format!(
                    "cannot open a window: {why}\nWithout one, use --screenshot PNG or --print-screen."
                )
            }
            Cause::Graphics(problem) | Cause::Font(problem) | Cause::Setup(problem) => {
                problem.clone()
            }
            Cause::File { action, path, problem } => {
                format!("cannot {action} {}: {problem}", path.display())
            }
            Cause::Diverged { tick } => {
                format!(
                    "the replay diverged by tick {tick}: the game does not play as it did when recorded"
                )
            }
            Cause::Panicked => "the game panicked".to_owned(),
        };
        // Names and quotations come from outside, and this is bound for a terminal.
        let safe = message.chars().map(|ch| if ch == '\n' { ch } else { printable(ch) });
        f.write_str(&safe.collect::<String>())
    }
}

/// The same as `Display`, because this is what a `main` that returns an error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
