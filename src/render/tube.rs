//! Passes 1 and 2: the dots become spots of light, and are blurred across into scan lines.
//!
//! Each texture holds one plane for each colour channel, one above the other. A plane has a dark
//! border of one dot.

use super::Pass;
use super::area::Area;
use super::blur::{BlurTable, SHARP_FOOTPRINT};
use super::gl::{self, Canvas, Format, Texture};
use super::plan::Plan;
use super::shaders::{File, Variant};
use crate::error::Result;
use crate::look::{Dots, Look};
use crate::screen::Grid;

/// Pass 2's samples to a dot. With fewer, interpolating between them would make moiré.
pub const SAMPLES_ACROSS: i32 = 6;
/// Up to this many columns, a spot has its whole shape.
const ROOMY_COLUMNS: f32 = 40.0;
/// From this many columns, spots have run together.
const CROWDED_COLUMNS: f32 = 72.0;
/// The light in the outer quarters of a broad scan line.
const SCAN_LINE_EDGE: f32 = 0.8;

#[derive(Default)]
pub struct Tube {
    blur_table: Option<BlurTable>,
    spots: Option<Canvas>,
    scan_lines: Option<Canvas>,
}

impl Tube {
    /// The size of pass 2's texture, which is the larger of the two.
    pub fn scan_lines_size([across, down]: [i32; 2], planes: i32) -> [i32; 2] {
        [SAMPLES_ACROSS * (across + 1), planes * (down + 2)]
    }

    pub fn scan_lines(&self) -> Option<&Texture> {
        Some(&self.scan_lines.as_ref()?.texture)
    }

    pub fn blur_table(&self) -> Option<&Texture> {
        Some(&self.blur_table.as_ref()?.texture)
    }

    /// Reads the signal if there is one, and otherwise the cells.
    pub fn draw(&mut self, pass: &mut Pass, signal: Option<&Texture>) -> Result<()> {
        let Pass { gl, plan, .. } = *pass;
        let ([across, down], planes) = (plan.view.dots, plan.planes());
        // A tilted picture is flattened pixel by pixel, in the last pass.
        let footprint =
            if plan.view.is_tilted() { [SHARP_FOOTPRINT; 2] } else { plan.view.widest_footprint() };
        let blur_table = BlurTable::reuse(&mut self.blur_table, gl, footprint)?;
        let spots_size = [across + 2, planes * (down + 2)];
        let spots = Canvas::reuse(&mut self.spots, gl, Format::Bytes, spots_size)?;
        let lines_size = Self::scan_lines_size([across, down], planes);
        let scan_lines = Canvas::reuse(&mut self.scan_lines, gl, Format::Bytes, lines_size)?;

        draw_spots(pass, signal, spots)?;
        blur_across(pass, &spots.texture, &blur_table.texture, scan_lines)
    }
}

/// Pass 1.
fn draw_spots(pass: &mut Pass, signal: Option<&Texture>, target: &Canvas) -> Result<()> {
    let dots = pass.plan.view.dots;
    let mut variant = Variant::new(&[File::Light, File::Cells, File::Dots]);
    variant.define_if(signal.is_some(), "FROM_SIGNAL");
    if signal.is_none() {
        pass.cells.define_features(&mut variant);
    }
    let program = pass.shaders.activate(variant)?;
    match signal {
        Some(signal) => program.bind_texture("signal", 0, signal),
        None => pass.cells.bind(program),
    }
    program.set("extent", Area::picture(dots).grown(1.0));
    program.set("dotCount", dots);
    program.set("spot", spot_samples(pass.plan));
    let [width, height] = dots.map(|count| count + 2);
    for plane in 0..pass.plan.planes() {
        program.set("plane", plane);
        gl::bind_target(pass.gl, Some(target.framebuffer), [0, plane * height], [width, height]);
        pass.geometry.dots.draw();
    }
    Ok(())
}

/// Pass 2.
fn blur_across(pass: &mut Pass, spots: &Texture, table: &Texture, target: &Canvas) -> Result<()> {
    let [across, down] = pass.plan.view.dots;
    let variant = Variant::new(&[File::Light, File::Blur, File::BlurAcross]);
    let program = pass.shaders.activate(variant)?;
    program.bind_texture("spots", 0, spots);
    program.bind_texture("blurTable", 1, table);
    // The texels lie between the centres of dots, so a plane has one row fewer than in pass 1.
    program.set("extent", Area::picture([across, down]).grown(0.5));
    let size = [target.texture.size[0], down + 1];
    for plane in 0..pass.plan.planes() {
        gl::bind_target(pass.gl, Some(target.framebuffer), [0, plane * (down + 2)], size);
        pass.geometry.light.draw();
    }
    Ok(())
}

/// The four samples of one quarter of a spot, in the order that `dots.frag` takes them.
pub fn spot_samples(plan: &Plan) -> [f32; 4] {
    let crowding = crowding(plan.view.grid, &plan.look);
    [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[column, row]| {
        let spot = mean_light(plan.look.dots, column, row);
        let scan_line = if row == 0.0 { 1.0 } else { SCAN_LINE_EDGE.max(spot) };
        spot + crowding * (scan_line - spot)
    })
}

/// How far the spots have run together into broad scan lines, from 0 to 1. In small text the gaps
/// between spots would be as wide as the strokes, which dims text and hides inverse text.
pub fn crowding(grid: Grid, look: &Look) -> f32 {
    let columns_in_view = grid.cols as f32 / look.zoom.max(1.0);
    ((columns_in_view - ROOMY_COLUMNS) / (CROWDED_COLUMNS - ROOMY_COLUMNS)).clamp(0.0, 1.0)
}

/// The mean over one sample's square. Columns and rows count quarter dots from the spot's centre.
fn mean_light(shape: Dots, column: f32, row: f32) -> f32 {
    const STEPS: u8 = 8;
    let place = |start: f32, step: u8| (start + (f32::from(step) + 0.5) / f32::from(STEPS)) / 4.0;
    let mut sum = 0.0;
    for across in 0..STEPS {
        for down in 0..STEPS {
            sum += spot_light(shape, place(column, across), place(row, down));
        }
    }
    sum / f32::from(STEPS * STEPS)
}

/// The light at (`x`, `y`), in dots from a spot's centre.
fn spot_light(shape: Dots, x: f32, y: f32) -> f32 {
    let falloff =
        |value: f32, full: f32, none: f32| ((none - value) / (none - full)).clamp(0.0, 1.0);
    match shape {
        Dots::Ellipse => falloff((x / 0.55).powi(2) + (y / 0.45).powi(2), 0.7, 1.0),
        Dots::Circle => falloff(x.hypot(y), 0.3, 0.5),
        Dots::Square => 1.0,
    }
}
