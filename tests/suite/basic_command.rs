//! `glyphtube basic`: its options, its files and its replays.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::support::desktop::Desktop;
use crate::support::{Home, Process, Run, wait_until};

#[test]
fn stdio_is_a_filter() {
    let home = Home::new();
    home.write("a.bas", "10 INPUT A:PRINT A*2:GOTO 10");
    home.write("replies", "21\n");
    let replies = fs::File::open(home.path("replies")).unwrap();
    assert_eq!(home.glyphtube("basic --stdio a.bas").stdin(replies).succeeds(), "? 21\n 42 \n? ");

    home.write("a.bas", "10 PRINT RND(1):STOP");
    let seeded = |seed| home.glyphtube(&format!("basic --stdio a.bas --seed {seed}")).succeeds();
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(2));
}

#[test]
fn an_endless_filter_ends_when_nobody_is_reading() {
    let home = Home::new();
    home.write("a.bas", "10 PRINT 1:GOTO 10");
    let mut filter = Process::start(home.glyphtube("basic --stdio a.bas").stdout(Stdio::piped()));
    filter.0.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    assert!(filter.ends().success());
}

#[test]
fn mistakes_are_named() {
    let home = Home::new();
    home.write("a.bas", "10 GOTO 20");
    home.write("letter.txt", "Dear Sir,");
    home.glyphtube("basic --stdio a.bas").fails(1, "?US ERROR IN  10: there is no line 20");
    home.glyphtube("basic letter.txt").fails(1, "\"letter.txt\": it is not a BASIC listing");
    home.glyphtube("basic gone.bas").fails(1, "gone.bas");
    home.glyphtube("basic /dev/zero").fails(1, "over 4 MiB");
    home.glyphtube("basic --stdio").fails(2, "FILE");
    home.glyphtube("basic --speed fast").fails(2, "auto, max");
    home.glyphtube("basic a.bas --record a.bas --print-screen").fails(1, "a.bas");
    home.glyphtube("new a.bas").fails(1, "there already");
    assert_eq!(home.read("a.bas"), "10 GOTO 20");
}

#[test]
fn two_long_names_for_one_variable_get_a_notice() {
    let home = Home::new();
    home.write("a.bas", "10 SPEED=1:SPACE=2:SPACE$=\"\"");
    let output = home.glyphtube("basic --stdio a.bas").output().unwrap();
    assert_eq!(output.stderr, b"SPEED and SPACE are one variable: only two letters count.\n");
}

#[test]
fn grid_and_speed_override_what_the_listing_gets() {
    let home = Home::new();
    home.write("a.bas", "10 FOR I=1 TO 500:NEXT:POKE 53381,65:GOTO 10");
    let screen =
        |options| home.glyphtube(&format!("basic a.bas --print-screen {options}")).succeeds();
    assert_eq!(screen(""), "\n".repeat(32));
    assert_eq!(screen("--speed 50").lines().nth(4), Some("     A"));
    assert_eq!(screen("--speed 50 --grid 24x24"), format!("A{}", "\n".repeat(24)));
}

#[test]
fn a_replay_carries_its_listing_its_grid_and_its_speed() {
    let home = Home::new();
    home.write("a.bas", "10 POKE 53248+RND(1)*1024,42:GOTO 10");
    let played =
        home.glyphtube("basic a.bas --speed 3 --ticks 20 --record r --print-screen").succeeds();
    fs::remove_file(home.path("a.bas")).unwrap();
    assert!(played.contains('*'));
    for command in ["", "basic", "basic a.bas"] {
        assert_eq!(
            home.glyphtube(&format!("{command} --replay r --print-screen")).succeeds(),
            played
        );
    }
}

#[test]
fn in_replays_of_the_old_menu_the_test_card_is_still_the_last_game() {
    let home = Home::new();
    let screen = |keys: &[&str]| {
        let mut replay = "glyphtube replay 1\n".to_owned();
        replay += "(game:\"Glyphtube\",seed:1,grid:(cols:24,rows:24),saves:{})\n";
        for (tick, key) in (1..).zip(keys) {
            replay += &format!("{tick} Down({key})\n{tick} Type({key})\n{tick} Up({key})\n");
        }
        home.write("r", replay);
        home.glyphtube("--replay r --ticks 20 --print-screen").succeeds()
    };
    let test_card = screen(&["Char('8')", "Char('7')"]);
    assert_eq!(screen(&["Up", "Enter"]), test_card);
    assert_eq!(screen(&["End", "Enter"]), test_card);
    assert_eq!(screen(&["End", "Down", "Enter"]), screen(&["Home", "Home", "Enter"]));
}

#[test]
fn the_matrix_goes_by_the_legend_on_another_layout() {
    let home = Home::new();
    home.write("a.bas", "10 POKE 530,1:POKE 57088,253\n20 CLS:PRINT PEEK(57088):TICK:GOTO 20");
    home.glyphtube("basic a.bas --record r --print-screen").succeeds();
    // A French keyboard has A where a US one has Q.
    home.write("french", home.read("r") + "2 Down(Char('q'))\n2 Type(Char('a'))\n");
    assert_eq!(home.glyphtube("--replay french --print-screen").succeeds().trim(), "191");
}

fn type_line(desktop: &Desktop, line: &str) {
    desktop.tool("xdotool", "type").arg(format!("{line}\r")).succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn save_loses_no_file_and_its_replay_writes_none() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write("a.bas", "10 print \"mine\"\r\n");
    home.write("notes.txt", "Dear Sir,");
    let window = desktop.play("basic --record r");
    for line in ["load \"a\"", "20 end", "save \"notes.txt\"", "save \"a\"", "30 rem", "save"] {
        type_line(&desktop, line);
    }
    wait_until("the second save", || home.read("a.bas") == "10 print \"mine\"\n20 END\n30 REM\n");
    drop(window);
    assert_eq!(home.read("a-1.bas"), "10 print \"mine\"\r\n");
    assert_eq!(home.read("notes.txt"), "Dear Sir,");
    assert!(!home.path("a-2.bas").exists());

    fs::remove_file(home.path("a.bas")).unwrap();
    assert!(home.glyphtube("--replay r --print-screen").succeeds().contains("SAVED a.bas"));
    assert!(!home.path("a.bas").exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn watch_runs_a_new_game_again_when_it_is_saved() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.glyphtube("new a.bas").succeeds();
    let window = desktop.play("basic --watch a.bas --record r");
    home.write("a.bas", "10 PRINT \"CHANGED\"");
    wait_until("the new listing", || home.read("r").contains("CHANGED"));
    drop(window);
    let screen = home.glyphtube("--replay r --print-screen").succeeds();
    assert_eq!(screen.trim(), "CHANGED\n\nOK\n_");
}
