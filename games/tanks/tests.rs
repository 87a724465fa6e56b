use glyphtube::{Key, Point, Rect, Runner, glyph};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::arena::{Arena, HEIGHT, Heading, Pose, Tile, WIDTH};
use super::art::TANKS;
use super::battle::{Battle, Noise, Orders};
use super::computer::{Computer, RANKS, Rank};
use super::motion::{self, DOTS_PER_CELL, MAX_LAG};
use super::scene::Scene;
use super::view::Score;
use super::{READY_TICKS, announce, award_cup, play};

const IDLE: Orders = Orders { turn: 0, drive: 0, fire: false };
const FIRE: Orders = Orders { fire: true, ..IDLE };
const FORWARD: Orders = Orders { drive: 1, ..IDLE };
const MINUTE: u32 = 3600;

/// A pose with its heading in eighths from east.
fn pose(x: i32, y: i32, eighths: i32) -> Pose {
    Pose { at: Point::new(x, y), heading: Heading::EAST.turned(eighths) }
}

fn in_the_yard(poses: [Pose; 2]) -> Battle {
    let mut battle = Battle::new(Arena::new(0));
    (battle.tanks[0].pose, battle.tanks[1].pose) = poses.into();
    battle
}

/// Gives the first orders once, and lets the shells land.
fn volley(battle: &mut Battle, orders: [Orders; 2]) -> Vec<Noise> {
    let mut noises = battle.tick(orders);
    while !battle.shells.is_empty() {
        noises.extend(battle.tick([IDLE; 2]));
    }
    noises
}

/// Plays a round for up to a minute. A side with no rank stands still.
fn simulate(mut battle: Battle, ranks: [Option<Rank>; 2], seed: u64) -> Battle {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut drivers = [0, 1].map(|side| ranks[side].map(|rank| Computer::new(rank, side)));
    for _ in 0..MINUTE {
        let orders = drivers.each_mut().map(|driver| match driver {
            Some(driver) => driver.orders(&battle, |n| random.random_range(0..n)),
            None => IDLE,
        });
        battle.tick(orders);
        if battle.is_over() {
            break;
        }
    }
    battle
}

fn cells() -> impl Iterator<Item = Point> {
    Rect::new(0, 0, WIDTH, HEIGHT).cells()
}

#[test]
fn every_arena_is_walled_in_and_starts_out_of_the_line_of_fire() {
    for battle in (0..Arena::COUNT).map(Arena::new).map(Battle::new) {
        let Battle { arena, tanks: [first, second], .. } = &battle;
        let mut edge = cells().filter(|at| at.x % (WIDTH - 1) == 0 || at.y % (HEIGHT - 1) == 0);
        assert!(edge.all(|at| arena.tile(at) == Tile::Steel), "{}", arena.name);
        assert_eq!(arena.tile(first.pose.at), Tile::Open);
        for heading in (0..8).map(|eighths| Heading::EAST.turned(eighths)) {
            let mut line = battle.line_of_fire(Pose { heading, ..first.pose });
            assert!(line.all(|shell| shell.at != second.pose.at), "{}", arena.name);
        }
    }
}

#[test]
fn walls_and_tanks_stop_a_tank_but_a_slant_scrapes_along() {
    for (from, to) in [(pose(1, 1, 4), (1, 1)), (pose(4, 2, 0), (4, 2)), (pose(1, 1, -1), (2, 1))] {
        let mut battle = in_the_yard([from, pose(5, 2, 0)]);
        battle.tick([FORWARD, IDLE]);
        assert_eq!(battle.tanks[0].pose, Pose { at: Point::new(to.0, to.1), ..from });
    }
}

#[test]
fn a_shell_glances_off_steel_at_a_slant_and_stops_head_on() {
    let mut battle = in_the_yard([pose(2, 2, -1), pose(5, 2, 0)]);
    assert_eq!(volley(&mut battle, [FIRE, IDLE]), [Noise::Shot, Noise::Ricochet]);
    assert_eq!(battle.winner(), Some(0));

    let mut battle = in_the_yard([pose(9, 4, 0), pose(14, 4, 0)]);
    assert_eq!(volley(&mut battle, [FIRE, IDLE]), [Noise::Shot]);
    assert!(!battle.is_over());
}

#[test]
fn a_shell_breaks_one_brick() {
    let mut battle = in_the_yard([pose(14, 4, 0), pose(21, 4, 0)]);
    volley(&mut battle, [FIRE, IDLE]);
    assert_eq!([17, 18].map(|x| battle.arena.tile(Point::new(x, 4))), [Tile::Open, Tile::Brick]);
}

#[test]
fn nobody_wins_when_both_are_hit() {
    let mut battle = in_the_yard([pose(2, 2, 0), pose(9, 2, 4)]);
    volley(&mut battle, [FIRE, FIRE]);
    assert!(battle.is_over());
    assert_eq!(battle.winner(), None);
}

#[test]
fn a_tank_cannot_drive_through_a_shell() {
    for x in 5..20 {
        let mut battle = in_the_yard([pose(2, 2, 0), pose(x, 2, 4)]);
        battle.tick([FIRE, FORWARD]);
        while !battle.shells.is_empty() {
            battle.tick([IDLE, FORWARD]);
        }
        assert_eq!(battle.winner(), Some(0), "from column {x}");
    }
}

#[test]
fn the_computer_finds_a_tank_wherever_it_hides() {
    for arena in (0..Arena::COUNT).map(Arena::new) {
        let is_free = |&at: &Point| arena.tile(at) == Tile::Open && at != Arena::STARTS[1].at;
        for (seed, at) in cells().filter(is_free).enumerate().step_by(31) {
            let rank = RANKS[seed % RANKS.len()];
            let mut battle = Battle::new(arena.clone());
            battle.tanks[0].pose.at = at;
            let winner = simulate(battle, [None, Some(rank)], seed as u64).winner();
            assert_eq!(winner, Some(1), "{} in {}, hiding at {at:?}", rank.name, arena.name);
        }
    }
}

#[test]
fn only_the_higher_ranks_dodge() {
    let survives = |rank| {
        let mut battle = in_the_yard([pose(1, 2, 0), pose(21, 2, 4)]);
        let mut computer = Computer::new(rank, 1);
        battle.tick([FIRE, IDLE]);
        while battle.shells.iter().any(|shell| shell.side == 0) {
            battle.tick([IDLE, computer.orders(&battle, |_| 1)]);
        }
        !battle.tanks[1].wrecked
    };
    assert_eq!(RANKS.map(survives), [false, true, true]);
}

#[test]
fn each_rank_usually_beats_the_one_below() {
    for pair in RANKS.windows(2) {
        let round = |seed| {
            let battle = Battle::new(Arena::new(seed));
            simulate(battle, [Some(pair[0]), Some(pair[1])], seed as u64).winner()
        };
        let wins = (0..20).filter(|&seed| round(seed) == Some(1)).count();
        assert!(wins > 10, "{} won {wins} of 20", pair[1].name);
    }
}

fn in_battle(menu_key: char) -> Runner {
    let mut game = Runner::new(0, play);
    game.tap(menu_key);
    game.run(READY_TICKS);
    game
}

fn shows(game: &Runner, text: &str) -> bool {
    game.screen().to_string().contains(text)
}

#[test]
fn the_title_gives_the_keys_and_a_cup_for_each_rank_beaten() {
    let mut game = Runner::new(0, async |con| {
        award_cup(con, Some(RANKS[0]), &Score { names: ["", ""], points: [4, 5] });
        award_cup(con, Some(RANKS[1]), &Score { names: ["", ""], points: [5, 4] });
        announce(con, Some(RANKS[1]), 0).await;
        play(con).await;
    });
    game.tap(Key::Space);
    assert_eq!(game.saved("tanks-beat-major"), Some(true));
    assert_eq!(game.warnings(), [""; 0]);
    assert!(shows(&game, "FIRE   SPACE    ENTER") && shows(&game, "ESC LEAVES"));
    assert!(shows(&game, &format!("MAJOR {}", glyph::GOBLET)));
    assert!(!shows(&game, &format!("CADET {}", glyph::GOBLET)));
}

#[test]
fn two_players_have_their_own_keys_and_their_own_look() {
    let mut game = in_battle('4');
    game.tap('w');
    game.tap(Key::Right);
    game.run(10);
    let (first, second) = (game.screen().cell(3, 3), game.screen().cell(21, 20));
    assert_eq!([first.ch, second.ch], [TANKS[0][2], TANKS[1][7]]);
}

#[test]
fn leaving_gives_the_font_back() {
    let mut game = Runner::new(0, async |con| _ = con.until(Key::Escape, play(con)).await);
    let font = game.frame().font;
    game.tap('4');
    assert!(game.frame().font != font);
    game.tap(Key::Escape);
    assert!(game.frame().font == font);
}

#[test]
fn a_driven_tank_glides_a_dot_a_tick() {
    let mut battle = Battle::new(Arena::new(0));
    let mut scene = Scene::new(&battle);
    let mut places = Vec::new();
    for _ in 0..40 {
        battle.tick([FORWARD, IDLE]);
        scene.follow(&battle, [FORWARD, IDLE]);
        places.push(scene.tanks[0].corner.x);
    }
    assert_eq!(places, Vec::from_iter(19..59));
}

#[test]
fn tanks_and_shells_are_always_drawn_over_their_own_cells() {
    let stray = |corner: Point, cell: Point| {
        let offset = corner - cell * DOTS_PER_CELL;
        offset.x.abs().max(offset.y.abs())
    };
    for seed in 0..Arena::COUNT {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let mut battle = Battle::new(Arena::new(seed));
        let mut scene = Scene::new(&battle);
        let mut drivers = [0, 1].map(|side| Computer::new(RANKS[2], side));
        for _ in 0..MINUTE {
            let orders = drivers
                .each_mut()
                .map(|driver| driver.orders(&battle, |n| random.random_range(0..n)));
            battle.tick(orders);
            scene.follow(&battle, orders);
            for (tank, glide) in battle.tanks.iter().zip(scene.tanks) {
                assert!(
                    stray(glide.corner, tank.pose.at) <= if tank.wrecked { 0 } else { MAX_LAG }
                );
            }
            for shell in &battle.shells {
                assert!(stray(motion::shell(shell), shell.pose.at) < DOTS_PER_CELL / 2);
            }
            if battle.is_over() {
                break;
            }
        }
    }
}

#[test]
fn a_pause_is_still_until_p() {
    for key in [Key::Char('p'), Key::Pause] {
        let mut game = in_battle('3');
        game.tap(Key::Enter);
        game.tap(key);
        let paused = game.screen();
        assert!(shows(&game, "PAUSED"));
        game.tap(Key::Pause);
        game.run(100);
        assert_eq!(game.screen(), paused);
        game.tap('p');
        assert!(!shows(&game, "PAUSED"));
    }
}

#[test]
fn standing_still_loses_the_duel_and_space_offers_another() {
    let mut game = in_battle('3');
    while !shows(&game, "YOU LOSE") {
        assert!(game.frame().tick < u64::from(3 * MINUTE), "{:?}", game.screen());
        game.run(60);
    }
    assert!(shows(&game, "0 -- 5"));
    assert_eq!(game.saved::<bool>("tanks-beat-ace"), None);
    assert_eq!(game.warnings(), [""; 0]);
    game.tap(Key::Space);
    assert!(shows(&game, "TWO PLAYERS"));
}
