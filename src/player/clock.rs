//! Sixty ticks a second, whatever the monitor does.

use std::time::Duration;

use crate::time::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall, the game makes up no more than this many ticks. The rest are forgotten.
pub const MAX_CATCH_UP_TICKS: u32 = 6;

/// Says when ticks are due. Its times may count from any moment that the front end chooses.
#[derive(Default)]
pub struct Clock {
    /// The first tick is due whenever it is first asked for.
    next_tick: Option<Duration>,
}

impl Clock {
    pub fn next_tick(&self) -> Duration {
        self.next_tick.unwrap_or_default()
    }

    /// Moves on to `now`, and returns how many ticks that makes due.
    pub fn advance_to(&mut self, now: Duration) -> u32 {
        let next_tick = self.next_tick.get_or_insert(now);
        let Some(late) = now.checked_sub(*next_tick) else { return 0 };
        let missed = late.div_duration_f64(TICK) as u32;
        *next_tick += TICK * missed + TICK;
        missed.min(MAX_CATCH_UP_TICKS - 1) + 1
    }
}
