//! The bundled games.

pub mod colony;
pub mod guess;
pub mod hello;
pub mod snake;
pub mod space_mines;
// These are declared here so that the benchmarks can import the game without its tests.
#[cfg(test)]
#[path = "space_mines/tests/mod.rs"]
mod space_mines_tests;
pub mod tanks;
pub mod testcard;

pub const ALIBI: &str = include_str!("alibi.bas");
pub const SKYHOOK: &str = include_str!("skyhook.bas");
