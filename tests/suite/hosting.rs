//! Other programs on the tube.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::desktop::Desktop;
use crate::support::image::{Bounds, Image};
use crate::support::tmux::Tmux;
use crate::support::{CHECKOUT, Home, Process, Run, wait_for, wait_until};

fn shell(home: &Home, options: &str, script: &str) -> Command {
    let mut command = home.glyphtube(&format!("{options} run -- sh -c"));
    command.arg(script);
    command
}

fn screen_of(script: &str) -> String {
    shell(&Home::new(), "--print-screen --grid 30x8", script).succeeds().trim_end().to_owned()
}

#[test]
fn arguments_go_as_they_are_to_a_terminal_of_the_grids_size() {
    let home = Home::new();
    let screen =
        home.glyphtube("--print-screen run -- printf [%s] $HOME * --seed").arg("a b").succeeds();
    assert_eq!(screen.trim_end(), "[$HOME][*][--seed][a b]");
    assert_eq!(screen_of("stty size; echo $TERM"), "8 30\nxterm-256color");
    assert_eq!(shell(&home, "--print-screen", "stty size").succeeds().trim(), "24 80");
}

#[test]
fn the_status_is_the_programs_own() {
    let home = Home::new();
    for (script, status) in [("exit 7", 7), ("kill -9 $$", 137)] {
        assert_eq!(
            shell(&home, "--print-screen", script).output().unwrap().status.code(),
            Some(status)
        );
    }
    home.glyphtube("--print-screen run -- no-such-program")
        .fails(1, "\"no-such-program\": there is no such program");
    home.glyphtube("--print-screen --record record run -- true").fails(1, "--record");
}

#[test]
fn all_of_the_output_is_waited_for_and_a_flood_can_be_cut_off() {
    assert!(screen_of("sleep 0.2; seq 100000").ends_with("99999\n100000"));
    assert!(
        Home::new()
            .glyphtube("--print-screen --ticks 30 run -- yes")
            .succeeds()
            .starts_with("y\ny\n")
    );
}

#[test]
fn escape_sequences_draw_and_queries_are_answered() {
    assert_eq!(
        screen_of(r"printf 'A\033[?1049hGONE\033[?1049l\033[2;3H\033(0lqk\033(Be\314\201'"),
        "A\n  ┌─┐é"
    );
    assert_eq!(
        screen_of(r"stty raw -echo; printf '\033[3;5H\033[6n'; head -c 6 | tr '\033' E"),
        "\n\n    E[3;5R"
    );
    // The clipboard's query gets no answer, so the next one's comes first.
    assert_eq!(
        screen_of(r"stty raw -echo; printf '\033]52;c;?\007\033[5n'; head -c 4 | tr '\033' E"),
        "E[0n"
    );
}

#[test]
#[ignore = "needs OpenGL"]
fn colours_bold_inverse_and_the_cursor_show() {
    let home = Home::new();
    let script = r"printf '█\033[1m█\033[0;31m█\033[38;2;1;2;3m█\033[0;7m \033[m'; sleep 60";
    shell(
        &home,
        "--grid 24x24 --display plain --size 192x192 --ticks 90 --screenshot shot.png",
        script,
    )
    .succeeds();
    let image = Image::open(&home.path("shot.png"));
    let colors = [0, 1, 2, 3, 4, 5, 6].map(|cell| u32::from_be_bytes(image.at(8 * cell, 0)) >> 8);
    assert_eq!(colors, [0xe0e0e0, 0xffffff, 0xe04038, 0x010203, 0xe0e0e0, 0xe0e0e0, 0]);
}

#[test]
#[ignore = "needs OpenGL"]
fn the_sides_of_a_box_meet_its_corners() {
    let home = Home::new();
    shell(
        &home,
        "--grid 24x24 --display plain --size 192x192 --screenshot shot.png",
        r"printf '\033(0lqk\nx x\nmqj'",
    )
    .succeeds();
    let image = Image::open(&home.path("shot.png"));
    assert!((4..=20).all(|at| {
        [(at, 4), (at, 20), (4, at), (20, at)].iter().all(|&(x, y)| image.at(x, y)[0] > 0)
    }));
    assert_eq!(image.pixels.iter().filter(|pixel| pixel[0] > 0).count(), 64);
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_sent_as_an_xterm_would_in_both_cursor_modes() {
    let desktop = Desktop::new();
    let script = r"stty raw -echo; printf READY; head -c 22 >normal; printf '\033[?1h\033[5n'; head -c 4 >switched; head -c 3 >application";
    let _window = desktop.open(&mut shell(&desktop.home, "", script));
    wait_until("the program", || desktop.home.path("normal").exists());
    desktop.xdotool("key Up ctrl+c alt+x BackSpace Delete F6 F1 Return Tab Escape");
    wait_until("the switch", || desktop.home.read("switched").len() == 4);
    assert_eq!(desktop.home.read("normal"), "\x1b[A\x03\x1bx\x7f\x1b[3~\x1b[17~\x1bOP\r\t\x1b");
    desktop.xdotool("key Up");
    wait_until("the arrow", || desktop.home.read("application") == "\x1bOA");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_function_keys_are_the_programs_only_while_it_has_the_alternate_screen() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let script = r"stty -icanon -echo; printf READY; head -c 3 >normal
        printf '\033[?1049h\033[5n'; head -c 4 >switched; head -c 9 >alternate; sleep 600";
    let _window = desktop.open(&mut shell(home, "", script));
    let setting = || home.read("data/glyphtube/glyphtube/setting-phosphor.ron");
    wait_until("the program", || home.path("normal").exists());
    desktop.xdotool("key F2 shift+F1");
    wait_until("the switch", || home.read("switched").len() == 4 && setting().contains("Amber"));
    assert_eq!(home.read("normal"), "\x1bOP");
    desktop.xdotool("key F4 shift+F1 ctrl+shift+3");
    wait_until("the keys", || home.read("alternate") == "\x1bOS\x1b[1;2P");
    wait_until("the twin", || setting().contains("Green"));
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn a_program_that_asks_gets_the_mouse_the_clipboard_and_key_releases() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write("copied", "hi\n");
    let _clipboard = Process::start(
        desktop.tool("xclip", "-quiet -selection clipboard copied").stderr(Stdio::null()),
    );
    let script = r"stty raw -echo; printf '\033[?1000;1006;2004h\033[>3uREADY'; exec cat >got";
    let _window = desktop.open(&mut shell(home, "--grid 8x8 --size 204x204", script));
    wait_until("the program", || home.path("got").exists());
    desktop.xdotool("mousemove 66 42 click 1 click 5 key ctrl+shift+v Left");
    let expected = "^[<0;3;2M^[<0;3;2m^[<65;3;2M^[200~hi\r^[201~^[D^[1;1:3D".replace('^', "\x1b");
    wait_until("all of it", || home.read("got").len() >= expected.len());
    assert_eq!(home.read("got"), expected);
}

#[test]
#[ignore = "needs OpenGL"]
fn an_underline_shows_and_leaves_the_text_as_it_is() {
    let home = Home::new();
    let options = "--grid 8x8 --display plain --size 64x64 --screenshot shot.png --print-screen";
    assert_eq!(shell(&home, options, r"printf 'A\033[4mA B'").succeeds().trim(), "AA B");
    let image = Image::open(&home.path("shot.png"));
    let lit: Vec<_> = (0..64).filter(|&x| image.at(x, 7)[0] > 0).collect();
    assert_eq!(lit, Vec::from_iter(8..32));
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn the_real_time_python_game_steers_and_fires_at_once() {
    let desktop = Desktop::new();
    let options = "--grid 24x24 --display plain --size 192x192 run -- python3";
    let window =
        desktop.open(desktop.home.glyphtube(options).arg(format!("{CHECKOUT}/games/comets.py")));
    let lit_in =
        |columns, rows| desktop.capture(&window).crop(Bounds { columns, rows }).lit().is_some();
    wait_until("the ship", || lit_in(96..104, 184..192));
    desktop.xdotool("keydown space keydown Left");
    wait_until("a shot at the left edge", || lit_in(0..8, 184..192) && lit_in(0..8, 160..184));
    desktop.xdotool("keyup space keyup Left");
}

#[test]
#[ignore = "needs tmux"]
fn a_watched_program_outlives_being_rebuilt() {
    let home = Home::new();
    home.write("game", "#!/bin/sh\necho FIRST; sleep 600");
    let script = "chmod +x game; $GLYPHTUBE --terminal run --watch game -- ./game";
    let tmux = Tmux::new(home, [80, 24], script);
    tmux.shows("FIRST");
    // A linker writes a new file, and only then lets it be run.
    tmux.home.write("draft", "#!/bin/sh\necho SECOND; sleep 600");
    std::fs::rename(tmux.home.path("draft"), tmux.home.path("game")).unwrap();
    tmux.shows("Trying again");
    tmux.home.command("chmod").args(["+x", "game"]).succeeds();
    tmux.shows("SECOND");
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_or_a_signal_in_a_flood_leaves_no_orphan() {
    for signal in [None, Some("TERM")] {
        let desktop = Desktop::managed();
        let script = "trap '' HUP TERM; sleep 600 & echo $$ $! >ids; exec yes";
        let mut window = desktop.open(&mut shell(&desktop.home, "", script));
        let ids = wait_for("the program", || {
            Some(desktop.home.read("ids")).filter(|ids| ids.ends_with('\n'))
        });
        match signal {
            Some(signal) => window.process.signal(signal),
            None => desktop.ask_to_close(&window),
        }
        assert!(window.process.ends().success());
        for id in ids.split_whitespace() {
            wait_until("its end", || {
                std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty()
            });
        }
    }
}

#[test]
fn a_script_that_cannot_start_is_not_called_missing() {
    let home = Home::new();
    for (first_line, cause) in [("#!/bin/sh\r", "CRLF"), ("#!/no/python", "\"/no/python\", is")] {
        home.write("game", format!("{first_line}\necho hi\n"));
        home.command("chmod").args(["+x", "game"]).succeeds();
        home.glyphtube("--print-screen run -- ./game").fails(1, cause);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_watched_program_starts_again_when_its_file_is_saved() {
    let home = Home::new();
    home.write("game.sh", "echo FIRST; sleep 600");
    let tmux = Tmux::new(
        home,
        [40, 24],
        "$GLYPHTUBE --terminal --grid 24x24 run --watch game.sh -- sh game.sh; echo STATUS $?",
    );
    for (shown, next) in [("FIRST", "echo SECOND"), ("SECOND", "echo THIRD; exit 3")] {
        tmux.shows(shown);
        tmux.home.write("draft", next);
        std::fs::rename(tmux.home.path("draft"), tmux.home.path("game.sh")).unwrap();
    }
    tmux.shows("THIRD");
    wait_until("Esc to end it", || {
        tmux.command("send-keys Escape").is_empty() && tmux.screen().contains("STATUS 3")
    });
}

#[test]
#[ignore = "needs tmux and Python"]
fn the_python_game_looks_as_it_does_in_tmux() {
    let game = format!("python3 '{}'", Path::new(CHECKOUT).join("games/lander.py").display());
    let [theirs, ours] =
        [game.clone(), format!("$GLYPHTUBE --terminal --grid 24x24 run -- {game}")]
            .map(|script| Tmux::new(Home::new(), [24, 24], &script));
    for (burn, reply) in [("", "BURN"), ("lots", "PLEASE"), ("0", "945"), ("0", "885")] {
        for tmux in [&theirs, &ours] {
            if !burn.is_empty() {
                tmux.command(&format!("send-keys {burn} Enter"));
            }
            tmux.shows(reply);
        }
        wait_until("the same screen", || ours.screen() == theirs.screen());
    }
}
