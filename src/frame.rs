//! What a game shows on one tick.

use crate::font::Font;
use crate::look::Look;
use crate::screen::Screen;

/// Everything that a picture is made from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The cells.
    pub screen: Screen,
    /// The shapes of their characters.
    pub font: Font,
    /// The display and its effects.
    pub look: Look,
    /// The time, in sixtieths of a second. Moving effects are functions of it.
    pub tick: u64,
}

impl Frame {
    /// The screen in the built-in font, on the default tube, at tick 0.
    pub fn new(screen: Screen) -> Self {
        Self { screen, font: Font::default(), look: Look::TUBE, tick: 0 }
    }

    /// Whether the two differ in nothing but the time.
    pub(crate) fn has_same_content(&self, other: &Self) -> bool {
        self.look == other.look && self.font == other.font && self.screen == other.screen
    }

    /// The picture's size in dots, across and down.
    pub(crate) fn dots(&self) -> [i32; 2] {
        let (grid, [width, height]) = (self.screen.grid(), self.font.glyph_size());
        [grid.cols * width as i32, grid.rows * height as i32]
    }
}
