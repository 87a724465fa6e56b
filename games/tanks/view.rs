//! What the players see and hear.

use glyphtube::{Color, Console, Point, Rect, Sound, glyph};

use super::arena::{Arena, HEIGHT, Pose, Tile, WIDTH};
use super::battle::{Battle, Noise};

const COLORS: [Color; 2] = [Color::CYAN, Color::YELLOW];
/// Walls are dim, so that the tanks stand out in monochrome.
const STEEL: Color = Color::hex(0x566078);
const BRICK: Color = Color::hex(0xc06040);
const SIGHT: Color = Color::hex(0x707070);
/// The score takes the row above the arena.
const ARENA_TOP: i32 = 1;

pub struct Score {
    pub names: [&'static str; 2],
    pub points: [u32; 2],
}

pub fn title(con: &Console) {
    con.clear();
    con.frame(Rect::new(0, 0, WIDTH, 3));
    line(con, 1, "T A N K S");
    tank(con, 0, Point::new(3, 1), glyph::TANKS[2]);
    tank(con, 1, Point::new(19, 1), glyph::TANKS[6]);
    con.put(1, 4, "FIVE HITS WIN. SHELLS\nBREAK BRICKS AND\nGLANCE OFF STEEL.");
    tank(con, 0, Point::new(10, 8), glyph::TANKS[0]);
    tank(con, 1, Point::new(19, 8), glyph::TANKS[0]);
    con.put(1, 10, "DRIVE   W S      ↑ ↓\nTURN    A D      ← →\nFIRE   SPACE    ENTER");
    con.ink(Color::GRAY);
    line(con, 14, "ALONE, USE EITHER SET");
    hints(con);
}

pub fn battle(con: &Console, battle: &Battle, score: &Score) {
    con.clear();
    for at in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Point::new(x, y))) {
        match battle.arena.tile(at) {
            Tile::Open => {}
            Tile::Brick => mark(con, at, BRICK, '▒'),
            Tile::Steel => mark(con, at, STEEL, '█'),
        }
    }
    // A sight makes a heading easy to read, and shows that the gun is loaded.
    for tank in battle.tanks.iter().filter(|tank| tank.is_loaded() && !battle.is_over()) {
        if let Some(at) = battle.arena.open_ground(tank.pose).skip(1).take(2).last() {
            mark(con, at, SIGHT, '+');
        }
    }
    for shell in &battle.shells {
        mark(con, shell.pose.at, COLORS[shell.side], ['*', '◆'][shell.side]);
    }
    for (side, Pose { at, heading }) in battle.tanks.map(|tank| tank.pose).into_iter().enumerate() {
        tank(con, side, Point::new(at.x, ARENA_TOP + at.y), glyph::TANKS[heading.index()]);
    }
    let Score { names: [left, right], points: [left_points, right_points] } = score;
    con.put(2, 0, format!("{left:<7}{left_points} -- {right_points}{right:>7}"));
    tank(con, 0, Point::new(0, 0), glyph::TANKS[2]);
    tank(con, 1, Point::new(WIDTH - 1, 0), glyph::TANKS[6]);
    hints(con);
}

/// A wreck, with a ring of sparks so many cells from it.
pub fn explosion(con: &Console, arena: &Arena, wreck: Pose, radius: usize) {
    for eighths in 0..8 {
        let heading = wreck.heading.turned(eighths);
        if let Some(at) = arena.open_ground(Pose { heading, ..wreck }).nth(radius) {
            mark(con, at, Color::ORANGE, if radius < 3 { '*' } else { '.' });
        }
    }
    mark(con, wreck.at, Color::RED, '╳');
}

/// A box across the middle of the arena.
pub fn banner(con: &Console, lines: &[&str]) {
    let rows = lines.len() as i32;
    let top = ARENA_TOP + (HEIGHT - rows) / 2;
    con.frame(Rect::new(3, top - 1, WIDTH - 6, rows + 2));
    (top..).zip(lines).for_each(|(y, text)| line(con, y, text));
}

/// Below the arena, so that the players can see what they will come back to.
pub fn paused(con: &Console) {
    con.inverse(true);
    line(con, ARENA_TOP + HEIGHT, "   PAUSED:  P GOES ON   ");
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

/// The second side is inverse, since colour alone wouldn't tell them apart in monochrome.
fn tank(con: &Console, side: usize, at: Point, picture: char) {
    con.ink(COLORS[side]);
    con.inverse(side == 1);
    con.put(at.x, at.y, picture);
    con.inverse(false);
    con.ink(Color::WHITE);
}

fn mark(con: &Console, at: Point, color: Color, ch: char) {
    con.ink(color);
    con.put(at.x, ARENA_TOP + at.y, ch);
    con.ink(Color::WHITE);
}

/// Centred on the arena, which a larger screen leaves at its top left.
fn line(con: &Console, y: i32, text: &str) {
    con.put((WIDTH - text.len() as i32) / 2, y, text);
}

fn hints(con: &Console) {
    con.ink(Color::GRAY);
    line(con, ARENA_TOP + HEIGHT, "P PAUSES  ESC LEAVES");
    con.ink(Color::WHITE);
}
