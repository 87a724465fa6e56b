//! Playing in a real text terminal.

use crate::support::tmux::Tmux;
use crate::support::{Home, pause, signal, wait_for, wait_until};

/// Runs the command, then says how it ended and whether the terminal is as it was.
fn session(size: [u32; 2], command: &str) -> Tmux {
    let script = format!(
        r#"before=$(stty -g)
        sh -c "echo \$\$ >id; exec {command}"
        echo STATUS $?
        [ $before = $(stty -g) ] && echo RESTORED"#
    );
    Tmux::new(Home::new(), size, &script)
}

#[track_caller]
fn assert_restored(tmux: &Tmux, status: u8) {
    tmux.shows(&format!("STATUS {status}\nRESTORED"));
    assert_eq!(
        tmux.command("display -p #{alternate_on}#{cursor_flag}#{mouse_any_flag}#{wrap_flag}"),
        "0101\n"
    );
}

#[test]
#[ignore = "needs tmux"]
fn with_no_display_space_mines_plays_in_the_terminal_and_says_so() {
    let tmux = session([80, 24], "$GLYPHTUBE");
    tmux.shows("SPACE TO START");
    tmux.command("send-keys Enter");
    let ship = || tmux.screen().lines().nth(21)?.chars().position(|ch| ch == '^');
    let start = wait_for("the ship", ship);
    wait_until("the ship to move", || {
        tmux.command("send-keys Left");
        ship().is_some_and(|x| x + 4 < start)
    });
    for (key, color) in [("F2", "38;5;214m"), ("F3", "38;5;83m")] {
        tmux.command(&format!("send-keys {key}"));
        wait_until(key, || tmux.command("capture-pane -p -e").contains(color));
    }
    tmux.command("send-keys C-c");
    assert_restored(&tmux, 0);
    tmux.shows("There is no display, so Space Mines plays in this terminal.");
}

#[test]
#[ignore = "needs tmux"]
fn the_terminal_is_restored_after_a_signal_and_after_a_panic() {
    for name in ["TERM", "HUP"] {
        let tmux = session([80, 24], "$GLYPHTUBE --terminal play guess");
        tmux.shows("GUESS?");
        signal(tmux.home.read("id").trim().parse().unwrap(), name);
        assert_restored(&tmux, 0);
    }

    let tmux = session([80, 24], "env PROBE=panic $PROBES --terminal");
    tmux.shows("PRESS A KEY");
    tmux.command("send-keys x");
    assert_restored(&tmux, 1);
    tmux.shows("the probe gives up");
}

#[test]
#[ignore = "needs tmux"]
fn the_game_ends_when_its_terminal_is_gone() {
    let tmux = Tmux::new(
        Home::new(),
        [80, 24],
        "trap '' HUP; echo $$ >id; exec $GLYPHTUBE --terminal play guess",
    );
    tmux.shows("GUESS?");
    let id = tmux.home.read("id");
    drop(tmux);
    wait_until("its end", || {
        std::fs::read(format!("/proc/{}/cmdline", id.trim())).unwrap_or_default().is_empty()
    });
}

#[test]
#[ignore = "needs tmux"]
fn a_small_terminal_gets_a_message_until_it_grows() {
    let tmux = session([40, 10], "$GLYPHTUBE --terminal play guess");
    tmux.shows("Too small");
    tmux.command("resize-window -x 40 -y 30");
    tmux.shows("GUESS?");
}

#[test]
#[ignore = "needs tmux"]
fn only_changed_cells_are_sent() {
    let tmux = session([80, 24], "$GLYPHTUBE --terminal play guess");
    tmux.shows("GUESS?");
    tmux.command("pipe-pane cat>sent");
    pause(300);
    tmux.command("send-keys 5");
    let sent =
        wait_for("the key's echo", || Some(tmux.home.read("sent")).filter(|sent| !sent.is_empty()));
    assert_eq!(sent, "\x1b[4;36H5_");
}

#[test]
#[ignore = "needs tmux"]
fn a_shown_file_cannot_command_the_terminal_or_break_its_columns() {
    let home = Home::new();
    home.write("text", "\x1b]2;OWNED\x07\n中\u{200B}A\u{E1EC}");
    let tmux = Tmux::new(home, [24, 24], "cat text | $GLYPHTUBE --terminal show -");
    tmux.shows("\n??A^");
    assert!(!tmux.command("display -p #{pane_title}").contains("OWNED"));
}

#[test]
#[ignore = "needs tmux"]
fn a_hosted_program_gets_control_keys_and_a_long_paste_whole() {
    let home = Home::new();
    home.write("paste", "abc".repeat(1000));
    let tmux = Tmux::new(
        home,
        [24, 24],
        "$GLYPHTUBE --terminal --grid 24x24 run -- sh -c 'stty raw -echo; echo READY; cat >got'",
    );
    tmux.shows("READY");
    tmux.command(r"send-keys C-c C-h C-j C-\ C-] C-_ ; load-buffer paste ; paste-buffer");
    let expected = format!("\x03\x08\n\x1c\x1d\x1f{}", tmux.home.read("paste"));
    wait_until("all of it", || tmux.home.read("got") == expected);
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_leaves_a_terminal_that_is_too_small_for_a_hosted_program() {
    let tmux = session([80, 23], "$GLYPHTUBE --terminal run -- cat");
    tmux.shows("Too small");
    tmux.command("send-keys C-c");
    assert_restored(&tmux, 0);
}

#[test]
#[ignore = "needs tmux"]
fn a_frozen_game_gives_the_terminal_back_and_ends_on_ctrl_c() {
    let tmux = Tmux::new(Home::new(), [80, 24], "export PROBE=freeze PROBES; bash --norc");
    tmux.command("send-keys $PROBES Space --terminal Enter");
    tmux.shows("PRESS A KEY");
    tmux.command("send-keys x");
    tmux.shows("without awaiting");
    tmux.command("send-keys C-c");
    tmux.command("send-keys echo Space STATUS$? Enter");
    tmux.shows("STATUS1");
}

#[test]
#[ignore = "needs tmux"]
fn after_ctrl_z_or_a_stop_the_game_goes_on_with_fg() {
    let tmux = Tmux::new(Home::new(), [80, 24], "export GLYPHTUBE; bash --norc");
    let job = "sh -c 'echo $$ >id; exec $GLYPHTUBE --terminal play guess'";
    tmux.home.write("job", format!("{job}\n"));
    tmux.command("load-buffer job ; paste-buffer");
    tmux.shows("GUESS? _");
    let id = tmux.home.read("id").trim().parse().unwrap();
    for (stop, typed) in [("C-z", "1"), ("TSTP", "11"), ("STOP", "111")] {
        if stop == "C-z" {
            tmux.command("send-keys C-z");
        } else {
            signal(id, stop);
        }
        wait_until(stop, || {
            std::fs::read_to_string(format!("/proc/{id}/status")).unwrap().contains("(stopped)")
        });
        let is_restored = tmux.command("display -p #{alternate_on}") == "0\n";
        assert_eq!(is_restored, stop != "STOP", "SIGSTOP alone can't be caught");
        tmux.command("send-keys fg Enter");
        wait_until("the game", || !tmux.screen().contains("fg") && tmux.screen().contains("GUESS"));
        tmux.command("send-keys 1");
        tmux.shows(&format!("GUESS? {typed}_"));
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_left_and_right_buttons_click_and_the_middle_one_does_not() {
    let tmux = session([24, 24], "env PROBE=lines $PROBES --terminal --record record");
    tmux.shows(">_");
    let clicks = "\x1b[<1;3;4M\x1b[<1;3;4m\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<2;3;4M\x1b[<64;3;4M";
    let bytes: Vec<_> = clicks.bytes().map(|byte| format!("{byte:02x}")).collect();
    tmux.command(&format!("send-keys -H {}", bytes.join(" ")));
    wait_until("the wheel", || tmux.home.read("record").contains("Type(WheelUp)"));
    let record = tmux.home.read("record");
    assert!(record.contains("Mouse(Some((x:2,y:3)))") && record.contains("Type(RightClick)"));
    assert_eq!(record.matches("Type(Click)").count(), 1);
}
