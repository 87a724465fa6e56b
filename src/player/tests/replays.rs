use std::sync::Arc;

use super::super::{Config, Input, Loaded, Output, Player};
use super::saves::{count, saved, saved_elsewhere};
use super::{Harness, echo};
use crate::game::replay::Replay;
use crate::game::{Console, Key, Runner};
use crate::sound::{AudioCommand, Sound};

fn recording() -> Config {
    Config { record: Some("record".into()), ..Config::default() }
}

fn replaying(record: &str) -> Config {
    Config {
        replay: Some(Arc::new(Replay::parse(record.as_bytes()).unwrap())),
        ..Config::default()
    }
}

fn record_in(outputs: &[Output]) -> String {
    let texts = outputs.iter().filter_map(|output| match output {
        Output::Record(text) => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// A record of `count` in which another copy saves 50, and a key is still down at the end.
fn counted_to_53() -> String {
    let mut harness = Harness::with(&recording(), Loaded::default(), count);
    harness.tap('x');
    harness.player.handle(saved_elsewhere("50"));
    harness.hold(Key::Up);
    harness.run(20);
    assert_eq!(harness.text(), "1\n51\n52\n53");
    record_in(&harness.finish().0)
}

async fn count_in_other_colours(con: &Console) {
    con.inverse(true);
    count(con).await;
}

#[test]
fn a_record_has_this_form() {
    let mut harness =
        Harness::with(&recording(), Loaded { entropy: 7, ..Loaded::default() }, async |_| {
            std::future::pending().await
        });
    harness.tap('?');
    harness.player.handle(saved_elsewhere("\"a\""));
    harness.player.handle(Input::Wheel(1.0));
    harness.player.handle(Input::FocusLost);
    harness.run(1);
    let record = record_in(&harness.finish().0);
    let lines: Vec<_> = record.lines().collect();
    assert_eq!(lines[0], "glyphtube replay 2");
    assert!(lines[1].starts_with("(game:\"\",revision:(game:0,drawing:"));
    assert!(lines[1].ends_with("),seed:7,grid:(cols:24,rows:24),saves:{})"));
    assert_eq!(
        lines[2..].join(", "),
        "0 Down(LeftShift), 0 Down(Char('/')), 0 Type(Char('?')), 0 Up(LeftShift), \
         0 Up(Char('/')), 0 Screen(3759ef25), 1 Save(name:\"best\",value:Some(\"\\\"a\\\"\")), \
         1 Down(WheelUp), 1 Type(WheelUp), 1 Up(WheelUp), 1 Unfocus, 1 Screen(3759ef25)"
    );
}

#[test]
fn a_replay_ignores_the_player_saves_nothing_and_waits_at_its_end() {
    let mut harness = Harness::with(&replaying(&counted_to_53()), Loaded::default(), count);
    harness.player.handle(saved_elsewhere("9"));
    harness.tap('x');
    harness.run(50);
    harness.assert_shows("1\n51\n52\n53\n");
    harness.assert_shows("END OF THE REPLAY");
    assert_eq!((harness.player.ticks(), harness.player.is_done()), (21, false));
    harness.tap('x');
    assert!(harness.player.is_done());
    let (outputs, outcome) = harness.finish();
    assert!(outcome.is_ok() && saved(&outputs).is_empty());
}

#[test]
fn esc_stops_a_replay() {
    let mut harness = Harness::with(&replaying(&counted_to_53()), Loaded::default(), count);
    harness.tap(Key::Escape);
    assert!(harness.player.is_done());
}

#[test]
fn screens_are_checked_only_against_the_same_revision_of_game_and_runtime() {
    let record = counted_to_53();
    let diverges = |config: Config| {
        let mut harness = Harness::with(&config, Loaded::default(), count_in_other_colours);
        harness.run(1);
        let is_told = harness.text().contains("DIVERGED");
        harness.run(20);
        harness.assert_shows("53");
        assert_eq!(harness.finish().1.is_err(), is_told);
        is_told
    };
    assert!(diverges(replaying(&record)));
    assert!(!diverges(Config { revision: 1, ..replaying(&record) }));
    assert!(!diverges(replaying(&record.replace("drawing:", "drawing:9"))));
}

#[test]
fn resuming_hands_over_with_no_key_down_and_leaves_the_saves_alone() {
    let config = Config { resume: true, record: recording().record, ..replaying(&counted_to_53()) };
    let mut harness = Harness::with(&config, Loaded::default(), async |con| {
        con.play(Sound::tone(440.0, 5));
        con.music(&["C"]);
        con.until(Key::Tab, count_in_other_colours(con)).await;
        con.print(con.held(Key::Up));
        con.key().await;
    });
    while harness.player.is_resuming() {
        harness.tap('x');
    }
    assert_eq!(harness.player.ticks(), 21);
    let audio: Vec<_> =
        harness.outputs.iter().filter(|out| matches!(out, Output::Audio(_))).collect();
    assert!(matches!(audio[..], [Output::Audio(AudioCommand::Music(_))]), "{audio:?}");

    harness.player.handle(saved_elsewhere("9"));
    harness.tap('x');
    harness.tap(Key::Tab);
    assert_eq!(harness.text(), "1\n51\n52\n53\n54\nfalse");
    let (outputs, outcome) = harness.finish();
    assert!(outcome.is_ok() && saved(&outputs).is_empty());
    let whole_run = Runner::replay(record_in(&outputs), count).unwrap();
    assert!(whole_run.screen().to_string().contains("54"));
}

#[test]
fn a_runner_plays_a_replay_and_goes_on_from_there() {
    let mut game = Runner::replay(counted_to_53(), count).unwrap();
    game.run(60);
    game.tap('x');
    assert_eq!(game.saved("best"), Some(54));
    let refusal = Runner::replay("hello", count).err().unwrap();
    assert!(refusal.to_string().contains("not a Glyphtube replay"));
}

#[test]
fn a_ticks_events_are_recorded_before_the_game_runs() {
    let record = std::rc::Rc::new(std::cell::RefCell::new(String::new()));
    let seen = record.clone();
    let mut harness = Harness::with(&recording(), Loaded::default(), async move |con| {
        con.print(seen.borrow().contains("0 Down(Up)"));
    });
    harness.hold(Key::Up);
    harness.player.tick(&mut |output| *record.borrow_mut() += &record_in(&[output]));
    assert_eq!(harness.text(), "true");
}

#[test]
fn a_replay_of_another_game_or_a_record_of_a_live_one_is_refused() {
    let refusal = |config| Player::new(&config, Loaded::default(), echo).err().unwrap().to_string();
    let other_game = Config { title: "Other".to_owned(), ..replaying(&counted_to_53()) };
    assert!(refusal(other_game).contains("not of \"Other\""));
    assert!(refusal(Config { is_live: true, ..recording() }).contains("--record"));
}
