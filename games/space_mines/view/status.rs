//! The rows above and below the field, and the banner that names each wave.

use glyphtube::{Color, Console, Point, Rect, glyph};

use super::super::rules::field::{BOTTOM, DOTS_PER_CELL, SECOND, WIDTH};
use super::super::rules::mine::Kind;
use super::super::rules::raiders::Boss;
use super::super::rules::ship::{POWER_TICKS, Power};
use super::super::rules::waves::Wave;
use super::super::rules::{Event, Game};
use super::actors;
use super::art::{self, DIM, QUIET};
use super::draw::digits;

const LAST_ROW: i32 = BOTTOM + 1;
const NEWS_TICKS: u32 = 3 * SECOND / 2;

/// The latest thing worth telling the player, while it is fresh.
#[derive(Default)]
pub struct News {
    text: &'static str,
    ticks_left: u32,
    multiplier: u32,
    multiplier_ticks_left: u32,
    /// The banner waits for the mothership to finish blowing up.
    banner_delay: u32,
    /// The bonus for the wave just cleared.
    bonus: u32,
    /// Only the first slip of a wave is news: it is the one that costs the bonus.
    told_of_slip: bool,
}

impl News {
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.banner_delay = self.banner_delay.saturating_sub(1);
        self.multiplier_ticks_left = self.multiplier_ticks_left.saturating_sub(1);
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Blast { multiplier: multiplier @ 2.., .. } => {
                self.multiplier = multiplier;
                self.multiplier_ticks_left = NEWS_TICKS;
            }
            Event::Collected(power) => self.announce(art::power(power).name),
            Event::BossDown { .. } => self.banner_delay = 5 * SECOND / 4,
            Event::ExtraShip => self.announce("EXTRA SHIP"),
            Event::SlippedBy if !self.told_of_slip => {
                self.told_of_slip = true;
                self.announce("ONE GOT BY!");
            }
            Event::WaveCleared { bonus } => (self.bonus, self.told_of_slip) = (bonus, false),
            _ => {}
        }
    }

    fn announce(&mut self, text: &'static str) {
        (self.text, self.ticks_left) = (text, NEWS_TICKS);
    }
}

pub fn draw(con: &Console, game: &Game, news: &News, best: u32, ticks: u32) {
    top_row(con, game, news, best);
    bottom_row(con, game, news);
    if game.wave.lull().is_some() && news.banner_delay == 0 {
        banner(con, &game.wave, news.bonus, ticks);
    }
}

fn top_row(con: &Console, game: &Game, news: &News, best: u32) {
    con.put(0, 0, format_args!("{:06}", game.score.points));
    if news.multiplier_ticks_left > 0 {
        con.put(8, 0, Color::YELLOW.paint(format_args!("x{}", news.multiplier)));
    }
    match &game.boss {
        Some(boss) => boss_health(con, boss),
        None => {
            let best = best.max(game.score.points);
            con.put(WIDTH - 3 - digits(best).max(6), 0, QUIET.paint(format_args!("HI {best:06}")));
        }
    }
}

fn bottom_row(con: &Console, game: &Game, news: &News) {
    if game.ships <= 5 {
        for x in 0..game.ships as i32 {
            art::SPARE_SHIP.draw(con, Point::new(x, LAST_ROW) * DOTS_PER_CELL, 0, art::SHIP_INKS);
        }
    } else {
        art::SPARE_SHIP.draw(con, Point::new(0, LAST_ROW) * DOTS_PER_CELL, 0, art::SHIP_INKS);
        con.put(1, LAST_ROW, art::SHIP_INKS.body.paint(format_args!("x{}", game.ships)));
    }
    if news.ticks_left > 0 {
        con.center(LAST_ROW, news.text);
    } else if game.wreck.is_none() {
        powers(con, game);
    }
    let wave = game.wave.number;
    con.put(WIDTH - 1 - digits(wave), LAST_ROW, QUIET.paint(format_args!("W{wave}")));
}

/// A full bar slides out of the left of its slot, so that it shortens by dots.
fn boss_health(con: &Console, boss: &Boss) {
    const CELLS: i32 = 10;
    let slot = con.view(Rect::new(WIDTH - CELLS, 0, CELLS, 1), Point::ZERO);
    slot.put(0, 0, DIM.paint("─".repeat(CELLS as usize)));
    let full = CELLS * DOTS_PER_CELL;
    let remaining = (boss.health * full as u32).div_ceil(boss.full_health) as i32;
    let corner = Point::new(remaining - full, 0);
    slot.glide(corner.dots_to_cells(), Color::RED.paint("━".repeat(CELLS as usize)));
}

/// Each power's letter, beside a gauge that drains.
fn powers(con: &Console, game: &Game) {
    let ship = &game.ship;
    for (x, power, ticks) in [
        (8, Power::Rapid, ship.rapid),
        (11, Power::Triple, ship.triple),
        (14, Power::Shield, ship.shield),
    ] {
        if ticks > 0 {
            let art = art::power(power);
            let gauge = glyph::BARS[((ticks - 1) * 7 / POWER_TICKS) as usize];
            con.put(x, LAST_ROW, art.ink.paint(format_args!("{}{gauge}", art.letter)));
        }
    }
}

fn banner(con: &Console, wave: &Wave, bonus: u32, ticks: u32) {
    if bonus > 0 {
        con.center(4, Color::GREEN.paint(format_args!("CLEAN SWEEP +{bonus}")));
    }
    con.center(8, format_args!("WAVE {}", wave.number));
    let (newcomer, advice) = match wave.number {
        1 => (Some(Kind::Drifter), "ONE BLAST SETS OFF\n\nTHE NEXT"),
        2 => (Some(Kind::Seeker), "GET UNDER IT EARLY"),
        3 => (None, "SHOOT THE MINELAYER\n\nFOR A PRIZE"),
        4 => (Some(Kind::Splitter), "MIND THE SHARDS"),
        6 => (Some(Kind::Armoured), "3 SHOTS OR 1 BLAST"),
        7 => (Some(Kind::Proximity), "KEEP YOUR DISTANCE"),
        _ if wave.has_boss() => (None, "THE MOTHERSHIP!\n\nTURN ITS MINES ON IT"),
        _ => return,
    };
    con.center(if newcomer.is_some() { 13 } else { 11 }, QUIET.paint(advice));
    if let Some(kind) = newcomer {
        let art = art::mine(kind);
        let x = (WIDTH - 2 - art.name.len() as i32) / 2;
        con.put(x + 2, 11, art.ink.paint(art.name));
        actors::legend_mine(con, kind, Point::new(x, 11) * DOTS_PER_CELL, ticks);
    }
}
