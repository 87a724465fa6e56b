//! Notices and the help page, drawn over a copy of the game's screen.

use std::collections::VecDeque;
use std::time::Duration;

use super::hotkey::HELP;
use crate::frame::Frame;
use crate::screen::{Cell, Rect, Screen};

/// A notice stays for this long, and longer for each character there is to read.
const NOTICE_TICKS: usize = 60;
const TICKS_A_CHARACTER: usize = 3;

#[derive(Default)]
pub struct Overlay {
    notices: VecDeque<Notice>,
    pub shows_help: bool,
    pub frame_time: Option<Duration>,
}

struct Notice {
    text: String,
    ticks_left: usize,
    /// A warning waits its turn and stays to be read. Any other notice gives way to the next.
    is_warning: bool,
}

impl Overlay {
    pub fn notify(&mut self, text: String) {
        self.notices.retain(|notice| notice.is_warning);
        self.notices.push_front(Notice::new(text, false));
    }

    pub fn warn(&mut self, text: String) {
        self.notices.push_back(Notice::new(text, true));
    }

    pub fn tick(&mut self) {
        self.notices.front_mut().into_iter().for_each(|notice| notice.ticks_left -= 1);
        self.notices.retain(|notice| notice.ticks_left > 0);
    }

    pub fn draw(&self, frame: &mut Frame) {
        let view = in_view(frame);
        let screen = &mut frame.screen;
        if self.shows_help {
            let time = self
                .frame_time
                .map(|time| format!("\n\nA FRAME TAKES {:.1} MS", time.as_secs_f32() * 1000.0));
            let text = format!("{HELP}{}", time.unwrap_or_default());
            let width = view.width.min(24);
            let height = rows_needed(&text, width - 2) + 2;
            let (x, y) =
                (view.x + (view.width - width) / 2, view.y + (view.height - height).max(0) / 2);
            screen.frame(Rect::new(x, y, width, height), Cell::BLANK);
            screen.paragraph(Rect::new(x + 1, y + 1, width - 2, height - 2), &text, Cell::BLANK);
        }
        if let Some(Notice { text, .. }) = self.notices.front() {
            let padded = format!(" {text} ");
            let (text, width) = match padded.chars().count() as i32 {
                width if width <= view.width => (&padded, width),
                _ => (text, view.width),
            };
            let height = rows_needed(text, width).min(view.height);
            let place =
                Rect::new(view.x + (view.width - width) / 2, view.bottom() - height, width, height);
            screen.paragraph(place, text, Cell::BLANK.inverted());
        }
    }
}

/// The cells that a viewer who has leaned in can still see.
fn in_view(frame: &Frame) -> Rect {
    let whole = frame.screen.area();
    let span = |cells: i32, center: f32| {
        let (middle, reach) =
            (cells as f32 * center, (cells as f32 / frame.look.zoom / 2.0).max(3.0));
        ((middle - reach).ceil() as i32).max(0)..((middle + reach) as i32).min(cells)
    };
    let (columns, rows) =
        (span(whole.width, frame.look.center[0]), span(whole.height, frame.look.center[1]));
    Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
}

impl Notice {
    fn new(text: String, is_warning: bool) -> Self {
        Self {
            ticks_left: NOTICE_TICKS + TICKS_A_CHARACTER * text.len().min(200),
            text,
            is_warning,
        }
    }
}

fn rows_needed(text: &str, width: i32) -> i32 {
    Screen::new(0, 0).paragraph(Rect::new(0, 0, width, 0), text, Cell::BLANK)
}

#[test]
fn a_notice_stays_in_view_when_the_viewer_leans_in() {
    let mut overlay = Overlay::default();
    overlay.notify("AMBER".to_owned());
    for (zoom, row, text) in [(1.0, 23, "         AMBER"), (3.0, 15, "         AMBER")] {
        let mut frame = Frame::new(Screen::new(24, 24));
        frame.look.zoom = zoom;
        overlay.draw(&mut frame);
        assert_eq!(frame.screen.to_string().lines().nth(row), Some(text));
    }
}
