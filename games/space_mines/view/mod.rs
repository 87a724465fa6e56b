//! Draws a game.

pub mod art;
pub mod canvas;
mod effects;
pub mod stars;
mod status;

use glyphtube::{Color, Point, glyph};

use super::rules::Game;
use super::rules::field::{DOTS_PER_CELL, SECOND};
use super::rules::mine::{Kind, Mine};
use super::rules::ship::Ship;
use canvas::Canvas;
use effects::Effects;
use stars::Stars;
use status::News;

/// All that is on the screen but is no part of the rules.
#[derive(Default)]
pub struct View {
    stars: Stars,
    effects: Effects,
    news: News,
    best_score: u32,
}

impl View {
    pub fn new(best_score: u32) -> Self {
        Self { best_score, ..Self::default() }
    }

    /// Catches up with one step of the game.
    pub fn follow(&mut self, game: &Game) {
        self.stars.scroll(game.wave.lull().is_some_and(|ticks| ticks > SECOND));
        self.effects.tick();
        self.news.tick();
        for &event in &game.events {
            self.effects.follow(event);
            self.news.follow(event);
        }
    }

    /// Back to front, so that no scenery ever hides what can hurt.
    pub fn draw(&self, canvas: Canvas, game: &Game) {
        self.stars.draw(canvas);
        for mine in game.mines.iter().filter(|mine| is_armed(mine)) {
            effects::warning(canvas, mine.at, mine.kind.reach());
        }
        self.effects.draw(canvas);
        status::draw(canvas, game, &self.news, self.best_score);
        for shot in &game.shots {
            let line = glyph::ROWS[(shot.dot_y % DOTS_PER_CELL) as usize];
            canvas.cell(shot.cell(), Color::WHITE, line);
        }
        for pickup in &game.pickups {
            let art = art::power(pickup.power);
            // The wings show how wide the catch is, and that this is no mine.
            canvas.picture(Point::new(pickup.at.x - 1, pickup.at.y), art.ink, &["◀ ▶"]);
            canvas.cell(pickup.at, Color::WHITE, art.glyph);
        }
        draw_raiders(canvas, game);
        if game.wreck.is_none() {
            draw_ship(canvas, &game.ship);
        }
        for mine in &game.mines {
            draw_mine(canvas, mine);
        }
    }
}

fn is_armed(mine: &Mine) -> bool {
    mine.kind == Kind::Proximity && mine.fuse.is_some()
}

fn draw_mine(canvas: Canvas, mine: &Mine) {
    let art = art::mine(mine.kind);
    let armoured = mine.kind == Kind::Armoured;
    let glyph = if armoured { art::ARMOUR[mine.plates as usize] } else { art.glyph };
    canvas.cell(mine.at, if mine.fuse.is_some() { Color::WHITE } else { art.ink }, glyph);
}

fn draw_raiders(canvas: Canvas, game: &Game) {
    if let Some(layer) = &game.layer {
        let picture = if layer.heading > 0 { glyph::STARSHIP_RIGHT } else { glyph::STARSHIP_LEFT };
        canvas.picture(Point::new(layer.hull.x, layer.hull.y), Color::ORANGE, &[picture]);
    }
    if let Some(boss) = &game.boss {
        canvas.picture(Point::new(boss.hull.x, boss.hull.y), Color::ORANGE, &art::BOSS);
    }
}

fn draw_ship(canvas: Canvas, ship: &Ship) {
    let running_out = ship.shield < 3 * SECOND / 2;
    if ship.shield > 0 && (!running_out || canvas.blink()) {
        canvas.picture(Point::new(ship.at.x - 1, ship.at.y), Color::WHITE, &["( )"]);
    }
    canvas.cell(ship.at, Color::CYAN, glyph::PLANE_UP);
}
