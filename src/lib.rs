//! A text-mode retro game runtime: a 24x24 character terminal on a simulated tube.
//!
//! A game is one `async fn` that takes a [`Console`]:
//!
//! ```no_run
//! use glyphtube::Console;
//!
//! async fn greet(con: &Console) {
//!     let name = con.input("NAME? ").await;
//!     con.println(format!("HELLO, {name}"));
//! }
//!
//! fn main() -> glyphtube::Result<()> {
//!     glyphtube::run("Greeting", greet)
//! }
//! ```
//!
//! [`Console`] is the whole game API, [`Runner`] tests a game with no window, and [`Game`] sets
//! the few things that [`run`] doesn't take. [`Renderer`] draws in another program's context.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page needs less than a desktop")
)]

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/api.md")]
#[doc = include_str!("../docs/displays.md")]
#[doc = include_str!("../docs/sound.md")]
#[doc = include_str!("../docs/tutorial.md")]
struct CodeInTheDocs;

#[cfg(feature = "basic")]
pub mod basic;
mod error;
mod font;
mod frame;
#[cfg(all(test, feature = "options"))]
mod fuzz;
mod game;
mod look;
mod platform;
mod player;
mod render;
mod screen;
mod sound;
mod time;

pub use error::{Error, Result};
pub use font::Font;
pub use frame::Frame;
#[doc(hidden)]
pub use game::raw;
pub use game::{Console, Key, Runner, allow_pause};
/// The OpenGL bindings that [`Renderer`] takes.
pub use glow;
pub use look::{Dots, Glitch, Look, Phosphor, Subpixels, Surface, Vhs, Wear};
pub use platform::*;
pub use render::{Renderer, Target};
pub use screen::{Cell, Color, Point, Rect, Screen, Text, glyph};
pub use sound::Sound;
