//! The bundled games.

pub mod guess;
pub mod hello;
