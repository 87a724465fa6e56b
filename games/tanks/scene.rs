//! The arena as it is seen: walls, gliding tanks and shells, and sparks.

use glyphtube::{Color, Console, Point, Rect, glyph};

use super::arena::{HEIGHT, Tile, WIDTH};
use super::art::{self, COLORS};
use super::battle::{Battle, Orders, Shell};
use super::motion::{self, DOTS_PER_CELL, Glide};
use super::sparks::{Burst, Sparks};

/// Walls are dim, so that the tanks stand out in monochrome.
const STEEL: Color = Color::hex(0x485268);
const BRICK: Color = Color::hex(0xa04c30);
const TAIL_DOTS: i32 = 4;
/// The fire dies in time for the still picture behind the verdict.
const FIRE_TICKS: u32 = 48;

const SHELL_DUST: Burst = Burst { count: 24, speed: 1.3, lifetime: 24, ink: Color::ORANGE };
const RICOCHET: Burst = Burst { count: 8, speed: 1.2, lifetime: 12, ink: Color::YELLOW };
const SHOCKWAVE: Burst = Burst { count: 220, speed: 3.2, lifetime: 28, ink: Color::WHITE };
const DEBRIS: Burst = Burst { count: 60, speed: 4.5, lifetime: 60, ink: Color::YELLOW };
const FIREBALL: Burst = Burst { count: 220, speed: 1.2, lifetime: 40, ink: Color::ORANGE };
const SECOND_BLAST: Burst = Burst { count: 90, speed: 1.2, lifetime: 30, ink: Color::ORANGE };
const THIRD_BLAST: Burst = Burst { count: 90, speed: 1.6, lifetime: 36, ink: Color::RED };
const FLAMES: Burst = Burst { count: 2, speed: 0.7, lifetime: 22, ink: Color::RED };

/// All that is seen of a battle but is no part of the rules.
pub struct Scene {
    pub tanks: [Glide; 2],
    /// The shells as they were on the last tick, to tell which have landed since.
    shells: Vec<Shell>,
    sparks: Sparks,
}

impl Scene {
    pub fn new(battle: &Battle) -> Self {
        Self {
            tanks: battle.tanks.each_ref().map(Glide::new),
            shells: Vec::new(),
            sparks: Sparks::new(),
        }
    }

    /// Catches up with one tick of the battle, in which the drivers gave these orders.
    pub fn follow(&mut self, battle: &Battle, orders: [Orders; 2]) {
        self.sparks.tick();
        for (side, tank) in battle.tanks.iter().enumerate() {
            let drive = orders[side].drive;
            let drives_on = drive != 0 && battle.destination(side, tank.pose, drive).is_some();
            self.tanks[side].follow(tank, drives_on);
        }
        for old in std::mem::replace(&mut self.shells, battle.shells.clone()) {
            let is_same = |new: &&Shell| (new.side, new.age()) == (old.side, old.age() + 1);
            let tip = motion::shell(&old) + old.pose.heading.offset() * 2;
            match battle.shells.iter().find(is_same) {
                None => self.sparks.burst(tip, SHELL_DUST),
                Some(new) if new.pose.heading != old.pose.heading => {
                    self.sparks.burst(tip, RICOCHET);
                }
                Some(_) => {}
            }
        }
    }

    /// One tick of the explosion that ends a round: a blast, two more as the shells go up, and fire.
    pub fn burn(&mut self, battle: &Battle, tick: u32) {
        self.sparks.tick();
        for (side, tank) in battle.tanks.iter().enumerate() {
            if !tank.wrecked {
                continue;
            }
            let at = self.tanks[side].corner;
            match tick {
                0 => {
                    self.sparks.ring(at, Burst { ink: COLORS[side], ..SHOCKWAVE });
                    self.sparks.burst(at, DEBRIS);
                    self.sparks.burst(at, FIREBALL);
                }
                12 => self.sparks.burst(at + Point::new(5, -3), SECOND_BLAST),
                24 => self.sparks.burst(at + Point::new(-4, -2), THIRD_BLAST),
                _ => {}
            }
            if tick < FIRE_TICKS {
                self.sparks.burst(at, FLAMES);
            }
        }
    }

    /// `con` is a view of the arena.
    pub fn draw(&self, con: &Console, battle: &Battle) {
        for at in Rect::new(0, 0, WIDTH, HEIGHT).cells() {
            let (ink, wall) = match battle.arena.tile(at) {
                Tile::Open => continue,
                Tile::Brick => (BRICK, art::BRICK),
                Tile::Steel => (STEEL, art::STEEL),
            };
            con.put(at.x, at.y, ink.paint(wall));
        }
        if !battle.is_over() {
            self.draw_sights(con, battle);
            for shell in &battle.shells {
                draw_shell(con, shell);
            }
        }
        for (side, tank) in battle.tanks.iter().enumerate() {
            let corner = self.tanks[side].corner;
            if tank.wrecked {
                con.glide(corner.dots_to_cells(), Color::RED.paint(art::WRECK));
            } else {
                let ch = art::TANKS[side][tank.pose.heading.index()];
                con.glide(corner.dots_to_cells(), COLORS[side].paint(ch));
            }
        }
        self.sparks.draw(con);
    }

    /// A sight makes a heading easy to read, and shows that the gun is loaded.
    fn draw_sights(&self, con: &Console, battle: &Battle) {
        for (side, tank) in battle.tanks.iter().enumerate() {
            // It is two cells ahead, or one if a wall is in the way.
            let ahead = battle.arena.open_ground(tank.pose).skip(1).take(2).last();
            if let Some(cell) = ahead
                && tank.is_loaded()
            {
                let corner = self.tanks[side].corner + (cell - tank.pose.at) * DOTS_PER_CELL;
                let ink = COLORS[side].mix(Color::BLACK, 0.45);
                con.glide(corner.dots_to_cells(), ink.paint(art::SIGHT));
            }
        }
    }
}

fn draw_shell(con: &Console, shell: &Shell) {
    let (corner, ink) = (motion::shell(shell), COLORS[shell.side]);
    let back = -shell.pose.heading.offset();
    for nth in 0..TAIL_DOTS {
        let faded = ink.mix(Color::BLACK, 0.3 + 0.15 * nth as f32);
        let tail = corner + back * (2 + nth) - Point::new(1, 1);
        con.glide(tail.dots_to_cells(), faded.paint(glyph::DOT));
    }
    con.glide(corner.dots_to_cells(), ink.mix(Color::WHITE, 0.5).paint(art::SHELLS[shell.side]));
}
