//! The shape of the spot of light that each dot makes on the tube.

use crate::look::{Dots, Look};
use crate::screen::Grid;

/// Up to this many columns, a spot has its whole shape.
const ROOMY_COLUMNS: f32 = 40.0;
/// From this many columns, spots have run together.
const CROWDED_COLUMNS: f32 = 72.0;
/// The light in the outer quarters of a broad scan line.
const SCAN_LINE_EDGE: f32 = 0.8;
/// The ellipse's radii across and down, in dots.
const ELLIPSE_RADII: [f32; 2] = [0.55, 0.45];
/// The share of the ellipse's area that is fully lit.
const ELLIPSE_CORE: f32 = 0.7;
/// The circle's radius, in dots.
const CIRCLE_RADIUS: f32 = 0.5;
/// The radius of the circle's fully lit middle, in dots.
const CIRCLE_CORE: f32 = 0.3;
/// A spot is sampled this many times across, and as many times down.
pub const SAMPLES_PER_DOT: f32 = 4.0;

/// A spot is symmetric, so its sixteen samples have only four values: the inner column's inner and
/// outer row, and then the outer column's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub samples: [f32; 4],
}

impl Spot {
    pub fn new(grid: Grid, look: &Look) -> Self {
        let crowding = crowding(grid, look);
        let samples = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[column, row]| {
            let spot = sample_light(look.dots, column, row);
            let scan_line = if row == 0.0 { 1.0 } else { SCAN_LINE_EDGE.max(spot) };
            spot + crowding * (scan_line - spot)
        });
        Self { samples }
    }

    /// A lit dot's light, averaged over its square.
    pub fn mean(self) -> f32 {
        self.samples.iter().sum::<f32>() / self.samples.len() as f32
    }
}

/// How far the spots have run together into broad scan lines, from 0 to 1. In small text the gaps
/// between spots would be as wide as the strokes, which dims text and hides inverse text.
pub fn crowding(grid: Grid, look: &Look) -> f32 {
    let columns_in_view = grid.cols as f32 / look.zoom.max(1.0);
    ((columns_in_view - ROOMY_COLUMNS) / (CROWDED_COLUMNS - ROOMY_COLUMNS)).clamp(0.0, 1.0)
}

/// The mean over one sample's square. Columns and rows count samples from the spot's centre.
fn sample_light(shape: Dots, column: f32, row: f32) -> f32 {
    const STEPS: u8 = 8;
    let place = |start: f32, step: u8| {
        (start + (f32::from(step) + 0.5) / f32::from(STEPS)) / SAMPLES_PER_DOT
    };
    let mut sum = 0.0;
    for across in 0..STEPS {
        for down in 0..STEPS {
            sum += light_at(shape, place(column, across), place(row, down));
        }
    }
    sum / f32::from(STEPS * STEPS)
}

/// The light at (`x`, `y`), in dots from a spot's centre.
fn light_at(shape: Dots, x: f32, y: f32) -> f32 {
    let falloff =
        |value: f32, full: f32, none: f32| ((none - value) / (none - full)).clamp(0.0, 1.0);
    match shape {
        Dots::Ellipse => {
            let [across, down] = ELLIPSE_RADII;
            falloff((x / across).powi(2) + (y / down).powi(2), ELLIPSE_CORE, 1.0)
        }
        Dots::Circle => falloff(x.hypot(y), CIRCLE_CORE, CIRCLE_RADIUS),
        Dots::Square => 1.0,
    }
}
