//! Which parts of the picture have to be drawn again.

use super::area::Area;
use crate::screen::Grid;

/// How far a dot's light spreads beyond it, in dots.
pub const SPREAD: f32 = 1.0;

/// A flag for each cell, row by row.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    Whole,
    Cells(Vec<bool>),
}

impl Damage {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Cells(cells) if !cells.contains(&true))
    }

    pub fn with(mut self, other: &Self) -> Self {
        let (Self::Cells(cells), Self::Cells(others)) = (&mut self, other) else {
            return Self::Whole;
        };
        cells.iter_mut().zip(others).for_each(|(cell, other)| *cell |= other);
        self
    }

    /// A rectangle for each run of changed cells. With over half changed, one for all is cheaper.
    pub fn areas(&self, grid: Grid, dots: [i32; 2]) -> Vec<Area> {
        let cells = match self {
            Self::Cells(cells)
                if cells.iter().filter(|&&changed| changed).count() <= cells.len() / 2 =>
            {
                cells
            }
            _ => return vec![Area::picture(dots).grown(SPREAD)],
        };
        let [width, height] = [dots[0] / grid.cols, dots[1] / grid.rows];
        let mut areas = Vec::new();
        for (y, row) in (0..).zip(cells.chunks(grid.cols as usize)) {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                let length = run.len() as i32;
                if run[0] {
                    let corner = [(x * width) as f32, (y * height) as f32];
                    areas.push(Area::new(corner, [length * width, height]).grown(SPREAD));
                }
                x += length;
            }
        }
        areas
    }
}
