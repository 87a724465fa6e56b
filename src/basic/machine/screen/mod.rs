//! The screen's memory, and the window of text inside it.
//!
//! The Superboard's 32x32 cells are a 24x24 window with a margin. A window of another size has
//! the same margin, so one set of rules serves a teletype too.

mod drawing;

use std::collections::VecDeque;

use drawing::Sprite;
pub use drawing::{PALETTE, Pen};

use crate::{Point, Rect};

const MEMORY_SIDE: i32 = 32;
const WINDOW_SIDE: i32 = 24;
const WINDOW_CORNER: Point = Point::new(5, 4);
const MARGINS: i32 = MEMORY_SIDE - WINDOW_SIDE;

#[derive(Clone, Copy)]
struct Cell {
    code: u8,
    pen: Pen,
    /// How many sprites had been put when this cell was written. It hides those.
    sprites_before: u32,
}

pub struct Screen {
    pub pen: Pen,
    /// The tube is white until a program asks for a colour.
    pub is_in_color: bool,
    area: Rect,
    cells: Vec<Cell>,
    window: Rect,
    /// The cell that is shown at the console's top left.
    camera: Point,
    /// It is relative to the window. A long line that is being edited may start above the top.
    cursor: Point,
    /// Whether the cursor is a glyph in the screen's memory, as it was on the Superboard.
    stores_cursor: bool,
    /// The code that the cursor's glyph has replaced.
    covered: Option<u8>,
    sprites: VecDeque<Sprite>,
    sprites_put: u32,
    scrolls: u64,
    has_changed: bool,
}

impl Screen {
    /// A window of text that fills a console of this size.
    pub fn of_text(cols: i32, rows: i32) -> Self {
        let area =
            Rect::new(0, 0, cols.max(WINDOW_SIDE) + MARGINS, rows.max(WINDOW_SIDE) + MARGINS);
        let blank = Cell { code: b' ', pen: Pen::PLAIN, sprites_before: 0 };
        Self {
            pen: Pen::PLAIN,
            is_in_color: false,
            area,
            cells: vec![blank; (area.width * area.height) as usize],
            window: Rect::new(WINDOW_CORNER.x, WINDOW_CORNER.y, cols, rows),
            camera: WINDOW_CORNER,
            // The Superboard writes on its bottom row, and a teletype starts a fresh page.
            cursor: Point::new(0, if cols == WINDOW_SIDE { rows - 1 } else { 0 }),
            stores_cursor: false,
            covered: None,
            sprites: VecDeque::new(),
            sprites_put: 0,
            scrolls: 0,
            has_changed: true,
        }
    }

    /// The Superboard's own screen, as much of it as a console of this size can show.
    pub fn of_memory(cols: i32, rows: i32) -> Self {
        // A small console is centred on the window of text, and a larger one on the whole memory.
        let offset = |side: i32, corner: i32| match side {
            ..=WINDOW_SIDE => corner + (WINDOW_SIDE - side) / 2,
            _ => (MEMORY_SIDE - side) / 2,
        };
        let camera = Point::new(offset(cols, WINDOW_CORNER.x), offset(rows, WINDOW_CORNER.y));
        Self { camera, stores_cursor: true, ..Self::of_text(WINDOW_SIDE, WINDOW_SIDE) }
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn scrolls(&self) -> u64 {
        self.scrolls
    }

    fn cell(&self, at: Point) -> Option<&Cell> {
        self.area.contains(at).then(|| &self.cells[self.index(at)])
    }

    fn index(&self, at: Point) -> usize {
        (at.y * self.area.width + at.x) as usize
    }

    fn set(&mut self, at: Point, code: u8, pen: Pen) {
        if self.area.contains(at) {
            let index = self.index(at);
            self.cells[index] = Cell { code, pen, sprites_before: self.sprites_put };
            self.has_changed = true;
        }
    }

    pub fn read(&self, offset: u16) -> u8 {
        self.cells[self.index(memory_cell(offset))].code
    }

    pub fn write(&mut self, offset: u16, code: u8) {
        self.set(memory_cell(offset), code, self.pen);
    }

    pub fn cursor_column(&self) -> i32 {
        self.cursor.x
    }

    pub fn move_to_column(&mut self, column: i32) {
        self.hide_cursor();
        self.cursor.x = column.clamp(-WINDOW_CORNER.x, self.window.width - 1);
    }

    pub fn print_all(&mut self, text: &[u8]) {
        for &code in text {
            self.print(code);
        }
    }

    pub fn print(&mut self, code: u8) {
        self.hide_cursor();
        self.print_without_cursor(code);
        if self.stores_cursor {
            let at = WINDOW_CORNER + self.cursor;
            self.covered = self.cell(at).map(|cell| cell.code);
            self.set(at, b'_', self.pen);
        }
    }

    fn hide_cursor(&mut self) {
        if let Some(code) = self.covered.take() {
            self.set(WINDOW_CORNER + self.cursor, code, self.pen);
        }
    }

    fn print_without_cursor(&mut self, code: u8) {
        match code {
            0 => {}
            b'\r' => self.cursor.x = 0,
            b'\n' => self.line_feed(),
            _ => {
                if self.cursor.x == self.window.width {
                    self.new_line();
                }
                self.set(WINDOW_CORNER + self.cursor, code, self.pen);
                self.cursor.x += 1;
                // The Superboard wraps at once. Other widths wait, so a full line leaves no gap.
                if self.cursor.x == WINDOW_SIDE && self.window.width == WINDOW_SIDE {
                    self.new_line();
                }
            }
        }
    }

    pub fn new_line(&mut self) {
        self.hide_cursor();
        self.cursor.x = 0;
        self.line_feed();
    }

    fn line_feed(&mut self) {
        self.cursor.y += 1;
        self.reveal(0);
    }

    /// The place in the window that is so many characters after the cursor.
    fn ahead(&self, count: usize) -> Point {
        let column = self.cursor.x.max(0) + count as i32;
        Point::new(column % self.window.width, self.cursor.y + column / self.window.width)
    }

    /// Scrolls until the cell that is so many characters after the cursor is in the window.
    pub fn reveal(&mut self, count: usize) {
        while self.ahead(count).y >= self.window.height {
            let width = self.area.width as usize;
            let last_row = self.index(Point::new(0, self.window.bottom() - 1));
            let blank = self.blank();
            self.cells.copy_within(width..last_row + width, 0);
            self.cells[last_row..last_row + width].fill(blank);
            self.sprites.clear();
            self.cursor.y -= 1;
            self.scrolls += 1;
            self.has_changed = true;
        }
    }

    /// Draws a character of a line that is being edited. The cursor stays at the line's start.
    pub fn set_ahead(&mut self, count: usize, code: u8, pen: Pen) {
        self.covered = None;
        let at = self.ahead(count);
        if (0..self.window.height).contains(&at.y) {
            self.set(WINDOW_CORNER + at, code, pen);
        }
    }

    pub fn advance(&mut self, count: usize) {
        self.reveal(count);
        self.cursor = self.ahead(count);
    }

    fn blank(&self) -> Cell {
        Cell { code: b' ', pen: self.pen, sprites_before: 0 }
    }

    pub fn clear(&mut self) {
        let blank = self.blank();
        self.cells.fill(blank);
        self.sprites.clear();
        self.sprites_put = 0;
        self.covered = None;
        self.cursor = Point::ZERO;
        self.has_changed = true;
    }
}

fn memory_cell(offset: u16) -> Point {
    Point::new(i32::from(offset) % MEMORY_SIDE, i32::from(offset) / MEMORY_SIDE)
}
