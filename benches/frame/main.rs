//! Times whole frames (pack, upload, draw, finish) beside the plain pipeline and a textured copy.
//!
//! `cargo bench --bench frame -- [--json] [--sides 480,2160] [SCENE...]`
#![allow(unsafe_code)]

#[path = "../mines.rs"]
mod mines;
mod plain;

use std::time::{Duration, Instant};

use clap::Parser;
use glyphtube::glow::{self, HasContext};
use glyphtube::{Cell, Color, Frame, Look, Offscreen, Phosphor, Renderer, Screen, Target};
use plain::{Canvas, Plain};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const FRAMES: usize = 240;
const WARM_UP: usize = 5;
const FEWEST_TIMED: usize = 20;
const TIME_A_CASE: Duration = Duration::from_secs(6);

#[derive(Parser)]
struct Arguments {
    /// One line of JSON for each case
    #[arg(long)]
    json: bool,
    /// [default: 768,1080,2160 for full and play, 1080 for the rest]
    #[arg(long, value_delimiter = ',')]
    sides: Vec<u32>,
    /// [default: all]
    scenes: Vec<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> glyphtube::Result<()> {
    let arguments = Arguments::parse();
    let with = |change: fn(&mut Look)| {
        let mut look = Look::TUBE;
        change(&mut look);
        noise(24, 24, look)
    };
    let scenes: [(&str, &dyn Fn() -> Vec<Frame>); 10] = [
        ("full", &|| noise(24, 24, Look::TUBE)),
        ("play", &play),
        ("color", &|| with(|look| look.phosphor = Phosphor::Color)),
        ("tilt", &|| with(|look| look.tilt = 40.0)),
        ("worn", &|| with(|look| (look.wear, look.phosphor) = (Look::WORN.wear, Phosphor::Green))),
        ("lcd", &|| noise(24, 24, Look::LCD)),
        ("vhs", &|| noise(24, 24, Look::VHS)),
        ("plain", &|| noise(24, 24, Look::PLAIN)),
        ("80x24", &|| noise(80, 24, Look::TUBE)),
        ("256x256", &|| noise(256, 256, Look::TUBE)),
    ];
    let offscreen = Offscreen::new()?;
    eprintln!("{}", unsafe { offscreen.gl().get_parameter_string(glow::RENDERER) });
    for (scene, frames) in scenes.into_iter().filter(|(scene, _)| {
        arguments.scenes.is_empty() || arguments.scenes.iter().any(|wanted| wanted == scene)
    }) {
        let usual_sides: &[u32] =
            if ["full", "play"].contains(&scene) { &[768, 1080, 2160] } else { &[1080] };
        let frames = frames();
        for &side in if arguments.sides.is_empty() { usual_sides } else { &arguments.sides } {
            let [ours, plain, copy] = time(&offscreen, &frames, side)?;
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
fn time(offscreen: &Offscreen, frames: &[Frame], side: u32) -> glyphtube::Result<[f64; 3]> {
    let gl = offscreen.gl();
    let (mut renderer, plain, canvas) = unsafe {
        (Renderer::new(gl.clone())?, Plain::new(&gl, side as i32), Canvas::new(&gl, side as i32))
    };
    let target =
        Target { framebuffer: Some(canvas.framebuffer), width: side, height: side, age: 1 };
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

/// Every cell gets a new glyph, ink and paper on every frame.
fn noise(cols: i32, rows: i32, look: Look) -> Vec<Frame> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut frame = Frame::new(Screen::new(cols, rows));
    frame.look = look;
    let mut next = |_| {
        for index in 0..cols * rows {
            let (ink, paper) =
                (Color::hex(random.random()), Color::hex(random.random::<u32>() & 0x3f3f3f));
            frame.screen.set(
                index % cols,
                index / cols,
                Cell { ch: random.random_range('\u{E000}'..='\u{E0FF}'), ink, paper },
            );
        }
        frame.tick += 1;
        frame.clone()
    };
    (0..FRAMES).map(&mut next).collect()
}

/// From ten seconds into a game. Frames on which nothing changes are left out, though they are free.
fn play() -> Vec<Frame> {
    let mut game = mines::start();
    let mut frames: Vec<_> = (0..1200)
        .map(|tick| (mines::play_tick(&mut game, tick), game.frame()).1)
        .skip(600)
        .collect();
    frames.dedup_by(|frame, before| frame.screen == before.screen);
    frames.truncate(FRAMES);
    frames
}
