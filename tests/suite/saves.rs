//! Saves and settings on disk, through real processes.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::desktop::Desktop;
use crate::support::tmux::Tmux;
use crate::support::{CHECKOUT, Home, Process, Run, probe_path, wait_until};

const COUNT: &str = "data/glyphtube/probe/save-count.ron";

fn saved_count(home: &Home) -> u64 {
    let text = home.read(COUNT);
    assert!(text.ends_with("x\")\n"), "the file is cut short");
    text.split(['(', ',']).nth(1).unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_kills_lose_nothing_that_was_saved_even_under_new_titles() {
    let desktop = Desktop::new();
    let mut saved = 0;
    for round in 0..200 {
        let mut command = desktop.home.probe("count", "--size 16x16");
        let mut game = Process::start(
            desktop
                .reach(&mut command)
                .env("TITLE", format!("Take {round}"))
                .stderr(Stdio::piped()),
        );
        let mut reports = BufReader::new(game.0.stderr.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<u64>().unwrap());
        assert_eq!(reports.next(), Some(saved));
        // A write follows each report at once, so the kills land all over it.
        let reported = reports.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(round * 20));
        game.0.kill().unwrap();
        game.0.wait().unwrap();
        saved = saved_count(&desktop.home);
        assert!(saved >= reports.last().unwrap_or(reported));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_full_disk_leaves_the_old_save_whole_and_is_reported_once() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write(COUNT, format!("// glyphtube data 1\n(5,\"{}\")\n", "x".repeat(100_000)));
    // A limit on the size of files fails a write part of the way, as a full disk does.
    let script =
        format!("trap '' XFSZ; ulimit -f 64; exec '{}' --size 16x16", probe_path().display());
    let _game =
        home.start(desktop.reach(home.command("sh").args(["-c", &script]).env("PROBE", "count")));
    wait_until("the game to go on", || home.read("err").contains("\n20\n"));
    assert_eq!(home.read("err").matches("cannot save").count(), 1);
    assert_eq!(saved_count(home), 5);
}

fn home_with_released_data() -> Home {
    let home = Home::new();
    for file in [
        "save-space-mines-scores.ron",
        "setting-phosphor.ron",
        "setting-display.ron",
        "setting-mute.ron",
    ] {
        home.write(
            &format!("data/glyphtube/glyphtube/{file}"),
            std::fs::read(format!("{CHECKOUT}/tests/fixtures/format-1/{file}")).unwrap(),
        );
    }
    home
}

#[test]
#[ignore = "needs tmux"]
fn saves_and_settings_of_format_1_open() {
    let tmux =
        Tmux::new(home_with_released_data(), [40, 24], "$GLYPHTUBE --terminal --record record");
    tmux.shows("SPACE TO START");
    assert!(tmux.command("capture-pane -p -e").contains("38;5;214m"), "amber");
    tmux.command("send-keys F5");
    tmux.shows("LCD");
    tmux.command("send-keys F7");
    tmux.shows("SOUND ON");
    tmux.command("send-keys Enter");
    tmux.shows("HI 012340");
    tmux.command("send-keys C-c");
    let elsewhere = Home::new();
    wait_until("the record's end", || tmux.screen().trim().is_empty());
    elsewhere.write("record", tmux.home.read("record"));
    assert!(
        elsewhere.glyphtube("--replay record --print-screen").succeeds().contains("HI 012340"),
        "a replay carries its saves"
    );
}

#[test]
fn a_run_with_no_window_does_not_read_the_saves() {
    let home = home_with_released_data();
    home.glyphtube("--print-screen --record record").succeeds();
    assert!(home.read("record").contains("saves:{}"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_choice_is_remembered_and_an_option_overrides_it_for_one_run() {
    let desktop = Desktop::new();
    let window = desktop.play("play hello --size 408x408");
    desktop.xdotool("key F3 F5");
    desktop.shows(&window, "play hello --phosphor green --display worn");
    drop(window);
    for (given, expected) in [("--phosphor amber", "amber"), ("", "green")] {
        let window = desktop.play(&format!("play hello --size 408x408 {given}"));
        desktop.shows(&window, &format!("play hello --display worn --phosphor {expected}"));
    }
}
