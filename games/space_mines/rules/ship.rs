//! The player's ship, its shots, and what it can pick up.

use glyphtube::Point;

use super::field::{BOTTOM, DOTS_PER_CELL, SECOND, Timer, WIDTH};

pub const HOME: Point = Point::new(WIDTH / 2 - 1, BOTTOM - 1);
/// The highest row that the ship can fly to.
pub const CEILING: i32 = 10;
pub const WRECK_TICKS: u32 = 3 * SECOND / 2;
pub const RESPAWN_SHIELD_TICKS: u32 = 3 * SECOND;
pub const POWER_TICKS: u32 = 10 * SECOND;

/// What the player is asking for on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// -1 for left, 1 for right.
    pub dx: i32,
    /// -1 for up, 1 for down.
    pub dy: i32,
    pub fire: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ship {
    pub at: Point,
    /// Ticks of safety left.
    pub shield: u32,
    /// Ticks of rapid fire left.
    pub rapid: u32,
    /// Ticks of triple fire left.
    pub triple: u32,
    reload: u32,
    x_thruster: Thruster,
    y_thruster: Thruster,
}

impl Ship {
    const RELOAD_TICKS: u32 = 18;
    const RAPID_RELOAD_TICKS: u32 = 7;

    pub fn new() -> Self {
        Self { at: HOME, ..Self::default() }
    }

    /// Moves by at most one cell each way, and runs the ship's clocks.
    pub fn fly(&mut self, controls: Controls) {
        let dx = self.x_thruster.push(controls.dx);
        let dy = self.y_thruster.push(controls.dy);
        self.at.x = (self.at.x + dx).clamp(0, WIDTH - 1);
        self.at.y = (self.at.y + dy).clamp(CEILING, BOTTOM);
        for clock in [&mut self.shield, &mut self.rapid, &mut self.triple, &mut self.reload] {
            *clock = clock.saturating_sub(1);
        }
    }

    /// Fires if the gun is ready, and says whether it was.
    pub fn fire(&mut self, shots: &mut Vec<Shot>) -> bool {
        if self.reload > 0 {
            return false;
        }
        self.reload = if self.rapid > 0 { Self::RAPID_RELOAD_TICKS } else { Self::RELOAD_TICKS };
        let spread = i32::from(self.triple > 0);
        let columns = self.at.x - spread..=self.at.x + spread;
        shots.extend(columns.map(|x| Shot::leaving(Point::new(x, self.at.y))));
        true
    }
}

/// Movement along one axis. Like a key's repeat, it steps at once, hesitates, and then runs:
/// a tap moves exactly one cell, which is what aiming needs.
#[derive(Clone, Copy, Debug, Default)]
struct Thruster {
    direction: i32,
    wait: u32,
}

impl Thruster {
    const FIRST_STEP_TICKS: u32 = 8;
    const STEP_TICKS: u32 = 3;

    /// Lets one tick pass with the controls in this direction, and returns the cells to move.
    fn push(&mut self, direction: i32) -> i32 {
        if direction != self.direction {
            *self = Self { direction, wait: Self::FIRST_STEP_TICKS };
        } else if self.wait > 1 {
            self.wait -= 1;
            return 0;
        } else {
            self.wait = Self::STEP_TICKS;
        }
        direction
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub x: i32,
    /// In dots from the top of the screen, so that it glides within a cell.
    pub dot_y: i32,
}

impl Shot {
    /// In dots a tick. At no more than a cell, it cannot skip one.
    pub const SPEED: i32 = 5;

    pub fn leaving(cell: Point) -> Self {
        Self { x: cell.x, dot_y: cell.y * DOTS_PER_CELL }
    }

    pub fn cell(self) -> Point {
        Point::new(self.x, self.dot_y / DOTS_PER_CELL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Rapid,
    Triple,
    Shield,
    /// Sets off every mine in sight, as one chain.
    Nova,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Rapid, Self::Triple, Self::Shield, Self::Nova];
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub power: Power,
    pub at: Point,
    pub fall: Timer,
}

impl Pickup {
    pub fn new(power: Power, at: Point) -> Self {
        Self { power, at, fall: Timer::every(14) }
    }
}
