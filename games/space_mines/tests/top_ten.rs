use glyphtube::{Key, Runner};

use super::{assert_shows, in_flight, run_until};
use crate::games::space_mines::flight::GAME_OVER_TICKS;
use crate::games::space_mines::play;
use crate::games::space_mines::rules::field::SECOND;
use crate::games::space_mines::scores::{Entry, SAVE_NAME, Standing, Table};

fn entry(initials: &str, points: u32) -> Entry {
    Entry { initials: initials.into(), points, wave: 1 }
}

fn full_table() -> Table {
    Table((1..=10).rev().map(|n| entry("OLD", n * 100_000)).collect())
}

fn saved(runner: &Runner) -> Vec<Entry> {
    runner.saved(SAVE_NAME).unwrap_or_default()
}

/// Sweeps the field with the trigger held until there is a score.
fn score_something(runner: &mut Runner) {
    runner.hold(Key::Space);
    for key in [Key::Left, Key::Right].repeat(4) {
        runner.hold(key);
        runner.run(SECOND);
        runner.release(key);
    }
    runner.release(Key::Space);
}

fn signing() -> Runner {
    let mut runner = in_flight();
    score_something(&mut runner);
    runner.tap(Key::Escape);
    assert_shows(&runner, "INITIALS");
    runner
}

#[test]
fn the_table_keeps_the_best_ten_and_a_tie_goes_to_the_first() {
    let mut table = full_table();
    assert_eq!(table.insert(entry("LOW", 100_000)), None);
    assert_eq!(table.insert(entry("TIE", 900_000)), Some(2));
    assert_eq!((table.0.len(), table.0[9].points), (10, 200_000));
    assert_eq!(Table::default().insert(entry("NIL", 0)), None);
}

#[test]
fn the_score_and_each_letter_are_saved_at_once() {
    let mut runner = signing();
    assert!(saved(&runner)[0].points > 0);
    runner.tap('a');
    assert_eq!(saved(&runner)[0].initials, "A");
    runner.tap(Key::Escape);
    assert_shows(&runner, "SPACE TO START");
    assert_eq!(saved(&runner).len(), 1);
}

#[test]
fn the_score_is_saved_in_mid_wave_without_counting_the_game_twice() {
    let mut runner = in_flight();
    score_something(&mut runner);
    let [entry] = &saved(&runner)[..] else { panic!("{:?}", saved(&runner)) };
    assert!(runner.screen().to_string().starts_with(&format!("{:06}", entry.points)));
    runner.tap(Key::Escape);
    runner.type_line("ada");
    assert_eq!(saved(&runner).len(), 1);
    assert_shows(&runner, " 1 ADA");
}

#[test]
fn initials_are_three_letters_of_any_alphabet() {
    for (typed, kept) in [("éжß", "ÉЖß"), ("a b!cd", "ABC"), ("ax\x08b", "AB")] {
        let mut runner = signing();
        runner.type_line(typed);
        assert_eq!(saved(&runner)[0].initials, kept);
    }
}

#[test]
fn enter_alone_signs_with_the_last_initials() {
    let mut runner = signing();
    runner.type_line("ada");
    runner.tap(Key::Enter);
    score_something(&mut runner);
    runner.tap(Key::Escape);
    runner.tap(Key::Enter);
    let initials: Vec<String> = saved(&runner).into_iter().map(|entry| entry.initials).collect();
    assert_eq!(initials, ["ADA", "ADA"]);
}

#[test]
fn keys_mashed_long_after_the_last_ship_do_not_become_initials() {
    let mut runner = in_flight();
    run_until(&mut runner, "GAME  OVER");
    for key in "wasd \n".chars().cycle().take(GAME_OVER_TICKS as usize / 2) {
        runner.tap(key);
        runner.run(5);
    }
    runner.run(SECOND);
    assert_shows(&runner, "INITIALS");
    assert_eq!(saved(&runner)[0].initials, "");
}

#[test]
fn an_earlier_table_is_shown_and_a_low_score_leaves_it_alone() {
    let mut runner = Runner::new(1, play).with_save(SAVE_NAME, &full_table());
    run_until(&mut runner, "10 OLD   100000");
    runner.tap(Key::Enter);
    assert_shows(&runner, "HI 1000000");
    run_until(&mut runner, "PLAY AGAIN");
    assert_eq!(saved(&runner), full_table().0);
}

#[test]
fn an_entry_that_another_copy_adds_in_mid_game_stays() {
    let replay = r#"glyphtube replay 2
        (game:"Space Mines",revision:(game:0,drawing:0),seed:1,grid:(cols:24,rows:24),saves:{})
        1 Down(Enter)
        2 Up(Enter)
        9 Save(name:"space-mines-scores",value:Some("[(initials:\"BOB\",points:1,wave:1)]"))"#;
    let mut runner = Runner::replay(replay, play).unwrap();
    score_something(&mut runner);
    runner.tap(Key::Escape);
    runner.type_line("ada");
    let initials: Vec<String> = saved(&runner).into_iter().map(|entry| entry.initials).collect();
    assert_eq!(initials, ["ADA", "BOB"]);
}

#[test]
fn a_table_that_another_copy_saved_in_the_same_instant_is_mended() {
    let old = entry("", 20);
    for stale in [vec![], vec![entry("", 10)], vec![entry("", 30)]] {
        let theirs = [vec![entry("BOB", 900), old.clone()], stale].concat();
        let mut runner = Runner::new(0, async move |con| {
            let mut standing = Standing::new(con, "");
            for points in [10, 20, 30, 40] {
                standing.entry = entry("", points);
                standing.save(con);
            }
            con.save(SAVE_NAME, &theirs);
            standing.resave_periodically(con);
        })
        .with_save(SAVE_NAME, &[&old].as_slice());
        runner.run(1);
        assert_eq!(saved(&runner), [entry("BOB", 900), entry("", 40), old.clone()]);
    }
}
