//! The signal: the picture at one texel a dot, in linear light. Pixelation, afterglow, the tape
//! and the halo all work on it, before pass 1.

use super::Pass;
use super::area::Area;
use super::gl::{self, Canvas, Format, Texture};
use super::plan::Plan;
use super::shaders::{File, Variant};
use crate::error::Result;
use crate::time::TICKS_PER_SECOND;

/// The signal's mipmap level that the halo reads.
const HALO_LEVEL: i32 = 2;
/// The side of one of the halo's texels, in dots.
const HALO_TEXEL: i32 = 1 << HALO_LEVEL;
/// How far the halo reaches beyond the picture, in dots.
const HALO_BORDER: i32 = 8 * HALO_TEXEL;
/// The radius of the halo's blur, in texels.
pub const HALO_RADIUS: i32 = 6;
/// How many more texels light spreads by being filtered into the mipmap, the blur and pass 3.
const HALO_FILTER_SPREAD: i32 = 4;
/// How far from a dot its halo can change a pixel, in dots.
pub const HALO_REACH: f32 = ((HALO_RADIUS + HALO_FILTER_SPREAD) * HALO_TEXEL) as f32;
/// Every period in `tape.frag` divides this, so the clock can wrap unseen.
const TAPE_CLOCK_TICKS: u64 = 2520 * 100_000;
/// The light that afterglow loses on each frame besides its decay, so that it reaches true black.
const AFTERGLOW_FLOOR: f32 = 1e-4;
/// In sRGB bytes the loss must be over half of the darkest step, or rounding would undo it.
const AFTERGLOW_FLOOR_IN_BYTES: f32 = 1.6e-4;

#[derive(Default)]
pub struct Signal {
    /// This is found at the first use, since most games never need a signal.
    format: Option<Format>,
    /// The signal before the tape.
    clean: Option<Canvas>,
    /// The last frame's clean signal, for afterglow.
    previous: Option<Canvas>,
    taped: Option<Canvas>,
    /// The halo after its first blur.
    halo_across: Option<Canvas>,
    halo: Option<Canvas>,
}

impl Signal {
    /// The finished signal, once one has been drawn.
    pub fn texture(&self) -> Option<&Texture> {
        let canvas = self.taped.as_ref().or(self.clean.as_ref())?;
        Some(&canvas.texture)
    }

    pub fn halo(&self) -> Option<&Texture> {
        Some(&self.halo.as_ref()?.texture)
    }

    /// The part of the picture's plane that the halo's texture covers.
    pub fn halo_extent(dots: [i32; 2]) -> Area {
        let whole_texels = dots.map(|count| (count + HALO_TEXEL - 1) / HALO_TEXEL * HALO_TEXEL);
        Area::picture(whole_texels).grown(HALO_BORDER as f32)
    }

    /// `persistence` is the share of the previous picture's light that is left.
    pub fn draw(&mut self, pass: &mut Pass, tick: u64, persistence: f32) -> Result<()> {
        let Pass { gl, plan, .. } = *pass;
        let dots = plan.view.dots;
        let format = *self.format.get_or_insert_with(|| gl::light_format(gl));

        let mut afterglow = None;
        if plan.has_afterglow() {
            std::mem::swap(&mut self.clean, &mut self.previous);
            let previous = &Canvas::reuse(&mut self.previous, gl, format, dots)?.texture;
            let floor = if format == Format::SrgbBytes {
                AFTERGLOW_FLOOR_IN_BYTES
            } else {
                AFTERGLOW_FLOOR
            };
            afterglow = Some(AfterglowInput { previous, persistence, floor });
        }
        let mut signal = Canvas::reuse(&mut self.clean, gl, format, dots)?;
        draw_clean(pass, tick, afterglow, signal)?;

        if plan.has_tape() {
            let taped = Canvas::reuse(&mut self.taped, gl, format, dots)?;
            draw_tape(pass, tick, &signal.texture, taped)?;
            signal = taped;
        } else {
            self.taped = None;
        }

        if plan.is_distant || plan.has_halo() {
            signal.texture.generate_mipmaps();
        } else {
            signal.texture.ignore_mipmaps();
        }

        if plan.has_halo() {
            let size = Self::halo_extent(dots).size().map(|side| side as i32 / HALO_TEXEL);
            let across = Canvas::reuse(&mut self.halo_across, gl, format, size)?;
            let halo = Canvas::reuse(&mut self.halo, gl, format, size)?;
            draw_halo(pass, &signal.texture, across, halo)?;
        }
        Ok(())
    }
}

struct AfterglowInput<'a> {
    previous: &'a Texture,
    persistence: f32,
    floor: f32,
}

fn draw_clean(
    pass: &mut Pass,
    tick: u64,
    afterglow: Option<AfterglowInput>,
    target: &Canvas,
) -> Result<()> {
    let (glitch, dots) = (pass.plan.look.glitch, pass.plan.view.dots);
    // Doubles keep the phase smooth however long the game has run.
    let seconds = tick as f64 / f64::from(TICKS_PER_SECOND);
    let bands_passed = seconds * f64::from(glitch.speed * glitch.frequency);

    let mut variant = Variant::new(&[File::Light, File::Cells, File::Signal]);
    variant.define_if(afterglow.is_some(), "AFTERGLOW");
    variant.define_if(pass.plan.is_pixelated(), "PIXELATED");
    pass.cells.define_features(&mut variant);
    let program = pass.shaders.activate(variant)?;
    pass.cells.bind(program);
    if let Some(afterglow) = afterglow {
        program.bind_texture("previous", 3, afterglow.previous);
        program.set("persistence", afterglow.persistence);
        program.set("afterglowFloor", afterglow.floor);
    }
    program.set("extent", Area::picture(dots));
    program.set("dotCount", dots);
    program.set("blockCount", block_count(pass.plan));
    program.set("glitchStrength", glitch.strength);
    program.set("glitchFrequency", glitch.frequency);
    program.set("glitchPhase", bands_passed.fract() as f32);
    target.framebuffer.bind_target();
    // With afterglow two canvases take turns, so this one doesn't hold the last frame.
    if pass.plan.has_afterglow() {
        pass.geometry.everywhere.draw();
    } else {
        pass.geometry.dots.draw();
    }
    Ok(())
}

/// The blocks across and down that pixelation leaves. No block is smaller than a dot.
fn block_count(plan: &Plan) -> [f32; 2] {
    let [dots_across, dots_down] = plan.view.dots.map(|count| count as f32);
    match plan.look.pixelate {
        Some([across, down]) => [dots_across.min(across as f32), dots_down.min(down as f32)],
        None => [dots_across, dots_down],
    }
}

fn draw_tape(pass: &mut Pass, tick: u64, source: &Texture, target: &Canvas) -> Result<()> {
    let (vhs, dots) = (pass.plan.look.vhs, pass.plan.view.dots);
    let program = pass.shaders.activate(Variant::new(&[File::Hash, File::Tape]))?;
    program.bind_texture("source", 0, source);
    program.set("extent", Area::picture(dots));
    program.set("dotCount", dots);
    program.set("tick", (tick % TAPE_CLOCK_TICKS) as i32);
    program.set("tint", pass.plan.look.phosphor.tint().linear());
    program.set("aberration", vhs.aberration);
    program.set("bleed", vhs.bleed);
    program.set("comb", vhs.comb);
    program.set("tracking", vhs.tracking);
    program.set("roll", vhs.roll);
    program.set("fade", vhs.fade);
    program.set("grain", vhs.grain);
    program.set("edgeNoise", vhs.edge_noise);
    program.set("noiseLines", vhs.noise_lines);
    target.framebuffer.bind_target();
    pass.geometry.dots.draw();
    Ok(())
}

/// Blurs the signal into `across`, and then that downwards into `target`.
fn draw_halo(pass: &mut Pass, signal: &Texture, across: &Canvas, target: &Canvas) -> Result<()> {
    let dots = pass.plan.view.dots;
    let extent = Signal::halo_extent(dots);
    let program = pass.shaders.activate(Variant::new(&[File::Halo]))?;
    program.set("extent", extent);
    program.set("texelSize", [HALO_TEXEL as f32; 2]);

    program.bind_texture("source", 0, signal);
    program.set("sourceExtent", Area::picture(dots));
    program.set("sourceLevel", HALO_LEVEL as f32);
    program.set("direction", [1.0, 0.0]);
    across.framebuffer.bind_target();
    pass.geometry.everywhere.draw();

    program.bind_texture("source", 0, &across.texture);
    program.set("sourceExtent", extent);
    program.set("sourceLevel", 0.0);
    program.set("direction", [0.0, 1.0]);
    target.framebuffer.bind_target();
    pass.geometry.everywhere.draw();
    Ok(())
}
