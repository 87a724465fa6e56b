//! Screenshots and GIFs. Each is made in memory, so a file is whole or is not there at all.

mod gif;
#[cfg_attr(target_family = "wasm", path = "gif_encoder_inline.rs")]
mod gif_encoder;
mod gif_recorder;
mod history;

use self::gif::SIGNATURE;
pub use gif_recorder::GifRecorder;
pub use history::FrameHistory;

use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::render::{Canvas, Format, Gl, Renderer, Target};

/// In pixels. It gives a 24x24 game three pixels to a dot, the least that shows its scan lines.
pub const GIF_HEIGHT: u32 = 612;

/// Whether a file that begins with these bytes is a capture of ours, which we may replace.
pub fn is_signed(head: &[u8]) -> bool {
    const PNG_TEXT: &[u8] = b"tEXtSoftware\0";
    const GIF_COMMENT: &[u8] = &[0x21, 0xFE, SIGNATURE.len() as u8];
    [PNG_TEXT, GIF_COMMENT].iter().any(|prefix| {
        let mark = [prefix, SIGNATURE.as_bytes()].concat();
        head.windows(mark.len()).any(|bytes| bytes == mark)
    })
}

/// Renders frames to pixels in memory.
pub struct Camera {
    renderer: Renderer,
    canvas: Canvas,
    size: [u32; 2],
}

impl Camera {
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self> {
        if size.contains(&0) {
            return Err(Error::new("a picture must be at least 1x1"));
        }
        let renderer = Renderer::with_current(gl)?;
        let canvas =
            Canvas::new(gl, Format::Bytes, size.map(|side| side.min(i32::MAX as u32) as i32))?;
        Ok(Self { renderer, canvas, size })
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Moves the renderer on to this frame without drawing it, so that it adds to the afterglow.
    /// Returns whether the next picture will differ from the last.
    pub fn advance(&mut self, frame: &Frame) -> Result<bool> {
        self.renderer.prepare(frame, self.size)
    }

    /// Draws the frame, and returns its RGBA bytes from the top row down.
    pub fn capture(&mut self, frame: &Frame) -> Result<Vec<u8>> {
        let [width, height] = self.size;
        let target =
            Target { framebuffer: Some(self.canvas.framebuffer.id), width, height, age: 1 };
        self.renderer.draw(frame, target)?;
        self.canvas.pixels()
    }

    /// Draws the latest frame, with the afterglow of those before it.
    pub fn capture_last(&mut self, history: &FrameHistory) -> Result<Vec<u8>> {
        let mut ticks = history.glowing_ticks();
        let last = ticks.next_back().ok_or_else(|| Error::new("there is no picture yet"))?;
        for tick in ticks {
            self.advance(&history.frame(tick))?;
        }
        self.capture(&history.frame(last))
    }
}

pub fn encode_png([width, height]: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>> {
    let encode = |bytes: &mut Vec<u8>| {
        let mut encoder = png::Encoder::new(bytes, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.add_text_chunk("Software".to_owned(), SIGNATURE.to_owned())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgba)?;
        writer.finish()
    };
    let mut bytes = Vec::new();
    encode(&mut bytes).map_err(|error| Error::new(format!("cannot make the PNG: {error}")))?;
    Ok(bytes)
}
