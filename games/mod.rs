//! The bundled games.

pub mod guess;
pub mod hello;
pub mod space_mines;
