//! BASIC on the tube: the screen, the keys, the pace, the prompt and the new words.

use glyphtube::basic::{self, Listing};
use glyphtube::{Color, Key, Runner, glyph};

pub fn running(text: &str) -> Runner {
    let listing = Listing::read(text.as_bytes()).unwrap();
    let (cols, rows) = listing.grid();
    let mut game =
        Runner::new(1, async |con| basic::play(con, "test", listing).await).with_grid(cols, rows);
    game.run(1);
    game
}

fn prompt() -> Runner {
    Runner::new(1, async |con| basic::prompt(con, None).await)
}

/// The screen's words, with single spaces between them.
pub fn words(game: &Runner) -> String {
    game.screen().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_ends(game: &Runner, end: &str) {
    assert!(words(game).ends_with(end), "{:?}", game.screen());
}

fn ticks_to_finish(text: &str) -> u32 {
    let mut game = running(text);
    let mut ticks = 1;
    while !game.finished() {
        game.run(1);
        ticks += 1;
    }
    ticks
}

#[test]
fn memory_is_the_screen_and_scrolling_moves_what_was_poked() {
    let mut game = running(
        "1 POKE 53248+64,236:POKE 54271,65:POKE 54270,96:POKE 54272,1\n\
         2 PRINT \"A\":PRINT PEEK(54117-32);PEEK(54117);PEEK(512);",
    );
    game.run(30);
    let screen = game.screen();
    assert_eq!(screen.cell(0, 1).ch, glyph::PLANE_UP);
    assert_eq!([screen.cell(30, 31).ch, screen.cell(31, 31).ch], [' ', 'A']);
    assert_eq!(screen.to_string().lines().nth(27), Some("      65  32  109 _"));
}

#[test]
fn the_matrix_has_rows_both_shifts_and_shift_lock() {
    let mut game = running(
        "1 POKE 530,1\n2 POKE 57088,254:A=PEEK(57088):POKE 57088,191:CLS:?A;PEEK(57088):TICK:GOTO 2",
    );
    assert_eq!(words(&game), "254 255");
    for (key, columns) in [
        (Key::LeftShift, "250 255"),
        (Key::RightShift, "252 255"),
        (Key::RightCtrl, "190 255"),
        (Key::Char('9'), "254 191"),
        (Key::Char(':'), "250 239"),
        (Key::F(6), "255 255"),
    ] {
        game.hold(key);
        game.run(3);
        assert_eq!(words(&game), columns, "{key:?}");
        game.release(key);
    }
}

#[test]
fn row_0_stays_selected_until_the_break_key_is_turned_off() {
    assert_eq!(words(&running("1 POKE 57088,127:PRINT PEEK(57088):TICK")), "254");
}

#[test]
fn the_key_routine_repeats_a_key_only_after_a_long_wait() {
    let mut game = running("1 POKE 11,0:POKE 12,253:X=USR(X):PRINT CHR$(PEEK(531));:GOTO 1");
    game.run(5);
    game.hold('e');
    game.run(45);
    assert_eq!(words(&game), "E");
    game.run(20);
    assert_eq!(words(&game), "EEE");
}

#[test]
fn the_pace_depends_on_the_listing() {
    // The real machine took 0.96 seconds for this empty loop, which is 58 ticks.
    assert!((52..64).contains(&ticks_to_finish("1 FOR I=1 TO 1000:NEXT")));
    assert_eq!(ticks_to_finish("1 FOR I=1 TO 1000:A=I:NEXT"), 1);
    assert!((100..160).contains(&ticks_to_finish("1 FOR I=1 TO 1000:A=I:NEXT:A=PEEK(0)")));
    assert_eq!(ticks_to_finish("1 FOR I=1 TO 1000:A=PEEK(0):NEXT:TICK 3"), 4);
}

#[test]
fn any_endless_loop_can_be_broken_and_continued() {
    let machine_code = "POKE 600,76:POKE 601,88:POKE 602,2:POKE 11,88:POKE 12,2:X=USR(0)";
    for (endless, key) in [
        ("GOTO 10", Key::Escape),
        ("RUN", Key::Ctrl('c')),
        ("POKE 530,1:WAIT 600,1", Key::Escape),
        ("INPUT A", Key::Escape),
        (machine_code, Key::Ctrl('c')),
    ] {
        let mut game = prompt();
        game.type_line(&format!("10 {endless}"));
        for command in ["RUN", "CONT"] {
            game.type_line(command);
            game.run(4);
            game.tap(key);
            assert_ends(&game, "BREAK IN 10 OK _");
        }
    }
}

#[test]
fn a_game_that_speaks_of_esc_gets_it_until_it_is_held() {
    let mut game = running("1 POKE 530,1:REM ESC FIRES\n2 CLS:?PEEK(57088):TICK:GOTO 2");
    game.hold(Key::Escape);
    game.run(60);
    assert_eq!((words(&game).as_str(), game.finished()), ("222", false));
    game.run(60);
    assert!(game.finished());
}

#[test]
fn a_press_of_esc_that_the_game_took_does_not_break_its_next_input() {
    let mut game = running("1 POKE 530,1:WAIT 57088,32,32:POKE 530,0:INPUT \"ESC\";A");
    game.hold(Key::Escape);
    game.run(60);
    assert_eq!((words(&game).as_str(), game.finished()), ("ESC? _", false));
}

#[test]
fn the_new_words_draw_listen_and_play() {
    let mut game = running(
        "1 BEST B:MUSIC \"C E\",\"G\":COLOR 2,7:CLS:PUT 1,1,\"AB\":PUT 5.25,2,-7\n\
         2 TICK:GET K$:IF K$=\"\" THEN 2\n\
         3 PUT 0,3,K$:PUT 0,4,KEYON(\"left\"):PUT 5,2,\"  \":SOUND 440,5:B=9:BEST B:GOTO 2",
    );
    game.assert_screen(&["", " AB", "     -7"]);
    let cell = game.screen().cell(1, 1);
    assert_eq!((cell.ink, cell.paper), (Color::RED, Color::BLUE));
    assert_eq!(game.music(), ["C E", "G"]);
    game.hold(Key::Left);
    game.run(1);
    game.assert_screen(&["", " AB", "", "LEFT", "-1"]);
    assert_eq!((game.sounds().len(), game.saved("basic-best-test")), (1, Some(9.0)));
}

#[test]
fn the_prompt_edits_recalls_and_lists() {
    let mut game = prompt();
    game.type_line("20 print \"Hi\"");
    game.type_line("10 a=1");
    game.tap(Key::Up);
    game.tap(Key::Home);
    game.tap(Key::Delete);
    game.type_line("3");
    "20\t".chars().for_each(|ch| game.tap(ch));
    game.tap(Key::Left);
    game.type_line("!");
    game.type_line("10");
    game.type_line("list");
    assert_ends(&game, "LIST 20 PRINT \"Hi!\" 30 A=1 OK _");
    game.type_line("run");
    game.type_line("?a");
    assert_ends(&game, "RUN Hi! OK ?A 1 OK _");
    game.type_line("input a");
    assert_ends(&game, "?ID ERROR INPUT NEEDS A NUMBERED LINE INPUT \u{E1EB}A OK _");
}

#[test]
fn list_waits_for_a_key_after_each_page_and_esc_stops_it() {
    let mut game = prompt();
    // Each line wraps to two rows, so a page has ten.
    let remark = "X".repeat(24);
    for number in 1..=25 {
        game.type_line(&format!("{number} REM {remark}"));
    }
    let assert_page_ends = |game: &Runner, number: u32, after: &str| {
        let end = format!("{number}REM{remark}{after}").replace(' ', "");
        assert!(words(game).replace(' ', "").ends_with(&end), "{:?}", game.screen());
    };
    game.type_line("LIST");
    game.run(60);
    assert!(words(&game).contains("LIST 1 REM"), "{:?}", game.screen());
    assert_page_ends(&game, 10, "MORE: PRESS A KEY");
    game.tap(Key::Space);
    assert_page_ends(&game, 20, "MORE: PRESS A KEY");
    game.tap(Key::Space);
    assert_page_ends(&game, 25, "OK _");

    game.type_line("LIST 3-");
    game.tap(Key::Escape);
    assert_page_ends(&game, 12, "MORE: PRESS A KEY OK _");
}

#[test]
fn stop_and_an_empty_reply_can_be_continued_but_not_after_an_edit() {
    let mut game = prompt();
    for line in ["1 STOP:INPUT A:PRINT A*2:STOP", "RUN", "CONT", "", "CONT", "4"] {
        game.type_line(line);
    }
    assert_ends(&game, "CONT ? 4 8 BREAK IN 1 OK _");
    game.type_line("2 END");
    game.type_line("CONT");
    assert!(words(&game).contains("?CN ERROR"));
}

#[test]
fn an_unsaved_program_outlasts_the_run_and_new() {
    let mut first = prompt();
    first.type_line("10 PRINT 42");
    let draft: basic::File = first.saved("basic-draft").unwrap();
    let mut second = prompt().with_save("basic-draft", &draft);
    second.type_line("RUN");
    assert_ends(&second, "RUN 42 OK _");
    for line in ["NEW", "10 PRINT 7", "LOAD", "RUN"] {
        second.type_line(line);
    }
    assert_ends(&second, "RUN 42 OK _");
}

#[test]
fn with_no_host_files_are_kept_as_saves() {
    let mut game = prompt();
    for line in ["10 PRINT 42", "SAVE \"A\"", "NEW", "LOAD \"a.bas\"", "RUN"] {
        game.type_line(line);
    }
    assert_ends(&game, "RUN 42 OK _");
}
