//! Draws frames in a text terminal, sending only the cells that changed.

use std::io::{self, Write};

use crossterm::style::{self, Print, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use unicode_width::UnicodeWidthChar;

use crate::frame::Frame;
use crate::look::Phosphor;
use crate::screen::{Cell, Color, Grid, Point, Rect, Screen};

pub struct Painter {
    room: Grid,
    has_true_color: bool,
    /// What the terminal shows, once it has been cleared.
    shown: Option<Screen>,
    phosphor: Option<Phosphor>,
    ink: Option<Color>,
    paper: Option<Color>,
}

impl Painter {
    pub fn new([cols, rows]: [u16; 2]) -> Self {
        let room = Grid { cols: cols.into(), rows: rows.into() };
        Self {
            room,
            has_true_color: style::available_color_count() > 256,
            shown: None,
            phosphor: None,
            ink: None,
            paper: None,
        }
    }

    pub fn has_room(&self, grid: Grid) -> bool {
        grid.cols <= self.room.cols && grid.rows <= self.room.rows
    }

    /// The screen's cell at a place in the terminal.
    pub fn cell_at(&self, column: u16, row: u16) -> Point {
        let origin = self.shown.as_ref().map(|shown| self.origin(shown)).unwrap_or_default();
        Point::new(i32::from(column) - origin.x, i32::from(row) - origin.y)
    }

    fn origin(&self, screen: &Screen) -> Point {
        let Point { x, y } = screen.grid().origin_on(self.room);
        Point::new(x.max(0), y.max(0))
    }

    pub fn paint(&mut self, frame: &Frame, terminal: &mut impl Write) -> io::Result<()> {
        let plea = (!self.has_room(frame.screen.grid())).then(|| self.plea(frame.screen.grid()));
        let screen = plea.as_ref().unwrap_or(&frame.screen);
        let phosphor = frame.look.phosphor;
        let mut bytes = Vec::new();
        if self.phosphor.replace(phosphor) != Some(phosphor) {
            (self.ink, self.paper, self.shown) = (None, Some(Color::BLACK), None);
            queue!(
                bytes,
                SetBackgroundColor(self.color(Color::BLACK, phosphor)),
                Clear(ClearType::All)
            )?;
        }
        let shown =
            self.shown.replace(screen.clone()).unwrap_or_else(|| Screen::blank(screen.grid()));

        let origin = self.origin(screen);
        let mut next = None;
        for place @ Point { x, y } in screen.area().cells_within(self.room.area()) {
            let cell = screen.cell(x, y);
            if cell == shown.cell(x, y) {
                continue;
            }
            let cell = phosphor.drive(cell);
            if next.replace(Point::new(x + 1, y)) != Some(place) {
                queue!(bytes, cursor::MoveTo((origin.x + x) as u16, (origin.y + y) as u16))?;
            }
            if cell.ch != ' ' && self.ink.replace(cell.ink) != Some(cell.ink) {
                queue!(bytes, SetForegroundColor(self.color(cell.ink, phosphor)))?;
            }
            if self.paper.replace(cell.paper) != Some(cell.paper) {
                queue!(bytes, SetBackgroundColor(self.color(cell.paper, phosphor)))?;
            }
            let ch = frame.font.stand_in(cell.ch);
            queue!(bytes, Print(if ch.width() == Some(1) { ch } else { '?' }))?;
        }
        terminal.write_all(&bytes)?;
        terminal.flush()
    }

    fn plea(&self, needed: Grid) -> Screen {
        let mut screen = Screen::new(self.room.cols, self.room.rows);
        let text = format!(
            "Too small: this terminal is {}, and the game needs {needed}. Enlarge it, or press Ctrl+C.",
            self.room
        );
        screen.paragraph(
            Rect { width: screen.area().width.min(self.room.cols), ..screen.area() },
            &text,
            Cell::BLANK,
        );
        screen
    }

    fn color(&self, color: Color, phosphor: Phosphor) -> style::Color {
        let (drive, tint) = (color.linear(), phosphor.tint().linear());
        let [r, g, b] = [0, 1, 2].map(|channel| Color::byte_of(drive[channel] * tint[channel]));
        if self.has_true_color {
            style::Color::Rgb { r, g, b }
        } else {
            style::Color::AnsiValue(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).index())
        }
    }
}
