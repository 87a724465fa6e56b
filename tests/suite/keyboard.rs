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
        // The server adds xdotool's keyboard at its first key, and that would reset the layout.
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
fn a_held_key_repeats_by_ticks_and_not_by_the_desktops_setting() {
    let desktop = Desktop::new();
    let _window = desktop.open(&mut desktop.home.probe("lines", "--record record"));
    desktop.xdotool("keydown x");
    wait_until("a second of repeats", || desktop.recorded().len() > 20);
    desktop.xdotool("keyup x");
    let record = desktop.home.read("record");
    let tick_of = |line: &str| line.split(' ').next().unwrap().parse::<u32>().unwrap();
    let keystrokes = record.lines().filter(|line| line.contains("Type") || line.contains("Repeat"));
    let ticks: Vec<_> = keystrokes.map(tick_of).take(18).collect();
    let gaps: Vec<_> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps, [&[15][..], &[4; 16]].concat());
}

#[test]
#[ignore = "needs Xvfb"]
fn modifiers_are_state_and_hotkeys_never_reach_the_game() {
    let desktop = Desktop::new();
    let _window = desktop.play("play guess --record record");
    desktop.xdotool("keydown ctrl sleep 0.2 key s 3 keyup ctrl key F1 F8 Escape");
    desktop.xdotool("keydown Shift_L key F2 keydown ctrl key 2 keyup ctrl keyup Shift_L");
    assert_eq!(
        events(&desktop),
        "Down(LeftCtrl) Down(Char('s')) Type(Ctrl('s')) Up(Char('s')) Up(LeftCtrl) \
         Down(LeftShift) Down(F(2)) Type(F(2)) Up(F(2)) Down(LeftCtrl) Up(LeftCtrl) Up(LeftShift)"
    );
    let setting = "data/glyphtube/glyphtube/setting-phosphor.ron";
    wait_until("the last hotkey", || desktop.home.read(setting).contains("Amber"));
}

#[test]
#[ignore = "needs Xvfb"]
fn signs_shortcuts_the_number_pad_and_the_wheel_are_pressed_as_in_a_test() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let _window = desktop.open(&mut home.probe("keys", "--record record"));
    // X11's codes: 86 is the number pad's plus, 79 its 7, 84 its 5, and 62 the right Shift.
    for keys in ["plus", "question", "86", "ctrl+c", "79", "84", "62"] {
        desktop.xdotool(&format!("key {keys} sleep 0.2"));
    }
    desktop.xdotool("mousemove 99 99 click 4");
    let events = events(&desktop);
    assert!(events.contains("Type(Char('5'))") && events.matches("Type(WheelUp)").count() == 1);
    let screen = home.probe("keys", "--replay record --print-screen").succeeds();
    assert_eq!(
        screen.split_whitespace().collect::<Vec<_>>().join(" "),
        "READY Char('+') Char('?') Char('+') Ctrl('c') Char('7') Home RightShift WheelUp"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_window_manager_the_window_takes_the_focus() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    desktop.xdotool("mousemove 1000 1000");
    let _game = home.start(desktop.reach(&mut home.probe("lines", "--size 99x99 --record record")));
    wait_until("the first tick", || home.read("record").contains("Screen"));
    desktop.xdotool("key x Return");
    wait_until("the line", || home.read("out") == "x\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_goes_down_in_the_first_frame_counts_but_one_held_from_before_does_not() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    desktop.xdotool("keydown Return");
    let _game = home.start(desktop.reach(&mut home.probe("stall", "--size 99x99 --record record")));
    wait_until("the first tick", || home.read("out").contains("stalled"));
    // The pause lets the server repeat Return.
    desktop.xdotool("sleep 1 keydown x");
    home.write("go", "");
    wait_until("the key", || desktop.recorded().contains(&"Down(Char('x'))".to_owned()));
    desktop.xdotool("keyup x keyup Return");
    assert!(!events(&desktop).contains("Enter"), "{:?}", desktop.recorded());
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_releases_the_keys_and_gaining_it_presses_none() {
    let desktop = Desktop::new();
    let other = desktop.open(&mut desktop.home.probe("lines", "--size 900x900"));
    let window = desktop.play("--seed 1 --size 408x408 --record record");
    // The other window's pixels pass for this one's first frame, so wait for the game itself.
    wait_until("the title", || desktop.home.read("record").contains("30 Screen"));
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
