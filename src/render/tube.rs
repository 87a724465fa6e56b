//! Passes 1 and 2: the dots are lit, and then become spots that are blurred into scan lines.

use super::Pass;
use super::area::Area;
use super::blur::{BlurTable, SHARP_FOOTPRINT};
use super::gl::{Canvas, Format, Program, Texture};
use super::scan_lines::ScanLines;
use super::shaders::{File, Variant};
use crate::error::Result;

#[derive(Default)]
pub struct Tube {
    blur_table: Option<BlurTable>,
    /// Pass 1 draws this. It has a dark border of one dot.
    dots: Option<Canvas>,
    scan_lines: Option<ScanLines>,
}

impl Tube {
    /// Runs both passes, from the signal if there is one, and otherwise from the cells.
    pub fn draw(&mut self, pass: &mut Pass, signal: Option<&Texture>) -> Result<()> {
        let Pass { gl, plan, .. } = *pass;
        // A tilted picture is flattened pixel by pixel, in the last pass.
        let footprint =
            if plan.view.is_tilted() { [SHARP_FOOTPRINT; 2] } else { plan.view.widest_footprint() };
        let blur_table = BlurTable::reuse(&mut self.blur_table, gl, footprint)?;
        let bordered_size = plan.view.dots.map(|count| count + 2);
        let dots = Canvas::reuse(&mut self.dots, gl, Format::Bytes, bordered_size)?;
        let scan_lines = ScanLines::reuse(&mut self.scan_lines, gl, &plan.view, plan.planes())?;

        light_dots(pass, signal, dots)?;
        blur_across(pass, &dots.texture, &blur_table.texture, scan_lines)
    }

    /// Sets the samplers of `tube.glsl`, on texture units 0 to 3.
    pub fn bind(&self, program: &Program) {
        let (Some(blur_table), Some(scan_lines)) = (&self.blur_table, &self.scan_lines) else {
            return;
        };
        program.bind_texture("blurTable", 0, &blur_table.texture);
        let samplers = [("redLines", 1), ("greenLines", 2), ("blueLines", 3)];
        for ((name, unit), plane) in samplers.into_iter().zip(&scan_lines.planes) {
            program.bind_texture(name, unit, plane);
        }
    }
}

/// Pass 1.
fn light_dots(pass: &mut Pass, signal: Option<&Texture>, target: &Canvas) -> Result<()> {
    let dots = pass.plan.view.dots;
    let mut variant = Variant::new(&[File::Light, File::Cells, File::Dots]);
    match signal {
        Some(_) => variant.define("FROM_SIGNAL"),
        None => pass.cells.define_features(&mut variant),
    }
    let program = pass.shaders.activate(variant)?;
    match signal {
        Some(signal) => program.bind_texture("signal", 0, signal),
        None => pass.cells.bind(program),
    }
    program.set("extent", Area::picture(dots).grown(1.0));
    program.set("dotCount", dots);
    target.framebuffer.bind_target();
    pass.geometry.dots.draw();
    Ok(())
}

/// Pass 2.
fn blur_across(pass: &mut Pass, dots: &Texture, table: &Texture, target: &ScanLines) -> Result<()> {
    let extent = target.extent();
    let [columns, _] = ScanLines::size(&pass.plan.view);
    let [width, _] = extent.size();
    let dots_per_column = width / columns as f32;

    let mut variant = Variant::new(&[File::Light, File::Blur, File::BlurAcross]);
    variant.define_if(pass.plan.planes() == 1, "MONOCHROME");
    let program = pass.shaders.activate(variant)?;
    program.bind_texture("dots", 0, dots);
    program.bind_texture("blurTable", 1, table);
    program.set("extent", extent);
    program.set("columnToDot", [dots_per_column, extent.left]);
    program.set("spot", pass.plan.spot.samples);
    target.framebuffer.bind_target();
    pass.geometry.light.draw();
    Ok(())
}
