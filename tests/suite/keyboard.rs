//! Real key events in a real window.

use crate::support::desktop::Desktop;
use crate::support::{Run, wait_until};

/// Presses F6 to mark the end, and returns what was recorded before it.
fn events(desktop: &Desktop) -> String {
    desktop.xdotool("key F6");
    wait_until("the mark", || desktop.recorded().contains(&"Up(F(6))".to_owned()));
    desktop.recorded().join(" ").split("Down(F(6))").next().unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_characters_with_no_delay_arrive_in_order() {
    let desktop = Desktop::new();
    let _window = desktop.open(&mut desktop.home.probe("lines", ""));
    let text: String =
        (0..10).map(|line| format!("Line {line}: aAbB, {:03}!?\n", line * 97)).collect();
    assert_eq!(text.len(), 200);
    desktop.tool("xdotool", "type --delay 0").arg(&text).succeeds();
    wait_until("ten lines", || desktop.home.read("out").lines().count() == 10);
    assert_eq!(desktop.home.read("out"), text);
}

#[test]
#[ignore = "needs Xvfb"]
fn text_follows_the_layout_and_wasd_follows_the_position() {
    // X11's codes: 25 is W's place, 108 AltGr, 66 Caps Lock, 50 Shift, 34 and 21 dead keys.
    let layouts = [
        ("fr", "key 25 11 34 26 keydown 108 key 19 keyup 108 keydown 50 key 10 keyup 50", "zéê@1"),
        ("de", "key 25 29 21 26 keydown 108 key 24 26 keyup 108 key 66 47 66", "wzé@€Ö"),
        ("ru", "key 25 66 38 66 keydown 50 key 39 keyup 50", "цФЫ"),
    ];
    for (layout, keys, text) in layouts {
        let desktop = Desktop::new();
        // The fake keyboard is plugged in by its first key, which would undo the layout.
        desktop.xdotool("key 50");
        desktop.tool("setxkbmap", layout).succeeds();
        let _window = desktop.open(&mut desktop.home.probe("lines", "--record record"));
        desktop.xdotool(&format!("{keys} key 36"));
        wait_until(layout, || desktop.home.read("out").ends_with('\n'));
        assert_eq!(desktop.home.read("out").trim(), text);
        assert_eq!(desktop.recorded()[0], "Down(Char('w'))");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_repeats_in_a_prompt_but_a_held_hotkey_fires_once() {
    let desktop = Desktop::new();
    let _window = desktop.open(&mut desktop.home.probe("lines", ""));
    desktop.xdotool("keydown F5 sleep 1.5 keyup F5 keydown x sleep 1.5 keyup x key Return");
    wait_until("the line", || desktop.home.read("out").starts_with("xxxx"));
    assert!(desktop.home.read("data/glyphtube/probe/setting-display.ron").contains("Worn"));
}

#[test]
#[ignore = "needs Xvfb"]
fn modifiers_are_state_and_hotkeys_never_reach_the_game() {
    let desktop = Desktop::new();
    let _window = desktop.play("play guess --record record");
    desktop.xdotool("keydown ctrl sleep 0.2 key s 3 keyup ctrl key F1 F8 Escape shift+F2");
    assert_eq!(
        events(&desktop),
        "Down(Char('s')) Type(Ctrl('s')) Up(Char('s')) Up(Escape) Down(F(2)) Type(F(2)) Up(F(2))"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_releases_the_keys_and_gaining_it_presses_none() {
    let desktop = Desktop::new();
    let other = desktop.open(&mut desktop.home.probe("lines", "--size 900x900"));
    let window = desktop.play("--seed 1 --size 408x408 --record record");
    desktop.xdotool("key Return keydown Left");
    wait_until("the key", || desktop.recorded().contains(&"Down(Left)".to_owned()));
    desktop.focus(&other);
    wait_until("the loss of focus", || desktop.recorded().contains(&"Unfocus".to_owned()));
    desktop.xdotool("keyup Left keydown x keydown F2");
    desktop.focus(&window);
    desktop.xdotool("sleep 1 keyup F2 keyup x");
    assert!(events(&desktop).ends_with("Up(Left) Unfocus"), "{:?}", desktop.recorded());
    assert!(!desktop.home.path("data/glyphtube/glyphtube/setting-phosphor.ron").exists());
    assert!(desktop.home.glyphtube("--replay record --print-screen").succeeds().contains("PAUSED"));
}
