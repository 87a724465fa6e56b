//! The bundled games.

pub mod colony;
pub mod guess;
pub mod hello;
pub mod snake;
pub mod space_mines;
pub mod tanks;
pub mod testcard;

pub const ALIBI: &str = include_str!("alibi.bas");
pub const SKYHOOK: &str = include_str!("skyhook.bas");
