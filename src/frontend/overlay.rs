//! Notices and the help page, drawn over a copy of the game's screen.

use std::collections::VecDeque;
use std::time::Duration;

use super::hotkey::HELP;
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

    pub fn draw(&self, screen: &mut Screen) {
        let whole = screen.area();
        if self.shows_help {
            let time = self
                .frame_time
                .map(|time| format!("\n\nA FRAME TAKES {:.1} MS", time.as_secs_f32() * 1000.0));
            let text = format!("{HELP}{}", time.unwrap_or_default());
            let width = whole.width.min(24);
            let height = rows_needed(&text, width - 2) + 2;
            let panel = Rect::new(
                (whole.width - width) / 2,
                (whole.height - height).max(0) / 2,
                width,
                height,
            );
            screen.frame(panel, Cell::BLANK);
            screen.paragraph(
                Rect::new(panel.x + 1, panel.y + 1, width - 2, height - 2),
                &text,
                Cell::BLANK,
            );
        }
        if let Some(Notice { text, .. }) = self.notices.front() {
            let (pen, height) =
                (Cell::BLANK.inverted(), rows_needed(text, whole.width).min(whole.height));
            if text.chars().count() + 2 <= whole.width as usize {
                screen.center(whole.height - 1, &format!(" {text} "), pen);
            } else {
                screen.paragraph(Rect { y: whole.height - height, height, ..whole }, text, pen);
            }
        }
    }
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
