//! The kinds of mine, and how each one moves.

use glyphtube::Point;

use super::field::{TOP, Timer, WIDTH, distance, in_sight};

/// From being caught in a blast to going off: slow enough to watch a chain run.
pub const CHAIN_FUSE: u32 = 7;
/// Long enough to see the warning and fly out of reach.
pub const PROXIMITY_FUSE: u32 = 55;
/// Shots that an armoured mine stops before the one that sets it off.
const PLATES: u32 = 2;
/// The fewest ticks that a mine spends on a row.
const FASTEST_PACE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Falls straight.
    Drifter,
    /// Swoops on the ship from the side.
    Seeker,
    /// Bursts into two shards.
    Splitter,
    /// Flies fast at a slant, and bounces off the sides.
    Shard,
    /// Takes three shots, or one blast.
    Armoured,
    /// Arms itself when the ship is near. Its wide blast is the only one that harms the ship.
    Proximity,
}

impl Kind {
    pub fn points(self) -> u32 {
        match self {
            Kind::Drifter => 10,
            Kind::Shard => 20,
            Kind::Seeker => 30,
            Kind::Splitter => 40,
            Kind::Armoured => 50,
            Kind::Proximity => 80,
        }
    }

    /// The radius of the blast, in cells.
    pub fn reach(self) -> i32 {
        match self {
            Kind::Shard => 1,
            Kind::Proximity => 4,
            _ => 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mine {
    pub kind: Kind,
    pub at: Point,
    /// Columns moved with each row: -1, 0 or 1.
    pub slant: i32,
    pub fall: Timer,
    pub plates: u32,
    pub points: u32,
    /// Once it is lit, the ticks until it goes off.
    pub fuse: Option<u32>,
}

impl Mine {
    /// `pace` is the ticks that a drifter would spend on each row.
    pub fn new(kind: Kind, at: Point, pace: u32) -> Self {
        let pace = match kind {
            Kind::Seeker => pace * 2 / 3,
            Kind::Shard => pace / 2,
            _ => pace,
        };
        let plates = if kind == Kind::Armoured { PLATES } else { 0 };
        let fall = Timer::every(pace.max(FASTEST_PACE));
        Self { kind, at, slant: 0, fall, plates, points: kind.points(), fuse: None }
    }

    pub fn shard(at: Point, slant: i32, pace: u32) -> Self {
        Self { slant, ..Self::new(Kind::Shard, at, pace) }
    }

    /// Moves one row down, and at most one column across.
    pub fn descend(&mut self, ship: Point) {
        if self.kind == Kind::Seeker && self.at.y < ship.y {
            // It turns as late as it can. Sooner, it would only fly down the barrel of the gun.
            let (across, down) = (ship.x - self.at.x, ship.y - self.at.y);
            self.slant = if across.abs() >= down { across.signum() } else { 0 };
        }
        if !(0..WIDTH).contains(&(self.at.x + self.slant)) {
            self.slant = -self.slant;
        }
        self.at = Point::new(self.at.x + self.slant, self.at.y + 1);
    }

    /// What a mine that slipped by comes back as. It is faster each lap and worth no more, so
    /// hiding never pays.
    pub fn come_round(&self, column: i32) -> Self {
        let seeker = Self::new(Kind::Seeker, Point::new(column, TOP - 1), self.fall.period);
        Self { points: self.points, ..seeker }
    }

    /// Lights the fuse, or shortens one that is already burning.
    pub fn light(&mut self, ticks: u32) {
        self.fuse = Some(self.fuse.map_or(ticks, |left| left.min(ticks)));
    }

    pub fn reaches(&self, cell: Point) -> bool {
        in_sight(cell) && distance(self.at, cell) <= self.kind.reach()
    }
}
