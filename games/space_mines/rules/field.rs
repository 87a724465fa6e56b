//! Where things can be, and how often they move.

use glyphtube::Point;

pub const WIDTH: i32 = 24;
/// The field lies between the screen's two status rows. Mines queue out of sight above it.
pub const TOP: i32 = 1;
pub const BOTTOM: i32 = 22;
pub const DOTS_PER_CELL: i32 = 8;
/// All times in the game are in ticks, and a second has this many.
pub const SECOND: u32 = 60;

pub fn in_sight(at: Point) -> bool {
    at.x >= 0 && at.x < WIDTH && at.y >= TOP && at.y <= BOTTOM
}

/// How far apart two cells are, rounded to whole cells, so that a blast is round.
pub fn distance(a: Point, b: Point) -> i32 {
    (a.distance(b) + 0.5) as i32
}

/// Goes off once every so many ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub period: u32,
    elapsed: u32,
}

impl Timer {
    pub fn every(period: u32) -> Self {
        Self { period, elapsed: 0 }
    }

    /// The ticks since it last went off.
    pub fn elapsed(self) -> u32 {
        self.elapsed
    }

    /// Lets one tick pass, and says whether the timer goes off.
    pub fn tick(&mut self) -> bool {
        self.elapsed += 1;
        if self.elapsed >= self.period {
            self.elapsed = 0;
        }
        self.elapsed == 0
    }
}
