//! What the players see and hear.

use glyphtube::{Color, Console, Point, Rect, Sound};

use super::arena::{HEIGHT, Heading, WIDTH};
use super::art::{COLORS, TANKS};
use super::battle::{Battle, Noise};
use super::scene::Scene;

/// The score takes the row above the arena.
const ARENA_TOP: i32 = 1;

pub struct Score {
    pub names: [&'static str; 2],
    pub points: [u32; 2],
}

pub fn title(con: &Console) {
    con.clear();
    con.frame(Rect::new(0, 0, WIDTH, 3));
    con.center(1, "T A N K S");
    tank(con, 0, Point::new(3, 1), Heading::EAST);
    tank(con, 1, Point::new(19, 1), Heading::WEST);
    con.put(1, 4, "FIVE HITS WIN. SHELLS\nBREAK BRICKS AND\nGLANCE OFF STEEL.");
    tank(con, 0, Point::new(10, 8), Heading::NORTH);
    tank(con, 1, Point::new(19, 8), Heading::NORTH);
    con.put(1, 10, "DRIVE   W S      ↑ ↓\nTURN    A D      ← →\nFIRE   SPACE    ENTER");
    con.center(14, Color::GRAY.paint("ALONE, USE EITHER SET"));
    hints(con);
}

pub fn battle(con: &Console, battle: &Battle, scene: &Scene, score: &Score) {
    con.clear();
    scene.draw(&con.view(Rect::new(0, ARENA_TOP, WIDTH, HEIGHT), Point::ZERO), battle);
    let Score { names: [left, right], points: [left_points, right_points] } = score;
    con.put(2, 0, format!("{left:<7}{left_points} -- {right_points}{right:>7}"));
    tank(con, 0, Point::new(0, 0), Heading::EAST);
    tank(con, 1, Point::new(WIDTH - 1, 0), Heading::WEST);
    hints(con);
}

/// A box across the middle of the arena.
pub fn banner(con: &Console, lines: &[&str]) {
    let rows = lines.len() as i32;
    let top = ARENA_TOP + (HEIGHT - rows) / 2;
    con.frame(Rect::new(3, top - 1, WIDTH - 6, rows + 2));
    con.center(top, lines.join("\n"));
}

/// Below the arena, so that the players can see what they will come back to.
pub fn paused(con: &Console) {
    con.inverse(true);
    con.center(ARENA_TOP + HEIGHT, "   PAUSED:  P GOES ON   ");
    con.inverse(false);
}

pub fn sound(noise: Noise) -> Sound {
    match noise {
        Noise::Tracks => Sound::noise(300.0, 4).volume(0.2),
        Noise::Shot => Sound::sweep(700.0, 150.0, 8).volume(0.7),
        Noise::Ricochet => Sound::sweep(1500.0, 2400.0, 4).volume(0.4),
        Noise::Rubble => Sound::noise(2500.0, 10).volume(0.6),
    }
}

fn tank(con: &Console, side: usize, at: Point, heading: Heading) {
    con.put(at.x, at.y, COLORS[side].paint(TANKS[side][heading.index()]));
}

fn hints(con: &Console) {
    con.center(ARENA_TOP + HEIGHT, Color::GRAY.paint("P PAUSES  ESC LEAVES"));
}
