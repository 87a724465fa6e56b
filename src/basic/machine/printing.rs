//! PRINT's columns and zones. BASIC counts its own columns, and knows nothing of the screen's.

use super::{CHARACTER_WORK, COLUMN, COMMA_LIMIT, Machine, NULL_COUNT, OUTPUT_DELAY, WIDTH};
use crate::basic::{ZONE_WIDTH, cost};

const BELL: u8 = 7;

impl Machine {
    pub fn column(&self) -> u8 {
        self.ram(COLUMN)
    }

    pub fn print(&mut self, text: &[u8]) {
        for &code in text {
            if code >= b' ' {
                if self.column() == self.ram(WIDTH) {
                    self.new_line();
                }
                self.write(COLUMN, self.column().wrapping_add(1));
            } else if code == b'\r' {
                self.write(COLUMN, 0);
            }
            self.output(code);
        }
    }

    /// A number is never split between lines.
    pub fn print_number(&mut self, digits: &[u8]) {
        if usize::from(self.column()) + digits.len() >= usize::from(self.ram(WIDTH)) {
            self.new_line();
        }
        self.print(digits);
        self.print(b" ");
    }

    pub fn new_line(&mut self) {
        self.write(COLUMN, 0);
        self.output(b'\r');
        self.output(b'\n');
        for _ in 0..self.ram(NULL_COUNT) {
            self.output(0);
        }
    }

    pub fn set_nulls(&mut self, count: u8) {
        self.write(NULL_COUNT, count);
    }

    pub fn next_zone(&mut self) {
        if self.column() >= self.ram(COMMA_LIMIT) {
            self.new_line();
        } else {
            self.spaces(ZONE_WIDTH - self.column() % ZONE_WIDTH);
        }
    }

    pub fn tab(&mut self, column: u8) {
        if column > self.column() {
            self.spaces(column - self.column());
        }
    }

    /// As on the real machine, 0 means 256.
    pub fn spaces(&mut self, count: u8) {
        for _ in 0..=count.wrapping_sub(1) {
            self.print(b" ");
        }
    }

    /// Ends a line that PRINT didn't write, such as a reply. A filter's output gets nothing.
    pub fn end_line_on_screen(&mut self) {
        self.screen.new_line();
        self.reset_column();
    }

    /// Sets BASIC's count of columns back to 0, without moving the cursor.
    pub fn reset_column(&mut self) {
        self.write(COLUMN, 0);
    }

    /// Writes a character as the ROM's output routine did, which doesn't count BASIC's columns.
    pub(super) fn output(&mut self, code: u8) {
        if let Some(stream) = &mut self.stream {
            if code == b'\n' && stream.last() == Some(&b'\r') {
                stream.pop();
            }
            stream.push(code);
        }
        self.pace.spend(cost::CHARACTER + cost::OUTPUT_DELAY * u32::from(self.ram(OUTPUT_DELAY)));
        self.pace.spend_work(CHARACTER_WORK);
        if code == BELL && self.has_bell {
            self.has_rung = true;
            return;
        }
        let scrolls_before = self.screen.scrolls();
        self.screen.print(code);
        if self.screen.scrolls() != scrolls_before {
            self.pace.spend(cost::SCROLL);
            self.pace.spend_work(self.screen.cell_count());
        }
    }
}
