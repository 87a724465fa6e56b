use glyphtube::Point;

use super::{FIRE, STILL, arena};
use crate::games::space_mines::rules::field::{BOTTOM, SECOND, TOP, WIDTH};
use crate::games::space_mines::rules::mine::Kind;
use crate::games::space_mines::rules::ship::{
    CEILING, Controls, HOME, POWER_TICKS, Pickup, Power, RESPAWN_SHIELD_TICKS, WRECK_TICKS,
};
use crate::games::space_mines::rules::{Event, Game};

fn steer(dx: i32, dy: i32) -> Controls {
    Controls { dx, dy, fire: false }
}

fn crash(game: &mut Game) -> Vec<Event> {
    game.place(Kind::Drifter, game.ship.at.x, game.ship.at.y, STILL);
    game.wait(1)
}

fn collect(game: &mut Game, power: Power) {
    game.pickups.push(Pickup::new(power, game.ship.at));
    assert!(game.wait(1).contains(&Event::Collected(power)));
}

fn volleys_in_three_seconds(game: &mut Game) -> usize {
    game.hold(FIRE, 3 * SECOND).iter().filter(|&&event| event == Event::Fired).count()
}

#[test]
fn a_tap_of_up_to_an_eighth_of_a_second_moves_one_cell() {
    for ticks in 1..=8 {
        let mut game = arena();
        game.hold(steer(1, 0), ticks);
        assert_eq!(game.ship.at.x, HOME.x + 1);
    }
}

#[test]
fn the_ship_stays_in_the_lower_part_of_the_field() {
    let mut game = arena();
    game.hold(steer(-1, -1), 2 * SECOND);
    assert_eq!(game.ship.at, Point::new(0, CEILING));
    game.hold(steer(1, 1), 2 * SECOND);
    assert_eq!(game.ship.at, Point::new(WIDTH - 1, BOTTOM));
}

#[test]
fn the_ship_cannot_fly_through_a_falling_mine() {
    for head_start in 0..12 {
        let mut game = arena();
        game.place(Kind::Drifter, HOME.x, CEILING, 3);
        game.wait(head_start);
        game.hold(steer(0, -1), SECOND);
        assert_eq!(game.ships, 2);
    }
}

#[test]
fn a_new_ship_is_safe_for_a_moment() {
    let mut game = arena();
    game.ship.rapid = POWER_TICKS;
    assert!(crash(&mut game).contains(&Event::ShipLost(HOME)));
    assert!(!game.hold(FIRE, WRECK_TICKS).contains(&Event::Fired));
    assert_eq!((game.wait(1), game.ship.rapid), (vec![Event::ShipReady], 0));
    game.wait(RESPAWN_SHIELD_TICKS - 2);
    crash(&mut game);
    assert_eq!(game.ships, 2);
    crash(&mut game);
    assert_eq!(game.ships, 1);
}

#[test]
fn the_game_ends_with_the_third_wreck() {
    let mut game = arena();
    let over = [1, 2, 3].map(|_| {
        crash(&mut game);
        game.wait(WRECK_TICKS + RESPAWN_SHIELD_TICKS + 1);
        game.is_over()
    });
    assert_eq!(over, [false, false, true]);
}

#[test]
fn rapid_fire_is_faster_until_it_runs_out() {
    let mut game = arena();
    collect(&mut game, Power::Rapid);
    assert_eq!(volleys_in_three_seconds(&mut game), 26);
    game.wait(POWER_TICKS);
    assert_eq!(volleys_in_three_seconds(&mut game), 10);
}

#[test]
fn triple_fire_covers_three_columns() {
    let mut game = arena();
    collect(&mut game, Power::Triple);
    game.hold(FIRE, 1);
    let columns: Vec<i32> = game.shots.iter().map(|shot| shot.x - HOME.x).collect();
    assert_eq!(columns, [-1, 0, 1]);
}

#[test]
fn a_shield_rams_mines_for_their_points() {
    let mut game = arena();
    collect(&mut game, Power::Shield);
    crash(&mut game);
    assert_eq!((game.ships, game.score.points), (3, 10));
}

#[test]
fn a_nova_makes_one_chain_of_all_that_is_in_sight() {
    let mut game = arena();
    for (x, y) in [(0, TOP), (23, TOP), (11, 18), (5, TOP - 1)] {
        game.place(Kind::Armoured, x, y, STILL);
    }
    collect(&mut game, Power::Nova);
    game.wait(2 * SECOND);
    assert_eq!(game.placed(), [(Kind::Armoured, 5, TOP - 1)]);
    assert_eq!(game.score.longest_chain, 3);
}

#[test]
fn a_falling_pickup_is_caught_from_the_next_column_but_no_further() {
    for (offset, caught) in [(1, true), (2, false)] {
        let mut game = arena();
        game.pickups.push(Pickup::new(Power::Rapid, Point::new(HOME.x + offset, TOP)));
        assert_eq!(game.wait(6 * SECOND).contains(&Event::Collected(Power::Rapid)), caught);
        assert!(game.pickups.is_empty());
    }
}
