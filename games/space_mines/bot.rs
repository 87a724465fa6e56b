//! A pilot with human faults, for the attract mode and for tuning the waves.
//!
//! It looks at the field only a few times a second, overlooks some of what is there, takes a
//! moment to act on what it saw, and sometimes stops a cell off its mark.

use std::ops::RangeInclusive;

use glyphtube::Point;
use rand::{RngExt, SeedableRng};

use super::rules::field::{WIDTH, in_sight};
use super::rules::mine::{Kind, Mine};
use super::rules::ship::{Controls, HOME};
use super::rules::{Game, Rng};

/// The time from seeing the field to acting on it. The bot then looks again.
const REACTION_TICKS: RangeInclusive<u32> = 12..=22;
const CHANCE_TO_OVERLOOK: f64 = 0.1;
const CHANCE_TO_FUMBLE: f64 = 0.3;
/// A mine that will reach the ship's row sooner than this is to be dodged, not shot.
const ALARM_TICKS: i32 = 45;

/// A score for each column of the field.
type ColumnScores = [i32; WIDTH as usize];

#[derive(Clone, Copy)]
struct Plan {
    column: i32,
    fire: bool,
}

pub struct Bot {
    plan: Plan,
    next_plan: Plan,
    until_glance: u32,
    rng: Rng,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        let rest = Plan { column: HOME.x, fire: false };
        Self { plan: rest, next_plan: rest, until_glance: 0, rng: Rng::seed_from_u64(!seed) }
    }

    pub fn controls(&mut self, game: &Game) -> Controls {
        if self.until_glance == 0 {
            self.until_glance = self.rng.random_range(REACTION_TICKS);
            self.plan = self.next_plan;
            self.next_plan = self.glance(game);
        }
        self.until_glance -= 1;
        Controls { dx: (self.plan.column - game.ship.at.x).signum(), dy: 0, fire: self.plan.fire }
    }

    fn glance(&mut self, game: &Game) -> Plan {
        let ship = game.ship.at;
        let mut targets: ColumnScores = [0; _];
        let mut dangers: ColumnScores = [0; _];
        for mine in &game.mines {
            if in_sight(mine.at) && !self.rng.random_bool(CHANCE_TO_OVERLOOK) {
                assess(mine, ship, &mut targets, &mut dangers);
            }
        }
        for pickup in game.pickups.iter().filter(|pickup| pickup.at.y > ship.y - 6) {
            mark(&mut targets, pickup.at.x, 0, 40);
        }
        if let Some(minelayer) = &game.minelayer {
            mark(&mut targets, minelayer.hull.x + 6 * minelayer.heading, 0, 20);
        }
        if let Some(boss) = &game.boss {
            mark(&mut targets, boss.hatch().x + 2 * boss.heading, 1, 25);
        }

        let appeal = |&column: &i32| {
            let way = column.min(ship.x) as usize..=column.max(ship.x) as usize;
            let crossing: i32 = dangers[way].iter().sum();
            let travel = (column - self.plan.column).abs();
            targets[column as usize] - dangers[column as usize] - crossing / 4 - 2 * travel
        };
        let column = (0..WIDTH).max_by_key(appeal).unwrap_or(ship.x);
        let fumbles = self.rng.random_bool(CHANCE_TO_FUMBLE);
        let slip = if fumbles { self.rng.random_range(-1..=1) } else { 0 };
        Plan { column: (column + slip).clamp(0, WIDTH - 1), fire: targets[column as usize] > 0 }
    }
}

fn assess(mine: &Mine, ship: Point, targets: &mut ColumnScores, dangers: &mut ColumnScores) {
    let rows_away = ship.y - mine.at.y;
    let ticks_away = rows_away * mine.fall.period as i32;
    if mine.kind == Kind::Proximity && rows_away <= mine.kind.reach() + 2 {
        mark(dangers, mine.at.x, mine.kind.reach(), 60);
    } else if ticks_away >= ALARM_TICKS {
        // The lower, the more urgent. One that has only just appeared is left to gather company.
        let urgency = if mine.at.y > 3 { 8 + 2 * mine.at.y } else { 0 };
        mark(targets, mine.at.x + 2 * mine.slant, 0, urgency);
    } else if rows_away >= 0 && mine.kind == Kind::Seeker {
        mark(dangers, mine.at.x, rows_away, 40);
    } else if rows_away >= 0 {
        mark(dangers, mine.at.x + mine.slant * rows_away, i32::from(mine.slant != 0), 100);
    }
}

/// Raises the columns within `spread` of `centre` to at least `value`.
fn mark(columns: &mut ColumnScores, centre: i32, spread: i32, value: i32) {
    for x in (centre - spread).max(0)..=(centre + spread).min(WIDTH - 1) {
        columns[x as usize] = columns[x as usize].max(value);
    }
}
