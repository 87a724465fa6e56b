use super::super::{Config, Input, Loaded, Output};
use super::Harness;
use crate::game::{Change, Console, Saved};

pub fn saved(outputs: &[Output]) -> Vec<&Change> {
    let saves = outputs.iter().filter_map(|output| match output {
        Output::Save(change) => Some(change),
        _ => None,
    });
    saves.collect()
}

fn best(value: Option<&str>, keep_old: bool) -> Change {
    Change { name: "best".to_owned(), value: value.map(str::to_owned), keep_old }
}

pub fn saved_elsewhere(value: &str) -> Input {
    Input::SaveChanged { name: "best".to_owned(), value: Some(value.to_owned()) }
}

/// Adds one to the save at each key.
pub async fn count(con: &Console) {
    loop {
        con.key().await;
        let best = con.load("best").unwrap_or(0) + 1;
        con.save("best", &best);
        con.println(best);
    }
}

#[test]
fn only_a_change_goes_to_the_disk_and_a_save_can_be_deleted() {
    let saves = Saved::from([("best".to_owned(), "5".to_owned())]);
    let loaded = Loaded { saves, ..Loaded::default() };
    let mut harness = Harness::with(&Config::default(), loaded, async |con| {
        for value in [5, 6, 6] {
            con.save("best", &value);
            con.tick().await;
        }
        con.forget("best");
        con.forget("never saved");
        con.print(con.load("best").unwrap_or(-1));
    });
    harness.run(4);
    assert_eq!(harness.text(), "-1");
    assert_eq!(saved(&harness.outputs), [&best(Some("6"), false), &best(None, false)]);
}

#[test]
fn a_game_sees_another_copys_save_before_the_next_key() {
    let mut harness = Harness::new(count);
    harness.player.handle(saved_elsewhere("50"));
    harness.tap('x');
    assert_eq!(saved(&harness.outputs), [&best(Some("51"), false)]);
}

#[test]
fn another_copys_save_is_kept_if_the_game_replaces_it_unread() {
    let mut harness = Harness::new(async |con| con.save("best", &1));
    harness.player.handle(saved_elsewhere("50"));
    harness.run(1);
    assert_eq!(saved(&harness.outputs), [&best(Some("1"), true)]);
}

#[test]
fn what_was_saved_before_a_panic_is_kept() {
    let mut harness = Harness::new(async |con| {
        con.save("best", &7);
        panic!("on purpose");
    });
    harness.run(2);
    assert!(harness.player.is_done());
    let (outputs, outcome) = harness.finish();
    assert_eq!(saved(&outputs), [&best(Some("7"), false)]);
    assert_eq!(outcome.unwrap_err().to_string(), "the game panicked");
}

#[test]
fn a_value_that_saves_as_it_is_dropped_is_saved_when_the_window_closes() {
    struct SaveOnDrop<'a>(&'a Console);
    impl Drop for SaveOnDrop<'_> {
        fn drop(&mut self) {
            self.0.save("best", &self.0.ticks());
        }
    }
    let mut harness = Harness::new(async |con| {
        let _guard = SaveOnDrop(con);
        con.key().await;
    });
    harness.run(9);
    assert_eq!(saved(&harness.finish().0), [&best(Some("9"), false)]);
}
