//! The ships that lay mines: the minelayer and the boss.

use glyphtube::{Point, Rect};

use super::field::{TOP, Timer, WIDTH};
use super::mine::{Kind, Mine};

/// Crosses the top row once, leaving a string of mines just close enough to chain.
#[derive(Clone, Copy, Debug)]
pub struct Minelayer {
    pub hull: Rect,
    /// -1 for left, 1 for right.
    pub heading: i32,
    stride: Timer,
}

impl Minelayer {
    pub const POINTS: u32 = 200;

    pub fn entering(heading: i32, pace: u32) -> Self {
        let x = if heading > 0 { -2 } else { WIDTH };
        Self { hull: Rect::new(x, TOP, 2, 1), heading, stride: Timer::every((pace / 2).max(6)) }
    }

    pub fn stride(&self) -> Timer {
        self.stride
    }

    pub fn advance(&mut self, mines: &mut Vec<Mine>) {
        if !self.stride.tick() {
            return;
        }
        self.hull.x += self.heading;
        // Behind it, so that its own mines don't shield it.
        let wake = if self.heading > 0 { self.hull.x - 1 } else { self.hull.x + self.hull.width };
        if (2..WIDTH - 2).contains(&wake) && wake % 2 == 0 {
            // Each falls one row while the next is laid, which keeps the string unbroken.
            mines.push(Mine::new(Kind::Drifter, Point::new(wake, TOP), 2 * self.stride.period));
        }
    }

    pub fn is_gone(&self) -> bool {
        !(-self.hull.width..=WIDTH).contains(&self.hull.x)
    }
}

/// Sweeps from side to side, dropping volleys. Their blasts hurt it far more than shots do.
#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub hull: Rect,
    pub heading: i32,
    pub health: u32,
    pub full_health: u32,
    pub bounty: u32,
    /// When they run out it leaves, so nobody can keep it alive for the points.
    volleys_left: u32,
    stride: Timer,
    volley: Timer,
}

impl Boss {
    pub const BLAST_DAMAGE: u32 = 3;
    const VOLLEYS: u32 = 36;
    const WIDTH: i32 = 7;
    const HEIGHT: i32 = 3;

    /// `rank` is 1 for the first boss, 2 for the second, and so on.
    pub fn entering(rank: u32) -> Self {
        let health = 30 + 30 * rank;
        let corner = Point::new((WIDTH - Self::WIDTH) / 2, TOP - Self::HEIGHT);
        Self {
            hull: Rect::new(corner.x, corner.y, Self::WIDTH, Self::HEIGHT),
            heading: 1,
            health,
            full_health: health,
            bounty: 5000 * rank,
            volleys_left: Self::VOLLEYS,
            stride: Timer::every(10 + 12 / rank),
            volley: Timer::every(40 + 50 / rank),
        }
    }

    /// The middle of its lowest row.
    pub fn hatch(&self) -> Point {
        Point::new(self.hull.x + Self::WIDTH / 2, self.hull.y + Self::HEIGHT - 1)
    }

    pub fn stride(&self) -> Timer {
        self.stride
    }

    /// Which way it will move at the end of this stride.
    pub fn next_step(&self) -> Point {
        let mut next = *self;
        next.step();
        next.hatch() - self.hatch()
    }

    /// Moves, and says whether it dropped a volley.
    pub fn advance(&mut self, mines: &mut Vec<Mine>, pace: u32) -> bool {
        if self.stride.tick() {
            self.step();
        }
        let fires = self.hull.y == TOP && self.volleys_left > 0 && self.volley.tick();
        if fires {
            self.drop_volley(mines, pace);
        }
        fires
    }

    pub fn is_gone(&self) -> bool {
        self.volleys_left == 0 && self.hatch().y < TOP
    }

    /// The cell of its hull that is nearest to `cell`.
    pub fn nearest(&self, cell: Point) -> Point {
        let Rect { x, y, width, height } = self.hull;
        Point::new(cell.x.clamp(x, x + width - 1), cell.y.clamp(y, y + height - 1))
    }

    fn step(&mut self) {
        if self.volleys_left == 0 {
            self.hull.y -= 1;
        } else if self.hull.y < TOP {
            self.hull.y += 1;
        } else {
            if !(0..=WIDTH - Self::WIDTH).contains(&(self.hull.x + self.heading)) {
                self.heading = -self.heading;
            }
            self.hull.x += self.heading;
        }
    }

    fn drop_volley(&mut self, mines: &mut Vec<Mine>, pace: u32) {
        let hatch = self.hatch();
        let below = |dx| Point::new(hatch.x + dx, hatch.y + 1);
        match self.volleys_left % 3 {
            0 => mines.extend([-2, 0, 2].map(|dx| Mine::new(Kind::Drifter, below(dx), pace))),
            1 => mines.extend([-3, 3].map(|dx| Mine::new(Kind::Seeker, below(dx), pace))),
            _ => {
                mines.extend([-3, -1, 0, 1, 3].map(|dx| Mine::shard(below(dx), dx.signum(), pace)))
            }
        }
        self.volleys_left -= 1;
    }
}
