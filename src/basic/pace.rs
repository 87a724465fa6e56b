//! How much of a program runs in a tick. It is counted and never timed, so that replays hold.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cost::CYCLES_PER_TICK;
use super::survey::Survey;

/// Flat out, as a multiple of the real machine: about half a million statements in a tick.
const FLAT_OUT: u32 = 60_000;
/// How much of our own heavy work fits in a tick. A unit is roughly a nanosecond.
const WORK_PER_TICK: i64 = 4_000_000;

/// How fast a program runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Speed {
    /// The real machine's pace for a listing that PEEKs or POKEs and doesn't wait for ticks.
    /// Any other runs flat out, but for its empty FOR loops.
    #[default]
    Auto,
    /// A multiple of the real machine's pace.
    Times(f32),
    /// Flat out, empty loops too.
    Max,
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.parse()) {
            ("auto", _) => Ok(Self::Auto),
            ("max", _) => Ok(Self::Max),
            (_, Ok(factor @ 0.01..=10_000.0)) => Ok(Self::Times(factor)),
            _ => Err("give auto, max, or a multiple of the real machine from 0.01 to 10000"),
        }
    }
}

pub struct Pace {
    cycles_per_tick: i64,
    /// A debt is carried into the next tick.
    cycles_left: i64,
    /// What an empty FOR loop's cycles are multiplied by, so that it takes its period time.
    pub delay_weight: u32,
}

impl Pace {
    pub fn new(speed: Speed, survey: &Survey) -> Self {
        let (factor, delay_weight) = match speed {
            Speed::Auto if survey.uses_memory && !survey.waits_for_ticks => (1.0, 1),
            Speed::Auto => (FLAT_OUT as f32, FLAT_OUT),
            Speed::Times(factor) => (factor.min(FLAT_OUT as f32), 1),
            Speed::Max => (FLAT_OUT as f32, 1),
        };
        let cycles_per_tick = ((CYCLES_PER_TICK as f32 * factor) as i64).max(1);
        Self { cycles_per_tick, cycles_left: cycles_per_tick, delay_weight }
    }

    pub fn begin_tick(&mut self) {
        self.cycles_left = self.cycles_left.min(0) + self.cycles_per_tick;
    }

    pub fn has_time(&self) -> bool {
        self.cycles_left > 0
    }

    pub fn spend(&mut self, cycles: u32) {
        self.cycles_left -= i64::from(cycles);
    }

    /// For what is slow here but was quick or impossible there, such as making a huge array. It
    /// takes the same share of a tick at any speed, so that no loop can freeze the window.
    pub fn work(&mut self, units: usize) {
        self.cycles_left -= units as i64 * self.cycles_per_tick / WORK_PER_TICK;
    }
}
