//! The rules of one round: orders go in, and a tick later the tanks and shells have moved.

use glyphtube::Point;

use super::arena::{Arena, Pose};

const TURN_TICKS: u32 = 11;
const DRIVE_TICKS: u32 = 8;
/// A diagonal move is longer by the square root of two.
const DIAGONAL_DRIVE_TICKS: u32 = 11;
const RELOAD_TICKS: u32 = 50;
/// The ticks that a shell spends in each cell.
pub const SHELL_TICKS: u32 = 3;
/// How many cells a shell flies.
const SHELL_RANGE: u32 = 26;

/// What a driver asks of a tank on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// 1 is clockwise and -1 anticlockwise.
    pub turn: i32,
    /// 1 is forward and -1 back.
    pub drive: i32,
    pub fire: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tank {
    pub pose: Pose,
    pub wrecked: bool,
    /// Ticks until it can do each thing again.
    turn_wait: u32,
    drive_wait: u32,
    reload_wait: u32,
}

impl Tank {
    pub fn is_loaded(&self) -> bool {
        self.reload_wait == 0
    }

    /// The ticks until it can move again.
    pub fn drive_wait(&self) -> u32 {
        self.drive_wait
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub pose: Pose,
    /// The side that fired it, which it can't hurt.
    pub side: usize,
    age: u32,
}

impl Shell {
    /// In ticks.
    pub fn age(&self) -> u32 {
        self.age
    }
}

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    Tracks,
    Shot,
    Ricochet,
    Rubble,
}

pub struct Battle {
    pub arena: Arena,
    /// The tanks of sides 0 and 1. So the foe of `side` is `1 - side`.
    pub tanks: [Tank; 2],
    pub shells: Vec<Shell>,
}

impl Battle {
    pub fn new(arena: Arena) -> Self {
        let tank =
            |pose| Tank { pose, wrecked: false, turn_wait: 0, drive_wait: 0, reload_wait: 0 };
        Self { arena, tanks: Arena::STARTS.map(tank), shells: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.tanks.iter().any(|tank| tank.wrecked)
    }

    /// The side with the only tank left.
    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| !self.tanks[side].wrecked && self.tanks[1 - side].wrecked)
    }

    pub fn tick(&mut self, orders: [Orders; 2]) -> Vec<Noise> {
        let mut noises = Vec::new();
        for (side, orders) in orders.into_iter().enumerate() {
            self.apply_orders(side, orders, &mut noises);
        }
        let mut shells = std::mem::take(&mut self.shells);
        shells.retain_mut(|shell| self.fly(shell, &mut noises));
        self.shells = shells;
        noises
    }

    /// The cells that a shell would cross from here, bricks and all.
    pub fn line_of_fire(&self, from: Pose) -> impl Iterator<Item = Pose> {
        std::iter::successors(self.arena.fly(from), |&pose| self.arena.fly(pose))
            .take(SHELL_RANGE as usize)
    }

    /// Where a side's tank would get to, forward or back, if nothing is in the way.
    pub fn destination(&self, side: usize, from: Pose, drive: i32) -> Option<Point> {
        let heading = from.heading.turned(if drive < 0 { 4 } else { 0 });
        self.arena.drive(Pose { heading, ..from }).filter(|&to| to != self.tanks[1 - side].pose.at)
    }

    fn apply_orders(&mut self, side: usize, orders: Orders, noises: &mut Vec<Noise>) {
        let mut tank = self.tanks[side];
        for wait in [&mut tank.turn_wait, &mut tank.drive_wait, &mut tank.reload_wait] {
            *wait = wait.saturating_sub(1);
        }
        if orders.turn == 0 {
            tank.turn_wait = 0; // So that every tap turns, however quickly they come.
        } else if tank.turn_wait == 0 {
            tank.pose.heading = tank.pose.heading.turned(orders.turn);
            tank.turn_wait = TURN_TICKS;
        }
        if orders.drive != 0
            && tank.drive_wait == 0
            && let Some(to) = self.destination(side, tank.pose, orders.drive)
        {
            tank.pose.at = to;
            let is_diagonal = tank.pose.heading.is_diagonal();
            tank.drive_wait = if is_diagonal { DIAGONAL_DRIVE_TICKS } else { DRIVE_TICKS };
            noises.push(Noise::Tracks);
        }
        if orders.fire && tank.is_loaded() {
            self.shells.push(Shell { pose: tank.pose, side, age: 0 });
            tank.reload_wait = RELOAD_TICKS;
            noises.push(Noise::Shot);
        }
        self.tanks[side] = tank;
    }

    /// Returns whether the shell is still in the air.
    fn fly(&mut self, shell: &mut Shell, noises: &mut Vec<Noise>) -> bool {
        let foe = &mut self.tanks[1 - shell.side];
        // A shell waits for a tank that has driven into it, or the two could swap places.
        if shell.age.is_multiple_of(SHELL_TICKS) && shell.pose.at != foe.pose.at {
            let Some(next) = self.arena.fly(shell.pose) else { return false };
            if next.heading != shell.pose.heading {
                noises.push(Noise::Ricochet);
            }
            shell.pose = next;
        }
        if self.arena.break_brick(shell.pose.at) {
            noises.push(Noise::Rubble);
            return false;
        }
        if shell.pose.at == foe.pose.at {
            foe.wrecked = true;
            return false;
        }
        shell.age += 1;
        shell.age < SHELL_RANGE * SHELL_TICKS
    }
}
