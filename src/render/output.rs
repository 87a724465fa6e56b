//! Brings a target up to date, by running pass 3 over as few pixels as possible.

use super::damage::{Damage, DamageHistory};
use super::gl::{self, Canvas, Format, Gl};
use super::plan::Plan;
use super::reach;
use crate::error::Result;

/// Where a [`Renderer`](super::Renderer) draws.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The framebuffer, or `None` for the window's own. It receives sRGB values, with alpha 1.
    pub framebuffer: Option<glow::Framebuffer>,
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
    /// Which earlier picture it still holds, so that only the changes need drawing: 1 for the
    /// last one drawn, 2 for the one before, or 0 if that isn't known. With 0, the renderer draws
    /// the changes into a picture of its own, and copies that. Give 0 for a multisampled target.
    pub age: u32,
}

#[derive(Default)]
pub struct Output {
    pub history: DamageHistory,
    /// This is updated and then copied to a target whose age is not known, as on Windows and macOS.
    kept: Option<Canvas>,
    /// Whether `kept` holds the last picture. It doesn't if that went straight to the target.
    is_kept_current: bool,
}

impl Output {
    /// Makes the target show the next picture. `draw` runs pass 3 over the damage.
    pub fn show(
        &mut self,
        gl: &Gl,
        plan: &Plan,
        target: Target,
        draw: impl FnOnce(Option<glow::Framebuffer>, &Damage) -> Result<()>,
    ) -> Result<()> {
        let was_kept_current = std::mem::take(&mut self.is_kept_current);
        if target.age > 0 {
            self.kept = None;
            return draw(target.framebuffer, &self.history.next_picture(target.age as usize));
        }

        let changes = self.history.next_picture(1);
        let is_worth_keeping = plan.window_fits_a_texture && reach::is_small(plan, &changes);
        // OpenGL ES cannot copy into a multisampled target.
        if !is_worth_keeping || gl::is_multisampled(gl, target.framebuffer) {
            return draw(target.framebuffer, &Damage::Everything);
        }
        let kept = &Canvas::reuse(&mut self.kept, gl, Format::Bytes, plan.view.window)?.framebuffer;
        let damage = if was_kept_current { changes } else { Damage::Everything };
        draw(Some(kept.id), &damage)?;
        kept.copy_to(target.framebuffer);
        self.is_kept_current = true;
        Ok(())
    }
}
