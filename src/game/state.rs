//! What a game and its runner share.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Start;
use super::input::Input;
use super::saves::Saves;
use crate::font::Font;
use crate::look::Look;
use crate::screen::{Cell, Cursor, Grid, Screen};
use crate::sound::{Music, Sound};

/// A game that makes the same mistake on every tick must not fill the memory with it.
const WARNING_LIMIT: usize = 100;

pub struct State {
    pub screen: Screen,
    pub cursor: Cursor,
    pub colors: Cell,
    pub inverse: bool,
    pub font: Font,
    pub look: Look,
    pub glitch_ends: u64,
    pub input: Input,
    /// The tick that is running, or the next one between ticks.
    pub tick: u64,
    pub random: Xoshiro256PlusPlus,
    pub sounds: Vec<Sound>,
    pub music: Music,
    pub saves: Saves,
    pub warnings: Vec<String>,
}

impl State {
    pub fn new(start: Start) -> Self {
        let screen = Screen::blank(start.grid);
        Self {
            cursor: Cursor::home(&screen),
            screen,
            colors: Cell::BLANK,
            inverse: false,
            font: start.font,
            look: start.look,
            glitch_ends: 0,
            input: Input::default(),
            tick: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(start.seed),
            sounds: Vec::new(),
            music: Music::default(),
            saves: Saves::new(start.saves),
            warnings: Vec::new(),
        }
    }

    pub fn resize(&mut self, grid: Grid) {
        self.screen = Screen::blank(grid);
        self.cursor = Cursor::home(&self.screen);
    }

    /// The colours that drawing uses now.
    pub fn pen(&self) -> Cell {
        if self.inverse { self.colors.inverted() } else { self.colors }
    }

    pub fn print(&mut self, text: &str) {
        let pen = self.pen();
        self.cursor.print(&mut self.screen, text, pen);
    }

    /// Scrolls until row `y` is on the screen, and returns by how many rows.
    pub fn reveal(&mut self, y: i32) -> i32 {
        let rows = (y + 1 - self.screen.area().height).max(0);
        (0..rows).for_each(|_| self.screen.scroll(self.colors));
        rows
    }

    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < WARNING_LIMIT && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
