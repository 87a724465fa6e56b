//! How much of a program runs in a tick. It is counted and never timed, so that replays hold.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cost::CYCLES_PER_TICK;
use super::survey::Survey;

/// Full speed, as a multiple of the real machine. It is about half a million statements a tick.
const FULL_SPEED: u32 = 60_000;
/// How much work on this computer fits in a tick. A unit of work is roughly a nanosecond.
const WORK_PER_TICK: i64 = 4_000_000;

/// How fast a program runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Speed {
    /// The real machine's pace for a listing that PEEKs or POKEs and doesn't wait for ticks.
    /// Any other runs at full speed, except that empty FOR loops take as long as they did.
    #[default]
    Auto,
    /// A multiple of the real machine's pace.
    Times(f32),
    /// Full speed, even in empty FOR loops.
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
    /// It is negative after an overrun, which the next tick pays for.
    cycles_left: i64,
    /// What an empty FOR loop's cycles are multiplied by, so that it takes as long as it did.
    pub empty_loop_factor: u32,
}

impl Pace {
    pub fn new(speed: Speed, survey: &Survey) -> Self {
        let (factor, empty_loop_factor) = match speed {
            Speed::Auto if survey.uses_memory && !survey.waits_for_ticks => (1.0, 1),
            Speed::Auto => (FULL_SPEED as f32, FULL_SPEED),
            Speed::Times(factor) => (factor.min(FULL_SPEED as f32), 1),
            Speed::Max => (FULL_SPEED as f32, 1),
        };
        let cycles_per_tick = ((CYCLES_PER_TICK as f32 * factor) as i64).max(1);
        Self { cycles_per_tick, cycles_left: cycles_per_tick, empty_loop_factor }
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

    /// Charges for work that is slow on this computer, such as clearing a huge array. It takes the
    /// same share of a tick at any speed, so that no loop can freeze the window.
    pub fn spend_work(&mut self, units: usize) {
        self.cycles_left -= units as i64 * self.cycles_per_tick / WORK_PER_TICK;
    }
}
