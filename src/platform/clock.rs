//! Sixty ticks a second, whatever the monitor does.

use std::time::{Duration, Instant};

use crate::time::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall, the game makes up no more than this many ticks. The rest are forgotten.
const MOST_AT_ONCE: u32 = 6;

pub struct Clock {
    pub next_tick: Instant,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { next_tick: now }
    }

    pub fn due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next_tick) else { return 0 };
        let due = late.div_duration_f64(TICK) as u32;
        self.next_tick += TICK * due + TICK;
        due.min(MOST_AT_ONCE - 1) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_refresh_rate_gives_sixty_ticks_a_second() {
        for hertz in [30, 48, 60, 144, 240, 1000] {
            let start = Instant::now();
            let mut clock = Clock::new(start);
            let ticks: u32 = (0..=10 * hertz)
                .map(|frame| clock.due(start + Duration::from_secs(frame) / hertz as u32))
                .sum();
            assert_eq!(ticks, 601, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let later = start + Duration::from_secs(5);
        assert_eq!(
            [clock.due(later), clock.due(later), clock.due(later + TICK)],
            [MOST_AT_ONCE, 0, 1]
        );
    }
}
