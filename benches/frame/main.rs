//! Times whole frames (pack, upload, draw, finish) beside the plain pipeline and a textured copy.
//!
//! `cargo bench --bench frame -- [--json] [--sides 480,2160] [--age 0] [SCENE...]`
#![allow(unsafe_code)]

#[path = "../mines.rs"]
mod mines;
mod plain;
mod scenes;

use std::time::{Duration, Instant};

use clap::Parser;
use glyphtube::glow::{self, HasContext};
use glyphtube::{Frame, Offscreen, Renderer, Target};
use plain::{Canvas, Plain};

const WARM_UP: usize = 5;
const FEWEST_TIMED: usize = 20;
const TIME_A_CASE: Duration = Duration::from_secs(6);

#[derive(Parser)]
struct Arguments {
    /// One line of JSON for each case
    #[arg(long)]
    json: bool,
    /// [default: each scene's own]
    #[arg(long, value_delimiter = ',')]
    sides: Vec<u32>,
    /// The age of the back buffer: 0 where the driver does not say, as on Windows and macOS
    #[arg(long, default_value_t = 1)]
    age: u32,
    /// [default: all]
    scenes: Vec<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> glyphtube::Result<()> {
    let arguments = Arguments::parse();
    let offscreen = Offscreen::new()?;
    eprintln!("{}", unsafe { offscreen.gl().get_parameter_string(glow::RENDERER) });
    for scenes::Scene { name: scene, sides, frames } in scenes::all() {
        if !arguments.scenes.is_empty() && !arguments.scenes.iter().any(|wanted| wanted == scene) {
            continue;
        }
        let frames = frames();
        for &side in if arguments.sides.is_empty() { sides } else { &arguments.sides } {
            let [ours, plain, copy] = time(&offscreen, &frames, side, arguments.age)?;
            if arguments.json {
                println!(
                    r#"{{"scene":"{scene}","side":{side},"ours_ms":{ours:.4},"plain_ms":{plain:.4},"copy_ms":{copy:.4}}}"#
                );
            } else {
                println!(
                    "{scene:8} {side:5}  ours {ours:8.3} ms  plain {plain:8.3} ms  copy {copy:7.3} ms  {:5.1}x",
                    plain / ours
                );
            }
        }
    }
    Ok(())
}

/// Median milliseconds for ours, the plain pipeline and the copy, which take turns frame by frame.
fn time(
    offscreen: &Offscreen,
    frames: &[Frame],
    side: u32,
    age: u32,
) -> glyphtube::Result<[f64; 3]> {
    let gl = offscreen.gl();
    let (mut renderer, plain, canvas) = unsafe {
        (Renderer::new(gl.clone())?, Plain::new(&gl, side as i32), Canvas::new(&gl, side as i32))
    };
    let target = Target { framebuffer: Some(canvas.framebuffer), width: side, height: side, age };
    let timed = |draw: &mut dyn FnMut()| {
        let start = Instant::now();
        draw();
        unsafe { gl.finish() };
        start.elapsed().as_secs_f64() * 1000.0
    };
    let start = Instant::now();
    let mut times = Vec::new();
    for frame in frames {
        times.push([
            timed(&mut || renderer.draw(frame, target).unwrap()),
            timed(&mut || unsafe { plain.draw(&frame.screen) }),
            timed(&mut || unsafe { plain.copy() }),
        ]);
        if times.len() >= WARM_UP + FEWEST_TIMED && start.elapsed() > TIME_A_CASE {
            break;
        }
    }
    Ok([0, 1, 2].map(|which| {
        let mut times: Vec<_> = times[WARM_UP..].iter().map(|turn| turn[which]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }))
}
