//! The terminal emulator that `run` and `show` share, and the colours of its cells.

use std::sync::mpsc::Sender;

use alacritty_terminal::event::{Event, EventListener};
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::term::{Config, Osc52, Term};
use alacritty_terminal::vte::ansi::{self, NamedColor};
use anstyle::{Ansi256Color, RgbColor};
use glyphtube::{Color, Console};

/// Normal text is a little under full brightness, so that bold can be brighter.
const NORMAL_INK: Color = Color::hex(0xe0e0e0);
/// The sixteen ANSI colours, with red and blue bright enough to read on one phosphor.
const ANSI_COLORS: [u32; 16] = [
    0x000000, 0xe04038, 0x30c050, 0xd0a830, 0x4068f0, 0xc850c8, 0x30b8c8, 0xd0d0d0, 0x808080,
    0xff7068, 0x60f880, 0xffe860, 0x88a8ff, 0xff88f0, 0x70f0ff, 0xffffff,
];
/// From one of the first eight colours to its bright form.
const BRIGHT_OFFSET: usize = 8;

pub type Terminal = Term<Listener>;

/// Passes on what the emulator asks for, such as the answer to a query.
pub struct Listener(Sender<Event>);

impl EventListener for Listener {
    fn send_event(&self, event: Event) {
        let _ = self.0.send(event);
    }
}

pub struct Size {
    pub cols: usize,
    pub rows: usize,
}

impl Dimensions for Size {
    fn total_lines(&self) -> usize {
        self.rows
    }

    fn screen_lines(&self) -> usize {
        self.rows
    }

    fn columns(&self) -> usize {
        self.cols
    }
}

/// `history` is how many rows are kept once they have scrolled off the top.
pub fn new(size: &Size, history: usize, requests: Sender<Event>) -> Terminal {
    let config = Config {
        scrolling_history: history,
        kitty_keyboard: true,
        osc52: Osc52::Disabled,
        ..Config::default()
    };
    Term::new(config, size, Listener(requests))
}

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub ink: Color,
    pub paper: Color,
}

impl Style {
    pub fn of(terminal: &Terminal, cell: &Cell) -> Self {
        let style = Self { ink: ink(terminal, cell), paper: color(terminal, cell.bg) };
        if cell.flags.contains(Flags::INVERSE) { style.inverted() } else { style }
    }

    pub fn inverted(self) -> Self {
        Self { ink: self.paper, paper: self.ink }
    }

    pub fn apply(self, con: &Console) {
        con.ink(self.ink);
        con.paper(self.paper);
    }
}

/// A cell's character, and then any accents.
pub fn text_of(cell: &Cell) -> impl Iterator<Item = char> {
    let is_blank = cell.c == '\t' || cell.flags.contains(Flags::HIDDEN);
    let (base, accents) =
        if is_blank { (' ', &[][..]) } else { (cell.c, cell.zerowidth().unwrap_or_default()) };
    std::iter::once(base).chain(accents.iter().copied())
}

fn ink(terminal: &Terminal, cell: &Cell) -> Color {
    let is_bold = cell.flags.contains(Flags::BOLD);
    let Color { r, g, b } = match cell.fg {
        ansi::Color::Named(name) if is_bold => palette(terminal, name.to_bright() as usize),
        ansi::Color::Indexed(index @ 0..8) if is_bold => {
            palette(terminal, usize::from(index) + BRIGHT_OFFSET)
        }
        other => color(terminal, other),
    };
    if cell.flags.contains(Flags::DIM) {
        return Color { r: r / 3 * 2, g: g / 3 * 2, b: b / 3 * 2 };
    }
    Color { r, g, b }
}

fn color(terminal: &Terminal, color: ansi::Color) -> Color {
    match color {
        ansi::Color::Named(name) => palette(terminal, name as usize),
        ansi::Color::Indexed(index) => palette(terminal, index.into()),
        ansi::Color::Spec(ansi::Rgb { r, g, b }) => Color { r, g, b },
    }
}

/// The 256 colours, then the emulator's named ones. The program may have changed any of them.
pub fn palette(terminal: &Terminal, index: usize) -> Color {
    if let Some(ansi::Rgb { r, g, b }) = terminal.colors()[index] {
        return Color { r, g, b };
    }
    match u8::try_from(index) {
        Ok(..16) => Color::hex(ANSI_COLORS[index]),
        Ok(index) => {
            let RgbColor(r, g, b) =
                anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA);
            Color { r, g, b }
        }
        Err(_) if index == NamedColor::Background as usize => Color::BLACK,
        Err(_) if index == NamedColor::BrightForeground as usize => Color::WHITE,
        Err(_) => NORMAL_INK,
    }
}
