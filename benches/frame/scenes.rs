//! The frames that are timed.

use glyphtube::{Cell, Color, Frame, Look, Phosphor, Runner, Screen, glyph};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::mines;

const FRAMES: usize = 240;

pub struct Scene {
    pub name: &'static str,
    /// The sizes that it is timed at, unless others are asked for.
    pub sides: &'static [u32],
    pub frames: fn() -> Vec<Frame>,
}

pub fn all() -> Vec<Scene> {
    let scene = |name, frames| Scene { name, sides: &[1080], frames };
    vec![
        Scene { name: "full", sides: &[768, 1080, 2160], frames: || noise(24, 24, Look::TUBE) },
        Scene { name: "play", sides: &[768, 1080, 2160], frames: play },
        scene("sprites", || sprites(200, 0)),
        scene("sparks", || sprites(0, 200)),
        Scene { name: "mixed", sides: &[768, 1080], frames: || sprites(40, 100) },
        Scene { name: "ball", sides: &[768, 1080], frames: || sprites(1, 0) },
        scene("color", || tube_with(|look| look.phosphor = Phosphor::Color)),
        scene("tilt", || tube_with(|look| look.tilt = 40.0)),
        scene("worn", || {
            tube_with(|look| (look.wear, look.phosphor) = (Look::WORN.wear, Phosphor::Green))
        }),
        scene("lcd", || noise(24, 24, Look::LCD)),
        scene("vhs", || noise(24, 24, Look::VHS)),
        scene("plain", || noise(24, 24, Look::PLAIN)),
        scene("80x24", || noise(80, 24, Look::TUBE)),
        scene("256x256", || noise(256, 256, Look::TUBE)),
    ]
}

fn tube_with(change: fn(&mut Look)) -> Vec<Frame> {
    let mut look = Look::TUBE;
    change(&mut look);
    noise(24, 24, look)
}

/// Glyphs and sparks that are spread over the screen, and each move a dot or more on every frame.
fn sprites(glyphs: usize, sparks: usize) -> Vec<Frame> {
    const SHAPES: [char; 4] = [glyph::PLANE_UP, glyph::TANKS[1], '*', 'O'];
    let mut game = Runner::new(1, async move |con| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut movers = Vec::new();
        for index in 0..glyphs + sparks {
            let ch = if index < glyphs { SHAPES[index % SHAPES.len()] } else { glyph::DOT };
            let start: [f32; 2] = [random.random_range(0.0..23.0), random.random_range(0.0..23.0)];
            let (sine, cosine) = random.random_range(0.0..std::f32::consts::TAU).sin_cos();
            let cells_per_tick = 1.5 / 8.0;
            movers.push((ch, start, [cosine * cells_per_tick, sine * cells_per_tick]));
        }
        loop {
            con.clear();
            let time = con.ticks() as f32;
            for (ch, start, velocity) in &movers {
                let [x, y] =
                    [0, 1].map(|axis| (start[axis] + time * velocity[axis]).rem_euclid(23.0));
                con.glide((x, y), ch);
            }
            con.tick().await;
        }
    });
    let mut frames = Vec::new();
    for _ in 0..FRAMES {
        game.run(1);
        frames.push(game.frame());
    }
    frames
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
