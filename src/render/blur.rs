//! The blur's weights, for each place that a pixel can have between the centres of two dots.
//!
//! A pixel's *footprint* is the number of dots that it spans.

use super::gl::{Format, Gl, Texture};
use super::scan_lines::SAMPLES_ACROSS;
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
        let places = (0..BLUR_STEPS).map(|step| (step as f32 + 0.5) / BLUR_STEPS as f32);
        let samples = samples_across(across);
        let row_across = places.clone().map(|along| interpolate(&samples, along));
        let row_down = places.map(|along| weights(along, down, flatness(down)));
        let bytes: Vec<u8> = row_across.chain(row_down).flat_map(encode).collect();
        let texture = Texture::new(gl, Format::Bytes, [BLUR_STEPS, 2])?;
        texture.upload(&bytes);
        Ok(Self { texture, footprint })
    }
}

/// The largest weight is the coarsest. Scaling the others makes up for its rounding, so that the
/// four still add up to one. No weight is over 0.95, so there are always others to scale.
fn encode(weights: [f32; 4]) -> [u8; 4] {
    let to_byte = |weight: f32| (255.0 * weight.sqrt()).round() as u8;
    let largest = weights.into_iter().fold(0.0, f32::max);
    let rounded = (f32::from(to_byte(largest)) / 255.0).powi(2);
    let scale = (1.0 - rounded) / (1.0 - largest);
    weights.map(|weight| to_byte(if weight == largest { weight } else { weight * scale }))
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

/// The weights at each of the places where the blur across is sampled.
fn samples_across(footprint: f32) -> [[f32; 4]; SAMPLES_ACROSS as usize] {
    let flatness = flatness(footprint).max(least_flatness_across(footprint));
    std::array::from_fn(|sample| {
        weights((sample as f32 + 0.5) / SAMPLES_ACROSS as f32, footprint, flatness)
    })
}

/// A warped picture interpolates between its samples across. The table does the same, so that a
/// flat picture has the same spots.
fn interpolate(samples: &[[f32; 4]], along: f32) -> [f32; 4] {
    let count = samples.len() as f32;
    let place = (along * count - 0.5).clamp(0.0, count - 1.0);
    mix(samples[place.floor() as usize], samples[place.ceil() as usize], place.fract())
}

/// `along` runs from 0 at the first dot's centre to 1 at the second's.
fn weights(along: f32, footprint: f32, flatness: f32) -> [f32; 4] {
    let second_dot = ((along - 0.5) / footprint + 0.5).clamp(0.0, 1.0);
    let first_dot = 1.0 - second_dot;
    let flat = [first_dot, first_dot, second_dot, second_dot].map(|share| share / 2.0);
    mix(sharp_weights(along), flat, flatness)
}

fn mix(from: [f32; 4], to: [f32; 4], share: f32) -> [f32; 4] {
    std::array::from_fn(|index| from[index] + share * (to[index] - from[index]))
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
