//! The ways to run a game: in a window, in a text terminal, or with neither.

mod audio;
mod builder;
mod capture;
mod clock;
mod files;
mod fonts;
mod gamepad;
mod headless;
mod hotkey;
mod offscreen;
mod options;
mod overlay;
mod player;
mod recording;
mod session;
pub(crate) mod storage;
#[cfg(feature = "terminal")]
mod terminal;
mod window;

pub use builder::{Game, run};
pub use offscreen::Offscreen;
#[cfg(feature = "options")]
pub use options::Options;
#[cfg(all(test, feature = "options"))]
pub(crate) use options::values as option_values;
