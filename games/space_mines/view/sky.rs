//! Three layers of stars, and a world that drifts by behind them.

use glyphtube::{Color, Console, Point};

use super::super::rules::field::{DOTS_PER_CELL, WIDTH};
use super::art;
use super::draw::{self, hash};
use super::picture::{Inks, Picture};

struct Depth {
    stars: u32,
    ticks_per_dot: u32,
    ink: Color,
}

const FAR_TO_NEAR: [Depth; 3] = [
    Depth { stars: 24, ticks_per_dot: 14, ink: Color::hex(0x505078) },
    Depth { stars: 12, ticks_per_dot: 6, ink: Color::hex(0x7080a0) },
    Depth { stars: 5, ticks_per_dot: 2, ink: Color::hex(0xa0a8c0) },
];
/// The sky's width, and also its height.
const SKY_DOTS: u32 = (WIDTH * DOTS_PER_CELL) as u32;
const WARP_SPEED: u32 = 12;
/// How much dimmer the tail of a streak is than its head.
const STREAK_TAIL: f32 = 0.5;

struct World {
    picture: &'static Picture,
    /// In dots.
    left: i32,
    /// It is dim, so that no mine is lost against it.
    ink: Color,
}

const WORLDS: [World; 4] = [
    World { picture: &art::PLANET, left: 96, ink: Color::hex(0x283260) },
    World { picture: &art::MOON, left: 16, ink: Color::hex(0x383844) },
    World { picture: &art::PLANET, left: 8, ink: Color::hex(0x4c2830) },
    World { picture: &art::MOON, left: 128, ink: Color::hex(0x203c3c) },
];
const WORLD_TICKS_PER_DOT: u32 = 24;
/// The tallest world's height, in dots.
const WORLD_HEIGHT: u32 = 48;

#[derive(Default)]
pub struct Sky {
    /// How far the ship has come, in ticks at cruising speed.
    travelled: u32,
    speed: u32,
}

impl Sky {
    pub fn scroll(&mut self, warping: bool) {
        self.speed = if warping { self.speed + 1 } else { self.speed.saturating_sub(1) };
        self.speed = self.speed.clamp(1, WARP_SPEED);
        self.travelled = self.travelled.wrapping_add(self.speed);
    }

    pub fn draw_stars(&self, con: &Console) {
        let mut star = 0;
        for depth in &FAR_TO_NEAR {
            for nth in 0..depth.stars {
                star += 1;
                // Each moves on a tick of its own, so that a layer's stars don't move in step.
                let moved = self.travelled.wrapping_add(hash(star) % 128) / depth.ticks_per_dot;
                let fallen = nth * SKY_DOTS / depth.stars + moved;
                // Each time round it takes another column, so the sky never repeats.
                let x = hash(star + 64 * (fallen / SKY_DOTS)) % SKY_DOTS;
                let at = Point::new(x as i32, (fallen % SKY_DOTS) as i32);
                if self.speed > depth.ticks_per_dot {
                    let trim = depth.ink.mix(Color::BLACK, STREAK_TAIL);
                    art::STREAK.draw(con, at - draw::MIDDLE, 0, Inks { body: depth.ink, trim });
                } else {
                    draw::dot(con, at, depth.ink);
                }
            }
        }
    }

    pub fn draw_world(&self, con: &Console) {
        const LAP: u32 = SKY_DOTS + WORLD_HEIGHT;
        let fallen = self.travelled / WORLD_TICKS_PER_DOT + WORLD_HEIGHT / 2;
        let world = &WORLDS[(fallen / LAP) as usize % WORLDS.len()];
        let corner = Point::new(world.left, (fallen % LAP) as i32 - WORLD_HEIGHT as i32);
        world.picture.draw(con, corner, 0, Inks::single(world.ink));
    }
}
