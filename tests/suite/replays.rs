//! Recording and playing back.

use crate::support::desktop::Desktop;
use crate::support::{CHECKOUT, Home, Run, wait_until};

fn released() -> String {
    std::fs::read_to_string(format!("{CHECKOUT}/tests/fixtures/format-1/guess.replay")).unwrap()
}

fn replay(home: &Home, text: &str) -> std::process::Command {
    home.write("replay", text);
    home.glyphtube("--replay replay --print-screen")
}

#[test]
fn a_replay_of_format_1_plays_however_it_was_mailed() {
    let (home, clean) = (Home::new(), released());
    for text in [
        clean.clone(),
        format!("\u{FEFF}{}\r\n", clean.replace('\n', " \r\n")),
        clean.trim().to_owned(),
        format!("{clean}999 Type(Ch"),
    ] {
        assert!(
            replay(&home, &text).succeeds().contains("GUESS? 50\nLOWER\nGUESS? 6\nGOT IT IN 2!")
        );
    }
}

#[test]
fn a_replay_that_goes_wrong_says_how() {
    let (home, clean) = (Home::new(), released());
    replay(&home, &clean.replace("seed:7", "seed:8")).fails(1, "diverged by tick");
    replay(&home, &clean.replace("replay 1", "replay 2")).fails(1, "format 2");
    replay(&home, &clean.replace("cols:24", "cols:999999")).fails(1, "out of range");
    replay(&home, &format!("{clean}3 Unfocus\n")).fails(1, "out of order");
    replay(&home, &format!("{clean}99999999999 Unfocus\n")).fails(1, "100 days");
    replay(&home, &clean.replacen("Type", "Typo", 1)).fails(1, "line ");
    replay(&home, "hello").fails(1, "not a Glyphtube replay");
    replay(&home, &clean).args(["play", "snake"]).fails(1, "is of \"Guess\"");
}

#[test]
#[ignore = "needs Xvfb"]
fn play_in_a_window_replays_to_the_same_picture_with_or_without_one() {
    let desktop = Desktop::managed();
    let window = desktop.play("--record record --size 408x408");
    desktop.xdotool("key Return keydown space keydown Left sleep 0.4 keyup Left keydown d sleep 2 keyup d keyup space key p");
    wait_until("the pause", || desktop.recorded().contains(&"Up(Char('p'))".to_owned()));
    desktop.shows(&window, "--replay record");
    desktop.close(window);
    assert!(desktop.home.glyphtube("--replay record --print-screen").succeeds().contains("PAUSED"));

    let mut window = desktop.play("--replay record --size 408x408");
    desktop.shows(&window, "--replay record");
    desktop.xdotool("key Escape");
    assert!(window.process.ends().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_record_outlives_a_kill() {
    let desktop = Desktop::new();
    let mut window = desktop.play("play guess --record record");
    desktop.xdotool("key 4 2");
    wait_until("the keys", || desktop.recorded().len() == 6);
    window.process.signal("KILL");
    window.process.ends();
    assert!(
        desktop.home.glyphtube("--replay record --print-screen").succeeds().contains("GUESS? 42_")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_panic_shows_its_place_and_keeps_the_saves_and_the_record() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut window = desktop.open(&mut home.probe("panic", "--record record"));
    desktop.xdotool("key x");
    assert_eq!(window.process.ends().code(), Some(1));
    assert!(
        home.read("err").contains("tests/probe.rs:")
            && home.read("err").contains("the probe gives up")
    );
    let save = "data/glyphtube/probe/save-last-words.ron";
    assert!(home.read(save).ends_with("7\n"));

    std::fs::remove_file(home.path(save)).unwrap();
    home.start(desktop.reach(&mut home.probe("panic", "--replay record"))).ends();
    assert!(home.read("err").contains("the probe gives up"));
    assert!(!home.path(save).exists(), "a replay never saves");
}

#[test]
fn a_run_that_cannot_start_leaves_an_older_record_whole() {
    let home = Home::new();
    replay(&home, &released()).args(["--record", "./replay"]).fails(1, "would overwrite");
    home.glyphtube("--record replay").fails(1, "cannot open a window");
    assert_eq!(home.read("replay"), released());
    home.glyphtube("play hello --print-screen --record replay").succeeds();
    assert_eq!(home.read("replay").lines().count(), 4);
}
