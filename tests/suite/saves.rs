//! Saves and settings on disk, through real processes.

use crate::support::desktop::Desktop;
use crate::support::tmux::Tmux;
use crate::support::{Home, Run, fixture, pause, probe_path, wait_until};

const COUNT: &str = "data/glyphtube/probe/save-count.ron";

fn saved_count(home: &Home) -> u64 {
    let text = home.read(COUNT);
    assert!(text.ends_with("x\")\n"), "the file is cut short");
    text.split(['(', ',']).nth(1).unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn kills_leave_a_whole_save_and_no_litter_even_under_new_titles() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut saved = 0;
    for round in 0..30 {
        let mut command = home.probe("count", "--size 16x16");
        let mut game =
            home.start(desktop.reach(&mut command).env("TITLE", format!("Take {round}")));
        wait_until("a new save", || home.path(COUNT).exists() && saved_count(home) > saved);
        assert!(home.read("err").starts_with(&format!("{saved}\n")));
        // The writes come a tenth of a second apart, so the kills land all over them.
        pause(round * 7 % 100);
        game.0.kill().unwrap();
        game.0.wait().unwrap();
        saved = saved_count(home);
    }
    home.write("data/glyphtube/probe/.tmpA1b2C3", "");
    drop(desktop.open(&mut home.probe("lines", "")));
    assert_eq!(std::fs::read_dir(home.path("data/glyphtube/probe")).unwrap().count(), 1);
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
    wait_until("the report", || home.read("err").contains("cannot save"));
    wait_until("the game to go on", || home.read("err").contains("\n120\n"));
    assert_eq!(home.read("err").matches("cannot save").count(), 1);
    assert_eq!(saved_count(home), 5);
}

const FORMAT_1_DATA: &[&str] = &[
    "save-space-mines-scores.ron",
    "setting-phosphor.ron",
    "setting-display.ron",
    "setting-mute.ron",
];

/// The command's data folder has these files from one folder of `tests/fixtures`.
fn home_with_data(folder: &str, files: &[&str]) -> Home {
    let home = Home::new();
    for file in files {
        home.write(
            &format!("data/glyphtube/glyphtube/{file}"),
            fixture(&format!("{folder}/{file}")),
        );
    }
    home
}

#[test]
#[ignore = "needs tmux"]
fn saves_and_settings_of_format_1_open() {
    let home = home_with_data("format-1", FORMAT_1_DATA);
    let tmux = Tmux::new(home, [40, 24], "$GLYPHTUBE --terminal --record record");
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
#[ignore = "needs tmux"]
fn the_drafts_and_the_best_score_that_basic_saved_in_version_0_2_open() {
    let files =
        ["save-basic-draft.ron", "save-basic-earlier-draft.ron", "save-basic-best-count.ron"];
    let tmux =
        Tmux::new(home_with_data("format-2", &files), [24, 24], "$GLYPHTUBE --terminal basic");
    tmux.shows("STILL HERE");
    tmux.command("send-keys run Enter");
    tmux.shows("BEST 1\ndraft");
    tmux.command("send-keys load Enter");
    tmux.shows("IS BACK");
    tmux.command("send-keys run Enter");
    tmux.shows("BEST 2\nearlier");
}

#[test]
fn a_run_with_no_window_does_not_read_the_saves() {
    let home = home_with_data("format-1", FORMAT_1_DATA);
    home.glyphtube("--print-screen --record record").succeeds();
    assert!(home.read("record").contains("saves:{}"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_best_score_from_another_copy_is_not_lowered_and_the_replay_knows_of_it() {
    const BEST: &str = "data/glyphtube/glyphtube/save-snake-best.ron";
    let desktop = Desktop::new();
    let home = &desktop.home;
    let window = desktop.play("play snake --size 204x204 --record record");
    home.write(BEST, "// glyphtube data 1\n50\n");
    wait_until("the other copy's save", || home.read("record").contains("Save("));
    desktop.xdotool("key space");
    let replayed = || home.glyphtube("--replay record --print-screen").succeeds();
    wait_until("a heart", || replayed().contains("SCORE 1"));
    drop(window);
    assert!(replayed().contains("BEST  50"));
    assert_eq!(home.read(BEST), "// glyphtube data 1\n50\n");
}
