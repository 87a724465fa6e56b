//! From a frame to pixels, with OpenGL. `docs/picture.md` describes the passes.

mod afterglow;
mod area;
mod atlas_texture;
mod blur;
mod cells;
mod damage;
mod gl;
mod headroom;
mod plan;
mod present;
mod scan_lines;
mod shaders;
mod signal;
mod spot;
mod sprites;
mod tube;
mod viewport;

use std::rc::Rc;

use afterglow::Afterglow;
pub(crate) use afterglow::afterglow_ticks;
use area::Area;
use cells::Cells;
use damage::{Damage, DamageHistory, lit_by};
use gl::Quads;
pub(crate) use gl::{Canvas, Format, Gl, is_software};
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

/// Where a [`Renderer`] draws.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The framebuffer, or `None` for the window's own. It receives sRGB values, with alpha 1.
    pub framebuffer: Option<glow::Framebuffer>,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Which earlier picture it still holds, so that only the changes need drawing: 1 for the
    /// last one drawn, 2 for the one before, or 0 if that isn't known.
    pub age: u32,
}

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
    /// This is `None` before the first frame and after an error, when all must be drawn anew.
    prepared: Option<Prepared>,
    history: DamageHistory,
}

/// The frame that the textures hold.
struct Prepared {
    frame: Frame,
    plan: Plan,
    cells: Cells,
}

impl Prepared {
    /// Whether a moving effect makes the picture at `tick` differ from this one.
    fn moves_by(&self, tick: u64) -> bool {
        tick != self.frame.tick && self.plan.look.is_animated()
    }
}

/// What every pass needs.
struct Pass<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    shaders: &'a mut Shaders,
    cells: &'a Cells,
    geometry: &'a Geometry,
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

    /// For the front ends, each of which has one context, current for as long as it runs.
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
            prepared: None,
            history: DamageHistory::default(),
        })
    }

    /// Makes the target show the frame.
    ///
    /// This changes the context's bindings, viewport and clear colour, and turns off blending,
    /// culling, and the depth, stencil and scissor tests.
    pub fn draw(&mut self, frame: &Frame, target: Target) -> Result<()> {
        self.prepare(frame, [target.width, target.height])?;
        self.present(target)
    }

    /// Lets the frame's tick go by if the last picture will do for it too, and returns whether it
    /// did. Afterglow has to know for how long a picture stayed lit. This touches no OpenGL.
    pub(crate) fn skip_if_unchanged(&mut self, frame: &Frame, size: [u32; 2]) -> bool {
        if !self.still_shows(frame, size) {
            return false;
        }
        self.afterglow.hold(frame.tick);
        true
    }

    /// Whether this frame would look the same as the last one.
    fn still_shows(&self, frame: &Frame, size: [u32; 2]) -> bool {
        let Some(last) = &self.prepared else { return false };
        size == last.plan.view.window.map(|side| side as u32)
            && !last.moves_by(frame.tick)
            && !self.afterglow.changes_by(frame.tick)
            && last.frame.same_content(frame)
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
        Ok(!self.history.pending.is_nothing())
    }

    /// Sends the frame to the GPU, and says how it differs from the last one.
    fn upload(&mut self, frame: &Frame, size: [u32; 2]) -> Result<(Prepared, Damage)> {
        let view = Viewport::new(frame, size);
        let plan = Plan::new(frame.look.clamped(), view, self.largest_texture);
        let (old_cells, look_damage) = match self.prepared.take() {
            Some(last) if last.plan == plan && !last.moves_by(frame.tick) => {
                (Some(last.cells), Damage::Nothing)
            }
            Some(last) => (Some(last.cells), Damage::Everything),
            None => (None, Damage::Everything),
        };
        let (cells, mut damage) = Cells::update(old_cells, &self.gl, frame)?;
        damage.add(&look_damage);
        Ok((Prepared { frame: frame.clone(), plan, cells }, damage))
    }

    /// Draws the signal and passes 1 and 2, as far as the plan has them.
    fn draw_textures(&mut self, prepared: &Prepared, damage: Damage) -> Result<()> {
        let Prepared { frame, plan, cells } = prepared;
        let was_fading = self.afterglow.is_fading();
        let persistence = self.afterglow.advance(frame.tick, &plan.look, !damage.is_nothing());
        let damage = match damage {
            Damage::Nothing if !was_fading => return Ok(()),
            Damage::Parts(_) if plan.keeps_dots_in_place() => damage,
            _ => Damage::Everything,
        };

        let areas = damage.areas(plan.view.dots);
        self.geometry.light.set(lit_by(&areas));
        self.geometry.dots.set(areas);
        let mut pass = Pass {
            gl: &self.gl,
            plan,
            shaders: &mut self.shaders,
            cells,
            geometry: &self.geometry,
        };
        let mut signal = None;
        if plan.has_signal() {
            self.signal.draw(&mut pass, frame.tick, persistence)?;
            signal = self.signal.texture();
        }
        if plan.has_spots {
            self.tube.draw(&mut pass, signal)?;
        }
        self.history.pending.add(&damage);
        Ok(())
    }

    /// Runs the last pass, over as much of the target as is out of date.
    fn present(&mut self, target: Target) -> Result<()> {
        let Some(Prepared { plan, cells, .. }) = &self.prepared else { return Ok(()) };
        let damage = self.history.next_picture(target.age as usize);
        if damage.is_nothing() || target.width == 0 || target.height == 0 {
            return Ok(());
        }

        gl::reset_state(&self.gl);
        gl::bind_target(&self.gl, target.framebuffer, plan.view.window);
        if plan.keeps_pixels_in_place() {
            // Clearing the margins is cheaper than shading them.
            if matches!(damage, Damage::Everything) {
                gl::clear(&self.gl, [0.0, 0.0, 0.0, 1.0]);
            }
            self.geometry.light.set(lit_by(&damage.areas(plan.view.dots)));
        } else {
            self.geometry.light.set(vec![plan.view.extent()]);
        }
        let mut pass = Pass {
            gl: &self.gl,
            plan,
            shaders: &mut self.shaders,
            cells,
            geometry: &self.geometry,
        };
        present::draw(&mut pass, &self.tube, &self.signal)
    }
}

fn check_size(frame: &Frame) -> Result<()> {
    let [across, down] = frame.dots();
    if across.max(down) > DOT_LIMIT {
        return Err(Error::new(format!(
            "this grid in this font is {across}x{down} dots, and the limit is {DOT_LIMIT} a side: use a smaller one"
        )));
    }
    Ok(())
}
