use super::{STILL, arena};
use crate::games::space_mines::rules::Event;
use crate::games::space_mines::rules::field::TOP;
use crate::games::space_mines::rules::mine::Kind;
use crate::games::space_mines::rules::score::{CHAIN_TICKS, Chain, EXTRA_SHIP_POINTS, Score};

#[test]
fn a_blast_sets_off_its_neighbours_and_each_link_is_worth_more() {
    let mut game = arena();
    for x in [2, 4, 6, 8, 11] {
        game.place(Kind::Drifter, x, 5, STILL);
    }
    game.shoot(2, 5);
    let events = game.wait(60);
    assert_eq!(events.last(), Some(&Event::ChainEnded(Chain { links: 4, points: 100 })));
    assert_eq!((game.score.points, game.score.longest_chain), (10 + 20 + 30 + 40, 4));
    assert_eq!(game.placed(), [(Kind::Drifter, 11, 5)]);
}

#[test]
fn a_blast_is_round_and_a_proximity_mine_s_is_wider() {
    for (kind, (dx, dy), caught) in [
        (Kind::Drifter, (2, 1), true),
        (Kind::Drifter, (2, 2), false),
        (Kind::Proximity, (4, 0), true),
        (Kind::Proximity, (3, 3), true),
        (Kind::Proximity, (5, 0), false),
    ] {
        let mut game = arena();
        game.place(kind, 5, 5, STILL);
        game.place(Kind::Drifter, 5 + dx, 5 + dy, STILL);
        game.shoot(5, 5);
        game.wait(30);
        assert_eq!(game.placed().is_empty(), caught, "{kind:?} at {dx}, {dy}");
    }
}

#[test]
fn one_blast_is_enough_for_armour() {
    let mut game = arena();
    game.place(Kind::Drifter, 5, 5, STILL);
    game.place(Kind::Armoured, 7, 5, STILL);
    game.shoot(5, 5);
    game.wait(30);
    assert_eq!(game.score.points, 10 + 2 * 50);
}

#[test]
fn a_chain_cannot_reach_mines_that_are_not_yet_in_sight() {
    let mut game = arena();
    game.place(Kind::Drifter, 5, TOP, STILL);
    game.place(Kind::Drifter, 5, TOP - 1, STILL);
    game.shoot(5, TOP);
    game.wait(30);
    assert_eq!(game.placed(), [(Kind::Drifter, 5, TOP - 1)]);
}

#[test]
fn a_quick_second_shot_keeps_the_chain_going() {
    for (delay, points) in [(CHAIN_TICKS - 2, 30), (CHAIN_TICKS - 1, 20)] {
        let mut game = arena();
        game.place(Kind::Drifter, 2, 5, STILL);
        game.place(Kind::Drifter, 20, 5, STILL);
        game.shoot(2, 5);
        game.wait(delay);
        game.shoot(20, 5);
        assert_eq!(game.score.points, points);
    }
}

#[test]
fn the_multiplier_stops_at_twenty() {
    let mut score = Score::default();
    for _ in 0..22 {
        score.add_link(1);
    }
    assert_eq!(score.points, (1..=20).sum::<u32>() + 2 * 20);
}

#[test]
fn a_chain_of_twelve_drops_a_pickup() {
    for (links, pickups) in [(11, 0), (12, 1)] {
        let mut game = arena();
        for x in 0..links {
            game.place(Kind::Drifter, x, 5, STILL);
        }
        game.shoot(0, 5);
        game.wait(60);
        assert_eq!(game.pickups.len(), pickups);
    }
}

#[test]
fn extra_ships_come_at_widening_gaps() {
    let mut game = arena();
    let ships = [1, 2, 3, 4, 5, 6].map(|_| {
        game.score.add(EXTRA_SHIP_POINTS);
        game.wait(2);
        game.ships
    });
    assert_eq!(ships, [4, 4, 5, 5, 5, 6]);
}
