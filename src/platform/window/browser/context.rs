//! Takes the place of the desktop's `context`: a canvas with a WebGL 2 context.

use std::any::Any;
use std::num::NonZeroU32;

use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use crate::error::{Error, Result};
use crate::platform::page;
use crate::render::Gl;

pub struct GlWindow {
    pub gl: Gl,
    context: WebGl2RenderingContext,
    canvas: HtmlCanvasElement,
    /// Of the picture that the canvas holds, if it holds one.
    size: Option<[NonZeroU32; 2]>,
    pub window: Window,
}

impl GlWindow {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let context = webgl()?;
        let window = event_loop.create_window(attributes).map_err(Error::new)?;
        Ok(Self { gl: load(&context), context, canvas: page::canvas(), size: None, window })
    }

    /// A restored context has lost its extensions, as well as its picture.
    pub fn restore(&mut self) {
        self.gl = load(&self.context);
        self.size = None;
    }

    pub fn hide(self) -> Box<dyn Any> {
        Box::new(self)
    }

    pub fn forget_back_buffers(&mut self) {
        self.size = None;
    }

    /// Fits the drawing buffer to the canvas, and returns which earlier picture it holds.
    pub fn begin_frame(&mut self, size: [NonZeroU32; 2]) -> u32 {
        if self.size == Some(size) {
            return 1;
        }
        self.size = Some(size);
        self.canvas.set_width(size[0].get());
        self.canvas.set_height(size[1].get());
        0
    }

    /// The browser shows the picture by itself.
    pub fn swap(&self) -> Result<()> {
        Ok(())
    }
}

/// The canvas's one context, which the first call creates.
pub fn webgl() -> Result<WebGl2RenderingContext> {
    let attributes = WebGlContextAttributes::new();
    attributes.set_alpha(false);
    attributes.set_antialias(false);
    attributes.set_depth(false);
    // This keeps the last picture, so that only the changes need drawing.
    attributes.set_preserve_drawing_buffer(true);
    match page::canvas().get_context_with_context_options("webgl2", &attributes) {
        Ok(Some(context)) => Ok(context.unchecked_into()),
        _ => Err(Error::new(
            "This game needs WebGL 2, which this browser lacks or has turned off.\n\
             Turn on its graphics acceleration, or try another browser.",
        )),
    }
}

fn load(context: &WebGl2RenderingContext) -> Gl {
    glow::Context::from_webgl2_context(context.clone()).into()
}
