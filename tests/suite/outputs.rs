//! An output option destroys nothing but an earlier capture.

use std::fs;

use crate::support::image::Image;
use crate::support::{Home, Run, fixture};

fn bytes(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.path(name)).unwrap()
}

fn home_with_a_file_of_each_kind() -> Home {
    let home = Home::new();
    home.write("notes.txt", "precious");
    home.write("best.replay", fixture("format-1/guess.replay"));
    home.glyphtube("font --export sheet.png").succeeds();
    home
}

/// Standard error, of a run that must succeed.
fn says(home: &Home, arguments: &str) -> String {
    let output = home.glyphtube(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_input_or_a_file_of_another_kind_is_refused() {
    let home = home_with_a_file_of_each_kind();
    std::os::unix::fs::symlink("best.replay", home.path("link")).unwrap();
    let files = || ["notes.txt", "best.replay", "sheet.png"].map(|name| bytes(&home, name));
    let before = files();
    for (arguments, cause) in [
        ("--record notes.txt --print-screen", "not a replay"),
        ("--screenshot notes.txt", "not a PNG"),
        ("--gif best.replay", "not a GIF"),
        ("font --export notes.txt", "not a PNG"),
        ("--replay best.replay --record ./link --print-screen", "would overwrite"),
        ("show best.replay --record best.replay --print-screen", "would overwrite"),
        ("--font sheet.png --screenshot sheet.png", "would overwrite"),
        ("--font sheet.png font --export sheet.png", "would overwrite"),
        ("--screenshot sheet.png run -- cat sheet.png", "would overwrite"),
        ("--screenshot new --gif new", "would overwrite"),
        ("--record new --screenshot new", "would overwrite"),
        ("--screenshot .", "directory"),
        // It never gets as far as its first tick.
        ("--record best.replay", "cannot open a window"),
    ] {
        home.glyphtube(arguments).fails(1, cause);
        assert!(files() == before, "{arguments}");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 4);
}

#[test]
fn an_earlier_replay_or_sheet_is_moved_to_a_numbered_name() {
    let home = home_with_a_file_of_each_kind();
    home.write("best-1.replay", "taken");
    for (arguments, name, kept) in [
        ("play hello --print-screen --record best.replay", "best.replay", "best-2.replay"),
        ("font --export sheet.png", "sheet.png", "sheet-1.png"),
    ] {
        let before = bytes(&home, name);
        assert!(says(&home, arguments).contains(kept));
        assert!(bytes(&home, kept) == before && home.path(name).exists());
    }
    assert!(home.read("best.replay").contains("Hello") && home.read("best-1.replay") == "taken");
}

#[test]
#[ignore = "needs OpenGL"]
fn an_earlier_capture_is_replaced_but_any_other_picture_is_kept() {
    let home = home_with_a_file_of_each_kind();
    for side in [30, 40] {
        home.glyphtube(&format!("--size {side}x{side} --screenshot a.png --gif a.gif")).succeeds();
    }
    assert_eq!(Image::open(&home.path("a.png")).width, 40);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 5);

    let sheet = bytes(&home, "sheet.png");
    assert!(says(&home, "--size 30x30 --screenshot sheet.png").contains("sheet-1.png"));
    assert!(bytes(&home, "sheet-1.png") == sheet);
}

#[test]
fn a_pipe_is_simply_written_to() {
    let home = Home::new();
    let printed = home.glyphtube("play hello --print-screen --record /dev/stdout").succeeds();
    assert!(printed.starts_with("glyphtube replay 2\n") && printed.contains("HELLO"));
}
