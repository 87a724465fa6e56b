//! The blur's weights, for each place that a pixel can have between the centres of two dots.
//!
//! A pixel's *footprint* is the number of dots that it spans.

use super::gl::{Format, Gl, Texture};
use super::spot::SAMPLES_PER_DOT;
use crate::error::Result;

/// How many places between two dots the table has weights for.
pub const BLUR_STEPS: i32 = 1024;
/// With three pixels to a dot, or more, all of a spot's shape shows.
pub const SHARP_FOOTPRINT: f32 = 0.335;
/// With two pixels to a dot, or fewer, a spot is a flat square.
pub const FLAT_FOOTPRINT: f32 = 0.5;
/// The kernel's radius in dots. It takes in the five nearest samples, and no more.
const KERNEL_RADIUS: f32 = 2.5 / SAMPLES_PER_DOT;

/// The table that `blur.glsl` reads: a row for the blur across, and a row for the blur down.
///
/// A weight is stored as light is, as its square root in a byte. A software renderer reads half
/// floats so much more slowly that they would add a tenth to a frame.
pub struct BlurTable {
    pub texture: Texture,
    footprint: [f32; 2],
}

impl BlurTable {
    /// The table in `slot`, made anew if it is missing or for another footprint.
    pub fn reuse<'a>(slot: &'a mut Option<Self>, gl: &Gl, footprint: [f32; 2]) -> Result<&'a Self> {
        let table = match slot.take() {
            Some(table) if table.footprint == footprint => table,
            _ => Self::new(gl, footprint)?,
        };
        Ok(slot.insert(table))
    }

    fn new(gl: &Gl, footprint: [f32; 2]) -> Result<Self> {
        let [across, down] = footprint;
        let flatness_across = flatness(across).max(least_flatness_across(across));
        let mut bytes = Vec::new();
        for (footprint, flatness) in [(across, flatness_across), (down, flatness(down))] {
            for step in 0..BLUR_STEPS {
                let along = (step as f32 + 0.5) / BLUR_STEPS as f32;
                for weight in weights(along, footprint, flatness) {
                    bytes.push((255.0 * weight.sqrt()).round() as u8);
                }
            }
        }
        let texture = Texture::new(gl, Format::Bytes, [BLUR_STEPS, 2])?;
        texture.upload(&bytes);
        Ok(Self { texture, footprint })
    }
}

/// How far a spot is flattened to its mean because it has too few pixels, from 0 to 1.
fn flatness(footprint: f32) -> f32 {
    ((footprint - SHARP_FOOTPRINT) / (FLAT_FOOTPRINT - SHARP_FOOTPRINT)).clamp(0.0, 1.0)
}

/// Interpolating between pass 2's six samples leaves a faint pattern at five cycles a dot.
/// A little flatness keeps its moiré with five pixels a dot under 1%.
fn least_flatness_across(footprint: f32) -> f32 {
    const FLATNESS: f32 = 0.35;
    const FULL_AT_PIXELS: f32 = 5.0;
    const NONE_AT_PIXELS: f32 = 7.0;
    let pixels_per_dot = footprint.recip();
    let share = (NONE_AT_PIXELS - pixels_per_dot) / (NONE_AT_PIXELS - FULL_AT_PIXELS);
    FLATNESS * share.clamp(0.0, 1.0)
}

/// `along` runs from 0 at the first dot's centre to 1 at the second's.
fn weights(along: f32, footprint: f32, flatness: f32) -> [f32; 4] {
    let second_dot = ((along - 0.5) / footprint + 0.5).clamp(0.0, 1.0);
    let first_dot = 1.0 - second_dot;
    let flat = [first_dot, first_dot, second_dot, second_dot].map(|share| share / 2.0);
    let sharp = sharp_weights(along);
    std::array::from_fn(|index| sharp[index] + flatness * (flat[index] - sharp[index]))
}

/// The kernel's five taps, folded into the four weights that `blurWeights` returns.
fn sharp_weights(along: f32) -> [f32; 4] {
    // A spot is symmetric, so the eight samples of two dots share four values.
    const VALUE_OF_SAMPLE: [usize; 8] = [1, 0, 0, 1, 2, 3, 3, 2];
    let mut weights = [0.0; 4];
    for (sample, value) in VALUE_OF_SAMPLE.into_iter().enumerate() {
        let place = (sample as f32 + 0.5) / SAMPLES_PER_DOT - 0.5;
        weights[value] += kernel(along - place);
    }
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// This is close to a Gaussian with a deviation of 0.15 dots. At this power it also removes the
/// samples' pattern at three cycles a dot, which would make moiré with the pixels.
fn kernel(offset: f32) -> f32 {
    (1.0 - (offset / KERNEL_RADIUS).powi(2)).max(0.0).powi(7)
}
