//! Headroom for inverse text.
//!
//! Where capitals reach the top of the cell, dark ones on a light bar would run into the dark above
//! it. So the bar dimly lights the last row of dots of the cells above, where only descenders are.

use super::cell_texture::CellTexture;
use super::damage::DamageMap;
use crate::font::Font;
use crate::frame::Frame;
use crate::look::Surface;
use crate::screen::{Cell, Color, Grid};

/// The plain display shows the cells exactly as they are.
pub fn is_wanted(frame: &Frame) -> bool {
    frame.look.surface != Surface::Plain
}

/// Whether the font's capitals reach the top of the cell.
pub fn is_lacking(font: &Font) -> bool {
    font.glyph('H').ink_bounds().top == 0
}

pub struct Headroom {
    cols: usize,
    /// For each cell, the paper of the bar that rises into it, if one does.
    papers: Vec<Option<Color>>,
    /// How many cells have such a bar.
    count: usize,
}

impl Headroom {
    pub fn new(grid: Grid) -> Self {
        Self { cols: grid.cols as usize, papers: vec![None; grid.cell_count()], count: 0 }
    }

    pub fn is_in_use(&self) -> bool {
        self.count > 0
    }

    /// Marks the cells of row `y` that the row below rises into. `cells` is the whole screen.
    pub fn update_row(
        &mut self,
        y: usize,
        cells: &[Cell],
        texture: &mut CellTexture,
        damage: &mut DamageMap,
    ) {
        let row_start = y * self.cols;
        let below = &cells[row_start + self.cols..][..self.cols];
        let mut texels = texture.row(y);
        let mut index = row_start;
        for bar in below.chunk_by(|left, right| left.paper == right.paper) {
            let bar_rises = bar[0].paper != Color::BLACK && has_dark_word(bar);
            for &Cell { paper, .. } in bar {
                let shows = bar_rises && lightness(cells[index].paper) < lightness(paper);
                let new = shows.then_some(paper);
                if self.papers[index] != new {
                    self.count -= usize::from(self.papers[index].is_some());
                    self.count += usize::from(shows);
                    self.papers[index] = new;
                    texels.set_headroom(index - row_start, shows);
                    damage.add_cell(index);
                }
                index += 1;
            }
        }
    }
}

/// Whether the bar has two dark letters in a row. A lone one is more likely a monster on a lit
/// floor, and the floor's edge must not move as it passes.
fn has_dark_word(bar: &[Cell]) -> bool {
    let is_dark_letter =
        |cell: &Cell| cell.ch.is_alphanumeric() && lightness(cell.ink) < lightness(cell.paper);
    bar.windows(2).any(|pair| pair.iter().all(is_dark_letter))
}

/// A quick estimate of luminance, which is good only for comparing two colours.
fn lightness(Color { r, g, b }: Color) -> u32 {
    2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)
}
