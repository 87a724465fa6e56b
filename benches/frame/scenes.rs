//! The frames that are timed.

use glyphtube::{Cell, Color, Frame, Look, Phosphor, Point, Runner, Screen, glyph};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::mines;

const FRAMES: usize = 240;
const THREE_SIDES: &[u32] = &[768, 1080, 2160];

pub struct Scene {
    pub name: &'static str,
    /// The sizes that it is timed at, unless others are asked for.
    pub sides: &'static [u32],
    /// What the driver says of its back buffer. Windows and macOS always say 0.
    pub buffer_age: u32,
    pub frames: fn() -> Vec<Frame>,
}

pub fn all() -> Vec<Scene> {
    let scene = |name, frames| Scene { name, sides: &[1080], buffer_age: 1, frames };
    vec![
        Scene { sides: THREE_SIDES, ..scene("full", || noise(24, 24, Look::TUBE)) },
        Scene { sides: THREE_SIDES, ..scene("color", || noise(24, 24, color_tube())) },
        Scene { buffer_age: 0, ..scene("full-no-age", || noise(24, 24, Look::TUBE)) },
        scene("tilt", || noise(24, 24, tilted_tube())),
        scene("worn", || noise(24, 24, worn(Phosphor::Green))),
        scene("lcd", || noise(24, 24, Look::LCD)),
        scene("vhs", || noise(24, 24, Look::VHS)),
        scene("plain", || noise(24, 24, Look::PLAIN)),
        scene("80x24", || noise(80, 24, Look::TUBE)),
        scene("256x256", || noise(256, 256, Look::TUBE)),
        scene("256x256-color", || noise(256, 256, color_tube())),
        Scene { sides: THREE_SIDES, ..scene("play", || play(Look::TUBE)) },
        Scene { buffer_age: 0, ..scene("play-no-age", || play(Look::TUBE)) },
        scene("play-color", || play(color_tube())),
        scene("play-worn", || play(worn(Phosphor::Color))),
        scene("play-lcd", || play(Look::LCD)),
        scene("sprites", || sprites(200, 0)),
        scene("sparks", || sprites(0, 200)),
        scene("ball", || sprites(1, 0)),
        scene("ball-worn", || with_look(sprites(1, 0), worn(Phosphor::Green))),
    ]
}

fn color_tube() -> Look {
    let mut look = Look::TUBE;
    look.phosphor = Phosphor::Color;
    look
}

fn tilted_tube() -> Look {
    let mut look = Look::TUBE;
    look.tilt = 40.0;
    look
}

fn worn(phosphor: Phosphor) -> Look {
    let mut look = Look::WORN;
    look.phosphor = phosphor;
    look
}

fn with_look(mut frames: Vec<Frame>, look: Look) -> Vec<Frame> {
    for frame in &mut frames {
        frame.look = look;
    }
    frames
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
    let mut frames = Vec::new();
    for _ in 0..FRAMES {
        for Point { x, y } in frame.screen.area().cells() {
            let ink = Color::hex(random.random());
            let paper = Color::hex(random.random::<u32>() & 0x3f3f3f);
            let ch = random.random_range('\u{E000}'..='\u{E0FF}');
            frame.screen.set(x, y, Cell { ch, ink, paper });
        }
        frame.tick += 1;
        frames.push(frame.clone());
    }
    frames
}

/// Space Mines, from ten seconds into a game. Frames on which nothing changes are left out, since
/// they are free.
fn play(look: Look) -> Vec<Frame> {
    let mut game = mines::start();
    let mut frames = Vec::new();
    for tick in 0..1200 {
        mines::play_tick(&mut game, tick);
        if tick >= 600 {
            frames.push(game.frame());
        }
    }
    frames.dedup_by(|frame, before| frame.screen == before.screen);
    frames.truncate(FRAMES);
    with_look(frames, look)
}
