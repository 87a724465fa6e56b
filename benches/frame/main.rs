//! Times whole frames (pack, upload, draw, finish) beside the plain pipeline and a textured copy.
//!
//! `cargo bench --bench frame -- [--json] [--sides 480,2160] [SCENE...]`
#![allow(unsafe_code)]

mod gl;
#[path = "../mines.rs"]
mod mines;
mod plain;
mod scenes;

use std::time::{Duration, Instant};

use clap::Parser;
use gl::Canvas;
use glyphtube::glow::{self, HasContext};
use glyphtube::{Frame, Offscreen, Phosphor, Renderer, Target};
use plain::{Channels, Plain};

const WARM_UP_FRAMES: usize = 5;
const FEWEST_TIMED_FRAMES: usize = 20;
const TIME_PER_CASE: Duration = Duration::from_secs(6);

#[derive(Parser)]
struct Arguments {
    /// One line of JSON for each case
    #[arg(long)]
    json: bool,
    /// [default: each scene's own]
    #[arg(long, value_delimiter = ',')]
    sides: Vec<u32>,
    /// [default: all]
    scenes: Vec<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

/// Median milliseconds a frame.
struct Times {
    ours: f64,
    plain: f64,
    copy: f64,
}

fn main() -> glyphtube::Result<()> {
    let arguments = Arguments::parse();
    let offscreen = Offscreen::new()?;
    eprintln!("{}", unsafe { offscreen.gl().get_parameter_string(glow::RENDERER) });
    for scene in scenes::all() {
        let name = scene.name;
        if !arguments.scenes.is_empty() && !arguments.scenes.iter().any(|wanted| wanted == name) {
            continue;
        }
        let frames = (scene.frames)();
        let sides = if arguments.sides.is_empty() { scene.sides } else { &arguments.sides };
        for &side in sides {
            let Times { ours, plain, copy } = time(&offscreen, &frames, side, scene.buffer_age)?;
            if arguments.json {
                println!(
                    r#"{{"scene":"{name}","side":{side},"ours_ms":{ours:.4},"plain_ms":{plain:.4},"copy_ms":{copy:.4}}}"#
                );
            } else {
                println!(
                    "{name:13} {side:5}  ours {ours:8.3} ms  plain {plain:8.3} ms  copy {copy:7.3} ms  {:5.1}x",
                    plain / ours
                );
            }
        }
    }
    Ok(())
}

/// The contenders take turns frame by frame, so that a busy machine slows them all alike.
fn time(offscreen: &Offscreen, frames: &[Frame], side: u32, age: u32) -> glyphtube::Result<Times> {
    let gl = offscreen.gl();
    let mut renderer = unsafe { Renderer::new(gl.clone())? };
    let canvas = unsafe { Canvas::new(&gl, side as i32, glow::RGBA8) };
    let target = Target { framebuffer: Some(canvas.framebuffer), width: side, height: side, age };

    // One phosphor is compared with one channel, stored in whichever way is faster here.
    let channels: &[Channels] = match frames[0].look.phosphor {
        Phosphor::Color => &[Channels::Three],
        _ => &[Channels::One, Channels::OneInRgba],
    };
    let plains: Vec<_> =
        channels.iter().map(|&each| unsafe { Plain::new(&gl, side as i32, each) }).collect();

    let mut our_times = Vec::new();
    let mut plain_times = vec![Vec::new(); plains.len()];
    let mut copy_times = Vec::new();
    let start = Instant::now();
    for frame in frames {
        our_times.push(milliseconds(&gl, || renderer.draw(frame, target).unwrap()));
        for (plain, times) in plains.iter().zip(&mut plain_times) {
            times.push(milliseconds(&gl, || unsafe { plain.draw(&frame.screen) }));
        }
        copy_times.push(milliseconds(&gl, || unsafe { plains[0].copy() }));
        let has_enough = our_times.len() >= WARM_UP_FRAMES + FEWEST_TIMED_FRAMES;
        if has_enough && start.elapsed() > TIME_PER_CASE {
            break;
        }
    }
    Ok(Times {
        ours: median(our_times),
        plain: plain_times.into_iter().map(median).fold(f64::INFINITY, f64::min),
        copy: median(copy_times),
    })
}

/// How long it takes until the drawing has really been done.
fn milliseconds(gl: &glow::Context, draw: impl FnOnce()) -> f64 {
    let start = Instant::now();
    draw();
    unsafe { gl.finish() };
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    let timed = &mut times[WARM_UP_FRAMES..];
    timed.sort_by(f64::total_cmp);
    timed[timed.len() / 2]
}
