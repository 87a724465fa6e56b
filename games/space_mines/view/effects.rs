//! Starts explosions and floating numbers for the rules' events. They are only for show.

use glyphtube::{Color, Console, Point};

use super::super::rules::Event;
use super::super::rules::field::DOTS_PER_CELL;
use super::super::rules::mine::Kind;
use super::super::rules::raiders::Minelayer;
use super::super::rules::ship::Power;
use super::draw::{MIDDLE, middle};
use super::shapes::Shape;
use super::{art, motion};

/// Where the mothership blows up first, second and so on, in dots from its hatch.
const BOSS_BLASTS: [(i32, i32); 6] = [(0, -8), (-22, -2), (20, -12), (-10, -16), (12, 2), (-3, -3)];
/// From the mothership's hatch to its corner, in cells.
const HATCH_TO_CORNER: Point = Point::new(-3, -2);

struct Effect {
    shape: Shape,
    /// In dots.
    at: Point,
    /// Negative while it waits its turn.
    age: i32,
    /// Gives each effect sparks of its own.
    seed: u32,
}

#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
    last_blast: Point,
    /// How many effects there have been, which gives the next its seed.
    started: u32,
}

impl Effects {
    pub fn tick(&mut self) {
        for effect in &mut self.running {
            effect.age += 1;
        }
        self.running.retain(|effect| effect.age < effect.shape.lifetime());
    }

    /// `ship` is the ship's cell.
    pub fn follow(&mut self, event: Event, ship: Point) {
        match event {
            Event::Blast { at, kind, multiplier, fall } => {
                self.blast(motion::falling(at, fall) + MIDDLE, kind, multiplier);
            }
            Event::ChainEnded(chain) if chain.links > 2 => {
                self.add(Shape::Points(chain.points), self.last_blast + Point::new(0, 14), 0);
            }
            Event::Dented(at) => {
                let underside = middle(at) + Point::new(0, 4);
                self.add(Shape::Sparks { count: 6, reach: 10, ink: Color::YELLOW }, underside, 0);
            }
            Event::MinelayerDown(at) => {
                self.explosion(middle(at), 28, Color::ORANGE, 0);
                self.add(Shape::Points(Minelayer::POINTS), middle(at), 12);
            }
            Event::BossDown { at, bounty } => self.boss_down(at, bounty),
            Event::ShipLost(at) => self.ship_lost(middle(at)),
            Event::ShipReady => self.add(Shape::Arrival, middle(ship), 0),
            Event::Collected(Power::Nova) => {
                self.add(Shape::Shockwave { radius: 200, ink: Color::WHITE }, middle(ship), 0);
            }
            Event::Collected(power) => {
                let ink = art::power(power).ink;
                self.add(Shape::Sparks { count: 16, reach: 20, ink }, middle(ship), 0);
            }
            _ => {}
        }
    }

    /// The ring stops between the last cell that the blast reaches and the first that it spares.
    fn blast(&mut self, at: Point, kind: Kind, multiplier: u32) {
        let radius = kind.reach() * DOTS_PER_CELL + DOTS_PER_CELL / 2;
        let ink = art::mine(kind).ink;
        self.add(Shape::Ring { radius, ink }, at, 0);
        if kind == Kind::Proximity {
            // All of this one is deadly, so it is filled in.
            for inner in 1..4 {
                self.add(Shape::Ring { radius: radius * inner / 4, ink: Color::ORANGE }, at, 0);
            }
        }
        self.explosion(at, radius + DOTS_PER_CELL, Color::YELLOW, 0);
        if multiplier > 1 {
            // It waits until the fireball is hollow, or it could not be read in one phosphor.
            self.add(Shape::Multiplier(multiplier), at, 11);
        }
        self.last_blast = at;
    }

    fn boss_down(&mut self, hatch: Point, bounty: u32) {
        let centre = middle(hatch) - Point::new(0, DOTS_PER_CELL);
        self.add(Shape::BossWreck, (hatch + HATCH_TO_CORNER) * DOTS_PER_CELL, 0);
        for (nth, offset) in (0..).zip(BOSS_BLASTS) {
            self.explosion(middle(hatch) + offset.into(), 30, Color::ORANGE, 5 * nth);
        }
        let delay = Shape::BOSS_BREAKS_UP;
        self.add(Shape::Shockwave { radius: 130, ink: Color::YELLOW }, centre, delay);
        self.add(Shape::Shockwave { radius: 80, ink: Color::MAGENTA }, centre, delay + 6);
        self.add(Shape::Sparks { count: 70, reach: 110, ink: Color::YELLOW }, centre, delay);
        self.add(Shape::Points(bounty), centre, delay + 16);
    }

    fn ship_lost(&mut self, at: Point) {
        self.add(Shape::Shockwave { radius: 56, ink: Color::CYAN }, at, 0);
        self.add(Shape::Sparks { count: 48, reach: 70, ink: Color::CYAN }, at, 0);
        for (nth, offset) in (0..).zip([(0, 0), (-7, -4), (6, -6), (1, 3)]) {
            self.explosion(at + offset.into(), 36, Color::ORANGE, 11 * nth);
        }
    }

    fn explosion(&mut self, at: Point, reach: i32, ink: Color, delay: i32) {
        self.add(Shape::Fireball, at, delay);
        self.add(Shape::Sparks { count: reach as u32 * 2 / 3, reach, ink }, at, delay);
    }

    fn add(&mut self, shape: Shape, at: Point, delay: i32) {
        self.started = self.started.wrapping_add(1);
        self.running.push(Effect { shape, at, age: -delay, seed: self.started });
    }

    /// Numbers come last, so that they can be read through the fire.
    pub fn draw(&self, con: &Console) {
        let begun = self.running.iter().filter(|effect| effect.age >= 0);
        let (numbers, others): (Vec<_>, Vec<_>) =
            begun.partition(|effect| effect.shape.is_number());
        for effect in others.into_iter().chain(numbers) {
            effect.shape.draw(con, effect.at, effect.age, effect.seed);
        }
    }
}
