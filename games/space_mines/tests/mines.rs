use glyphtube::Point;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{FIRE, STILL, arena};
use crate::games::space_mines::rules::Event;
use crate::games::space_mines::rules::field::{BOTTOM, TOP, WIDTH};
use crate::games::space_mines::rules::mine::{Kind, Mine, PROXIMITY_FUSE};
use crate::games::space_mines::rules::ship::{Controls, HOME, Shot};

#[test]
fn a_drifter_falls_straight_at_its_pace() {
    let mut game = arena();
    game.place(Kind::Drifter, 3, 2, 10);
    game.wait(59);
    assert_eq!(game.placed(), [(Kind::Drifter, 3, 7)]);
}

#[test]
fn a_seeker_hits_a_ship_that_sits_and_fires_unless_it_starts_overhead() {
    for column in 0..WIDTH {
        let mut game = arena();
        game.place(Kind::Seeker, column, TOP, 6);
        let lost = game.hold(FIRE, 100).contains(&Event::ShipLost(HOME));
        assert_eq!(lost, column != HOME.x, "from column {column}");
    }
}

#[test]
fn a_splitter_throws_a_shard_each_way_and_they_bounce_off_the_sides() {
    let mut game = arena();
    game.place(Kind::Splitter, 1, 5, 20);
    game.shoot(1, 5);
    game.wait(40);
    assert_eq!(game.placed(), [(Kind::Shard, 3, 9), (Kind::Shard, 5, 9)]);
}

#[test]
fn armour_takes_three_shots() {
    let mut game = arena();
    game.place(Kind::Armoured, 3, 5, STILL);
    for _ in 0..2 {
        assert_eq!(game.shoot(3, 5), [Event::Dented(Point::new(3, 5))]);
    }
    game.shoot(3, 5);
    assert_eq!((game.placed(), game.score.points), (vec![], 50));
}

#[test]
fn a_proximity_mine_arms_within_four_cells_and_then_destroys_the_ship() {
    let mut game = arena();
    game.place(Kind::Proximity, HOME.x + 5, HOME.y, STILL);
    assert_eq!(game.wait(100), []);
    game.ship.at.x += 1;
    assert_eq!(game.wait(PROXIMITY_FUSE), [Event::MineArmed]);
    assert!(game.wait(1).contains(&Event::ShipLost(game.ship.at)));
}

#[test]
fn there_is_time_to_notice_an_armed_mine_and_flee() {
    let mut game = arena();
    game.place(Kind::Proximity, HOME.x, HOME.y - 4, 14);
    game.wait(25);
    game.hold(Controls { dx: 1, ..Controls::default() }, PROXIMITY_FUSE);
    assert_eq!((game.placed(), game.ships), (vec![], 3));
}

#[test]
fn other_blasts_spare_the_ship() {
    let mut game = arena();
    game.place(Kind::Drifter, HOME.x, HOME.y - 1, STILL);
    game.shoot(HOME.x, HOME.y - 1);
    assert_eq!((game.placed(), game.ships), (vec![], 3));
}

#[test]
fn a_mine_that_slips_by_comes_round_as_a_faster_seeker_worth_no_more() {
    let mut game = arena();
    game.place(Kind::Drifter, 0, BOTTOM, 30);
    assert_eq!(game.wait(30), [Event::SlippedBy]);
    game.wait(20);
    let (kind, x, y) = game.placed()[0];
    game.shoot(x, y);
    assert_eq!((kind, y, game.score.points), (Kind::Seeker, TOP, 10));
}

#[test]
fn a_shard_that_slips_by_is_gone() {
    let mut game = arena();
    game.place(Kind::Shard, 0, BOTTOM, 10);
    assert_eq!((game.wait(30), game.placed()), (vec![], vec![]));
}

const KINDS: [Kind; 6] =
    [Kind::Drifter, Kind::Seeker, Kind::Splitter, Kind::Shard, Kind::Armoured, Kind::Proximity];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1979),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// At any speed and in any phase, a shot stays below a mine in its column until it hits it.
    #[test]
    fn a_shot_and_a_mine_never_pass_through_each_other(
        kind in prop::sample::select(&KINDS),
        row in TOP..8,
        pace in 1..30u32,
        head_start in 0..12u32,
        dot_y in 14 * 8..20 * 8,
    ) {
        let mut game = arena();
        // A seeker above the ship has no cause to leave the column.
        game.mines.insert(0, Mine::new(kind, Point::new(HOME.x, row), pace));
        game.wait(head_start);
        game.shots.push(Shot { x: HOME.x, dot_y });
        let hit = loop {
            let events = game.wait(1);
            let Some(shot) = game.shots.first() else { break events };
            prop_assert!(shot.cell().y > game.mines[0].at.y);
        };
        prop_assert!(matches!(hit[..], [Event::Blast { .. } | Event::Dented(_)]), "{hit:?}");
    }
}
