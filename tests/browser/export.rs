//! The command itself: what it refuses, and what it does with a file that is there.

use std::fs;

use crate::harness::pages;
use crate::support::{Home, Run};

#[test]
fn what_is_not_a_game_is_refused() {
    let home = Home::new();
    home.glyphtube("export --out a.html").fails(1, "no Cargo.toml here");
    home.glyphtube("export pong --out a.html").fails(1, "glyphtube list");
    home.glyphtube("export snake --runtime gone --out a.html").fails(1, "no Glyphtube checkout");
    home.glyphtube("export snake").fails(2, "--out");
}

#[test]
fn a_file_of_another_kind_is_refused_before_any_build() {
    let home = Home::new();
    home.write("notes.html", "my only copy");
    home.glyphtube("export snake --out notes.html").fails(1, "not a web page");
    home.glyphtube("export snake --out nowhere/a.html").fails(1, "cannot write");
    assert_eq!(home.read("notes.html"), "my only copy");
}

#[test]
fn a_missing_rust_or_target_gets_its_remedy() {
    let home = Home::new();
    let mut export = home.glyphtube("export snake --out a.html");
    export.env("RUSTC", home.path("rustc")).fails(1, "needs Rust");
    // What this prints for the target's folder is no folder.
    export.env("RUSTC", "echo").fails(1, "rustup target add wasm32-unknown-unknown");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn our_own_page_is_replaced_and_any_other_is_moved_aside() {
    let exported = fs::read_to_string(pages::space_mines()).unwrap();
    let home = Home::new();
    let theirs = "<!DOCTYPE html><h1>My Glyphtube games</h1>";
    home.write("index.html", theirs);
    for is_moved in [true, false] {
        let mut export = pages::export_command();
        export.current_dir(home.path("")).args(["space-mines", "--out", "index.html"]);
        let said = String::from_utf8(export.output().unwrap().stderr).unwrap();
        assert_eq!(said.contains("The earlier index.html is now"), is_moved, "{said}");
        assert!(home.read("index.html") == exported, "{said}");
    }
    assert_eq!(home.read("index-1.html"), theirs);
    assert!(!home.path("index-2.html").exists());
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_crate_that_is_no_game_or_does_not_build_leaves_no_page() {
    let home = Home::new();
    home.write("Cargo.toml", "[package]\nname = 'other'\nedition = '2024'\n[workspace]\n");
    for (source, cause) in [("fn main() {", "could not build"), ("fn main() {}", "Add `glyphtube`")]
    {
        home.write("src/main.rs", source);
        let mut export = pages::export_command();
        let output = export.current_dir(home.path("")).args(["--out", "a.html"]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert!(!home.path("a.html").exists());
    }
}
