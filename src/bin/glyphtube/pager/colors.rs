//! Text with escape codes, played through the emulator and read back as coloured lines.

use std::sync::mpsc::channel;

use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::Line;
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::vte::ansi::Processor;
use glyphtube::Color;

use crate::Result;
use crate::emulator::{self, Size, Style, Terminal};

/// Text art is drawn for this screen.
const SCREEN: Size = Size { cols: 80, rows: 25 };
/// The rows that have scrolled off are collected after each chunk of so many bytes.
const CHUNK: usize = 512;
/// More rows than a chunk can scroll, as it takes four bytes to scroll a whole screen. Only the
/// code that repeats a character can do more.
const HISTORY: usize = CHUNK * SCREEN.rows / 4 + SCREEN.rows;
/// Codes that move the cursor can make far more text than the file has.
const TEXT_LIMIT: usize = 32 << 20;
const RUN_LIMIT: usize = 4 << 20;

/// A style, which lasts from this byte of the text until the next run.
pub struct Run {
    pub start: usize,
    pub style: Style,
}

/// Art stays wrapped at the emulator's 80 columns. In other text, wrapped rows are joined again.
pub fn emulate(source: &str, is_art: bool) -> Result<(String, Vec<Run>)> {
    // Nobody is there to read the answers to a query.
    let (requests, _) = channel();
    let mut terminal = emulator::new(&SCREEN, HISTORY, requests);
    let mut parser: Processor = Processor::new();
    let mut lines = Lines { text: String::new(), runs: Vec::new(), is_art };

    // In a file, a line feed also returns to the left edge.
    for chunk in source.replace('\n', "\r\n").as_bytes().chunks(CHUNK) {
        parser.advance(&mut terminal, chunk);
        parser.stop_sync(&mut terminal);
        let has_lost_rows = terminal.history_size() == HISTORY;
        for row in -(terminal.history_size() as i32)..0 {
            lines.add_row(&terminal, Line(row));
        }
        terminal.grid_mut().clear_history();
        if has_lost_rows || lines.text.len() > TEXT_LIMIT || lines.runs.len() > RUN_LIMIT {
            return Err("its escape codes draw too much to be shown".into());
        }
    }
    for row in 0..SCREEN.rows as i32 {
        lines.add_row(&terminal, Line(row));
    }
    let Lines { mut text, runs, .. } = lines;
    text.truncate(text.trim_end_matches('\n').len());
    Ok((text, runs))
}

struct Lines {
    text: String,
    runs: Vec<Run>,
    is_art: bool,
}

impl Lines {
    fn add_row(&mut self, terminal: &Terminal, line: Line) {
        let row = &terminal.grid()[line][..];
        let is_joined = !self.is_art && row[SCREEN.cols - 1].flags.contains(Flags::WRAPLINE);
        let cells = if is_joined { row } else { trim_end(terminal, row) };
        for cell in cells {
            if cell.flags.intersects(Flags::WIDE_CHAR_SPACER | Flags::LEADING_WIDE_CHAR_SPACER) {
                continue;
            }
            let style = Style::of(terminal, cell);
            if self.runs.last().is_none_or(|run| run.style != style) {
                self.runs.push(Run { start: self.text.len(), style });
            }
            self.text.extend(emulator::text_of(cell));
        }
        if !is_joined {
            self.text.push('\n');
        }
    }
}

/// Drops the spaces at the end of a row, unless they have a colour.
fn trim_end<'a>(terminal: &Terminal, row: &'a [Cell]) -> &'a [Cell] {
    let is_visible = |cell: &Cell| cell.c != ' ' || Style::of(terminal, cell).paper != Color::BLACK;
    match row.iter().rposition(is_visible) {
        Some(last) => &row[..=last],
        None => &[],
    }
}
