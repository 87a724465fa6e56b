//! Where things are drawn. The rules move them a cell at a time, and here they glide.
//!
//! Every place is a picture's corner, in dots.

use glyphtube::Point;

use super::super::rules::field::{DOTS_PER_CELL, TOP, Timer};
use super::super::rules::mine::Mine;
use super::super::rules::raiders::{Boss, Minelayer};
use super::super::rules::ship::{Pickup, Shot};

const HALF_CELL: i32 = DOTS_PER_CELL / 2;
const DOWN: Point = Point::new(0, 1);
/// In dots a tick. It covers a cell in the three ticks that a running ship spends on one.
const SHIP_SPEED: i32 = 3;

/// `ship` is the cell that a seeker turns towards.
pub fn mine(mine: &Mine, ship: Point) -> Point {
    let mut next = *mine;
    next.descend(ship);
    crossing(mine.at, mine.fall, Point::new(mine.slant, 1), next.at - mine.at)
}

/// For whatever falls straight.
pub fn falling(cell: Point, fall: Timer) -> Point {
    crossing(cell, fall, DOWN, DOWN)
}

pub fn pickup(pickup: &Pickup) -> Point {
    falling(pickup.at, pickup.fall)
}

pub fn shot(shot: Shot) -> Point {
    Point::new(shot.x * DOTS_PER_CELL, shot.dot_y - HALF_CELL)
}

pub fn minelayer(minelayer: &Minelayer) -> Point {
    let step = Point::new(minelayer.heading, 0);
    crossing(Point::new(minelayer.hull.x, minelayer.hull.y), minelayer.stride(), step, step)
}

/// `drawn` is where it was on the last tick. It moves at most a dot from there, to turn smoothly.
pub fn boss(boss: &Boss, drawn: Option<Point>) -> Point {
    let next = boss.next_step();
    let last = if boss.hull.y < TOP { next } else { Point::new(boss.heading, 0) };
    let cell = Point::new(boss.hull.x, boss.hull.y);
    let target = crossing(cell, boss.stride(), last, next);
    let Some(drawn) = drawn else { return target };
    let corner = cell * DOTS_PER_CELL;
    corner + within_cell(drawn + clamped(target - drawn, 1) - corner)
}

/// Nobody knows where the ship will go next, so it follows its cell. It sets off on the tick of
/// the key, and arrives two ticks later.
pub fn ship(cell: Point, drawn: Point) -> Point {
    let corner = cell * DOTS_PER_CELL;
    let behind = clamped(drawn - corner, DOTS_PER_CELL);
    corner + behind - clamped(behind, SHIP_SPEED)
}

/// A thing comes in at one edge of its cell, passes the middle halfway through its period, and
/// leaves by another edge. So it is never nearer to another cell than to its own.
fn crossing(cell: Point, timer: Timer, last_step: Point, next_step: Point) -> Point {
    let past_middle = (timer.elapsed() * DOTS_PER_CELL as u32 / timer.period) as i32 - HALF_CELL;
    let step = if past_middle < 0 { last_step } else { next_step };
    // Moving left or up, it takes the same eight places, from -4 to 3, in reverse order.
    let along = |step: i32| if step < 0 { -1 - past_middle } else { step * past_middle };
    cell * DOTS_PER_CELL + Point::new(along(step.x), along(step.y))
}

fn within_cell(offset: Point) -> Point {
    let clamp = |dots: i32| dots.clamp(-HALF_CELL, HALF_CELL - 1);
    Point::new(clamp(offset.x), clamp(offset.y))
}

fn clamped(offset: Point, most: i32) -> Point {
    Point::new(offset.x.clamp(-most, most), offset.y.clamp(-most, most))
}
