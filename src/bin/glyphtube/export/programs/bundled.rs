//! The program that `export` builds for a bundled game or the shelf.
#![allow(dead_code, reason = "a page uses only a part of the command's shelf")]

#[path = "../../../../../games/mod.rs"]
mod games;
#[path = "../../shelf.rs"]
mod shelf;

use clap::ValueEnum;
use glyphtube::{Game, Options};
use shelf::{Choice, Title};

/// `export` sets this to a game's name, or to "shelf".
const NAME: Option<&str> = option_env!("GLYPHTUBE_BUNDLED");

fn main() -> glyphtube::Result<()> {
    let choice = match Title::from_str(NAME.unwrap_or_default(), false) {
        Ok(title) => Choice::Game(title),
        Err(_) => Choice::Menu,
    };
    choice.play(Options::default())
}

/// A page has no command line, so there are no options to pass on.
fn game(title: &str, _: Options) -> Game {
    Game::new(title).id("glyphtube")
}
