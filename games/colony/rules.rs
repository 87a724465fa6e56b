//! The colony's books, and what a year does to them.

use std::ops::RangeInclusive;

pub const YEARS: usize = 10;
/// What the colony must be worth when its charter runs out.
pub const TARGET: i32 = 30_000;
/// The people that a mine needs for its full yield.
pub const FULL_CREW: i32 = 10;
/// With fewer people to a mine, the shafts flood.
pub const MIN_CREW: i32 = 5;
/// Morale runs from 0 to 100, and below this the people revolt.
pub const REVOLT_MORALE: i32 = 20;
pub const USUAL_PRICES: Prices = Prices { ore: 10, mine: 700, food: 16 };

/// In dollars: for a ton of ore, a mine, and a crate that feeds one person for a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices {
    pub ore: i32,
    pub mine: i32,
    pub food: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Quiet,
    RichSeam,
    CaveIn,
    Pirates,
    Fever,
    Settlers,
    Circus,
    Boom,
    Glut,
    Blight,
}

/// All that is left to chance in one year.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    pub event: Event,
    /// Where the market is heading, before the event has its say.
    pub prices: Prices,
}

impl Luck {
    pub fn roll(mut random: impl FnMut(RangeInclusive<i32>) -> i32) -> Self {
        use Event::*;
        let events =
            [Quiet, RichSeam, CaveIn, Pirates, Fever, Settlers, Circus, Boom, Glut, Blight];
        Self {
            event: events[random(0..=events.len() as i32 - 1) as usize],
            prices: Prices {
                ore: random(7..=13),
                mine: 10 * random(50..=90),
                food: random(12..=20),
            },
        }
    }
}

/// What happened in a year.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub event: Event,
    pub mined: i32,
    /// Negative if people left.
    pub newcomers: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Revolt,
    Flooded,
    FellShort,
    Won,
}

/// The figures at the turn of a year, for the charts.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub ore_price: i32,
    pub worth: i32,
}

#[derive(Clone, Debug)]
pub struct Colony {
    pub cash: i32,
    pub ore: i32,
    pub mines: i32,
    pub people: i32,
    pub morale: i32,
    pub prices: Prices,
    /// One for the founding, and one for each year since.
    pub history: Vec<Record>,
}

impl Colony {
    pub fn new() -> Self {
        let mut colony = Self {
            cash: 1000,
            ore: 200,
            mines: 5,
            people: 60,
            morale: 50,
            prices: USUAL_PRICES,
            history: Vec::new(),
        };
        colony.record();
        colony
    }

    /// The year being planned, from 1.
    pub fn year(&self) -> usize {
        self.history.len()
    }

    /// At the usual prices, so that the last year's market can't decide the game.
    pub fn worth(&self) -> i32 {
        self.cash + self.ore * USUAL_PRICES.ore + self.mines * USUAL_PRICES.mine
    }

    pub fn ore_range(&self) -> RangeInclusive<i32> {
        0..=self.ore
    }

    /// Negative to sell. The last mine is not for sale.
    pub fn mine_range(&self) -> RangeInclusive<i32> {
        1 - self.mines..=self.cash / self.prices.mine
    }

    /// Nobody can eat more than two crates.
    pub fn food_range(&self) -> RangeInclusive<i32> {
        0..=(self.cash / self.prices.food).min(2 * self.people)
    }

    pub fn sell_ore(&mut self, tons: i32) {
        self.ore -= tons;
        self.cash += tons * self.prices.ore;
    }

    pub fn buy_mines(&mut self, mines: i32) {
        self.mines += mines;
        self.cash -= mines * self.prices.mine;
    }

    /// Buys the food, and lives through the year on it.
    pub fn pass_year(&mut self, crates: i32, luck: Luck) -> Report {
        self.cash -= crates * self.prices.food;
        // Hunger lowers the mood faster than plenty lifts it. Morale moves halfway to that mood.
        let mood = match 100 * crates / self.people {
            percent @ ..100 => 50 - (100 - percent) * 3 / 2,
            percent @ 100..150 => 50 + (percent - 100) / 2,
            percent => 75 + (percent - 150) / 4,
        };
        self.morale = ((self.morale + mood) / 2).max(0);

        let miners = self.people.min(self.mines * FULL_CREW);
        let mut mined = miners * (20 + self.morale / 2) / FULL_CREW;
        let newcomers = self.people * (self.morale - 50) / 200;
        self.people += newcomers;
        self.prices = luck.prices;
        match luck.event {
            Event::Quiet => {}
            Event::RichSeam => mined += mined / 3,
            Event::CaveIn => mined -= mined / 4,
            Event::Pirates => self.ore /= 2,
            Event::Fever => self.people -= self.people / 8,
            Event::Settlers => self.people += 12,
            Event::Circus => self.morale = (self.morale + 10).min(100),
            Event::Boom => self.prices.ore = 16,
            Event::Glut => self.prices.ore = 5,
            Event::Blight => self.prices.food = 26,
        }
        self.ore += mined;
        self.record();
        Report { event: luck.event, mined, newcomers }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.morale < REVOLT_MORALE {
            Some(Ending::Revolt)
        } else if self.people < self.mines * MIN_CREW {
            Some(Ending::Flooded)
        } else if self.year() > YEARS {
            Some(if self.worth() < TARGET { Ending::FellShort } else { Ending::Won })
        } else {
            None
        }
    }

    fn record(&mut self) {
        self.history.push(Record { ore_price: self.prices.ore, worth: self.worth() });
    }
}
