//! The passes before the dots, at one texel a dot: blocks, afterglow, the tape and the halo.

use super::Pass;
use super::area::Area;
use super::gl::{Canvas, Format, Texture};
use super::shaders::{File, Recipe};
use crate::error::Result;
use crate::time::TICKS_PER_SECOND;

/// Dots to a texel of the halo, as a power of two: the mipmap level that it reads.
const HALO_LEVEL: i32 = 2;
/// How far the halo reaches beyond the picture, in its own texels.
const HALO_BORDER: i32 = 8;
/// Every period in `tape.frag` divides this, so the clock can wrap unseen.
const TAPE_CLOCK_TICKS: u64 = 2520 * 100_000;

#[derive(Default)]
pub struct Signal {
    clean: Option<Canvas>,
    previous: Option<Canvas>,
    taped: Option<Canvas>,
    half_halo: Option<Canvas>,
    halo: Option<Canvas>,
}

impl Signal {
    pub fn texture(&self) -> Option<&Texture> {
        self.taped.as_ref().or(self.clean.as_ref()).map(|canvas| &canvas.texture)
    }

    pub fn halo(&self) -> Option<&Texture> {
        self.halo.as_ref().map(|canvas| &canvas.texture)
    }

    pub fn halo_extent(dots: [i32; 2]) -> Area {
        let whole_texels = dots.map(|count| ((count - 1) | ((1 << HALO_LEVEL) - 1)) + 1);
        Area::picture(whole_texels).grown((HALO_BORDER << HALO_LEVEL) as f32)
    }

    /// `lingering` is the share of the previous picture's light that is left.
    pub fn draw(&mut self, pass: &mut Pass, tick: u64, lingering: f32) -> Result<()> {
        let plan = pass.plan;
        self.draw_clean(pass, tick, lingering)?;
        if plan.has_tape() {
            self.draw_tape(pass, tick)?;
        } else {
            self.taped = None;
        }
        self.texture().inspect(|signal| signal.use_mipmaps(plan.is_distant || plan.has_halo()));
        if plan.has_halo() { self.draw_halo(pass) } else { Ok(()) }
    }

    fn draw_clean(&mut self, pass: &mut Pass, tick: u64, lingering: f32) -> Result<()> {
        let (look, dots) = (pass.plan.look, pass.plan.view.dots);
        let has_afterglow = pass.plan.has_afterglow();
        let recipe = Recipe::new(&[File::Light, File::Cells, File::Signal])
            .define("AFTERGLOW", has_afterglow)
            .define("COARSE", pass.plan.is_coarse());
        if has_afterglow {
            std::mem::swap(&mut self.clean, &mut self.previous);
            Canvas::sized(&mut self.previous, pass.gl, Format::Floats, dots)?;
        }
        Canvas::sized(&mut self.clean, pass.gl, Format::Floats, dots)?.aim();

        let blocks = [0, 1].map(|axis| {
            look.pixelate.map_or(u32::MAX, |blocks| blocks[axis]).min(dots[axis] as u32) as f32
        });
        let bands = tick as f64 / f64::from(TICKS_PER_SECOND)
            * f64::from(look.glitch.speed * look.glitch.frequency);
        let program = pass.shaders.activate(recipe)?;
        pass.cells.bind(program);
        self.previous.as_ref().map(|previous| program.sample("previous", 2, &previous.texture));
        program.set("extent", Area::picture(dots)).set("dotCount", dots).set("blockCount", blocks);
        program
            .set("glitchStrength", look.glitch.strength)
            .set("glitchFrequency", look.glitch.frequency);
        program.set("glitchPhase", bands.fract() as f32).set("lingering", lingering);
        pass.patches.draw();
        Ok(())
    }

    fn draw_tape(&mut self, pass: &mut Pass, tick: u64) -> Result<()> {
        let (vhs, dots) = (pass.plan.look.vhs, pass.plan.view.dots);
        Canvas::sized(&mut self.taped, pass.gl, Format::Floats, dots)?.aim();
        let program = pass.shaders.activate(Recipe::new(&[File::Chance, File::Tape]))?;
        self.clean.as_ref().map(|clean| program.sample("source", 0, &clean.texture));
        program
            .set("extent", Area::picture(dots))
            .set("dotCount", dots)
            .set("tick", (tick % TAPE_CLOCK_TICKS) as i32);
        program.set("tint", pass.plan.look.phosphor.tint().linear());
        program.set("aberration", vhs.aberration).set("bleed", vhs.bleed).set("comb", vhs.comb);
        program
            .set("tracking", vhs.tracking)
            .set("roll", vhs.roll)
            .set("fade", vhs.fade)
            .set("grain", vhs.grain);
        program.set("edgeNoise", vhs.edge_noise).set("noiseLines", vhs.noise_lines);
        pass.patches.draw();
        Ok(())
    }

    fn draw_halo(&mut self, pass: &mut Pass) -> Result<()> {
        let dots = pass.plan.view.dots;
        let (extent, texel) = (Self::halo_extent(dots), (1 << HALO_LEVEL) as f32);
        let size = [extent.right - extent.left, extent.bottom - extent.top]
            .map(|side| (side / texel) as i32);
        let Some(signal) = self.taped.as_ref().or(self.clean.as_ref()) else { return Ok(()) };
        let across = Canvas::sized(&mut self.half_halo, pass.gl, Format::Floats, size)?;
        let down = Canvas::sized(&mut self.halo, pass.gl, Format::Floats, size)?;

        let program = pass.shaders.activate(Recipe::new(&[File::Halo]))?;
        program.set("extent", extent).set("texelSize", [texel; 2]);
        program.sample("source", 0, &signal.texture).set("sourceExtent", Area::picture(dots));
        program.set("sourceLevel", HALO_LEVEL as f32).set("direction", [1.0, 0.0]);
        across.aim();
        pass.everywhere.draw();
        program.sample("source", 0, &across.texture).set("sourceExtent", extent);
        program.set("sourceLevel", 0.0).set("direction", [0.0, 1.0]);
        down.aim();
        pass.everywhere.draw();
        Ok(())
    }
}
