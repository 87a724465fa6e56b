//! Draws frames in a text terminal, sending only the cells that changed.

use std::io::{self, Write};

use crossterm::style::{self, Print, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use unicode_width::UnicodeWidthChar;

use crate::frame::Frame;
use crate::look::Phosphor;
use crate::screen::{Cell, Color, Grid, Pen, Point, Rect, Screen};

pub struct Painter {
    /// The terminal's size.
    size: Grid,
    has_true_color: bool,
    /// What the terminal shows, once it has been cleared.
    shown: Option<Screen>,
    phosphor: Option<Phosphor>,
    /// The colours that the terminal is now set to print in, if they are known.
    ink: Option<Color>,
    paper: Option<Color>,
}

impl Painter {
    pub fn new([cols, rows]: [u16; 2]) -> Self {
        Self {
            size: Grid { cols: cols.into(), rows: rows.into() },
            has_true_color: style::available_color_count() > 256,
            shown: None,
            phosphor: None,
            ink: None,
            paper: None,
        }
    }

    pub fn has_room(&self, grid: Grid) -> bool {
        grid.cols <= self.size.cols && grid.rows <= self.size.rows
    }

    /// The screen's cell at a place in the terminal.
    pub fn cell_at(&self, column: u16, row: u16) -> Point {
        let origin = self.shown.as_ref().map(|shown| self.origin(shown)).unwrap_or_default();
        Point::new(i32::from(column) - origin.x, i32::from(row) - origin.y)
    }

    fn origin(&self, screen: &Screen) -> Point {
        let Point { x, y } = screen.grid().origin_on(self.size);
        Point::new(x.max(0), y.max(0))
    }

    pub fn paint(&mut self, frame: &Frame, terminal: &mut impl Write) -> io::Result<()> {
        let grid = frame.screen.grid();
        let screen =
            if self.has_room(grid) { frame.screen.clone() } else { self.too_small_message(grid) };
        let phosphor = frame.look.phosphor;
        // The terminal gets the whole frame in one write, so that it never shows half of one.
        let mut bytes = Vec::new();
        if self.phosphor != Some(phosphor) {
            self.clear(phosphor, &mut bytes)?;
        }
        let shown = self.shown.take().unwrap_or_else(|| Screen::blank(screen.grid()));

        let origin = self.origin(&screen);
        let mut cursor = None;
        for place in screen.area().intersection(self.size.area()).cells() {
            let Point { x, y } = place;
            let cell = screen.cell(x, y);
            if cell == shown.cell(x, y) {
                continue;
            }
            if cursor != Some(place) {
                queue!(bytes, cursor::MoveTo((origin.x + x) as u16, (origin.y + y) as u16))?;
            }
            self.print(cell.with(frame.font.stand_in(cell.ch)), phosphor, &mut bytes)?;
            cursor = Some(Point::new(x + 1, y));
        }
        self.shown = Some(screen);
        terminal.write_all(&bytes)?;
        terminal.flush()
    }

    fn clear(&mut self, phosphor: Phosphor, bytes: &mut Vec<u8>) -> io::Result<()> {
        self.phosphor = Some(phosphor);
        self.shown = None;
        (self.ink, self.paper) = (None, Some(Color::BLACK));
        queue!(bytes, SetBackgroundColor(self.color(Color::BLACK, phosphor)), Clear(ClearType::All))
    }

    /// Sends a colour only if it differs from the terminal's current one.
    fn print(&mut self, cell: Cell, phosphor: Phosphor, bytes: &mut Vec<u8>) -> io::Result<()> {
        let Cell { ch, ink, paper } = phosphor.recolor(cell);
        if ch != ' ' && self.ink != Some(ink) {
            self.ink = Some(ink);
            queue!(bytes, SetForegroundColor(self.color(ink, phosphor)))?;
        }
        if self.paper != Some(paper) {
            self.paper = Some(paper);
            queue!(bytes, SetBackgroundColor(self.color(paper, phosphor)))?;
        }
        queue!(bytes, Print(if ch.width() == Some(1) { ch } else { '?' }))
    }

    fn too_small_message(&self, needed: Grid) -> Screen {
        let size = self.size;
        let text = format!(
            "Too small: this terminal is {size}, and the game needs {needed}. \
             Enlarge it, or press Ctrl+C."
        );
        let mut screen = Screen::new(size.cols, size.rows);
        let area = Rect { width: screen.area().width.min(size.cols), ..screen.area() };
        screen.whole().paragraph(area, &text, Pen::DEFAULT);
        screen
    }

    fn color(&self, color: Color, phosphor: Phosphor) -> style::Color {
        let (light, tint) = (color.linear(), phosphor.tint().linear());
        let [r, g, b] = [0, 1, 2].map(|channel| Color::encode_srgb(light[channel] * tint[channel]));
        if self.has_true_color {
            style::Color::Rgb { r, g, b }
        } else {
            style::Color::AnsiValue(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).index())
        }
    }
}
