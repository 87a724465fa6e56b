//! The program that `export` builds for a bundled game or the shelf.
#![allow(dead_code, reason = "a page uses only a part of the command's shelf")]

#[path = "../../../../../games/mod.rs"]
mod games;
#[path = "../../shelf.rs"]
mod shelf;

use glyphtube::{Game, Options};
use shelf::Choice;

fn main() -> glyphtube::Result<()> {
    let choice = match shelf::exported_title() {
        Some(title) => Choice::Game(title),
        None => Choice::Menu,
    };
    choice.play(Options::default())
}

/// A page has no command line, so there are no options to pass on.
fn game(title: &str, _: Options) -> Game {
    Game::new(title).id("glyphtube")
}
