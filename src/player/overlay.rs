//! Notices and the help page, drawn over a copy of the game's screen.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use super::hotkey::HELP;
use crate::frame::Frame;
use crate::screen::{Color, Pen, Rect, Screen};

/// A notice stays for this long, and longer for each character there is to read.
const NOTICE_TICKS: usize = 60;
const TICKS_PER_CHARACTER: usize = 3;
const LONGEST_NOTICE_TICKS: usize = 660;
const NOTICE_PEN: Pen = Pen::new(Color::WHITE, Color::hex(0x505050));
const HELP_WIDTH: i32 = 24;
/// The help page's frame time changes no more often than this, so that it can be read.
const TICKS_PER_READING: u32 = 30;

#[derive(Default)]
pub struct Overlay {
    /// The first is showing, and the others wait their turn.
    notices: VecDeque<Notice>,
    shows_help: bool,
    frame_time: Option<Duration>,
    ticks_to_next_reading: u32,
}

struct Notice {
    text: String,
    ticks_left: usize,
    /// A warning stays to be read. Any other notice gives way to the next.
    is_warning: bool,
}

impl Overlay {
    pub fn notify(&mut self, text: &str) {
        self.notices.retain(|notice| notice.is_warning);
        self.notices.push_front(Notice::new(text));
    }

    pub fn warn(&mut self, text: &str) {
        self.notices.push_back(Notice { is_warning: true, ..Notice::new(text) });
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    pub fn toggle_help(&mut self) {
        self.shows_help = !self.shows_help;
    }

    pub fn set_frame_time(&mut self, time: Duration) {
        if self.ticks_to_next_reading == 0 {
            self.frame_time = Some(time);
            self.ticks_to_next_reading = TICKS_PER_READING;
        }
    }

    pub fn tick(&mut self) {
        self.ticks_to_next_reading = self.ticks_to_next_reading.saturating_sub(1);
        if let Some(notice) = self.notices.front_mut() {
            notice.ticks_left -= 1;
        }
        self.notices.retain(|notice| notice.ticks_left > 0);
    }

    pub fn draw(&self, frame: &mut Frame) {
        let visible = visible_cells(frame);
        if self.shows_help {
            self.draw_help(&mut frame.screen, visible);
        }
        if let Some(notice) = self.notices.front() {
            notice.draw(&mut frame.screen, visible);
        }
    }

    fn draw_help(&self, screen: &mut Screen, visible: Rect) {
        let mut text = HELP.to_owned();
        if let Some(time) = self.frame_time {
            text += &format!("\n\nA FRAME TAKES {:.1} MS", time.as_secs_f32() * 1000.0);
        }
        let width = visible.width.min(HELP_WIDTH);
        let height = rows_needed(&text, width - 2) + 2;
        let x = visible.x + (visible.width - width) / 2;
        let y = visible.y + (visible.height - height).max(0) / 2;
        let page = Rect::new(x, y, width, height);
        screen.whole().frame(page, Pen::DEFAULT);
        screen.whole().paragraph(page.inset(1), &text, Pen::DEFAULT);
    }
}

impl Notice {
    fn new(text: &str) -> Self {
        let ticks = NOTICE_TICKS + TICKS_PER_CHARACTER * text.len();
        Self {
            text: text.to_owned(),
            ticks_left: ticks.min(LONGEST_NOTICE_TICKS),
            is_warning: false,
        }
    }

    /// Draws it on a bar at the bottom, with a blank on each side if there is room.
    fn draw(&self, screen: &mut Screen, visible: Rect) {
        let padded = format!(" {} ", self.text);
        let padded_width = padded.chars().count() as i32;
        let text = if padded_width <= visible.width { &padded } else { &self.text };
        let width = padded_width.min(visible.width);
        let height = rows_needed(text, width).min(visible.height);
        let x = visible.x + (visible.width - width) / 2;
        let area = Rect::new(x, visible.bottom() - height, width, height);
        screen.whole().paragraph(area, text, NOTICE_PEN);
    }
}

/// The cells that are still in view when the picture is zoomed in.
fn visible_cells(frame: &Frame) -> Rect {
    let (whole, look) = (frame.screen.area(), frame.look);
    let columns = visible_span(whole.width, look.center[0], look.zoom);
    let rows = visible_span(whole.height, look.center[1], look.zoom);
    Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
}

fn visible_span(cells: i32, center: f32, zoom: f32) -> Range<i32> {
    /// A notice gets this many cells on each side of the middle, however far the zoom goes.
    const MIN_REACH: f32 = 3.0;
    if zoom <= 1.0 {
        return 0..cells;
    }
    let middle = cells as f32 * center;
    let reach = (cells as f32 / zoom / 2.0).max(MIN_REACH);
    let (first, end) = ((middle - reach).ceil() as i32, (middle + reach) as i32);
    first.max(0)..end.min(cells)
}

/// Measures the text by laying it out in a rectangle of no height, which draws nothing.
fn rows_needed(text: &str, width: i32) -> i32 {
    Screen::new(0, 0).whole().paragraph(Rect::new(0, 0, width, 0), text, Pen::DEFAULT)
}
