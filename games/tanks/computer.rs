//! The computer's driver. It searches afresh before each move, so it has no plan to get stuck in.

use std::collections::VecDeque;

use glyphtube::Point;

use super::arena::{Arena, HEIGHT, Pose, Tile, WIDTH};
use super::battle::{Battle, Orders};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub name: &'static str,
    /// It makes one move in so many ticks, give or take.
    pace: i32,
    /// It closes to within so many cells before it fires.
    range: usize,
    /// Whether it aims to bounce shells off steel.
    banks_shots: bool,
    /// Whether it dodges shells and keeps from in front of the foe's gun.
    is_wary: bool,
}

pub const RANKS: [Rank; 3] = [
    Rank { name: "CADET", pace: 24, range: 9, banks_shots: false, is_wary: false },
    Rank { name: "MAJOR", pace: 16, range: 11, banks_shots: false, is_wary: true },
    Rank { name: "ACE", pace: 11, range: 14, banks_shots: true, is_wary: true },
];

impl Rank {
    /// The name of the save that says whether the player has ever beaten this rank.
    pub fn save_name(self) -> String {
        format!("tanks-beat-{}", self.name.to_lowercase())
    }
}

const MOVES: [Orders; 4] = [
    Orders { turn: 0, drive: 1, fire: false },
    Orders { turn: 1, drive: 0, fire: false },
    Orders { turn: -1, drive: 0, fire: false },
    Orders { turn: 0, drive: -1, fire: false },
];

pub struct Computer {
    rank: Rank,
    side: usize,
    /// Ticks until its next move.
    wait: i32,
}

impl Computer {
    pub fn new(rank: Rank, side: usize) -> Self {
        Self { rank, side, wait: rank.pace }
    }

    /// `roll(n)` gives a random number below `n`.
    pub fn orders(&mut self, battle: &Battle, mut roll: impl FnMut(i32) -> i32) -> Orders {
        self.wait -= 1;
        if self.wait > 0 {
            return Orders::default();
        }
        self.wait = self.rank.pace + roll(4);

        let me = battle.tanks[self.side];
        let foe = battle.tanks[1 - self.side];
        let shells = battle.shells.iter().filter(|shell| shell.side != self.side);
        let danger: Vec<_> =
            shells.flat_map(|shell| self.cells_to_avoid(battle, shell.pose)).collect();
        let covered = self.cells_to_avoid(battle, foe.pose);
        let is_safe = |pose: Pose| !danger.contains(&pose.at);
        let has_shot = |pose| self.has_shot(battle, pose);
        let orders = if !is_safe(me.pose) {
            self.first_move(battle, |_| true, is_safe)
        } else if me.is_loaded() && has_shot(me.pose) {
            Some(Orders { fire: true, ..Orders::default() })
        } else if roll(10) == 0 {
            // A random move now and then keeps it from being led round in circles.
            Some(MOVES[roll(3) as usize])
        } else {
            let is_on_flank = |pose: Pose| is_safe(pose) && !covered.contains(&pose.at);
            self.first_move(battle, is_on_flank, has_shot)
                .or_else(|| self.first_move(battle, is_safe, has_shot))
        };
        orders.unwrap_or_default()
    }

    /// The cells to keep out of, given a hostile shell or gun.
    fn cells_to_avoid(&self, battle: &Battle, threat: Pose) -> Vec<Point> {
        if !self.rank.is_wary {
            return Vec::new();
        }
        let cells = battle.line_of_fire(threat).map(|pose| pose.at);
        cells.take_while(|&at| battle.arena.tile(at) == Tile::Open).collect()
    }

    /// Bricks don't count as cover: it will shoot its way through them.
    fn has_shot(&self, battle: &Battle, from: Pose) -> bool {
        battle
            .line_of_fire(from)
            .take(self.rank.range)
            .take_while(|shell| self.rank.banks_shots || shell.heading == from.heading)
            .any(|shell| shell.at == battle.tanks[1 - self.side].pose.at)
    }

    /// The first move of the shortest path of allowed poses to a goal, by breadth-first search.
    fn first_move(
        &self,
        battle: &Battle,
        is_allowed: impl Fn(Pose) -> bool,
        is_goal: impl Fn(Pose) -> bool,
    ) -> Option<Orders> {
        let mut seen = [[false; 8]; (WIDTH * HEIGHT) as usize];
        let mut queue = VecDeque::from([(battle.tanks[self.side].pose, None)]);
        while let Some((pose, first)) = queue.pop_front() {
            if is_goal(pose) {
                return first;
            }
            for orders in MOVES {
                let at = match orders.drive {
                    0 => pose.at,
                    drive => battle.destination(self.side, pose, drive).unwrap_or(pose.at),
                };
                let next = Pose { at, heading: pose.heading.turned(orders.turn) };
                let seen = &mut seen[Arena::index(at)][next.heading.index()];
                if !*seen && is_allowed(next) {
                    *seen = true;
                    queue.push_back((next, first.or(Some(orders))));
                }
            }
        }
        None
    }
}
