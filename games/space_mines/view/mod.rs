//! Draws a game.

pub mod actors;
pub mod art;
pub mod draw;
mod effects;
pub mod logo;
pub mod motion;
pub mod picture;
mod shapes;
pub mod sky;
mod status;

use glyphtube::{Console, Point, Rect};

use super::rules::Game;
use super::rules::field::{BOTTOM, DOTS_PER_CELL, SECOND, TOP, WIDTH};
use super::rules::ship::HOME;
use effects::Effects;
use sky::Sky;
use status::News;

const FIELD: Rect = Rect::new(0, TOP, WIDTH, BOTTOM - TOP + 1);

/// All that is on the screen but is no part of the rules.
pub struct View {
    /// Where the ship is drawn, in dots.
    pub ship: Point,
    /// Where the mothership is drawn, in dots.
    pub boss: Option<Point>,
    sky: Sky,
    effects: Effects,
    news: News,
    best_score: u32,
    /// It stands still in a pause, unlike the console's clock.
    ticks: u32,
}

impl View {
    pub fn new(best_score: u32) -> Self {
        Self {
            ship: HOME * DOTS_PER_CELL,
            boss: None,
            sky: Sky::default(),
            effects: Effects::default(),
            news: News::default(),
            best_score,
            ticks: 0,
        }
    }

    /// Catches up with one step of the game.
    pub fn follow(&mut self, game: &Game) {
        self.animate(game);
        self.ship = match game.wreck {
            Some(_) => HOME * DOTS_PER_CELL,
            None => motion::ship(game.ship.at, self.ship),
        };
        self.boss = game.boss.map(|boss| motion::boss(&boss, self.boss));
        for &event in &game.events {
            self.effects.follow(event, game.ship.at);
            self.news.follow(event);
        }
    }

    /// Lets one tick pass for the scenery alone.
    pub fn animate(&mut self, game: &Game) {
        self.ticks += 1;
        self.sky.scroll(game.wave.lull().is_some_and(|ticks| ticks > SECOND));
        self.effects.tick();
        self.news.tick();
    }

    /// Back to front, so that no scenery ever hides what can hurt.
    pub fn draw(&self, con: &Console, game: &Game) {
        con.clear();
        let field = &con.view(FIELD, (FIELD.x, FIELD.y));
        self.sky.draw_stars(field);
        self.sky.draw_world(field);
        self.effects.draw(field);
        for mine in &game.mines {
            actors::warning(field, mine, motion::mine(mine, game.ship.at));
        }
        status::draw(con, game, &self.news, self.best_score, self.ticks);
        for &shot in &game.shots {
            actors::shot(field, shot);
        }
        for pickup in &game.pickups {
            actors::pickup(field, pickup, self.ticks);
        }
        if let Some(minelayer) = &game.minelayer {
            actors::minelayer(field, motion::minelayer(minelayer), self.ticks);
        }
        if let (Some(boss), Some(corner)) = (&game.boss, self.boss) {
            actors::boss(field, boss, corner, self.ticks);
        }
        if game.wreck.is_none() {
            actors::ship(field, &game.ship, self.ship, self.ticks);
        }
        for mine in &game.mines {
            actors::mine(field, mine, motion::mine(mine, game.ship.at), self.ticks);
        }
    }
}
