//! The screen's memory, and the window of text inside it.
//!
//! The Superboard's 32x32 cells are a 24x24 window with a margin. A window of another size has
//! the same margin, so one set of rules serves a teletype too.

use std::collections::VecDeque;

use crate::basic::characters::glyph;
use crate::{Color, Console, Point, Rect};

const MEMORY_SIDE: i32 = 32;
const USUAL_SIDE: i32 = 24;
const WINDOW_CORNER: Point = Point::new(5, 4);
const MARGINS: i32 = MEMORY_SIDE - USUAL_SIDE;
const SPRITE_LIMIT: usize = 4096;

pub const PALETTE: [Color; 16] = [
    Color::BLACK,
    Color::WHITE,
    Color::RED,
    Color::ORANGE,
    Color::YELLOW,
    Color::GREEN,
    Color::CYAN,
    Color::BLUE,
    Color::MAGENTA,
    Color::GRAY,
    Color::hex(0x601818),
    Color::hex(0x704820),
    Color::hex(0x185828),
    Color::hex(0x101c50),
    Color::hex(0x401860),
    Color::hex(0x383838),
];

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
}

impl Pen {
    pub const PLAIN: Self = Self { ink: Color::WHITE, paper: Color::BLACK };
}

#[derive(Clone, Copy)]
struct Cell {
    code: u8,
    pen: Pen,
    /// How many sprites had been put when this was written. It covers those.
    sprites_before: u32,
}

/// A glyph between cells.
struct Sprite {
    x: f32,
    y: f32,
    code: u8,
    ink: Color,
    serial: u32,
}

pub struct Screen {
    pub pen: Pen,
    area: Rect,
    cells: Vec<Cell>,
    window: Rect,
    /// The cell that is shown at the console's top left.
    camera: Point,
    /// Within the window. A long line that is being edited may start above it.
    cursor: Point,
    sprites: VecDeque<Sprite>,
    sprites_put: u32,
    scrolls: u64,
    has_changed: bool,
}

impl Screen {
    /// A window of text that fills a console of this size.
    pub fn of_text(cols: i32, rows: i32) -> Self {
        let area = Rect::new(0, 0, cols.max(USUAL_SIDE) + MARGINS, rows.max(USUAL_SIDE) + MARGINS);
        let blank = Cell { code: b' ', pen: Pen::PLAIN, sprites_before: 0 };
        Self {
            pen: Pen::PLAIN,
            area,
            cells: vec![blank; (area.width * area.height) as usize],
            window: Rect::new(WINDOW_CORNER.x, WINDOW_CORNER.y, cols, rows),
            camera: WINDOW_CORNER,
            // The Superboard writes on its bottom row, and a teletype starts a fresh page.
            cursor: Point::new(0, if cols == USUAL_SIDE { rows - 1 } else { 0 }),
            sprites: VecDeque::new(),
            sprites_put: 0,
            scrolls: 0,
            has_changed: true,
        }
    }

    /// The Superboard's own screen, as much of it as a console of this size can show.
    pub fn of_memory(cols: i32, rows: i32) -> Self {
        let offset = |side: i32, corner: i32| match side {
            ..=USUAL_SIDE => corner + (USUAL_SIDE - side) / 2,
            _ => (MEMORY_SIDE - side) / 2,
        };
        let camera = Point::new(offset(cols, WINDOW_CORNER.x), offset(rows, WINDOW_CORNER.y));
        Self { camera, ..Self::of_text(USUAL_SIDE, USUAL_SIDE) }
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
        self.cursor.x = column.clamp(-WINDOW_CORNER.x, self.window.width - 1);
    }

    pub fn print(&mut self, code: u8) {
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
                if self.cursor.x == USUAL_SIDE && self.window.width == USUAL_SIDE {
                    self.new_line();
                }
            }
        }
    }

    pub fn new_line(&mut self) {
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
        self.cursor = Point::ZERO;
        self.has_changed = true;
    }

    /// At a whole place the text is written into cells. Anywhere else it lies over them.
    pub fn put(&mut self, left: f32, y: f32, text: &[u8]) {
        let is_whole = left.fract() == 0.0 && y.fract() == 0.0;
        for (index, &code) in text.iter().enumerate() {
            let x = left + index as f32;
            if is_whole {
                self.set(nearest_cell(x, y), code, self.pen);
                continue;
            }
            if self.sprites.len() == SPRITE_LIMIT {
                self.sprites.pop_front();
            }
            let serial = self.sprites_put;
            self.sprites.push_back(Sprite { x, y, code, ink: self.pen.ink, serial });
            self.sprites_put = serial.saturating_add(1);
            self.has_changed = true;
        }
    }

    /// Copies the picture to the console, if it has changed.
    pub fn show(&mut self, con: &Console) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        for at in con.area().cells() {
            let (code, pen) = match self.cell(at + self.camera) {
                Some(cell) => (cell.code, cell.pen),
                None => (b' ', Pen::PLAIN),
            };
            con.ink(pen.ink);
            con.paper(pen.paper);
            con.put(at.x, at.y, glyph(code));
        }
        let corner = WINDOW_CORNER - self.camera;
        for sprite in &self.sprites {
            let under = self.cell(nearest_cell(sprite.x, sprite.y));
            if under.is_some_and(|cell| cell.sprites_before <= sprite.serial) {
                con.ink(sprite.ink);
                let (x, y) = (sprite.x + corner.x as f32, sprite.y + corner.y as f32);
                con.glide(x, y, glyph(sprite.code));
            }
        }
    }
}

fn memory_cell(offset: u16) -> Point {
    Point::new(i32::from(offset) % MEMORY_SIDE, i32::from(offset) / MEMORY_SIDE)
}

/// From a place in the window. One that is far outside stays outside.
fn nearest_cell(x: f32, y: f32) -> Point {
    WINDOW_CORNER + Point::new(i32::from(x.round() as i16), i32::from(y.round() as i16))
}
