//! The colours that drawing uses.

use super::{Cell, Color};

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
    /// Each cell keeps the paper that it has.
    pub keeps_paper: bool,
    pub is_inverse: bool,
}

impl Pen {
    pub const DEFAULT: Self = Self::new(Color::WHITE, Color::BLACK);

    pub const fn new(ink: Color, paper: Color) -> Self {
        Self { ink, paper, keeps_paper: false, is_inverse: false }
    }

    /// A character in these colours, on the pen's own paper.
    pub fn cell(self, ch: char) -> Cell {
        let cell = Cell { ch, ink: self.ink, paper: self.paper };
        if self.is_inverse { cell.inverted() } else { cell }
    }

    pub fn inverted(self) -> Self {
        Self { is_inverse: !self.is_inverse, ..self }
    }

    pub fn without_inverse(self) -> Self {
        Self { is_inverse: false, ..self }
    }

    /// A pen that always paints its own paper. A caret needs one, or its inverse would stay behind.
    pub fn opaque(self) -> Self {
        Self { keeps_paper: false, ..self }
    }
}
