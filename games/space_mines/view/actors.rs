//! The ship, the mines and the raiders. `ticks` is the clock that their animations run on.

use glyphtube::{Color, Console, Point};

use super::super::rules::field::{DOTS_PER_CELL, SECOND};
use super::super::rules::mine::{Kind, Mine, PROXIMITY_FUSE};
use super::super::rules::raiders::Boss;
use super::super::rules::ship::{Pickup, Ship, Shot};
use super::draw::{self, MIDDLE, hash};
use super::picture::{Inks, Picture};
use super::{art, motion};

const TICKS_PER_FRAME: u32 = 7;
const SHIELD_RADIUS: i32 = 8;

pub fn ship(con: &Console, ship: &Ship, corner: Point, ticks: u32) {
    let flame = Inks { body: Color::YELLOW, trim: Color::hex(0xe86828) };
    art::FLAME.draw(con, corner + Point::new(0, DOTS_PER_CELL), ticks / 4, flame);
    if ship.shield > 0 {
        let is_failing = ship.shield < 3 * SECOND / 2 && !draw::blink(ticks);
        let ink = Color::CYAN.mix(Color::WHITE, draw::pulsate(ticks, SECOND));
        let spacing = if is_failing { 4 } else { 1 };
        draw::ring(con, corner + Point::new(3, 4), SHIELD_RADIUS, spacing, ink);
    }
    art::SHIP.draw(con, corner, 0, art::SHIP_INKS);
}

pub fn shot(con: &Console, shot: Shot) {
    let inks = Inks { body: Color::WHITE, trim: Color::hex(0x38a8d8) };
    art::SHOT.draw(con, motion::shot(shot), 0, inks);
}

/// The wings show how wide the catch is, and that this is no mine.
pub fn pickup(con: &Console, pickup: &Pickup, ticks: u32) {
    let (art, corner) = (art::power(pickup.power), motion::pickup(pickup));
    let wings = corner - Point::new(DOTS_PER_CELL, 0);
    art::WINGS.draw(con, wings, ticks / 12, Inks::single(art.ink));
    con.glide(corner.dots_to_cells(), art.letter);
}

pub fn mine(con: &Console, mine: &Mine, corner: Point, ticks: u32) {
    let art = art::mine(mine.kind);
    let picture = match mine.kind {
        Kind::Armoured => &art::ARMOUR[mine.plates as usize],
        _ => art.picture,
    };
    if mine.fuse.is_some() {
        picture.draw(con, corner, ticks / 2, Inks::single(Color::WHITE));
    } else {
        // Formations fall at their own paces, so this puts them out of step with each other.
        idle_mine(con, picture, art.ink, corner, ticks + 11 * mine.fall.period);
    }
}

/// A mine as it looks before its fuse is lit, for a legend.
pub fn legend_mine(con: &Console, kind: Kind, corner: Point, ticks: u32) {
    let art = art::mine(kind);
    idle_mine(con, art.picture, art.ink, corner, ticks);
}

fn idle_mine(con: &Console, picture: &Picture, ink: Color, corner: Point, ticks: u32) {
    let glow = 0.15 + 0.65 * draw::pulsate(ticks, 6 * TICKS_PER_FRAME);
    let inks = Inks { body: ink.mix(Color::WHITE, glow), trim: ink };
    picture.draw(con, corner, ticks / TICKS_PER_FRAME, inks);
}

/// Marks the edge of the ground that an armed mine will blast. A second ring grows to meet it.
pub fn warning(con: &Console, mine: &Mine, corner: Point) {
    let Some(fuse) = mine.fuse else { return };
    if mine.kind != Kind::Proximity {
        return;
    }
    let radius = mine.kind.reach() * DOTS_PER_CELL + DOTS_PER_CELL / 2;
    for offset in draw::circle(radius, 8) {
        art::WARNING.draw(con, corner + offset, 0, Inks { body: Color::WHITE, trim: Color::RED });
    }
    let burnt = PROXIMITY_FUSE.saturating_sub(fuse) as i32;
    draw::ring(con, corner + MIDDLE, radius * burnt / PROXIMITY_FUSE as i32, 3, Color::RED);
}

pub fn minelayer(con: &Console, corner: Point, ticks: u32) {
    art::MINELAYER.draw(con, corner, ticks / 5, art::MINELAYER_INKS);
}

/// As it weakens, its hull reddens and sparks drip from it.
pub fn boss(con: &Console, boss: &Boss, corner: Point, ticks: u32) {
    const MAX_LEAKS: u32 = 12;
    const DRIP_TICKS: u32 = 24;
    let leaks = MAX_LEAKS - MAX_LEAKS * boss.health / boss.full_health;
    let inks = Inks {
        body: art::BOSS_INKS.body.mix(art::BATTERED_HULL, leaks as f32 / MAX_LEAKS as f32),
        trim: art::BOSS_INKS.trim.mix(Color::WHITE, draw::pulsate(ticks, 96)),
    };
    art::BOSS.draw(con, corner, 0, inks);
    for leak in 0..leaks {
        let clock = ticks + hash(leak);
        let (drip, age) = (clock / DRIP_TICKS, clock % DRIP_TICKS);
        let x = hash(drip + leak) as i32 % (boss.hull.width * DOTS_PER_CELL);
        let y = 14 + (age * age / 24) as i32;
        let ink = Color::YELLOW.mix(Color::RED, age as f32 / DRIP_TICKS as f32);
        draw::dot(con, corner + Point::new(x, y), ink);
    }
}
