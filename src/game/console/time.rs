//! Waiting, and counting ticks.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

use super::Console;
use crate::game::Key;

/// # Time
impl Console {
    /// Shows the screen and waits for the next tick. There are 60 a second.
    pub async fn tick(&self) {
        self.wait(1).await;
    }

    /// Waits for so many ticks.
    pub async fn wait(&self, ticks: u32) {
        let end = self.ticks() + u64::from(ticks);
        poll_fn(|_| if self.ticks() < end { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// How many ticks have passed since the game began.
    pub fn ticks(&self) -> u64 {
        self.state().tick
    }

    /// True on one tick in every `ticks`.
    pub fn every(&self, ticks: u32) -> bool {
        self.ticks().is_multiple_of(u64::from(ticks.max(1)))
    }

    /// Runs a part of the game until it ends, or until `key` cuts it short with `None`.
    ///
    /// ```
    /// # use glyphtube::{Console, Key};
    /// # async fn game(con: &Console) {
    /// let name: Option<String> = con.until(Key::Escape, con.input("NAME? ")).await;
    /// # }
    /// ```
    pub async fn until<T>(&self, key: impl Into<Key>, part: impl Future<Output = T>) -> Option<T> {
        let key = key.into();
        let mut part = pin!(part);
        let start = self.ticks();
        poll_fn(|context| {
            // A press on the first tick doesn't count, since it may have ended the part before.
            if self.ticks() > start && self.state().input.pressed(key) {
                self.state().input.discard();
                return Poll::Ready(None);
            }
            part.as_mut().poll(context).map(Some)
        })
        .await
    }
}
