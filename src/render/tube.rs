//! Passes 1 and 2: the dots become spots of light, and are blurred across.

use super::Pass;
use super::area::Area;
use super::blur::{ALL_SHOWS, Blur};
use super::gl::{self, Canvas, Format, Texture};
use super::shaders::{File, Recipe};
use crate::error::Result;
use crate::look::Dots;

/// Pass 2's samples to a dot. With fewer, the straight lines between them would beat with the pixels.
pub const SAMPLES_ACROSS: i32 = 6;

#[derive(Default)]
pub struct Tube {
    blur: Option<Blur>,
    spots: Option<Canvas>,
    lines: Option<Canvas>,
}

impl Tube {
    /// Of the larger texture.
    pub fn size([across, down]: [i32; 2], planes: i32) -> [i32; 2] {
        [SAMPLES_ACROSS * (across + 1), planes * (down + 2)]
    }

    pub fn lines(&self) -> Option<&Texture> {
        self.lines.as_ref().map(|canvas| &canvas.texture)
    }

    pub fn blur_table(&self) -> Option<&Texture> {
        self.blur.as_ref().map(|blur| &blur.table)
    }

    pub fn draw(&mut self, pass: &mut Pass, signal: Option<&Texture>) -> Result<()> {
        let Pass { gl, plan, patches, .. } = *pass;
        let (dots, planes) = (plan.view.dots, plan.planes());
        // A tilted picture fades pixel by pixel, in the last pass.
        let footprint =
            if plan.view.is_tilted() { [ALL_SHOWS; 2] } else { plan.view.widest_footprint() };
        let kept = self.blur.take().filter(|blur| blur.footprint == footprint);
        let blur = self.blur.insert(kept.map_or_else(|| Blur::new(gl, footprint), Ok)?);
        let bordered = dots.map(|count| count + 2);
        let spots =
            Canvas::sized(&mut self.spots, gl, Format::Bytes, [bordered[0], planes * bordered[1]])?;
        let lines = Canvas::sized(&mut self.lines, gl, Format::Bytes, Self::size(dots, planes))?;

        let recipe = Recipe::new(&[File::Light, File::Cells, File::Dots])
            .define("FROM_SIGNAL", signal.is_some());
        let program = pass.shaders.activate(recipe)?;
        match signal {
            Some(signal) => _ = program.sample("signal", 0, signal),
            None => pass.cells.bind(program),
        }
        program
            .set("extent", Area::picture(dots).grown(1.0))
            .set("dotCount", dots)
            .set("spot", spot(plan.look.dots));
        for plane in 0..planes {
            program.set("plane", plane);
            gl::aim(gl, Some(spots.framebuffer), [0, plane * bordered[1]], bordered);
            patches.draw();
        }

        // Each texel lies between the centres of dots, so there is one row fewer.
        let between = dots.map(|count| count + 1);
        let recipe = Recipe::new(&[File::Light, File::Blur, File::BlurAcross]);
        let program = pass.shaders.activate(recipe)?;
        program.sample("spots", 0, &spots.texture).set("extent", Area::new([-0.5, -0.5], between));
        program.sample("blurTable", 1, &blur.table);
        for plane in 0..planes {
            gl::aim(
                gl,
                Some(lines.framebuffer),
                [0, plane * bordered[1]],
                [lines.texture.size[0], between[1]],
            );
            patches.draw();
        }
        Ok(())
    }
}

/// The light at (`x`, `y`), in dots from a dot's centre.
fn shape(dots: Dots, x: f32, y: f32) -> f32 {
    let falling =
        |value: f32, full: f32, none: f32| ((none - value) / (none - full)).clamp(0.0, 1.0);
    match dots {
        Dots::Ellipse => falling((x / 0.55).powi(2) + (y / 0.45).powi(2), 0.7, 1.0),
        Dots::Circle => falling(x.hypot(y), 0.3, 0.5),
        Dots::Square => 1.0,
    }
}

/// The four samples of one quarter of a spot, each the mean over its square, as `dots.frag` orders them.
pub fn spot(dots: Dots) -> [f32; 4] {
    const STEPS: u8 = 8;
    let within = |sample: f32| {
        (0..STEPS).map(move |step| (sample + (f32::from(step) + 0.5) / f32::from(STEPS)) / 4.0)
    };
    [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[column, row]| {
        let light: f32 =
            within(column).flat_map(|x| within(row).map(move |y| shape(dots, x, y))).sum();
        light / f32::from(STEPS * STEPS)
    })
}
