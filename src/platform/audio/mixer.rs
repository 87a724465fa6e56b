//! Shares the synthesiser between the game's thread and the device's, and keeps it in step with
//! real time while no device is playing it.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::sound::AudioCommand;
use crate::sound::synth::Synth;

/// The rate until a device asks for another.
const INITIAL_SAMPLE_RATE: u32 = 48_000;
/// After this much silence the stream is stopped, so that a quiet game costs nothing.
const IDLE_TIME: Duration = Duration::from_secs(2);
/// A device that is slow to start may delay a sound for this long. After that, it is skipped.
const LONGEST_DELAY: Duration = Duration::from_millis(500);
/// Muted music is advanced this often, so that unmuting never has hours of it to skip.
const CATCH_UP_INTERVAL: Duration = Duration::from_secs(10);

/// What the device's thread should do next.
pub enum Demand {
    /// Open the device now, so that the first sound is not late.
    Prepare,
    Play,
    Close,
}

/// Its lock is never held across a call to a device.
pub struct Mixer {
    state: Mutex<State>,
    demand_arose: Condvar,
}

struct State {
    synth: Synth,
    /// The time that the synthesiser has been played or skipped up to.
    played_until: Instant,
    last_heard: Instant,
    should_prepare: bool,
    is_closed: bool,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { state: Mutex::new(State::new(Instant::now())), demand_arose: Condvar::new() }
    }
}

impl Mixer {
    pub fn apply(&self, command: AudioCommand) {
        let mut state = self.state();
        state.apply(command, Instant::now());
        if state.demand().is_some() {
            self.demand_arose.notify_one();
        }
    }

    pub fn close(&self) {
        self.state().is_closed = true;
        self.demand_arose.notify_one();
    }

    pub fn wait_for_demand(&self) -> Demand {
        let mut state = self.state();
        loop {
            state.catch_up(Instant::now());
            if let Some(demand) = state.demand() {
                state.should_prepare = false;
                return demand;
            }
            let woken = self.demand_arose.wait_timeout(state, CATCH_UP_INTERVAL);
            (state, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Makes the next mono samples.
    pub fn fill(&self, samples: &mut [f32], sample_rate: u32) {
        self.state().fill(samples, sample_rate, Instant::now());
    }

    /// Whether the stream should stop.
    pub fn is_idle(&self) -> bool {
        self.state().is_idle(Instant::now())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn new(now: Instant) -> Self {
        Self {
            synth: Synth::new(INITIAL_SAMPLE_RATE),
            played_until: now,
            last_heard: now,
            should_prepare: false,
            is_closed: false,
        }
    }

    fn apply(&mut self, command: AudioCommand, now: Instant) {
        self.catch_up(now);
        if command == AudioCommand::Prepare {
            self.should_prepare = true;
        }
        self.synth.apply(command);
    }

    fn fill(&mut self, samples: &mut [f32], sample_rate: u32, now: Instant) {
        self.catch_up(now);
        if !self.synth.is_silent() {
            self.last_heard = now;
        }
        self.synth.set_sample_rate(sample_rate);
        self.synth.fill(samples);
        self.played_until = now + Duration::from_secs(samples.len() as u64) / sample_rate;
    }

    /// Skips the time for which no device has taken samples.
    fn catch_up(&mut self, now: Instant) {
        let delay = now.saturating_duration_since(self.played_until);
        let allowed = if self.synth.is_silent() { Duration::ZERO } else { LONGEST_DELAY };
        if delay > allowed {
            self.synth.skip(delay);
            self.played_until = now;
        }
    }

    fn demand(&self) -> Option<Demand> {
        if self.is_closed {
            Some(Demand::Close)
        } else if !self.synth.is_silent() {
            Some(Demand::Play)
        } else if self.should_prepare {
            Some(Demand::Prepare)
        } else {
            None
        }
    }

    fn is_idle(&self, now: Instant) -> bool {
        self.is_closed || (self.synth.is_silent() && now - self.last_heard >= IDLE_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{Music, Sound};

    /// A mixer with a made-up clock.
    struct Bench {
        state: State,
        now: Instant,
    }

    impl Bench {
        fn new() -> Self {
            let now = Instant::now();
            Self { state: State::new(now), now }
        }

        fn apply(&mut self, command: AudioCommand) {
            self.state.apply(command, self.now);
        }

        fn wait(&mut self, milliseconds: u64) {
            self.now += Duration::from_millis(milliseconds);
        }

        /// Takes a tenth of a second as a device would, and says whether it had any sound.
        fn hears(&mut self) -> bool {
            let mut samples = [0.0; 4410];
            self.state.fill(&mut samples, 44_100, self.now);
            self.wait(100);
            samples.iter().any(|&sample| sample != 0.0)
        }
    }

    /// It sounds for the fourth tenth of each second.
    fn beep_a_second() -> AudioCommand {
        AudioCommand::Music(Music::parse(&["T600 R:3 A R:6"]).unwrap())
    }

    #[test]
    fn music_keeps_its_place_with_no_device() {
        let mut bench = Bench::new();
        bench.wait(1234);
        bench.apply(beep_a_second());
        bench.wait(60_200);
        assert_eq!([bench.hears(), bench.hears(), bench.hears()], [false, true, false]);
    }

    #[test]
    fn music_that_starts_muted_wants_no_device_and_keeps_its_place() {
        let mut bench = Bench::new();
        bench.apply(AudioCommand::Mute(true));
        bench.apply(beep_a_second());
        assert!(bench.state.demand().is_none());
        bench.wait(200);
        bench.apply(AudioCommand::Mute(false));
        assert!(matches!(bench.state.demand(), Some(Demand::Play)));
        assert_eq!([bench.hears(), bench.hears(), bench.hears()], [false, true, false]);
    }

    #[test]
    fn an_effect_waits_for_a_slow_device_but_not_for_a_missing_one() {
        for (delay, is_heard) in [(300, true), (3000, false)] {
            let mut bench = Bench::new();
            bench.wait(5000);
            bench.apply(AudioCommand::Play(Sound::tone(440.0, 2)));
            bench.wait(delay);
            assert_eq!(bench.hears(), is_heard);
        }
    }

    #[test]
    fn the_stream_stops_after_two_seconds_of_silence() {
        let mut bench = Bench::new();
        bench.wait(5000);
        bench.apply(AudioCommand::Play(Sound::tone(440.0, 2)));
        for _ in 0..20 {
            assert!(!bench.state.is_idle(bench.now));
            bench.hears();
        }
        assert!(bench.state.is_idle(bench.now));
    }
}
