//! The character terminal as plain values.

mod cell;
mod cursor;
mod draw;
mod geometry;
pub mod glyph;
mod painted;
mod pen;
mod sprites;
mod text;
mod view;

use std::collections::VecDeque;
use std::fmt;

pub use cell::{Cell, Color};
pub(crate) use cursor::Cursor;
pub(crate) use draw::QUADRANTS;
pub(crate) use geometry::Grid;
pub use geometry::{Point, Rect};
pub use painted::Text;
pub(crate) use pen::Pen;
use sprites::Sprites;
pub(crate) use sprites::{PART_LIMIT, SpritePart};
pub(crate) use text::{composed, printable};
pub(crate) use view::{Region, View};

/// A grid of cells, and the glyphs that glide over them. It prints as its rows of text, without
/// trailing blanks.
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
    /// The cells, row by row. They are in a ring buffer, so that scrolling costs one row.
    cells: VecDeque<Cell>,
    sprites: Sprites,
}

impl Screen {
    /// A blank screen. Each side is clamped to between 8 and 256 cells.
    pub fn new(cols: i32, rows: i32) -> Self {
        Self::blank(Grid { cols, rows }.clamped())
    }

    pub(crate) fn blank(grid: Grid) -> Self {
        Self {
            grid,
            cells: vec![Cell::BLANK; grid.cell_count()].into(),
            sprites: Sprites::default(),
        }
    }

    /// The rectangle that the whole screen covers.
    pub fn area(&self) -> Rect {
        self.grid.area()
    }

    /// The cell at (`x`, `y`). Beyond the edge every cell is blank.
    ///
    /// A gliding glyph shows in the cell that it is nearest to, on that cell's paper, but a
    /// [`glyph::DOT`] never hides a character.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        match self.index(x, y) {
            Some(index) => self.sprites.as_text(index, self.cells[index]),
            None => Cell::BLANK,
        }
    }

    /// The cell as it was written, whatever glides over it.
    pub(crate) fn cell_under_sprites(&self, x: i32, y: i32) -> Cell {
        match self.index(x, y) {
            Some(index) => self.cells[index],
            None => Cell::BLANK,
        }
    }

    /// Changes the cell at (`x`, `y`), if there is one, and covers whatever was gliding over it.
    /// A control character becomes U+FFFD.
    pub fn set(&mut self, x: i32, y: i32, cell: Cell) {
        let Some(index) = self.index(x, y) else { return };
        self.cells[index] =
            if cell.ch == ' ' { cell.blanked() } else { cell.with(printable(cell.ch)) };
        self.sprites.erase(index);
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.area().contains(Point::new(x, y)).then(|| (y * self.grid.cols + x) as usize)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Every cell as it was written, row by row. Sprites are not among them.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.sprites.is_empty() && self.cells().all(|cell| cell == Cell::BLANK)
    }

    pub(crate) fn clear(&mut self, background: Cell) {
        self.cells.make_contiguous().fill(background.blanked());
        self.sprites.clear();
    }

    /// Moves everything up a row, and blanks the last.
    pub(crate) fn scroll(&mut self, background: Cell) {
        let (size, cols) = (self.cells.len(), self.grid.cols as usize);
        self.cells.drain(..cols);
        self.cells.resize(size, background.blanked());
        if !self.sprites.is_empty() {
            self.sprites.move_cells(|index| index.checked_sub(cols));
        }
    }

    /// Scrolls only as much of `area` as is on the screen.
    pub(crate) fn scroll_within(&mut self, area: Rect, background: Cell) {
        let Grid { cols, rows } = self.grid;
        if area.contains(Point::new(0, 0)) && area.contains(Point::new(cols - 1, rows - 1)) {
            self.scroll(background);
            return;
        }
        let (first_row, last_row) = (area.y.max(0), area.bottom().clamp(0, rows) - 1);
        for Point { x, y } in area.intersection(self.area()).cells() {
            let below = if y == last_row {
                background.blanked()
            } else {
                self.cell_under_sprites(x, y + 1)
            };
            self.cells[(y * cols + x) as usize] = below;
        }
        self.sprites.move_cells(|index| {
            let cell = Point::new(index as i32 % cols, index as i32 / cols);
            if !area.contains(cell) {
                Some(index)
            } else if cell.y == first_row {
                None
            } else {
                Some(index - cols as usize)
            }
        });
    }

    /// The same picture in the middle of a grid that is at least as large.
    pub(crate) fn centered_on(self, grid: Grid) -> Screen {
        if grid == self.grid {
            return self;
        }
        let mut outer = Screen::blank(grid);
        let origin = self.grid.origin_on(grid);
        for Point { x, y } in self.area().cells() {
            outer.set(origin.x + x, origin.y + y, self.cell_under_sprites(x, y));
        }
        let (cols, mut sprites) = (self.grid.cols, self.sprites);
        sprites.move_cells(|index| {
            outer.index(origin.x + index as i32 % cols, origin.y + index as i32 / cols)
        });
        Screen { sprites, ..outer }
    }

    fn row_text(&self, y: i32) -> String {
        (0..self.grid.cols).map(|x| self.cell(x, y).ch).collect()
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.grid.rows {
            writeln!(f, "{}", self.row_text(y).trim_end_matches(' '))?;
        }
        Ok(())
    }
}

/// The picture in a frame, so that a failed `assert_eq!` shows both screens.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let edge = "─".repeat(self.grid.cols as usize);
        writeln!(f, "\n┌{edge}┐")?;
        for y in 0..self.grid.rows {
            writeln!(f, "│{}│", self.row_text(y))?;
        }
        write!(f, "└{edge}┘")
    }
}
