//! How each kind of effect looks at each age. Places and sizes are in dots, and ages in ticks.

use glyphtube::{Color, Console, Point};

use super::super::rules::field::{BOTTOM, DOTS_PER_CELL, TOP, WIDTH};
use super::super::rules::mine::CHAIN_FUSE;
use super::art;
use super::draw::{self, MIDDLE, digits, hash};
use super::picture::Inks;

const FIRE: [Color; 6] = [
    Color::WHITE,
    Color::hex(0xfff4b0),
    Color::hex(0xffd040),
    Color::hex(0xff9028),
    Color::hex(0xd85020),
    Color::hex(0x883018),
];
const TICKS_PER_FIRE_FRAME: i32 = 3;
/// A ring takes as long to grow as a fuse to burn, so each mine goes off as the ring arrives.
const RING_GROWTH: i32 = CHAIN_FUSE as i32;

#[derive(Clone, Copy)]
pub enum Shape {
    Fireball,
    /// Grows to the edge of a blast, and crumbles there.
    Ring {
        radius: i32,
        ink: Color,
    },
    /// A wide ring that thins out as it goes.
    Shockwave {
        radius: i32,
        ink: Color,
    },
    Sparks {
        count: u32,
        reach: i32,
        ink: Color,
    },
    /// A ring that closes on a new ship.
    Arrival,
    /// The mothership shudders, and then flies to pieces.
    BossWreck,
    Multiplier(u32),
    Points(u32),
}

impl Shape {
    pub const BOSS_BREAKS_UP: i32 = 30;

    pub fn lifetime(self) -> i32 {
        match self {
            Self::Fireball => FIRE.len() as i32 * TICKS_PER_FIRE_FRAME,
            Self::Ring { .. } => RING_GROWTH + 12,
            Self::Shockwave { .. } => 36,
            Self::Sparks { reach, .. } => 16 + reach * 2 / 3,
            Self::Arrival => 16,
            Self::BossWreck => Self::BOSS_BREAKS_UP + 60,
            Self::Multiplier(_) => 40,
            Self::Points(_) => 72,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Multiplier(_) | Self::Points(_))
    }

    pub fn draw(self, con: &Console, at: Point, age: i32, seed: u32) {
        let progress = age as f32 / self.lifetime() as f32;
        match self {
            Self::Fireball => {
                let frame = age / TICKS_PER_FIRE_FRAME;
                let inks = Inks::single(FIRE[frame as usize]);
                art::FIREBALL.draw(con, at - Point::new(7, 7), frame as u32, inks);
            }
            Self::Ring { radius, ink } => ring(con, at, radius, ink, age),
            Self::Shockwave { radius, ink } => {
                let radius = (radius as f32 * ease_out(progress)) as i32;
                let spacing = 1 + (age / 10 + radius / 64) as usize;
                draw::ring(con, at, radius, spacing, cooling(ink, progress));
            }
            Self::Sparks { count, reach, ink } => {
                for nth in 0..count {
                    spark(con, at, reach, ink, progress, hash(seed) + nth);
                }
            }
            Self::Arrival => {
                let radius = 8 + (40.0 * (1.0 - ease_out(progress))) as i32;
                draw::ring(con, at, radius, 2, Color::CYAN);
            }
            Self::BossWreck => boss_wreck(con, at, age, seed),
            Self::Multiplier(multiplier) => {
                let corner = at - MIDDLE - Point::new(0, age / 4);
                let ink = fading(Color::WHITE, progress);
                con.glide(corner.dots_to_cells(), ink.paint(art::small_number(multiplier)));
            }
            Self::Points(points) => floating_points(con, at, points, progress),
        }
    }
}

fn ring(con: &Console, centre: Point, radius: i32, ink: Color, age: i32) {
    if age < 2 {
        // The flash of the fireball has these ticks to itself.
        return;
    }
    if age < RING_GROWTH {
        let share = ease_out((age + 1) as f32 / (RING_GROWTH + 1) as f32);
        let ink = Color::WHITE.mix(ink, share);
        draw::ring(con, centre, (radius as f32 * share) as i32, 1, ink);
    } else {
        let stage = (age - RING_GROWTH) / 4;
        let ink = ink.mix(Color::BLACK, 0.2 + 0.22 * stage as f32);
        draw::ring(con, centre, radius, 1 << stage, ink);
    }
}

fn spark(con: &Console, from: Point, reach: i32, ink: Color, progress: f32, seed: u32) {
    // The slow ones go out first.
    let speed = 0.5 + (hash(seed ^ 0x5555) % 64) as f32 / 126.0;
    let progress = progress / speed;
    if progress >= 1.0 {
        return;
    }
    let distance = reach as f32 * speed * ease_out(progress);
    let ink = cooling(ink, progress);
    // It has a tail for as long as it is fast.
    if progress < 0.5 {
        draw::dot(con, from + outward(seed, distance - 1.2), ink.mix(Color::BLACK, 0.4));
    }
    draw::dot(con, from + outward(seed, distance), ink);
}

fn boss_wreck(con: &Console, corner: Point, age: i32, seed: u32) {
    if age < Shape::BOSS_BREAKS_UP {
        let heat = age as f32 / Shape::BOSS_BREAKS_UP as f32;
        let shudder = Point::new(age / 2 % 2, 0);
        let inks = Inks { body: art::BATTERED_HULL, ..art::BOSS_INKS };
        art::BOSS.draw(con, corner + shudder, 0, inks.mix(Color::WHITE, heat));
        return;
    }
    let flight = Shape::BossWreck.lifetime() - Shape::BOSS_BREAKS_UP;
    let progress = (age - Shape::BOSS_BREAKS_UP) as f32 / flight as f32;
    let inks = Inks::single(cooling(Color::ORANGE, progress));
    for (nth, tile) in (0..).zip(art::BOSS.tiles()) {
        // The pieces fly away from the top of the middle, so that most of them stay in sight.
        let away = Point::new((tile.cell.x - 3) * 18, tile.cell.y * 22);
        let spread = ease_out(progress);
        let moved = Point::new((away.x as f32 * spread) as i32, (away.y as f32 * spread) as i32);
        let scattered = outward(hash(seed) + nth, 16.0 * spread);
        let place = corner + tile.cell * DOTS_PER_CELL + moved + scattered;
        art::BOSS.draw_tile(con, tile, place, 0, inks);
    }
}

fn floating_points(con: &Console, at: Point, points: u32, progress: f32) {
    const RISE: i32 = 14;
    let width = (1 + digits(points)) * DOTS_PER_CELL;
    let x = (at.x - width / 2).clamp(0, WIDTH * DOTS_PER_CELL - width);
    let start = at.y.clamp(TOP * DOTS_PER_CELL + RISE, BOTTOM * DOTS_PER_CELL);
    let corner = Point::new(x, start - (RISE as f32 * ease_out(progress)) as i32);
    let ink = fading(Color::YELLOW, progress);
    con.glide(corner.dots_to_cells(), ink.paint(format_args!("+{points}")));
}

/// A step of this length, in a direction that the seed picks.
fn outward(seed: u32, length: f32) -> Point {
    let bits = hash(seed);
    let [x, y] = [bits & 0xff, bits >> 8].map(|byte| byte as f32 - 127.5);
    let scale = length / (x * x + y * y).sqrt();
    Point::new((x * scale).round() as i32, (y * scale).round() as i32)
}

/// From 0 to 1, fast at first and coming to rest.
fn ease_out(progress: f32) -> f32 {
    progress * (2.0 - progress)
}

/// From white heat through the ink to the dark.
fn cooling(ink: Color, progress: f32) -> Color {
    fading(Color::WHITE.mix(ink, 4.0 * progress), progress)
}

/// Full brightness for the first half, and then down to a glimmer.
fn fading(ink: Color, progress: f32) -> Color {
    ink.mix(Color::BLACK, 1.5 * (progress - 0.5))
}
