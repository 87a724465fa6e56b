//! Explosions and floating scores. They follow the rules' events, and change nothing.

use std::ops::RangeInclusive;

use glyphtube::{Color, Point};

use super::super::rules::Event;
use super::super::rules::field::{BOTTOM, SECOND, TOP, WIDTH, distance};
use super::super::rules::mine::Kind;
use super::super::rules::raiders::Layer;
use super::art::DIM;
use super::canvas::{Canvas, digits};

const TICKS_PER_RING: u32 = 4;
const EMBER: Color = Color::hex(0xa04020);

#[derive(Clone, Copy)]
enum Shape {
    /// Rays that fly out as far as `reach`.
    Burst {
        reach: i32,
    },
    /// A whole disc at once, since all of it is deadly at once.
    Fireball {
        reach: i32,
    },
    Spark,
    Points(u32),
}

struct Effect {
    shape: Shape,
    at: Point,
    /// Negative while it waits its turn.
    age: i32,
}

#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
    last_blast: Point,
}

impl Effects {
    pub fn tick(&mut self) {
        self.running.retain_mut(|effect| {
            effect.age += 1;
            effect.age < effect.shape.lifetime() as i32
        });
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Blast { at, kind, .. } => {
                let reach = kind.reach();
                let shape = match kind {
                    Kind::Proximity => Shape::Fireball { reach },
                    _ => Shape::Burst { reach },
                };
                self.add(shape, at, 0);
                self.last_blast = at;
            }
            Event::ChainEnded(chain) if chain.links > 2 => {
                self.add(Shape::Points(chain.points), self.last_blast, 0);
            }
            Event::Dented(at) => self.add(Shape::Spark, Point::new(at.x, at.y + 1), 0),
            Event::LayerDown(at) => {
                self.add(Shape::Burst { reach: 2 }, at, 0);
                self.add(Shape::Points(Layer::POINTS), at, 12);
            }
            Event::BossDown { at, bounty } => {
                for (nth, (dx, dy)) in (0..).zip([(0, -1), (-3, 0), (3, -1), (-2, -2), (2, 0)]) {
                    self.add(Shape::Burst { reach: 3 }, Point::new(at.x + dx, at.y + dy), 6 * nth);
                }
                self.add(Shape::Burst { reach: 9 }, at, 30);
                self.add(Shape::Points(bounty), at, 40);
            }
            Event::ShipLost(at) => {
                self.add(Shape::Fireball { reach: 1 }, at, 0);
                self.add(Shape::Burst { reach: 7 }, at, 0);
                self.add(Shape::Burst { reach: 4 }, at, 22);
            }
            _ => {}
        }
    }

    fn add(&mut self, shape: Shape, at: Point, delay: i32) {
        self.running.push(Effect { shape, at, age: -delay });
    }

    pub fn draw(&self, canvas: Canvas) {
        for &Effect { shape, at, age } in self.running.iter().filter(|effect| effect.age >= 0) {
            let stage = age / TICKS_PER_RING as i32;
            match shape {
                Shape::Burst { reach } => burst(canvas, at, reach, stage),
                Shape::Fireball { reach } => fireball(canvas, at, reach, stage),
                Shape::Spark => canvas.cell(at, Color::ORANGE, '^'),
                Shape::Points(points) => floating_points(canvas, at, points, age),
            }
        }
    }
}

impl Shape {
    fn lifetime(self) -> u32 {
        match self {
            Shape::Burst { reach } | Shape::Fireball { reach } => {
                (reach.unsigned_abs() + 3) * TICKS_PER_RING
            }
            // Longer than a reload, so that steady fire gives a steady spark and not a flicker.
            Shape::Spark => SECOND / 3,
            Shape::Points(_) => SECOND,
        }
    }
}

fn burst(canvas: Canvas, centre: Point, reach: i32, stage: i32) {
    const RAYS: [(i32, i32, char); 4] = [(1, 0, '─'), (0, 1, '│'), (1, 1, '╲'), (1, -1, '╱')];
    if stage == 0 {
        return canvas.cell(centre, Color::WHITE, '█');
    }
    if stage <= 2 {
        canvas.cell(centre, if stage == 1 { Color::YELLOW } else { EMBER }, '▒');
    }
    let radius = stage.min(reach);
    for (dx, dy, ray) in RAYS {
        let (ink, glyph) = match stage - reach {
            ..0 => (Color::YELLOW, ray),
            0 => (Color::ORANGE, ray),
            1 => (EMBER, ray),
            _ => (EMBER, ':'),
        };
        // A diagonal step is longer, so fewer of them keep the burst round.
        let steps = if dx * dy == 0 { radius } else { (radius * 5 + 3) / 7 };
        for steps in [steps, -steps] {
            canvas.cell(Point::new(centre.x + dx * steps, centre.y + dy * steps), ink, glyph);
        }
    }
}

/// A bright wave runs out through it, and leaves nothing behind.
fn fireball(canvas: Canvas, centre: Point, reach: i32, stage: i32) {
    ring(canvas, centre, stage - 2..=reach, EMBER, '▒');
    if stage <= reach {
        ring(canvas, centre, stage..=stage, Color::YELLOW, '▒');
    }
}

/// The edge of the ground that an armed mine is about to blast.
pub fn warning(canvas: Canvas, centre: Point, reach: i32) {
    ring(canvas, centre, reach..=reach, DIM, '▒');
}

fn ring(canvas: Canvas, centre: Point, radii: RangeInclusive<i32>, ink: Color, glyph: char) {
    let outer = *radii.end();
    for y in centre.y - outer..=centre.y + outer {
        for x in centre.x - outer..=centre.x + outer {
            if radii.contains(&distance(centre, Point::new(x, y))) {
                canvas.cell(Point::new(x, y), ink, glyph);
            }
        }
    }
}

fn floating_points(canvas: Canvas, at: Point, points: u32, age: i32) {
    let width = digits(points);
    let x = (at.x - width / 2).clamp(0, WIDTH - width);
    let y = (at.y - age / 20).clamp(TOP + 1, BOTTOM);
    canvas.text(x, y, if age < 40 { Color::WHITE } else { Color::GRAY }, points);
}
