//! From a frame to pixels, with OpenGL.

mod afterglow;
mod area;
mod blur;
mod cells;
mod damage;
mod gl;
mod plan;
mod present;
mod shaders;
mod signal;
mod tube;
mod viewport;

use std::collections::VecDeque;
use std::rc::Rc;

use afterglow::Afterglow;
pub(crate) use afterglow::afterglow_ticks;
use area::Area;
use cells::Cells;
use damage::Damage;
use gl::Patches;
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
/// The oldest target that is mended, not drawn anew.
const OLDEST_AGE: usize = 4;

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
    patches: Patches,
    everywhere: Patches,
    cells: Option<Cells>,
    signal: Signal,
    tube: Tube,
    afterglow: Afterglow,
    plan: Option<Plan>,
    /// The last frame that was prepared.
    frame: Option<Frame>,
    /// What has changed since the last picture.
    pending: Option<Damage>,
    /// What each earlier picture changed, the latest first.
    history: VecDeque<Damage>,
}

/// What every pass needs.
struct Pass<'a> {
    gl: &'a Gl,
    plan: &'a Plan,
    shaders: &'a mut Shaders,
    cells: &'a Cells,
    patches: &'a Patches,
    everywhere: &'a Patches,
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
        let mut everywhere = Patches::new(gl)?;
        everywhere.set(&[Area::picture([DOT_LIMIT; 2]).grown(64.0)]);
        Ok(Self {
            largest_texture: gl::largest_texture(gl),
            shaders,
            patches: Patches::new(gl)?,
            everywhere,
            cells: None,
            signal: Signal::default(),
            tube: Tube::default(),
            afterglow: Afterglow::default(),
            plan: None,
            frame: None,
            pending: None,
            history: VecDeque::new(),
            gl: gl.clone(),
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

    /// Whether the last picture will do for this frame too. It touches no OpenGL.
    pub(crate) fn still_shows(&mut self, frame: &Frame, size: [u32; 2]) -> bool {
        let (Some(last), Some(plan)) = (&self.frame, &self.plan) else { return false };
        let is_moving = frame.tick != last.tick && plan.look.is_animated();
        let is_same = last.same_content(frame) && size == plan.view.window.map(|side| side as u32);
        is_same && !is_moving && self.afterglow.rests_at(frame.tick)
    }

    /// Runs every pass but the last, and returns whether the picture is now out of date.
    pub(crate) fn prepare(&mut self, frame: &Frame, size: [u32; 2]) -> Result<bool> {
        if self.still_shows(frame, size) {
            return Ok(self.pending.is_some());
        }
        let (dots, gl) = (frame.dots(), &self.gl);
        if dots[0].max(dots[1]) > DOT_LIMIT {
            let [across, down] = dots;
            return Err(Error::setup(format!(
                "this grid in this font is {across}x{down} dots, and the limit is {DOT_LIMIT} a side: use a smaller one"
            )));
        }
        gl::reset_state(gl);
        let plan =
            Plan::new(frame.look.clamped(), Viewport::new(frame, size), self.largest_texture);
        let (cells, damage) = Cells::update(&mut self.cells, gl, frame)?;

        let has_moved =
            self.frame.replace(frame.clone()).is_some_and(|last| last.tick != frame.tick)
                && plan.look.is_animated();
        let is_new = self.plan.take() != Some(plan) || has_moved;
        let changed = is_new || !damage.is_empty();
        let is_fading = self.afterglow.is_fading();
        let lingering = self.afterglow.advance(frame.tick, &plan.look, changed);
        if changed || is_fading {
            let damage = if is_new || !plan.keeps_dots_in_place() { Damage::Whole } else { damage };
            self.patches.set(&damage.areas(frame.screen.grid(), dots));
            let mut pass = Pass {
                gl,
                plan: &plan,
                shaders: &mut self.shaders,
                cells,
                patches: &self.patches,
                everywhere: &self.everywhere,
            };
            if plan.has_signal() {
                self.signal.draw(&mut pass, frame.tick, lingering)?;
            }
            if plan.has_spots {
                self.tube.draw(&mut pass, self.signal.texture().filter(|_| plan.has_signal()))?;
            }
            self.pending = Some(self.pending.iter().fold(damage, Damage::with));
        }
        self.plan = Some(plan);
        Ok(self.pending.is_some())
    }

    /// Runs the last pass, over as much of the target as is out of date.
    fn present(&mut self, target: Target) -> Result<()> {
        let (Some(plan), Some(cells)) = (&self.plan, &self.cells) else { return Ok(()) };
        let unchanged = || Damage::Cells(vec![false; plan.view.grid.cell_count()]);
        self.history.push_front(self.pending.take().unwrap_or_else(unchanged));
        self.history.truncate(OLDEST_AGE);
        let damage = match target.age as usize {
            age @ 1.. if age <= self.history.len() => {
                self.history.range(..age).fold(unchanged(), Damage::with)
            }
            _ => Damage::Whole,
        };
        if damage.is_empty() || target.width == 0 || target.height == 0 {
            return Ok(());
        }

        gl::reset_state(&self.gl);
        gl::aim(&self.gl, target.framebuffer, [0, 0], plan.view.window);
        if plan.is_local() {
            if damage == Damage::Whole {
                gl::clear(&self.gl);
            }
            self.patches.set(&damage.areas(plan.view.grid, plan.view.dots));
        } else {
            self.patches.set(&[plan.view.extent()]);
        }
        let mut pass = Pass {
            gl: &self.gl,
            plan,
            shaders: &mut self.shaders,
            cells,
            patches: &self.patches,
            everywhere: &self.everywhere,
        };
        present::draw(&mut pass, &self.tube, &self.signal)
    }
}
