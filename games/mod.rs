//! The bundled games.

pub mod colony;
pub mod guess;
pub mod hello;
pub mod snake;
pub mod space_mines;
pub mod tanks;
pub mod testcard;
