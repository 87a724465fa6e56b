//! The character terminal as plain values.

mod cell;
mod cursor;
mod draw;
mod geometry;
pub mod glyph;
mod text;

use std::collections::VecDeque;
use std::fmt::{self, Write};

pub use cell::{Cell, Color};
pub(crate) use cursor::Cursor;
pub(crate) use draw::{FRAME_BOTTOM, FRAME_RIGHT};
pub(crate) use geometry::Grid;
pub use geometry::{Point, Rect};
pub(crate) use text::{composed, printable};

/// A grid of cells. It prints as its rows of text, without trailing blanks.
///
/// ```
/// # use glyphtube::{Cell, Screen};
/// let mut screen = Screen::new(24, 24);
/// screen.set(2, 0, Cell { ch: 'A', ..Cell::default() });
/// assert_eq!(screen.to_string().lines().next(), Some("  A"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    grid: Grid,
    /// Row by row, in a ring, so that scrolling costs one row.
    cells: VecDeque<Cell>,
}

impl Screen {
    /// A blank screen. Each side is clamped to between 8 and 256 cells.
    pub fn new(cols: i32, rows: i32) -> Self {
        Self::blank(Grid { cols, rows }.clamped())
    }

    pub(crate) fn blank(grid: Grid) -> Self {
        Self { grid, cells: vec![Cell::BLANK; grid.cell_count()].into() }
    }

    /// The rectangle that the whole screen covers.
    pub fn area(&self) -> Rect {
        self.grid.area()
    }

    /// The cell at (`x`, `y`). Beyond the edge every cell is blank.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        self.index(x, y).map_or(Cell::BLANK, |index| self.cells[index])
    }

    /// Changes the cell at (`x`, `y`), if there is one. A control character becomes U+FFFD.
    pub fn set(&mut self, x: i32, y: i32, cell: Cell) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] =
                if cell.ch == ' ' { cell.blanked() } else { cell.with(printable(cell.ch)) };
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.area().contains(Point::new(x, y)).then(|| (y * self.grid.cols + x) as usize)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells().all(|cell| cell == Cell::BLANK)
    }

    pub(crate) fn clear(&mut self, pen: Cell) {
        self.cells.make_contiguous().fill(pen.blanked());
    }

    pub(crate) fn scroll(&mut self, pen: Cell) {
        let size = self.cells.len();
        self.cells.drain(..self.grid.cols as usize);
        self.cells.resize(size, pen.blanked());
    }

    /// The same cells in the middle of a grid that is at least as large.
    pub(crate) fn centered_on(self, grid: Grid) -> Screen {
        if grid == self.grid {
            return self;
        }
        let mut outer = Screen::blank(grid);
        let origin = self.grid.origin_on(grid);
        for Point { x, y } in self.area().cells_within(grid.area()) {
            outer.set(origin.x + x, origin.y + y, self.cell(x, y));
        }
        outer
    }

    fn row_text(&self, y: i32) -> String {
        (0..self.grid.cols).map(|x| self.cell(x, y).ch).collect()
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.grid.rows)
            .try_for_each(|y| writeln!(f, "{}", self.row_text(y).trim_end_matches(' ')))
    }
}

/// The picture in a frame, so that a failed `assert_eq!` shows both screens.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let edge = "─".repeat(self.grid.cols as usize);
        writeln!(f, "\n┌{edge}┐")?;
        (0..self.grid.rows).try_for_each(|y| writeln!(f, "│{}│", self.row_text(y)))?;
        write!(f, "└{edge}")?;
        f.write_char('┘')
    }
}
