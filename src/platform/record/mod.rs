//! Where the lines of a replay go as the game is played.

#[cfg(not(target_family = "wasm"))]
mod file;
#[cfg(target_family = "wasm")]
mod memory;

#[cfg(not(target_family = "wasm"))]
pub use file::Record;
#[cfg(target_family = "wasm")]
pub use memory::Record;
