//! The rules: plain data that knows nothing of the screen, the keys or the beeper.
//!
//! [`Game::step`] takes one tick's [`Controls`] and leaves a list of [`Event`]s.

mod combat;
pub mod field;
pub mod mine;
pub mod raiders;
pub mod score;
pub mod ship;
pub mod waves;

use glyphtube::Point;
use rand::{RngExt, SeedableRng};

use field::{BOTTOM, TOP, Timer, WIDTH};
use mine::{Kind, Mine};
use raiders::{Boss, Minelayer};
use score::{Chain, Score};
use ship::{Controls, POWER_TICKS, Pickup, Power, RESPAWN_SHIELD_TICKS, Ship, Shot};
use waves::{Arrival, BOSS_EVERY, Wave};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Something that the player should see or hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    Dented(Point),
    MineArmed,
    Blast { at: Point, kind: Kind, multiplier: u32, fall: Timer },
    ChainEnded(Chain),
    SlippedBy,
    MinelayerCame,
    MinelayerDown(Point),
    BossCame,
    BossFired,
    BossDown { at: Point, bounty: u32 },
    Collected(Power),
    ShipLost(Point),
    ShipReady,
    ExtraShip,
    WaveCleared { bonus: u32 },
}

pub struct Game {
    pub ship: Ship,
    /// Counting the one in play.
    pub ships: u32,
    /// While the ship is a wreck, the ticks until the next one.
    pub wreck: Option<u32>,
    pub shots: Vec<Shot>,
    pub mines: Vec<Mine>,
    pub pickups: Vec<Pickup>,
    pub minelayer: Option<Minelayer>,
    pub boss: Option<Boss>,
    pub wave: Wave,
    pub score: Score,
    /// What happened in the last step.
    pub events: Vec<Event>,
    rng: Rng,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        Self {
            ship: Ship::new(),
            ships: 3,
            wreck: None,
            shots: Vec::new(),
            mines: Vec::new(),
            pickups: Vec::new(),
            minelayer: None,
            boss: None,
            wave: Wave::new(1),
            score: Score::default(),
            events: Vec::new(),
            rng: Rng::seed_from_u64(seed),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ships == 0 && self.wreck == Some(0)
    }

    pub fn step(&mut self, controls: Controls) {
        self.events.clear();
        // The two sides move in turn, a cell at most, and collisions are settled after each.
        // So nothing can swap places with what it should have hit.
        self.move_ship(controls);
        self.move_shots();
        self.collide();
        self.move_raiders();
        self.move_mines();
        self.collide();
        self.move_pickups();
        self.burn_fuses();
        self.keep_score();
        self.run_wave();
    }

    fn move_ship(&mut self, controls: Controls) {
        match self.wreck {
            None => {
                self.ship.fly(controls);
                if controls.fire && self.ship.fire(&mut self.shots) {
                    self.events.push(Event::Fired);
                }
            }
            Some(0) if self.ships > 0 => {
                self.wreck = None;
                self.ship = Ship::new();
                self.ship.shield = RESPAWN_SHIELD_TICKS;
                self.events.push(Event::ShipReady);
            }
            Some(ticks) => self.wreck = Some(ticks.saturating_sub(1)),
        }
    }

    fn move_shots(&mut self) {
        self.shots.retain_mut(|shot| {
            shot.dot_y -= Shot::SPEED;
            shot.cell().y >= TOP
        });
    }

    fn move_raiders(&mut self) {
        if let Some(minelayer) = &mut self.minelayer {
            minelayer.advance(&mut self.mines);
        }
        if let Some(boss) = &mut self.boss
            && boss.advance(&mut self.mines, self.wave.pace())
        {
            self.events.push(Event::BossFired);
        }
        if self.minelayer.is_some_and(|minelayer| minelayer.is_gone()) {
            self.minelayer = None;
        }
        if self.boss.is_some_and(|boss| boss.is_gone()) {
            self.boss = None;
        }
    }

    fn move_mines(&mut self) {
        self.mines.retain_mut(|mine| {
            if !mine.fall.tick() {
                return true;
            }
            mine.descend(self.ship.at);
            if mine.at.y <= BOTTOM {
                return true;
            }
            // Shards are only debris, and a lit mine was as good as stopped.
            let comes_round = mine.kind != Kind::Shard && mine.fuse.is_none();
            if comes_round {
                *mine = mine.come_round(self.rng.random_range(0..WIDTH));
                self.wave.clean = false;
                self.events.push(Event::SlippedBy);
            }
            comes_round
        });
    }

    fn move_pickups(&mut self) {
        for pickup in &mut self.pickups {
            if pickup.fall.tick() {
                pickup.at.y += 1;
            }
        }
        self.pickups.retain(|pickup| pickup.at.y <= BOTTOM);
        // Brushing past is enough: a near miss of a prize is no fun.
        let touches = |pickup: &Pickup| field::distance(pickup.at, self.ship.at) <= 1;
        if self.wreck.is_none()
            && let Some(index) = self.pickups.iter().position(touches)
        {
            let power = self.pickups.swap_remove(index).power;
            match power {
                Power::Rapid => self.ship.rapid = POWER_TICKS,
                Power::Triple => self.ship.triple = POWER_TICKS,
                Power::Shield => self.ship.shield = POWER_TICKS,
                Power::Nova => self.light_every_mine(self.ship.at),
            }
            self.events.push(Event::Collected(power));
        }
    }

    fn drop_pickup(&mut self, at: Point) {
        let power = Power::ALL[self.rng.random_range(0..Power::ALL.len())];
        self.pickups.push(Pickup::new(power, at));
    }

    fn keep_score(&mut self) {
        if let Some(chain) = self.score.tick() {
            self.events.push(Event::ChainEnded(chain));
        }
        if self.score.claim_ship() {
            self.ships += 1;
            self.events.push(Event::ExtraShip);
        }
    }

    fn run_wave(&mut self) {
        let empty = self.mines.is_empty() && self.minelayer.is_none() && self.boss.is_none();
        match self.wave.tick(empty, &mut self.rng) {
            Some(Arrival::Formation(rows)) => {
                self.wave.deploy(rows, &mut self.mines, &mut self.rng);
            }
            Some(Arrival::Minelayer) if self.minelayer.is_none() => {
                let heading = if self.rng.random() { 1 } else { -1 };
                self.minelayer = Some(Minelayer::entering(heading, self.wave.pace()));
                self.events.push(Event::MinelayerCame);
            }
            Some(Arrival::Boss) => {
                self.boss = Some(Boss::entering(self.wave.number / BOSS_EVERY));
                self.events.push(Event::BossCame);
            }
            None if empty && self.wave.all_sent() && self.has_settled() => self.next_wave(),
            _ => {}
        }
    }

    /// A wave's last chain and last wreck get their moment before the next wave is called.
    fn has_settled(&self) -> bool {
        self.score.chain.links == 0 && self.wreck.is_none()
    }

    fn next_wave(&mut self) {
        let bonus = if self.wave.clean { self.wave.clean_sweep_bonus() } else { 0 };
        self.score.add(bonus);
        self.events.push(Event::WaveCleared { bonus });
        self.wave = Wave::new(self.wave.number + 1);
    }
}
