use glyphtube::Point;

use super::arena;
use crate::games::space_mines::bot::Bot;
use crate::games::space_mines::rules::Game;
use crate::games::space_mines::rules::field::{DOTS_PER_CELL, SECOND};
use crate::games::space_mines::rules::mine::Kind;
use crate::games::space_mines::rules::ship::{Controls, HOME};
use crate::games::space_mines::rules::waves::Wave;
use crate::games::space_mines::view::{View, motion};

/// The cell that a text terminal shows a glyph in, and that most of it covers.
fn nearest_cell(corner: Point) -> Point {
    let nearest = |dots: i32| (dots + DOTS_PER_CELL / 2).div_euclid(DOTS_PER_CELL);
    Point::new(nearest(corner.x), nearest(corner.y))
}

/// The longer side of a step.
fn length(step: Point) -> i32 {
    step.x.abs().max(step.y.abs())
}

#[test]
fn nothing_is_drawn_so_far_from_its_cell_that_a_hit_looks_like_a_miss() {
    for wave in [4, 5, 7, 10, 19] {
        let (mut game, mut bot, mut view) = (Game::new(1), Bot::new(1), View::new(0));
        game.wave = Wave::new(wave);
        for _ in 0..60 * SECOND {
            game.step(bot.controls(&game));
            view.follow(&game);
            for mine in &game.mines {
                assert_eq!(nearest_cell(motion::mine(mine, game.ship.at)), mine.at);
            }
            for &shot in &game.shots {
                assert_eq!(nearest_cell(motion::shot(shot)), shot.cell());
            }
            for pickup in &game.pickups {
                assert_eq!(nearest_cell(motion::pickup(pickup)), pickup.at);
            }
            if let Some(minelayer) = &game.minelayer {
                assert_eq!(
                    nearest_cell(motion::minelayer(minelayer)),
                    (minelayer.hull.x, minelayer.hull.y).into()
                );
            }
            let hull = game.boss.map(|boss| Point::new(boss.hull.x, boss.hull.y));
            assert_eq!(view.boss.map(nearest_cell), hull);
            if game.wreck.is_none() {
                assert!(length(view.ship - game.ship.at * DOTS_PER_CELL) <= 5);
            }
        }
    }
}

#[test]
fn the_ship_sets_off_on_the_tick_of_the_key_and_arrives_two_ticks_later() {
    let (mut game, mut view) = (arena(), View::new(0));
    let mut moved = Vec::new();
    for dx in [1, 0, 0, 0] {
        game.step(Controls { dx, ..Controls::default() });
        view.follow(&game);
        moved.push(view.ship.x - HOME.x * DOTS_PER_CELL);
    }
    assert_eq!(moved, [3, 6, 8, 8]);
}

#[test]
fn a_mine_glides_a_dot_at_a_time_round_a_bounce_or_a_swoop() {
    for (kind, slant) in [(Kind::Drifter, 0), (Kind::Seeker, 0), (Kind::Shard, -1)] {
        let mut game = arena();
        game.mines.clear();
        game.place(kind, 2, 2, 24);
        game.mines[0].slant = slant;
        let mut last = motion::mine(&game.mines[0], game.ship.at);
        while game.mines[0].at.y < HOME.y - 1 {
            game.wait(1);
            let corner = motion::mine(&game.mines[0], game.ship.at);
            assert!(length(corner - last) <= 1, "{kind:?} jumped from {last:?} to {corner:?}");
            last = corner;
        }
    }
}
