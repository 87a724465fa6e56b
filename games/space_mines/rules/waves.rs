//! What each wave sends, and when.

use glyphtube::Point;
use rand::RngExt;

use super::Rng;
use super::field::{SECOND, TOP, WIDTH};
use super::mine::{Kind, Mine};

pub const BOSS_EVERY: u32 = 5;
const FIRST_MINELAYER_WAVE: u32 = 3;
const ARRIVALS_PER_MINELAYER: u32 = 8;
/// The calm before a wave, while its name is up.
const LULL_TICKS: u32 = 5 * SECOND / 2;
/// With nothing left to shoot, the next arrival is at most this far off.
const LONGEST_IDLE_TICKS: u32 = SECOND / 2;

/// Mines that arrive together, as a picture with a word for each row: `o` is a drifter, `v` a
/// seeker, `8` a splitter, `#` armoured and `@` proximity.
type Formation = &'static str;

const DRIFTERS: &[Formation] = &[
    "o.o.o.o",
    "o.......o ..o...o.. ....o....",
    "..o.. ..... o...o ..... ..o.. ..... ..o..",
    "o........ ..o...... ....o.... ......o.. ........o",
    "........o ......o.. ....o.... ..o...... o........",
    ".o.o. o...o ..... o...o .o.o.",
    "o...o...o ..o...o..",
    "o......o......o",
];
const SEEKERS: &[Formation] =
    &["v.....v", "v.......v.......v", "..v.. ..... o.o.o", "v.........v ....o.o...."];
const SPLITTERS: &[Formation] = &["8.....8", "o.8.o", "..8.. o...o ..o..", "8...8...8"];
const ARMOURED: &[Formation] =
    &["#.#.#", "o.o.o.o.o ..#.#.#..", "..8.. #...# ..#..", "#....#....#"];
const PROXIMITY: &[Formation] = &[
    "@.........@",
    "....o.... ......... o...@...o ......... ....o....",
    "#..@..#",
    "o...@...@...o",
];

/// The formations that bring in one kind of mine.
#[derive(Clone, Copy)]
struct Family {
    first_wave: u32,
    formations: &'static [Formation],
}

const FAMILIES: [Family; 5] = [
    Family { first_wave: 1, formations: DRIFTERS },
    Family { first_wave: 2, formations: SEEKERS },
    Family { first_wave: 4, formations: SPLITTERS },
    Family { first_wave: 6, formations: ARMOURED },
    Family { first_wave: 7, formations: PROXIMITY },
];

/// Something that a wave sends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Formation(Formation),
    Minelayer,
    Boss,
}

#[derive(Clone, Copy, Debug)]
pub struct Wave {
    pub number: u32,
    /// Whether every mine so far has been stopped.
    pub clean: bool,
    sent: u32,
    until_next: u32,
}

impl Wave {
    pub fn new(number: u32) -> Self {
        Self { number, clean: true, sent: 0, until_next: LULL_TICKS }
    }

    pub fn has_boss(&self) -> bool {
        self.number.is_multiple_of(BOSS_EVERY)
    }

    /// The ticks of calm left, until the first arrival.
    pub fn lull(&self) -> Option<u32> {
        (self.sent == 0).then_some(self.until_next)
    }

    pub fn all_sent(&self) -> bool {
        self.sent == if self.has_boss() { 1 } else { 9 + self.number }
    }

    /// The ticks that a drifter spends on each row: 24 at first, and half that by wave 10.
    pub fn pace(&self) -> u32 {
        220 / (self.number + 8)
    }

    /// The ticks between arrivals: over two seconds at first, and one by wave 15.
    fn gap(&self) -> u32 {
        20 + 840 / (self.number + 6)
    }

    pub fn clean_sweep_bonus(&self) -> u32 {
        500 * self.number
    }

    /// Lets one tick pass, and returns what arrives on it.
    pub fn tick(&mut self, field_is_empty: bool, rng: &mut Rng) -> Option<Arrival> {
        if self.all_sent() {
            return None;
        }
        if field_is_empty && self.lull().is_none() {
            self.until_next = self.until_next.min(LONGEST_IDLE_TICKS);
        }
        self.until_next -= 1;
        if self.until_next > 0 {
            return None;
        }
        self.until_next = self.gap();
        self.sent += 1;
        Some(self.choose(rng))
    }

    fn choose(&self, rng: &mut Rng) -> Arrival {
        if self.has_boss() {
            return Arrival::Boss;
        }
        if self.number >= FIRST_MINELAYER_WAVE && self.sent % ARRIVALS_PER_MINELAYER == 2 {
            return Arrival::Minelayer;
        }
        let known_count = FAMILIES.partition_point(|family| family.first_wave <= self.number);
        let newest = FAMILIES[known_count - 1];
        let formations = match self.sent % 3 {
            // A new kind of mine opens its wave and keeps coming back.
            1 if newest.first_wave == self.number => newest.formations,
            // Drifters are what chains are made of, so there are always plenty.
            0 => DRIFTERS,
            _ => FAMILIES[rng.random_range(0..known_count)].formations,
        };
        Arrival::Formation(formations[rng.random_range(0..formations.len())])
    }

    /// Queues a formation above the field. Each has a pace of its own, so that one overtakes
    /// another and a patient player can catch both in one chain.
    pub fn deploy(&self, formation: Formation, mines: &mut Vec<Mine>, rng: &mut Rng) {
        let width = formation.find(' ').unwrap_or(formation.len()) as i32;
        let left = rng.random_range(0..=WIDTH - width);
        let pace = self.pace() * rng.random_range(75..=125) / 100;
        // The lowest row goes in first, just above the field.
        for (height, row) in (1..).zip(formation.rsplit(' ')) {
            for (x, letter) in (left..).zip(row.chars()) {
                if let Some(kind) = kind_for(letter) {
                    mines.push(Mine::new(kind, Point::new(x, TOP - height), pace));
                }
            }
        }
    }
}

fn kind_for(letter: char) -> Option<Kind> {
    match letter {
        'o' => Some(Kind::Drifter),
        'v' => Some(Kind::Seeker),
        '8' => Some(Kind::Splitter),
        '#' => Some(Kind::Armoured),
        '@' => Some(Kind::Proximity),
        _ => None,
    }
}
