//! The Superboard's BASIC, as an ordinary game. `docs/basic.md` describes the language.
//!
//! A program's text goes through these steps, each in its own file or folder:
//!
//! | Step | From | To |
//! |---|---|---|
//! | `listing` | a file | numbered lines |
//! | `token` | a line | words, names, numbers and signs |
//! | `compile` | tokens | the instructions of `program`, with each value in one of the `slots` |
//! | `evaluate` | instructions | changes to the `machine`: its memory, screen and keyboard |
//!
//! The evaluator returns whenever it needs the outside world. `tube` serves it from a
//! [`Console`](crate::Console), and `filter` from a pair of streams.

mod characters;
mod compile;
mod cost;
mod evaluate;
mod fault;
mod filter;
mod items;
mod keyword;
mod listing;
mod machine;
mod number;
mod pace;
mod program;
mod slots;
mod survey;
mod token;
mod tube;

pub use filter::Filter;
pub use listing::Listing;
pub use pace::Speed;
pub use tube::{File, Host, Mail, Request, play, prompt};

/// The most characters in a string.
const STRING_LIMIT: usize = 255;
/// A comma in PRINT moves on to the next multiple of this many columns.
const ZONE_WIDTH: u8 = 14;
