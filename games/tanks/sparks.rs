//! Sparks, dust and smoke. They avoid `sin` and `cos`, whose results differ between machines.

use glyphtube::{Color, Console, Point, glyph};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The share of its speed that a spark keeps from one tick to the next.
const DRAG: f32 = 0.92;

/// Its place and velocity are in dots.
struct Spark {
    at: [f32; 2],
    velocity: [f32; 2],
    ink: Color,
    age: u32,
    lifetime: u32,
}

/// Sparks that start together.
#[derive(Clone, Copy)]
pub struct Burst {
    pub count: u32,
    /// The top speed, in dots a tick.
    pub speed: f32,
    /// The longest life, in ticks.
    pub lifetime: u32,
    pub ink: Color,
}

pub struct Sparks {
    flying: Vec<Spark>,
    /// Sparks have their own generator, so that they don't change what the rules get from `random`.
    rng: Xoshiro256PlusPlus,
}

impl Sparks {
    pub fn new() -> Self {
        Self { flying: Vec::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    /// Scatters sparks from the middle of a glyph, each with a speed and a life of its own.
    pub fn burst(&mut self, corner: Point, Burst { count, speed, lifetime, ink }: Burst) {
        for _ in 0..count {
            let speed = speed * self.rng.random_range(0.1..1.0);
            let lifetime = self.rng.random_range(lifetime / 2..=lifetime);
            self.launch(corner, speed, lifetime, ink);
        }
    }

    /// Sends them all at the top speed, so that they keep together as a ring.
    pub fn ring(&mut self, corner: Point, Burst { count, speed, lifetime, ink }: Burst) {
        for _ in 0..count {
            self.launch(corner, speed, lifetime, ink);
        }
    }

    fn launch(&mut self, corner: Point, speed: f32, lifetime: u32, ink: Color) {
        let [x, y]: [f32; 2] = [self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0)];
        let scale = speed / (x * x + y * y).sqrt();
        // The dot of `glyph::DOT` lies one dot past the middle of a tank.
        let at = [corner.x as f32 - 1.0, corner.y as f32 - 1.0];
        self.flying.push(Spark { at, velocity: [x * scale, y * scale], ink, age: 0, lifetime });
    }

    pub fn tick(&mut self) {
        for spark in &mut self.flying {
            for axis in 0..2 {
                spark.at[axis] += spark.velocity[axis];
                spark.velocity[axis] *= DRAG;
            }
            spark.age += 1;
        }
        self.flying.retain(|spark| spark.age < spark.lifetime);
    }

    /// Each cools from white through its ink to the dark.
    pub fn draw(&self, con: &Console) {
        for spark in &self.flying {
            let progress = spark.age as f32 / spark.lifetime as f32;
            let hot = Color::WHITE.mix(spark.ink, 4.0 * progress);
            let ink = hot.mix(Color::BLACK, 1.4 * (progress - 0.5));
            let [x, y] = spark.at.map(|dots| dots.round() as i32);
            con.glide(Point::new(x, y).dots_to_cells(), ink.paint(glyph::DOT));
        }
    }
}
