//! A monitor inside another program's world: a game is drawn into the host's own framebuffer,
//! which the host then places in its scene. `cargo run --example monitor` writes `monitor.png`.
#![allow(unsafe_code)]

use std::error::Error;

use glyphtube::glow::{self, HasContext};
use glyphtube::{Look, Offscreen, Phosphor, Renderer, Runner, Target};

/// Both are square, and these are their sides in pixels.
const MONITOR: i32 = 600;
const WORLD: i32 = 800;

fn main() -> Result<(), Box<dyn Error>> {
    let pixels = draw_world()?;
    let file = std::fs::File::create("monitor.png")?;
    let mut encoder = png::Encoder::new(file, WORLD as u32, WORLD as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(())
}

fn draw_world() -> Result<Vec<u8>, Box<dyn Error>> {
    // A real host has a context of its own already.
    let context = Offscreen::new()?;
    let gl = context.gl();
    let (monitor, world) = unsafe { (framebuffer(&gl, MONITOR)?, framebuffer(&gl, WORLD)?) };
    let mut renderer = unsafe { Renderer::new(gl.clone())? };
    let mut game = Runner::new(0, async |con| con.center(11, "AIRLOCK 3\n\nPRESSURE NORMAL"));

    // These steps belong in the host's frame loop.
    game.run(1);
    let mut frame = game.frame();
    frame.look = Look::WORN;
    frame.look.phosphor = Phosphor::Green;
    let side = MONITOR as u32;
    // An age of 1 says that the framebuffer still holds the last draw, so only changes are drawn.
    let target = Target { framebuffer: Some(monitor), width: side, height: side, age: 1 };
    renderer.draw(&frame, target)?;

    // Here the world is a blue wall. Its rows are flipped on the way, as a PNG starts at the top.
    let (near, far) = ((WORLD - MONITOR) / 2, (WORLD + MONITOR) / 2);
    let mut pixels = vec![0; (4 * WORLD * WORLD) as usize];
    unsafe {
        gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(world));
        gl.clear_color(0.2, 0.2, 0.4, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(monitor));
        gl.blit_framebuffer(
            0,
            0,
            MONITOR,
            MONITOR,
            near,
            far,
            far,
            near,
            glow::COLOR_BUFFER_BIT,
            glow::NEAREST,
        );
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(world));
        gl.read_pixels(
            0,
            0,
            WORLD,
            WORLD,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            glow::PixelPackData::Slice(Some(&mut pixels)),
        );
    }
    Ok(pixels)
}

unsafe fn framebuffer(gl: &glow::Context, side: i32) -> Result<glow::Framebuffer, String> {
    unsafe {
        let (framebuffer, storage) = (gl.create_framebuffer()?, gl.create_renderbuffer()?);
        gl.bind_renderbuffer(glow::RENDERBUFFER, Some(storage));
        gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, side, side);
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
        gl.framebuffer_renderbuffer(
            glow::FRAMEBUFFER,
            glow::COLOR_ATTACHMENT0,
            glow::RENDERBUFFER,
            Some(storage),
        );
        Ok(framebuffer)
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn the_monitor_shows_green_text_on_the_wall() {
    let pixels = draw_world().unwrap();
    let pixels = pixels.as_chunks::<4>().0;
    assert_eq!(pixels[0], [51, 51, 102, 255]);
    let is_text = |[r, g, _, _]: [u8; 4]| g > 180 && r < 80;
    let rows: Vec<_> =
        (0..pixels.len()).filter(|&at| is_text(pixels[at])).map(|at| at as i32 / WORLD).collect();
    assert!(rows.len() > 500 && rows.iter().all(|row| (375..445).contains(row)));
}
