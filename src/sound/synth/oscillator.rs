//! The four waves.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::sound::note::{NOISE_LEVELS_PER_CYCLE, Wave};

/// The share of each cycle for which the pulse wave is high.
const PULSE_DUTY: f32 = 0.25;

#[derive(Clone)]
pub struct Oscillator {
    /// In cycles, from 0 to 1.
    phase: f32,
    noise: f32,
    random: Xoshiro256PlusPlus,
}

impl Oscillator {
    pub fn new(seed: u64) -> Self {
        Self { phase: 0.0, noise: 0.0, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Moves on by `step` cycles, and returns a level from -1 to 1.
    pub fn next(&mut self, wave: Wave, step: f32) -> f32 {
        let step = if wave == Wave::Noise { step * NOISE_LEVELS_PER_CYCLE } else { step };
        // Samples can't hold a wave of over half their own rate.
        let step = step.min(0.5);
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = self.random.random_range(-1.0..1.0);
        }
        match wave {
            Wave::Square => rectangle(self.phase, step, 0.5),
            Wave::Pulse => {
                // The wave is centred on zero, or each note would start with a thump.
                let mean = 2.0 * PULSE_DUTY - 1.0;
                (rectangle(self.phase, step, PULSE_DUTY) - mean) / (1.0 - mean)
            }
            Wave::Triangle => 1.0 - 4.0 * (self.phase - 0.5).abs(),
            Wave::Noise => self.noise,
        }
    }
}

/// A band-limited rectangle wave (PolyBLEP). Each edge is rounded over a sample either side, or
/// high notes would alias into other pitches.
fn rectangle(phase: f32, step: f32, duty: f32) -> f32 {
    let to_edge = phase.min((phase - duty).abs()).min(1.0 - phase);
    let height = 1.0 - (1.0 - (to_edge / step).min(1.0)).powi(2);
    if phase < duty { height } else { -height }
}
