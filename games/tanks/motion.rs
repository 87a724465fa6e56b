//! Where things are drawn. The rules move them a cell at a time, and here they glide.
//!
//! Every place is a glyph's corner, in dots.

use glyphtube::Point;

use super::battle::{SHELL_TICKS, Shell, Tank};

pub const DOTS_PER_CELL: i32 = 8;
/// How far short of its new cell a tank is drawn, on the tick that it moves.
pub const MAX_LAG: i32 = 5;

/// Follows one tank.
#[derive(Clone, Copy)]
pub struct Glide {
    pub corner: Point,
    cell: Point,
    /// Its last move, and the ticks that it takes.
    step: Point,
    step_ticks: u32,
}

impl Glide {
    pub fn new(tank: &Tank) -> Self {
        let cell = tank.pose.at;
        Self { corner: cell * DOTS_PER_CELL, cell, step: Point::ZERO, step_ticks: 1 }
    }

    /// A tank that `drives_on` rolls past the middle of its cell, so that it keeps an even pace.
    pub fn follow(&mut self, tank: &Tank, drives_on: bool) {
        if tank.pose.at != self.cell {
            self.step = tank.pose.at - self.cell;
            self.step_ticks = tank.drive_wait();
            self.cell = tank.pose.at;
        }
        let elapsed = self.step_ticks - tank.drive_wait();
        let mut past_middle = (elapsed * DOTS_PER_CELL as u32 / self.step_ticks) as i32 - MAX_LAG;
        if tank.wrecked || tank.drive_wait() == 0 {
            past_middle = 0;
        } else if !drives_on {
            past_middle = past_middle.min(0);
        }
        self.corner = self.cell * DOTS_PER_CELL + self.step * past_middle;
    }
}

/// A shell crosses its cell along its heading, so it is seen to touch a wall that it glances off.
pub fn shell(shell: &Shell) -> Point {
    // It has just entered a cell when its age is one more than a multiple of `SHELL_TICKS`.
    let past_middle = match shell.age() % SHELL_TICKS {
        1 => -3,
        2 => 0,
        _ => 3,
    };
    shell.pose.at * DOTS_PER_CELL + shell.pose.heading.offset() * past_middle
}
