//! Running a game: events go in, screens come out. Nothing here knows of clocks, windows or disks.

mod console;
mod input;
mod pause;
mod random;
#[allow(missing_docs, reason = "it is hidden from the docs")]
pub mod raw;
pub(crate) mod replay;
mod runner;
mod saves;
mod shake;
mod state;

pub use console::Console;
pub(crate) use console::line_buffer::LineBuffer;
pub use input::Key;
pub(crate) use input::{Event, Modifiers, Press};
pub use pause::allow_pause;
pub use runner::Runner;
pub(crate) use runner::Start;
pub(crate) use saves::{Change, Saved, codec};
