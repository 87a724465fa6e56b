//! Tests of the rules and the screens, and what they share.

mod chains;
mod mines;
mod motion;
mod music;
mod pictures;
mod raiders;
mod screens;
mod ship;
mod sounds;
mod top_ten;
mod tuning;
mod waves;

use glyphtube::{Key, Point, Runner};

use crate::games::space_mines::rules::mine::{Kind, Mine};
use crate::games::space_mines::rules::ship::{Controls, Shot};
use crate::games::space_mines::rules::{Event, Game};

/// A pace so slow that a mine holds still for the whole of a test.
const STILL: u32 = 100_000;
const FIRE: Controls = Controls { dx: 0, dy: 0, fire: true };

/// A game in which nothing arrives but what the test puts there.
fn arena() -> Game {
    let mut game = Game::new(0);
    while !game.wave.all_sent() {
        game.step(Controls::default());
        game.mines.clear();
    }
    // Far out of sight, this keeps the wave from ending.
    game.mines.push(Mine::new(Kind::Drifter, Point::new(0, -1000), STILL));
    game
}

impl Game {
    fn place(&mut self, kind: Kind, x: i32, y: i32, pace: u32) {
        self.mines.push(Mine::new(kind, Point::new(x, y), pace));
    }

    /// Lands a shot on the cell, and returns that tick's events.
    fn shoot(&mut self, x: i32, y: i32) -> Vec<Event> {
        self.shots.push(Shot::leaving(Point::new(x, y + 1)));
        self.wait(1)
    }

    fn hold(&mut self, controls: Controls, ticks: u32) -> Vec<Event> {
        let step = |_| {
            self.step(controls);
            self.events.clone()
        };
        (0..ticks).flat_map(step).collect()
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        self.hold(Controls::default(), ticks)
    }

    /// Every mine but the arena's own.
    fn placed(&self) -> Vec<(Kind, i32, i32)> {
        let placed = self.mines.iter().filter(|mine| mine.at.y > -100);
        placed.map(|mine| (mine.kind, mine.at.x, mine.at.y)).collect()
    }
}

fn at_title() -> Runner {
    let mut runner = Runner::new(1, crate::games::space_mines::play);
    runner.run(1);
    runner
}

fn in_flight() -> Runner {
    let mut runner = at_title();
    runner.tap(Key::Enter);
    runner
}

fn shows(runner: &Runner, text: &str) -> bool {
    runner.screen().to_string().contains(text)
}

#[track_caller]
fn assert_shows(runner: &Runner, text: &str) {
    assert!(shows(runner, text), "no {text:?} in {:?}", runner.screen());
}

/// Runs until the text shows, looking a few times a second.
#[track_caller]
fn run_until(runner: &mut Runner, text: &str) {
    for _ in 0..2000 {
        if shows(runner, text) {
            return;
        }
        runner.run(15);
    }
    assert_shows(runner, text);
}
