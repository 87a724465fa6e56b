//! From a frame to pixels, with OpenGL. `docs/picture.md` describes the passes.

mod afterglow;
mod area;
mod atlas_texture;
mod blur;
mod cell_texture;
mod cells;
mod damage;
mod gl;
mod headroom;
mod output;
mod plan;
mod present;
mod reach;
mod scan_lines;
mod shaders;
mod signal;
mod spot;
mod sprites;
mod tube;
mod viewport;

use std::rc::Rc;

pub(crate) use afterglow::afterglow_ticks;
use afterglow::{Afterglow, FadingDots};
use area::Area;
use cells::Cells;
pub(crate) use damage::MAX_BUFFER_AGE;
use damage::{Damage, lit_by};
use gl::Quads;
pub(crate) use gl::{Canvas, Format, Gl, is_software};
use output::Output;
pub use output::Target;
use plan::Plan;
use shaders::Shaders;
pub(crate) use shaders::too_old;
use signal::Signal;
use tube::Tube;
pub(crate) use viewport::Viewport;

use crate::error::{Error, Result};
use crate::frame::Frame;

/// The picture's longest side, in dots: 256 cells of a 16-dot font.
const DOT_LIMIT: i32 = 4096;
/// No pass draws further outside the picture than this many dots.
const WIDEST_BORDER: f32 = 64.0;

/// Draws frames with a host program's OpenGL context, for a monitor inside its own world.
/// `examples/monitor.rs` shows it at work.
pub struct Renderer {
    gl: Gl,
    largest_texture: i32,
    shaders: Shaders,
    geometry: Geometry,
    signal: Signal,
    tube: Tube,
    afterglow: Afterglow,
    fading_dots: FadingDots,
    /// This is `None` before the first frame and after an error, when all must be drawn anew.
    prepared: Option<Prepared>,
    output: Output,
}

/// The frame that the textures hold.
struct Prepared {
    tick: u64,
    plan: Plan,
    cells: Cells,
}

impl Prepared {
    /// Whether a moving effect makes the picture at `tick` differ from this one.
    fn is_outdated_at(&self, tick: u64) -> bool {
        tick != self.tick && self.plan.look.is_animated()
    }
}

/// What every pass needs.
struct Pass<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    shaders: &'a mut Shaders,
    cells: &'a Cells,
    geometry: &'a mut Geometry,
}

/// The rectangles that the passes draw.
struct Geometry {
    /// The damaged dots, for passes that have one texel to a dot.
    dots: Quads,
    /// All that those dots light, for passes that blur or filter them.
    light: Quads,
    /// One rectangle that covers any target.
    everywhere: Quads,
}

impl Renderer {
    /// A renderer for OpenGL 3.2 or OpenGL ES 3.0, or later.
    ///
    /// # Safety
    /// The context must be current on this thread now, in every call, and when this is dropped.
    #[allow(unsafe_code)]
    pub unsafe fn new(gl: Rc<glow::Context>) -> Result<Self> {
        Self::with_current(&gl)
    }

    /// The front ends use this. Each has one context, which stays current for as long as it runs.
    pub(crate) fn with_current(gl: &Gl) -> Result<Self> {
        let shaders = Shaders::new(gl)?;
        let mut everywhere = Quads::new(gl)?;
        everywhere.set(vec![Area::picture([DOT_LIMIT; 2]).grown(WIDEST_BORDER)]);
        Ok(Self {
            gl: gl.clone(),
            largest_texture: gl::largest_texture(gl),
            shaders,
            geometry: Geometry { dots: Quads::new(gl)?, light: Quads::new(gl)?, everywhere },
            signal: Signal::default(),
            tube: Tube::default(),
            afterglow: Afterglow::default(),
            fading_dots: FadingDots::default(),
            prepared: None,
            output: Output::default(),
        })
    }

    /// Makes the target show the frame.
    ///
    /// This changes the context's bindings, viewport, scissor box, clear colour, colour mask and
    /// unpacking of pixels. It turns off blending, culling, dithering, sRGB encoding, rasteriser
    /// discard, and the depth, stencil and scissor tests.
    pub fn draw(&mut self, frame: &Frame, target: Target) -> Result<()> {
        self.prepare(frame, [target.width, target.height])?;
        self.present(target)
    }

    /// Skips the frame if it would look the same as the last one, and returns whether it did.
    /// The tick is still noted, since afterglow fades from it. This makes no OpenGL call.
    pub(crate) fn skip_if_unchanged(&mut self, frame: &Frame, size: [u32; 2]) -> bool {
        if !self.would_look_the_same(frame, size) {
            return false;
        }
        self.afterglow.hold(frame.tick);
        true
    }

    fn would_look_the_same(&self, frame: &Frame, size: [u32; 2]) -> bool {
        let Some(last) = &self.prepared else { return false };
        size == last.plan.view.window.map(|side| side as u32)
            && !last.is_outdated_at(frame.tick)
            && !self.afterglow.is_outdated_at(frame.tick)
            && last.plan.look == frame.look.clamped()
            && last.cells.are_packed_from(frame)
    }

    /// Runs every pass but the last, and returns whether the last picture is now out of date.
    pub(crate) fn prepare(&mut self, frame: &Frame, size: [u32; 2]) -> Result<bool> {
        if !self.skip_if_unchanged(frame, size) {
            check_size(frame)?;
            gl::reset_state(&self.gl);
            let (prepared, damage) = self.upload(frame, size)?;
            self.draw_textures(&prepared, damage)?;
            self.prepared = Some(prepared);
        }
        Ok(!self.output.history.pending.is_nothing())
    }

    /// Sends the frame to the GPU, and says how it differs from the last one.
    fn upload(&mut self, frame: &Frame, size: [u32; 2]) -> Result<(Prepared, Damage)> {
        let view = Viewport::new(frame, size);
        let plan = Plan::new(frame.look.clamped(), view, self.largest_texture);
        let last = self.prepared.take();
        let has_same_look =
            last.as_ref().is_some_and(|last| last.plan == plan && !last.is_outdated_at(frame.tick));
        let (cells, cell_damage) = Cells::update(last.map(|last| last.cells), &self.gl, frame)?;
        let damage = if has_same_look { cell_damage } else { Damage::Everything };
        Ok((Prepared { tick: frame.tick, plan, cells }, damage))
    }

    /// Draws the signal and passes 1 and 2, as far as the plan has them.
    fn draw_textures(&mut self, prepared: &Prepared, mut damage: Damage) -> Result<()> {
        let Prepared { tick, plan, cells } = prepared;
        let was_fading = self.afterglow.is_fading();
        let persistence = self.afterglow.advance(*tick, &plan.look, !damage.is_nothing());
        if was_fading || self.afterglow.is_fading() {
            damage = self.fading_dots.advance(*tick, &plan.look, damage);
        }
        if !self.afterglow.is_fading() {
            self.fading_dots = FadingDots::default();
        }
        if damage.is_nothing() {
            return Ok(());
        }
        if plan.moves_dots() {
            damage = Damage::Everything;
        }

        let areas = damage.areas(plan.view.dots);
        self.geometry.light.set(lit_by(&areas));
        self.geometry.dots.set(areas);
        let mut pass = Pass {
            gl: &self.gl,
            plan,
            shaders: &mut self.shaders,
            cells,
            geometry: &mut self.geometry,
        };
        let mut signal = None;
        if plan.has_signal() {
            self.signal.draw(&mut pass, *tick, persistence)?;
            signal = self.signal.texture();
        }
        if plan.has_spots {
            self.tube.draw(&mut pass, signal)?;
        }
        self.output.history.pending.add(&damage);
        Ok(())
    }

    /// Runs the last pass, over as much of the target as is out of date.
    fn present(&mut self, target: Target) -> Result<()> {
        let Some(Prepared { plan, cells, .. }) = &self.prepared else { return Ok(()) };
        if target.width == 0 || target.height == 0 {
            return Ok(());
        }
        gl::reset_state(&self.gl);
        let mut pass = Pass {
            gl: &self.gl,
            plan,
            shaders: &mut self.shaders,
            cells,
            geometry: &mut self.geometry,
        };
        self.output.show(&self.gl, plan, target, |framebuffer, damage| {
            present::draw(&mut pass, &self.tube, &self.signal, framebuffer, damage)
        })
    }
}

fn check_size(frame: &Frame) -> Result<()> {
    let [across, down] = frame.dots();
    if across.max(down) > DOT_LIMIT {
        return Err(Error::new(format!(
            "this grid in this font is {across}x{down} dots, and the limit is {DOT_LIMIT} a side: \
             use a smaller one"
        )));
    }
    Ok(())
}
