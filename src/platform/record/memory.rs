//! A page's record, which is kept in memory until the player downloads it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::error::Result;
use crate::game::replay::{Entry, Line, checksum};
use crate::platform::page;
use crate::player::Player;

/// Clones share the text, so that it outlives the game.
#[derive(Clone)]
pub struct Record {
    file_name: String,
    text: Rc<RefCell<String>>,
}

impl Record {
    pub fn open(path: &Path, _: &[PathBuf]) -> Result<Self> {
        Ok(Self { file_name: path.display().to_string(), text: Rc::default() })
    }

    pub fn write(&mut self, text: &str, _: &mut Vec<String>) -> Result<()> {
        self.text.borrow_mut().push_str(text);
        Ok(())
    }

    /// Offers the run so far. If it is still going on, its replay ends at the player's screen.
    pub fn download(&self, player: Option<&Player>) -> Result<()> {
        let mut text = self.text.borrow().clone();
        if let Some(player) = player
            && let Some(tick) = player.ticks().checked_sub(1)
        {
            let entry = Entry::Screen(checksum(&player.game_frame().screen));
            text += &Line { tick, entry }.to_string();
        }
        page::download(&self.file_name, text.as_bytes())
    }
}
