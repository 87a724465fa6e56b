//! The jolt that `Console::shake` gives the picture.

/// A shake dies away evenly over this time.
const TICKS: u64 = 20;
const MOST_DOTS: f32 = 16.0;
/// Each lasts two ticks, so that a GIF shows them all. Each is far from the last, and together
/// they go every way.
const DIRECTIONS: [[f32; 2]; 5] =
    [[1.0, 0.5], [-1.0, -0.25], [0.5, -1.0], [-0.25, 1.0], [-0.75, -0.75]];

#[derive(Clone, Copy, Default)]
pub struct Shake {
    dots: f32,
    start: u64,
}

impl Shake {
    /// A weaker shake doesn't cut a stronger one short.
    pub fn begin(&mut self, dots: f32, tick: u64) {
        if dots > self.strength(tick) {
            *self = Self { dots: dots.min(MOST_DOTS), start: tick };
        }
    }

    /// In whole dots, across and down, so that the scan lines don't shimmer.
    pub fn offset(self, tick: u64) -> [f32; 2] {
        let direction = DIRECTIONS[(tick / 2 % DIRECTIONS.len() as u64) as usize];
        direction.map(|share| (share * self.strength(tick)).round())
    }

    fn strength(self, tick: u64) -> f32 {
        let ticks_left = (self.start + TICKS).saturating_sub(tick).min(TICKS);
        self.dots * ticks_left as f32 / TICKS as f32
    }
}
