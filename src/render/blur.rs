//! The blur's weights, for each place that a pixel can have between the centres of two dots.

use super::gl::{Format, Gl, Texture};
use crate::error::Result;

pub const BLUR_STEPS: i32 = 1024;
/// Dots a pixel. With three pixels to a dot all of its structure shows, and with two none does.
pub const ALL_SHOWS: f32 = 0.335;
pub const NONE_SHOWS: f32 = 0.5;
const SAMPLES_A_DOT: f32 = 4.0;
/// In dots: the five nearest samples, and no more.
const REACH: f32 = 2.5 / SAMPLES_A_DOT;

/// The table that `blur.glsl` reads.
pub struct Blur {
    /// How many dots a pixel spans, across and down.
    pub footprint: [f32; 2],
    pub table: Texture,
}

impl Blur {
    pub fn new(gl: &Gl, footprint: [f32; 2]) -> Result<Self> {
        let along = |step| (step as f32 + 0.5) / BLUR_STEPS as f32;
        let row = |footprint, fade| {
            (0..BLUR_STEPS).flat_map(move |step| weights(along(step), footprint, fade))
        };
        let [across, down] = footprint;
        let rows = row(across, fade(across).max(fade_across(across))).chain(row(down, fade(down)));
        let table = Texture::new(gl, Format::Floats, [BLUR_STEPS, 2])?;
        table.upload(&rows.flat_map(f32::to_ne_bytes).collect::<Vec<_>>());
        Ok(Self { footprint, table })
    }
}

/// With too few pixels, each dot fades to its mean over its own square.
fn fade(footprint: f32) -> f32 {
    ((footprint - ALL_SHOWS) / (NONE_SHOWS - ALL_SHOWS)).clamp(0.0, 1.0)
}

/// The straight lines between pass 2's six samples leave a faint pattern at five cycles a dot.
/// A little fade keeps its beat with five pixels a dot under 1%.
fn fade_across(footprint: f32) -> f32 {
    0.35 * (7.0 - footprint.recip()).clamp(0.0, 2.0) / 2.0
}

fn weights(along: f32, footprint: f32, fade: f32) -> [f32; 4] {
    let second = ((along - 0.5) / footprint + 0.5).clamp(0.0, 1.0);
    let means = [1.0 - second, 1.0 - second, second, second].map(|share| share / 2.0);
    let sharp = five_taps(along);
    std::array::from_fn(|index| sharp[index] + fade * (means[index] - sharp[index]))
}

fn five_taps(along: f32) -> [f32; 4] {
    // Which of the four values each of the two dots' eight samples has.
    const FOLD: [usize; 8] = [1, 0, 0, 1, 2, 3, 3, 2];
    let mut weights = [0.0; 4];
    for (sample, value) in (0_u8..).zip(FOLD) {
        let place = (f32::from(sample) + 0.5) / SAMPLES_A_DOT - 0.5;
        weights[value] += bell(along - place);
    }
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Close to a Gaussian with a deviation of 0.15 dots. At this power it also lets through none of
/// the samples' pattern at three cycles a dot, which would beat with the pixels.
fn bell(offset: f32) -> f32 {
    (1.0 - (offset / REACH).powi(2)).max(0.0).powi(7)
}
