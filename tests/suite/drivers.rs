//! Drivers that offer less or forgive less than Mesa does, and contexts that a host has used.
#![cfg(target_os = "linux")]

use glyphtube::glow::{self, HasContext, PixelUnpackData};
use glyphtube::{Cell, Color, Frame, Look, Offscreen, Phosphor, Renderer, Screen, Target};

use crate::support::scene::{Studio, at_tick, defining, field, filled, spot, with};
use crate::support::strict_driver::{LARGEST_TEXTURE, LOG, StrictDriver};
use crate::support::swap_chain::SwapChain;
use crate::support::{BINARY, Home, Run};

const SIZE: [u32; 2] = [408, 408];

/// Going from this to `spot` is a change small enough for the renderer's kept picture.
fn blank() -> Frame {
    Frame::new(Screen::new(24, 24))
}

fn colorful(look: Look) -> Frame {
    filled(look, |x, y| Cell {
        ch: char::from(b'!' + (x + 3 * y) as u8),
        ink: Color { r: 10 * x as u8, g: 255 - 10 * y as u8, b: 128 },
        paper: Color { r: 0, g: x as u8, b: 4 * y as u8 },
    })
}

#[test]
#[ignore = "needs OpenGL"]
fn every_display_and_effect_is_drawn_without_half_floats() {
    let frames = [
        Look::TUBE,
        Look::WORN,
        Look::LCD,
        Look::VHS,
        Look::PLAIN,
        with(Look::TUBE, |look| look.glitch.strength = 1.0),
        with(Look::TUBE, |look| look.tilt = 60.0),
        with(Look::TUBE, |look| look.zoom = 0.2),
    ]
    .map(colorful);
    let mut studio = Studio::new();
    let expected = frames.each_ref().map(|frame| studio.shoot(frame, SIZE[0]));
    drop(studio);

    let driver = StrictDriver::new();
    let mut chain = SwapChain::new(&driver.gl, 1, SIZE);
    for (frame, expected) in frames.iter().zip(expected) {
        let distance = chain.draw(frame).distance(&expected);
        assert!(distance <= 3, "{distance} in {:?}", frame.look);
    }
    assert_eq!(LOG.with_borrow(|log| log.refused_framebuffers), 1);
}

#[test]
#[ignore = "needs OpenGL"]
fn without_half_floats_the_longest_afterglow_still_reaches_black_while_the_screen_changes() {
    let look =
        with(Look::PLAIN, |look| (look.phosphor, look.wear.afterglow) = (Phosphor::Green, 20.0));
    let driver = StrictDriver::new();
    let mut chain = SwapChain::new(&driver.gl, 1, [192, 192]);
    chain.draw(&field(look, Color::WHITE));
    let blinking = [spot(look), field(look, Color::BLACK)];
    let greens: Vec<u8> = (1..=120)
        .map(|tick| chain.draw(&at_tick(&blinking[tick % 2], tick as u64)).at(9, 9)[1])
        .collect();
    assert!(greens[0] > 200 && greens[119] == 0, "{greens:?}");
}

#[test]
#[ignore = "needs OpenGL"]
fn no_shader_is_used_after_it_is_deleted_and_none_is_left_behind() {
    let driver = StrictDriver::new();
    SwapChain::new(&driver.gl, 1, SIZE).draw(&spot(Look::WORN));
    LOG.with_borrow(|log| {
        assert!(log.shaders_created > 0 && log.live_shaders.is_empty());
        assert_eq!(log.uses_of_deleted_shaders, 0);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn redefining_a_glyph_uploads_only_that_glyph() {
    let driver = StrictDriver::new();
    let mut chain = SwapChain::new(&driver.gl, 1, SIZE);
    let mut frame = spot(Look::TUBE);
    frame.font = defining(&[('█', "#.")]);
    chain.draw(&frame);
    LOG.with_borrow_mut(|log| log.atlas_uploads.clear());
    frame.font = defining(&[('█', ".#")]);
    chain.draw(&frame);
    LOG.with_borrow(|log| assert_eq!(log.atlas_uploads, [[8, 8]]));
}

#[test]
#[ignore = "needs OpenGL"]
#[allow(unsafe_code)]
fn a_multisampled_target_of_no_known_age_is_drawn_without_an_error() {
    let driver = StrictDriver::new();
    let gl = &driver.gl;
    unsafe {
        let (framebuffer, storage) = (gl.create_framebuffer().ok(), gl.create_renderbuffer().ok());
        gl.bind_renderbuffer(glow::RENDERBUFFER, storage);
        gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, 4, glow::RGBA8, 408, 408);
        gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
        let attachment = glow::COLOR_ATTACHMENT0;
        gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, storage);

        let mut renderer = Renderer::new(gl.clone()).unwrap();
        for frame in [blank(), spot(Look::TUBE)] {
            renderer.draw(&frame, Target { framebuffer, width: 408, height: 408, age: 0 }).unwrap();
            assert_eq!(gl.get_error(), glow::NO_ERROR);
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_target_of_no_known_age_may_be_larger_than_any_texture() {
    let driver = StrictDriver::new();
    for size in [[LARGEST_TEXTURE + 1, 300], [300, LARGEST_TEXTURE + 1]] {
        let mut chain = SwapChain::new(&driver.gl, 0, size);
        chain.draw(&blank());
        let expected = SwapChain::new(&driver.gl, 1, size).draw(&spot(Look::TUBE));
        assert_eq!(chain.draw(&spot(Look::TUBE)).distance(&expected), 0);
    }
}

#[test]
#[ignore = "needs OpenGL"]
#[allow(unsafe_code)]
fn the_state_that_a_host_leaves_does_not_change_the_picture() {
    let context = Offscreen::new().unwrap();
    let gl = context.gl();
    let frame = colorful(Look::WORN);
    let expected = SwapChain::new(&gl, 1, SIZE).draw(&frame);
    unsafe {
        gl.enable(glow::RASTERIZER_DISCARD);
        gl.pixel_store_i32(glow::UNPACK_SKIP_PIXELS, 1);
        gl.pixel_store_i32(glow::UNPACK_SKIP_ROWS, 1);
        // A new sampler asks for mipmaps, so a texture that has none would read as black.
        let sampler = gl.create_sampler().ok();
        for unit in 0..16 {
            gl.bind_sampler(unit, sampler);
        }
    }
    assert_eq!(SwapChain::new(&gl, 1, SIZE).draw(&frame).distance(&expected), 0);
}

#[test]
#[ignore = "needs OpenGL"]
#[allow(unsafe_code)]
fn glass_with_no_halo_reads_none_of_the_hosts_textures() {
    let context = Offscreen::new().unwrap();
    let gl = context.gl();
    let frame = colorful(with(Look::LCD, |look| look.wear.vignette = 0.5));
    // The second buffer needs pass 3 alone, so no earlier pass replaces the host's texture.
    let mut chain = SwapChain::new(&gl, 2, SIZE);
    let expected = chain.draw(&frame);
    unsafe {
        // NaN shows in the picture even if it is multiplied by zero.
        let texel = [f32::NAN.to_ne_bytes(); 4];
        let data = PixelUnpackData::Slice(Some(texel.as_flattened()));
        let format = glow::RGBA32F as i32;
        gl.active_texture(glow::TEXTURE0);
        gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
        gl.tex_image_2d(glow::TEXTURE_2D, 0, format, 1, 1, 0, glow::RGBA, glow::FLOAT, data);
        gl.active_texture(glow::TEXTURE1);
    }
    assert_eq!(chain.draw(&frame).distance(&expected), 0);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_picture_too_large_for_the_memory_is_an_error() {
    let home = Home::new();
    // The first limit has no room for the texture, and the second none for a copy of its pixels.
    for kilobytes in [1_000_000, 2_000_000] {
        let script =
            format!("ulimit -v {kilobytes}; exec \"$0\" --size 16384x16384 --screenshot x.png");
        let mut command = home.command("sh");
        // Each of Mesa's threads takes address space, and it starts one for each core.
        command.env("LP_NUM_THREADS", "1").args(["-c", &script, BINARY]);
        command.fails(1, "not enough memory for a picture of 16384x16384");
    }
}
