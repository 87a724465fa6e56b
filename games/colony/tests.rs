use std::ops::RangeInclusive;

use glyphtube::{Key, Runner};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::play;
use super::rules::{Colony, Ending, Event, FULL_CREW, Luck, USUAL_PRICES, YEARS};

const SEEDS: u64 = 1000;
const QUIET: Luck = Luck { event: Event::Quiet, prices: USUAL_PRICES };

/// The answers to a year's three questions.
#[derive(Clone, Copy)]
struct Policy {
    ore: fn(&Colony) -> i32,
    mines: fn(&Colony) -> i32,
    food: fn(&Colony) -> i32,
}

/// Does what the briefing says: feeds well, crews each mine, and holds ore back while it is cheap.
const SENSIBLE: Policy = Policy {
    ore: |colony| match colony.prices.ore {
        ..9 => (good_meal(colony) * colony.prices.food - colony.cash) / colony.prices.ore + 1,
        _ => colony.ore,
    },
    mines: |colony| {
        let spare_cash = colony.cash - good_meal(colony) * colony.prices.food;
        (colony.people / FULL_CREW + 1 - colony.mines).min(spare_cash / colony.prices.mine).max(0)
    },
    food: good_meal,
};
/// Sells everything, feeds just enough, and never builds.
const IDLE: Policy = Policy { ore: |c| c.ore, mines: |_| 0, food: |c| c.people };
/// Buys every mine it can, and food with the change.
const GREEDY: Policy = Policy { mines: |_| i32::MAX, ..IDLE };
const STINGY: Policy = Policy { food: |c| c.people * 2 / 3, ..SENSIBLE };

fn good_meal(colony: &Colony) -> i32 {
    colony.people * 3 / 2
}

/// Returns the colony at its end, and the answers that led there.
fn govern(policy: Policy, seed: u64) -> (Colony, Vec<[i32; 3]>) {
    let within = |wish: i32, range: RangeInclusive<i32>| wish.clamp(*range.start(), *range.end());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut colony, mut answers) = (Colony::new(), Vec::new());
    while colony.ending().is_none() {
        let tons = within((policy.ore)(&colony), colony.ore_range());
        colony.sell_ore(tons);
        let mines = within((policy.mines)(&colony), colony.mine_range());
        colony.buy_mines(mines);
        let crates = within((policy.food)(&colony), colony.food_range());
        colony.pass_year(crates, Luck::roll(|range| random.random_range(range)));
        assert!(colony.cash >= 0 && colony.ore >= 0, "{colony:?}");
        answers.push([tons, mines, crates]);
    }
    (colony, answers)
}

fn wins(name: &str, policy: Policy) -> u64 {
    let wins = (0..SEEDS).filter(|&seed| govern(policy, seed).0.ending() == Some(Ending::Won));
    let wins = wins.count() as u64;
    println!("{name} wins {wins} of {SEEDS}");
    wins
}

#[test]
fn a_sensible_policy_usually_wins_but_not_always() {
    assert!((SEEDS * 3 / 4..SEEDS).contains(&wins("sensible", SENSIBLE)));
}

#[test]
fn careless_policies_lose() {
    for (name, policy) in [("idle", IDLE), ("greedy", GREEDY), ("stingy", STINGY)] {
        assert!(wins(name, policy) < SEEDS / 50, "{name}");
    }
}

#[test]
fn food_drives_morale_and_morale_drives_yield_and_population() {
    let [hungry, fed, feasting] = [45, 60, 120].map(|crates| {
        let mut colony = Colony { cash: 5000, ..Colony::new() };
        let report = colony.pass_year(crates, QUIET);
        [colony.morale, report.mined, colony.people]
    });
    assert!((0..3).all(|figure| hungry[figure] < fed[figure] && fed[figure] < feasting[figure]));
}

#[test]
fn too_few_people_to_a_mine_ends_it() {
    let ending = |mines| Colony { mines, ..Colony::new() }.ending();
    assert_eq!([12, 13].map(ending), [None, Some(Ending::Flooded)]);
}

#[track_caller]
fn assert_shows(game: &Runner, text: &str) {
    assert!(game.screen().to_string().contains(text), "no {text:?} in {:?}", game.screen());
}

/// Types a policy's answers into the real game, which rolls the same luck from the same seed.
fn type_in(mut game: Runner, answers: &[[i32; 3]]) -> Runner {
    game.tap(Key::Space);
    for (year, answers) in (1..).zip(answers) {
        for answer in answers {
            assert_shows(&game, &format!("YEAR {year} OF {YEARS}"));
            game.type_line(&answer.to_string());
        }
        assert_shows(&game, &format!("YEAR {year}: NEWS"));
        game.tap(Key::Space);
    }
    game
}

#[test]
fn a_win_is_saved_as_the_best_unless_there_is_a_better() {
    let (colony, answers) = govern(SENSIBLE, 1);
    let mut game = type_in(Runner::new(1, play), &answers);
    assert_shows(&game, "YOU WIN!");
    assert_eq!(game.warnings(), [""; 0]);
    game.tap(Key::Space);
    assert_shows(&game, &format!("YOUR BEST IS ${}.", colony.worth()));

    let game = type_in(Runner::new(1, play).with_save("colony-best", &99_999), &answers);
    assert_eq!(game.saved("colony-best"), Some(99_999));
}

#[test]
fn a_year_without_food_brings_a_revolt_and_no_record() {
    let game = type_in(Runner::new(0, play), &[[0, 0, 0]]);
    assert_shows(&game, "REVOLT!");
    assert_eq!(game.saved::<i32>("colony-best"), None);
    assert_eq!(game.warnings(), [""; 0]);
}

#[test]
fn the_ledger_follows_each_deal_and_refuses_a_bad_one() {
    let mut game = Runner::new(0, play);
    game.run(1);
    assert_shows(&game, "ESC LEAVES");
    game.tap(Key::Space);
    game.type_line("201");
    assert_shows(&game, "0 TO 200, PLEASE");
    game.type_line("50");
    assert_shows(&game, "CASH   $1500");
    game.type_line("-1");
    assert_shows(&game, "CASH   $2200");
    assert_shows(&game, "MINES     4");
}
