//! The textures that pass 2 draws and pass 3 reads.

use super::area::Area;
use super::gl::{Format, Framebuffer, Gl, Texture};
use super::viewport::Viewport;
use crate::error::Result;

/// How many times the blur across is sampled in a dot. With fewer, interpolating would make moiré.
pub const SAMPLES_ACROSS: i32 = 6;

/// A row of texels lies between the centres of two scan lines.
pub struct ScanLines {
    /// There is one for each colour channel.
    pub planes: Vec<Texture>,
    pub framebuffer: Framebuffer,
    view: Viewport,
}

impl ScanLines {
    /// The scan lines in `slot`. They are made anew or cleared if they were for another view.
    pub fn reuse<'a>(
        slot: &'a mut Option<Self>,
        gl: &Gl,
        view: &Viewport,
        plane_count: usize,
    ) -> Result<&'a Self> {
        let size = Self::size(view);
        let mut lines = match slot.take() {
            Some(lines) if lines.planes.len() == plane_count && lines.planes[0].size == size => {
                lines
            }
            _ => Self::new(gl, view, plane_count)?,
        };
        // Pass 2 never draws in the margins, where the picture may have been until now.
        if lines.view != *view {
            lines.view = *view;
            lines.framebuffer.clear();
        }
        Ok(slot.insert(lines))
    }

    fn new(gl: &Gl, view: &Viewport, plane_count: usize) -> Result<Self> {
        let mut planes = Vec::new();
        for _ in 0..plane_count {
            planes.push(Texture::new(gl, Format::Bytes, Self::size(view))?);
        }
        Ok(Self { framebuffer: Framebuffer::new(&planes)?, planes, view: *view })
    }

    /// A flat picture has a column for each column of pixels, so that pass 3 reads only one texel.
    pub fn size(view: &Viewport) -> [i32; 2] {
        let [across, down] = view.dots;
        let columns = if view.is_warped() { SAMPLES_ACROSS * (across + 1) } else { view.window[0] };
        [columns, down + 1]
    }

    /// The part of the picture's plane that they cover.
    pub fn extent(&self) -> Area {
        // This reaches the centres of the dots in the dark border.
        let picture = Area::picture(self.view.dots).grown(0.5);
        if self.view.is_warped() {
            return picture;
        }
        let window = self.view.extent();
        Area { left: window.left, right: window.right, ..picture }
    }
}
