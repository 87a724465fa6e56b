//! The rows above and below the field, and the banner that names each wave.

use glyphtube::{Color, glyph};

use super::super::rules::field::SECOND;
use super::super::rules::mine::Kind;
use super::super::rules::raiders::Boss;
use super::super::rules::ship::{POWER_TICKS, Power};
use super::super::rules::waves::Wave;
use super::super::rules::{Event, Game};
use super::art::{self, DIM, QUIET};
use super::canvas::{Canvas, SIDE, digits};

const LAST_ROW: i32 = SIDE - 1;
const NEWS_TICKS: u32 = 3 * SECOND / 2;

/// The latest thing worth telling the player, while it is fresh.
#[derive(Default)]
pub struct News {
    text: &'static str,
    ticks_left: u32,
    multiplier: u32,
    multiplier_ticks_left: u32,
    /// The bonus for the wave just cleared.
    bonus: u32,
    /// Only the first slip of a wave is news: it is the one that costs the bonus.
    told_of_slip: bool,
}

impl News {
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.multiplier_ticks_left = self.multiplier_ticks_left.saturating_sub(1);
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Blast { multiplier: multiplier @ 2.., .. } => {
                self.multiplier = multiplier;
                self.multiplier_ticks_left = NEWS_TICKS;
            }
            Event::Collected(power) => self.announce(art::power(power).name),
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

pub fn draw(canvas: Canvas, game: &Game, news: &News, best: u32) {
    canvas.text(0, 0, Color::WHITE, format_args!("{:06}", game.score.points));
    if news.multiplier_ticks_left > 0 {
        canvas.text(8, 0, Color::YELLOW, format_args!("x{}", news.multiplier));
    }
    match &game.boss {
        Some(boss) => boss_health(canvas, boss),
        None => {
            let best = best.max(game.score.points);
            canvas.text(SIDE - 3 - digits(best).max(6), 0, QUIET, format_args!("HI {best:06}"));
        }
    }

    match game.ships {
        ships @ ..=5 => {
            (0..ships as i32).for_each(|x| canvas.text(x, LAST_ROW, Color::CYAN, glyph::PLANE_UP));
        }
        ships => canvas.text(0, LAST_ROW, Color::CYAN, format_args!("{}x{ships}", glyph::PLANE_UP)),
    }
    if news.ticks_left > 0 {
        canvas.center(LAST_ROW, Color::WHITE, news.text);
    } else if game.wreck.is_none() {
        powers(canvas, game);
    }
    let wave = game.wave.number;
    canvas.text(SIDE - 1 - digits(wave), LAST_ROW, QUIET, format_args!("W{wave}"));

    if game.wave.lull().is_some() {
        banner(canvas, &game.wave, news.bonus);
    }
}

fn boss_health(canvas: Canvas, boss: &Boss) {
    const CELLS: i32 = 10;
    let lit = (boss.health * CELLS as u32).div_ceil(boss.full_health) as i32;
    for cell in 0..CELLS {
        let (ink, glyph) = if cell < lit { (Color::RED, '━') } else { (DIM, '─') };
        canvas.text(SIDE - CELLS + cell, 0, ink, glyph);
    }
}

/// Each power's letter, beside a gauge that drains.
fn powers(canvas: Canvas, game: &Game) {
    let ship = &game.ship;
    for (x, power, ticks) in [
        (8, Power::Rapid, ship.rapid),
        (11, Power::Triple, ship.triple),
        (14, Power::Shield, ship.shield),
    ] {
        if ticks > 0 {
            let art = art::power(power);
            let gauge = glyph::BARS[((ticks - 1) * 7 / POWER_TICKS) as usize];
            canvas.text(x, LAST_ROW, art.ink, format_args!("{}{gauge}", art.glyph));
        }
    }
}

fn banner(canvas: Canvas, wave: &Wave, bonus: u32) {
    if bonus > 0 {
        canvas.center(4, Color::GREEN, format_args!("CLEAN SWEEP +{bonus}"));
    }
    canvas.center(8, Color::WHITE, format_args!("WAVE {}", wave.number));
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
    if let Some(art) = newcomer.map(art::mine) {
        canvas.center(11, art.ink, format_args!("{} {}", art.glyph, art.name));
    }
    canvas.center(if newcomer.is_some() { 13 } else { 11 }, QUIET, advice);
}
