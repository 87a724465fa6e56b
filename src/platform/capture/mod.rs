//! Screenshots and GIFs.

mod filming;
mod gif;
mod reel;

use std::io::{self, Write};

pub use filming::Filming;
pub use reel::Reel;

use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::render::{Canvas, Format, Gl, Renderer, Target};

/// Three pixels to a dot: the least that shows the scan lines whole.
pub const GIF_HEIGHT: u32 = 612;

/// Renders frames to pixels in memory.
pub struct Camera {
    renderer: Renderer,
    canvas: Canvas,
    pub size: [u32; 2],
}

impl Camera {
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self> {
        if size.contains(&0) {
            return Err(Error::setup("a picture must be at least 1x1"));
        }
        let renderer = Renderer::with_current(gl)?;
        let canvas =
            Canvas::new(gl, Format::Bytes, size.map(|side| side.min(i32::MAX as u32) as i32))?;
        Ok(Self { renderer, canvas, size })
    }

    /// Lets a frame pass without taking its picture. Returns whether the next one will be new.
    pub fn pass(&mut self, frame: &Frame) -> Result<bool> {
        self.renderer.prepare(frame, self.size)
    }

    /// RGBA bytes, from the top row down.
    pub fn shoot(&mut self, frame: &Frame) -> Result<Vec<u8>> {
        let [width, height] = self.size;
        self.renderer.draw(
            frame,
            Target { framebuffer: Some(self.canvas.framebuffer), width, height, age: 1 },
        )?;
        self.canvas.pixels()
    }

    /// The reel's last frame, with the afterglow of those before it.
    pub fn shoot_last(&mut self, reel: &Reel) -> Result<Vec<u8>> {
        let mut frames = reel.glowing().peekable();
        loop {
            let frame = frames.next().expect("a reel in use has a frame");
            if frames.peek().is_none() {
                return self.shoot(&frame);
            }
            self.pass(&frame)?;
        }
    }
}

pub fn write_png(file: impl Write, [width, height]: [u32; 2], rgba: &[u8]) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    Ok(writer.finish()?)
}
