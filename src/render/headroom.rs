//! Headroom for inverse text.
//!
//! Where capitals reach the top of the cell, dark ones on a light bar would run into the dark above
//! it. So the bar dimly lights the last row of dots of the cells above, where only descenders are.

use crate::font::Font;
use crate::frame::Frame;
use crate::look::Surface;
use crate::screen::{Cell, Color};

/// The plain display shows the cells exactly as they are.
pub fn is_wanted(frame: &Frame) -> bool {
    frame.look.surface != Surface::Plain
}

pub fn is_lacking(font: &Font) -> bool {
    font.glyph('H').ink_bounds().top == 0
}

/// For each cell, the paper of the bar that rises into it, if one does.
pub fn find(cells: &[Cell], cols: usize) -> Vec<Option<Color>> {
    let mut papers = vec![None; cells.len()];
    let mut above = 0;
    for row in cells.chunks(cols).skip(1) {
        for bar in row.chunk_by(|left, right| left.paper == right.paper) {
            let paper = bar[0].paper;
            if paper != Color::BLACK && has_dark_word(bar) {
                for index in above..above + bar.len() {
                    if lightness(cells[index].paper) < lightness(paper) {
                        papers[index] = Some(paper);
                    }
                }
            }
            above += bar.len();
        }
    }
    papers
}

/// A lone letter is more likely a monster on a lit floor, whose edge must not move as it passes.
fn has_dark_word(bar: &[Cell]) -> bool {
    let is_dark_letter =
        |cell: &Cell| cell.ch.is_alphanumeric() && lightness(cell.ink) < lightness(cell.paper);
    bar.windows(2).any(|pair| pair.iter().all(is_dark_letter))
}

fn lightness(Color { r, g, b }: Color) -> u32 {
    2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)
}
