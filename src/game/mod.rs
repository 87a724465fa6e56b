//! Running a game: events go in, screens come out. Nothing here knows of clocks, windows or disks.

mod console;
mod editor;
mod input;
mod prompts;
pub(crate) mod replay;
mod runner;
mod saves;
mod state;

pub use console::Console;
pub(crate) use input::Event;
pub use input::Key;
pub use runner::Runner;
pub(crate) use runner::Start;
pub(crate) use saves::{Change, SAVE_LIMIT, Saved};

pub(crate) const TICKS_PER_SECOND: u32 = 60;
/// The longest run: a hundred days.
pub(crate) const TICK_LIMIT: u64 = 100 * 24 * 60 * 60 * TICKS_PER_SECOND as u64;
