//! Recording and playing back.

use glyphtube::{Key, Runner};

use crate::support::desktop::Desktop;
use crate::support::{BINARY, Home, Run, fixture, wait_until};

fn replay(home: &Home, text: impl AsRef<[u8]>) -> std::process::Command {
    home.write("replay", text);
    home.glyphtube("--replay replay --print-screen")
}

#[test]
fn a_replay_of_format_1_plays_however_it_was_mailed() {
    let (home, clean) = (Home::new(), fixture("format-1/guess.replay"));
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
    let utf16: Vec<_> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(replay(&home, utf16).succeeds().contains("GOT IT IN 2!"));
    let piped = format!("cat replay | '{BINARY}' --replay /dev/stdin --print-screen");
    assert!(home.command("sh").args(["-c", &piped]).succeeds().contains("GOT IT IN 2!"));
}

/// Each was played with real keys in a window of version 0.1.0, and ended on these words there.
#[test]
fn a_released_replay_of_each_game_ends_on_the_same_score() {
    let home = Home::new();
    for (name, words) in [
        ("space-mines", &["000610", "HI 002040", "PAUSED"][..]),
        ("colony", &["CASH   $200", "WORTH  $8350"]),
        ("tanks", &["YOU    3 -- 0  CADET"]),
        ("snake", &["SCORE 0       BEST   1", "OUCH"]),
        ("guess-edited", &["GUESS? 20"]),
        ("hello", &["HELLO, WORLD"]),
        ("testcard", &["3 COLOURS"]),
        ("menu", &["SCORE 1       BEST   1", "PAUSED"]),
    ] {
        let screen = replay(&home, fixture(&format!("format-1/{name}.replay"))).succeeds();
        assert!(words.iter().all(|words| screen.contains(words)), "{name}:\n{screen}");
    }
}

/// Each was played in a window of version 0.2.0. The command also compares the recorded screens.
#[test]
fn a_replay_of_format_2_ends_on_the_same_words() {
    let home = Home::new();
    for (name, words) in [
        ("space-mines", &["000180  x5", "PAUSED"][..]),
        ("skyhook", &["SPLASH!", "NEW BEST 44"]),
        ("alibi", &["REWARD $300", "I WAS IN THE ATTIC"]),
        ("menu", &["1 TEST CARD"]),
        // Another copy deleted the best score of 7, and then saved one of 50.
        ("snake", &["SCORE 1       BEST  50"]),
        // Between them, these have each kind of mail and each speed.
        ("basic-listing", &["FROM A FILE"]),
        ("basic-prompt", &["FROM A FILE", "SAVED count.bas", "BEST 0"]),
        ("basic-draft", &["BEST 1\ndraft", "BEST 2\nearlier"]),
    ] {
        let screen = replay(&home, fixture(&format!("format-2/{name}.replay"))).succeeds();
        assert!(words.iter().all(|words| screen.contains(words)), "{name}:\n{screen}");
    }
}

#[test]
fn the_keys_and_the_saves_that_format_2_adds_reach_the_game() {
    use Key::{LeftCtrl, LeftShift, RightCtrl, RightShift, WheelDown, WheelUp};
    let game = Runner::replay(fixture("format-2/snake.replay"), async |con| {
        let mut best_before = None;
        loop {
            let best: Option<u32> = con.load("snake-best");
            if best != best_before {
                con.println(format!("{best:?}"));
                best_before = best;
            }
            for key in [WheelUp, WheelDown, LeftShift, RightShift, LeftCtrl, RightCtrl] {
                if con.pressed(key) {
                    con.println(format!("{key:?}"));
                }
            }
            con.tick().await;
        }
    });
    let screen = game.unwrap().screen().to_string();
    assert_eq!(
        screen.split_whitespace().collect::<Vec<_>>().join(" "),
        "Some(7) None Some(50) WheelUp WheelDown LeftShift RightShift LeftCtrl RightCtrl"
    );
}

#[test]
fn a_replay_that_goes_wrong_says_how() {
    let (home, clean) = (Home::new(), fixture("format-1/guess.replay"));
    replay(&home, &clean).args(["--record", "current"]).succeeds();
    replay(&home, home.read("current").replace("seed:7", "seed:8")).fails(1, "diverged by tick");
    replay(&home, clean.replace("replay 1", "replay 3")).fails(1, "format 3");
    replay(&home, clean.replace("cols:24", "cols:999999")).fails(1, "out of range");
    replay(&home, format!("{clean}3 Unfocus\n")).fails(1, "out of order");
    replay(&home, format!("{clean}99999999999 Unfocus\n")).fails(1, "100 days");
    replay(&home, clean.replacen("Type", "Typo", 1)).fails(1, "line ");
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

    let mut window = desktop.play("--replay record --resume --size 408x408 --record resumed");
    desktop.shows(&window, "--replay record");
    desktop.xdotool("key Escape");
    wait_until("the controls", || desktop.home.read("resumed").contains("Up(Escape)"));
    assert!(window.process.is_running());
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
