mod error;
mod font;
mod frame;
mod game;
mod look;
mod screen;
mod sound;

pub use error::{Error, Result};
pub use font::Font;
pub use frame::Frame;
pub use game::{Console, Key, Runner};
pub use look::{Dots, Glitch, Look, Phosphor, Subpixels, Surface, Vhs, Wear};
pub use screen::{Cell, Color, Point, Rect, Screen, glyph};
pub use sound::Sound;
