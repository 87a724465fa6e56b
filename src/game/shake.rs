//! The jolt that `Console::shake` gives the picture.

/// A shake dies away evenly over this time.
const DURATION_TICKS: u64 = 20;
const MAX_DOTS: f32 = 16.0;
/// The picture jumps in these directions in turn. Each lasts two ticks, so that a GIF shows it.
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
            *self = Self { dots: dots.min(MAX_DOTS), start: tick };
        }
    }

    /// How far the picture is moved across and down. Whole dots keep the scan lines steady.
    pub fn offset(self, tick: u64) -> [f32; 2] {
        let direction = DIRECTIONS[(tick / 2 % DIRECTIONS.len() as u64) as usize];
        direction.map(|share| (share * self.strength(tick)).round())
    }

    fn strength(self, tick: u64) -> f32 {
        let ticks_left = (self.start + DURATION_TICKS).saturating_sub(tick).min(DURATION_TICKS);
        self.dots * ticks_left as f32 / DURATION_TICKS as f32
    }
}
