//! The rules of play, with made-up times and no window.

mod hotkeys;
mod keys;
mod pacing;
mod replays;
mod saves;

use std::time::Duration;

use super::{Config, Input, Loaded, Output, Player};
use crate::error::Result;
use crate::game::{Console, Key, Modifiers, Press};

/// A player, and all that it has asked the platform to do.
struct Harness {
    player: Player,
    outputs: Vec<Output>,
}

impl Harness {
    fn new(game: impl AsyncFnOnce(&Console) + 'static) -> Self {
        Self::with(&Config::default(), Loaded::default(), game)
    }

    fn with(config: &Config, loaded: Loaded, game: impl AsyncFnOnce(&Console) + 'static) -> Self {
        Self { player: Player::new(config, loaded, game).unwrap(), outputs: Vec::new() }
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.player.tick(&mut |output| self.outputs.push(output));
        }
    }

    fn wake_at(&mut self, now: Duration) {
        let due = self.player.advance_clock(now);
        self.run(due);
    }

    fn hold(&mut self, key: impl Into<Key>) {
        self.player.handle(Input::Press(Press::typing(key.into())));
    }

    fn release(&mut self, key: impl Into<Key>) {
        self.player.handle(Input::Release(Press::typing(key.into()).place));
    }

    /// Presses and releases a key, and runs one tick.
    fn tap(&mut self, key: impl Into<Key>) {
        let key = key.into();
        self.tap_with(Press::typing(key).modifiers, key);
    }

    fn tap_with(&mut self, modifiers: Modifiers, key: Key) {
        self.player.handle(Input::Press(Press { modifiers, ..Press::typing(key) }));
        self.release(key);
        self.run(1);
    }

    /// The text on the screen, notices and all.
    fn text(&self) -> String {
        self.player.frame().screen.to_string().trim_end().to_owned()
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in {:?}", self.player.frame().screen);
    }

    fn finish(mut self) -> (Vec<Output>, Result<()>) {
        let outcome = self.player.finish(&mut |output| self.outputs.push(output));
        (self.outputs, outcome)
    }
}

/// A game that prints each keystroke.
async fn echo(con: &Console) {
    loop {
        for key in con.typed() {
            con.print(format!("{key:?} "));
        }
        con.tick().await;
    }
}
