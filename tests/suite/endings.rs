//! However a game ends, its saves and its record are whole.

use crate::support::desktop::Desktop;
use crate::support::{Run, wait_until};

const LAST_WORDS: &str = "data/glyphtube/probe/save-last-words.ron";

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_and_each_signal_keep_the_last_ticks_save_and_end_the_record() {
    for signal in [None, Some("INT"), Some("TERM"), Some("HUP")] {
        let desktop = Desktop::managed();
        let home = &desktop.home;
        let mut window = desktop.open(&mut home.probe("count", "--size 204x204 --record record"));
        match signal {
            Some(signal) => window.process.signal(signal),
            None => desktop.ask_to_close(&window),
        }
        assert!(window.process.ends().success(), "{signal:?}");
        let last_tick: u64 = home.read("err").lines().last().unwrap().parse().unwrap();
        let save = home.read("data/glyphtube/probe/save-count.ron");
        assert!(save.contains(&format!("({},", last_tick + 1)), "{signal:?}");
        let record = home.read("record");
        assert!(record.lines().last().unwrap().starts_with(&format!("{last_tick} Screen")));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_signal_kills_and_leaves_no_half_made_gif() {
    use std::os::unix::process::ExitStatusExt;
    let desktop = Desktop::new();
    let mut window = desktop.open(&mut desktop.home.probe("wild", "--size 99x99"));
    desktop.xdotool("sleep 2 key F9 F9 F9 sleep 0.2");
    window.process.signal("TERM");
    wait_until("the window to go", || !desktop.is_visible(&window));
    crate::support::pause(100);
    window.process.signal("TERM");
    assert_eq!(window.process.ends().signal(), Some(15));
    assert!(!desktop.home.path("glyphtube-3.gif").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_panic_shows_its_place_and_keeps_the_saves_and_the_record() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut window = desktop.open(&mut home.probe("panic", "--record record"));
    desktop.xdotool("key x");
    assert_eq!(window.process.ends().code(), Some(1));
    let message = home.read("err");
    assert!(message.contains("tests/probe.rs:") && message.contains("the probe gives up"));
    assert!(home.read(LAST_WORDS).ends_with("7\n"));

    home.start(&mut home.probe("panic", "--replay record --print-screen")).ends();
    assert!(home.read("err").contains("the probe gives up"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_never_awaits_is_reported_and_can_be_closed() {
    for signal in [None, Some("TERM")] {
        let desktop = Desktop::managed();
        let home = &desktop.home;
        let mut window = desktop.open(&mut home.probe("freeze", "--record record"));
        desktop.xdotool("key x");
        wait_until("the report", || home.read("err").contains("without awaiting"));
        assert!(window.process.is_running(), "it may only be thinking");
        match signal {
            Some(signal) => window.process.signal(signal),
            None => desktop.ask_to_close(&window),
        }
        assert_eq!(window.process.ends().code(), Some(1));
        assert!(home.read(LAST_WORDS).ends_with("7\n"));
        home.probe("freeze", "--replay record --ticks 1 --print-screen").succeeds();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_exits_by_itself_keeps_what_it_saved_before_that_tick() {
    let desktop = Desktop::new();
    let mut game = desktop.home.start(desktop.reach(&mut desktop.home.probe("exit", "")));
    assert_eq!(game.ends().code(), Some(3));
    assert!(desktop.home.read(LAST_WORDS).ends_with("7\n"));
}
