//! Printing, drawing, time and chance, through the runner.

use std::collections::BTreeSet;
use std::fmt;

use glyphtube::{Cell, Color, Console, Glitch, Key, Look, Point, Rect, Runner, Sound, allow_pause};

fn drawn(draw: impl FnOnce(&Console) + 'static) -> Runner {
    let mut game = Runner::new(0, async |con| draw(con)).with_grid(10, 8);
    game.run(1);
    game
}

fn printed(text: &'static str) -> Runner {
    drawn(move |con| con.print(text))
}

#[test]
fn words_wrap_whole_and_long_ones_break() {
    printed("ONE TWO THREE ABCDEFGHIJKLM X").assert_screen(&[
        "ONE TWO",
        "THREE",
        "ABCDEFGHIJ",
        "KLM X",
    ]);
    drawn(|con| "ONE TWO THREE".chars().for_each(|ch| con.print(ch)))
        .assert_screen(&["ONE TWO", "THREE"]);
}

#[test]
fn a_full_line_skips_no_row_and_the_last_cell_does_not_scroll() {
    printed("0123456789\nA\n01234 6789 B").assert_screen(&["0123456789", "A", "01234 6789", "B"]);
    printed("TOP\n\n\n\n\n\n\n0123456789").assert_screen(&[
        "TOP",
        "",
        "",
        "",
        "",
        "",
        "",
        "0123456789",
    ]);
    printed("TOP\nNEXT\n\n\n\n\n\n012 456789X")
        .assert_screen(&["NEXT", "", "", "", "", "", "012", "456789X"]);
}

#[test]
fn control_characters_move_the_cursor_or_show_as_a_placeholder() {
    printed("GONE\x0cABC\rX\nA\tB\nAB\x08C\n\x1b[m\u{9b}").assert_screen(&[
        "XBC",
        "A       B",
        "AC",
        "�[m�",
    ]);
}

#[test]
fn any_text_takes_a_cell_a_character_and_clips() {
    let game = drawn(|con| {
        con.center(0, "Жук e\u{301}🙂\nAB");
        con.put(-1, 2, "XABCDEFGHIJKL");
        con.put(i32::MAX, i32::MIN, "FAR\nAWAY");
    });
    game.assert_screen(&["  Жук é🙂", "    AB", "ABCDEFGHIJ"]);
}

#[test]
fn a_sprite_lets_what_is_under_its_blanks_show() {
    let game = drawn(|con| {
        con.put(0, 0, "......\n......");
        con.sprite(0, 0, " A\nB B");
        con.put(3, 0, " A\nB B");
    });
    game.assert_screen(&[".A. A.", "B.BB B"]);
}

#[test]
fn a_paragraph_wraps_in_its_rectangle_and_says_what_it_needs() {
    let game = drawn(|con| {
        con.put(0, 0, "##########\n##########\n##########");
        let rows = con.paragraph(Rect::new(1, 0, 7, 2), "AN OLD GREEN TUBE");
        con.put(0, 3, rows);
    });
    game.assert_screen(&["#AN OLD ##", "#GREEN  ##", "##########", "3"]);
}

#[test]
fn a_frame_has_a_glyph_for_each_side() {
    drawn(|con| con.frame(Rect::new(1, 0, 4, 3))).assert_screen(&[" ┌──┐", " │  │", " └──┘"]);
}

#[test]
fn points_join_into_quadrants_and_can_be_cleared() {
    let game = drawn(|con| {
        for (x, y) in [(0, 0), (1, 0), (0, 1), (2, 1), (3, 0), (4, 0), (5, 1), (-1, 0)] {
            con.plot(x, y, true);
        }
        con.plot(4, 0, false);
    });
    game.assert_screen(&["▛▞▗"]);
}

#[test]
fn colours_and_inverse_can_be_read_back() {
    let game = drawn(|con| {
        con.ink(Color::RED);
        con.paper(Color::BLUE);
        con.inverse(true);
        con.print('A');
        con.put(1, 0, con.cell(0, 0).ch);
    });
    assert_eq!(game.screen().cell(1, 0), Cell { ch: 'A', ink: Color::BLUE, paper: Color::RED });
    assert_eq!(game.screen().cell(-1, 0), Cell::default());
}

#[test]
fn the_games_own_code_may_use_the_console_while_it_is_formatted() {
    let game = drawn(|con| {
        con.print(fmt::from_fn(|f| {
            con.put(0, 1, "INNER");
            f.write_str("OUTER")
        }));
        con.look(|_| con.put(0, 2, "LOOK"));
    });
    game.assert_screen(&["OUTER", "INNER", "LOOK"]);
}

#[test]
fn wait_and_every_count_ticks() {
    let mut game = Runner::new(0, async |con| {
        con.wait(0).await;
        con.wait(4).await;
        for _ in 0..6 {
            con.print(if con.every(3) { con.ticks().to_string() } else { ".".to_owned() });
            con.tick().await;
        }
    });
    game.run(10);
    game.assert_screen(&["..6..9"]);
    assert!(!game.finished());
    game.run(1);
    assert!(game.finished());
}

/// If this fails after an update of rand, every seed and replay has changed its meaning.
#[test]
fn a_seed_gives_a_known_sequence() {
    let mut game = Runner::new(7, async |con| {
        for _ in 0..5 {
            con.print(format!("{} ", con.random(1..=100)));
        }
        con.print(format!("\n{} {}", con.random(..), con.random(5..5)));
    });
    game.run(1);
    game.assert_screen(&["6 18 72 43 97", "2000182114 5"]);
}

#[test]
fn a_tap_counts_once_and_a_hold_lasts() {
    let mut game = Runner::new(0, async |con| {
        loop {
            con.print(match (con.pressed('w'), con.held('W')) {
                (true, true) => 'P',
                (false, true) => 'H',
                _ => '.',
            });
            con.tick().await;
        }
    });
    game.tap('w');
    game.run(1);
    game.hold('w');
    game.run(3);
    game.release('w');
    game.run(1);
    game.assert_screen(&["P.PHH."]);
}

#[test]
fn keystrokes_within_one_tick_keep_their_order() {
    let mut game = Runner::new(0, async |con| con.print(format!("{:?}", con.typed())));
    for key in [Key::Up, Key::Left, Key::Up] {
        game.hold(key);
        game.release(key);
    }
    game.run(1);
    game.assert_screen(&["[Up, Left, Up]"]);
}

#[test]
fn a_glitch_lasts_half_a_second() {
    let mut game = drawn(Console::glitch);
    let glitch = |game: &Runner| -> Glitch { game.frame().look.glitch };
    game.run(29);
    assert!(glitch(&game).strength > 0.5);
    game.run(1);
    assert_eq!(glitch(&game), Look::TUBE.glitch);
}

#[test]
fn mistakes_are_reported_and_the_game_goes_on() {
    let mut game = Runner::new(0, async |con| {
        con.play(Sound::tune("C H"));
        con.play(Sound::tone(440.0, 5));
        con.define('@', "## #");
        con.save(&"n".repeat(65), &1);
        con.save("huge", &"x".repeat(17 << 20));
        con.save("best", &(con.load::<u32>("best").unwrap_or(0) + 1));
    })
    .with_save("best", &"a word");
    game.run(1);
    assert_eq!(game.sounds(), [Sound::tone(440.0, 5)]);
    assert_eq!(game.saved("best"), Some(1));
    let warnings = game.warnings();
    assert_eq!(warnings.len(), 5);
    for (warning, cause) in warnings.iter().zip([
        "\"H\" is not a note",
        "\"#\" is not 2 dots",
        "64 bytes",
        "16 MiB",
        "cannot load \"best\"",
    ]) {
        assert!(warning.contains(cause), "{warning}");
    }
}

#[test]
#[should_panic = "│SHOWN     │"]
fn a_failed_comparison_shows_the_screen() {
    printed("SHOWN").assert_screen(&["WANTED"]);
}

#[test]
fn sounds_that_nobody_takes_do_not_pile_up() {
    let mut game = Runner::new(0, async |con| {
        for ticks in 1..=5000 {
            con.play(Sound::tone(440.0, ticks % 100));
        }
    });
    game.run(1);
    let sounds = game.sounds();
    assert_eq!((sounds.len(), sounds.last()), (1024, Some(&Sound::tone(440.0, 0))));
}

#[test]
fn with_no_paper_a_cell_keeps_its_own() {
    let game = drawn(|con| {
        con.paper(Color::BLUE);
        con.put(0, 0, "..");
        con.paper(None);
        con.put(1, 0, "@@");
        con.paper(Color::RED);
        con.put(0, 0, '@');
    });
    let papers = [0, 1, 2].map(|x| game.screen().cell(x, 0).paper);
    assert_eq!(papers, [Color::RED, Color::BLUE, Color::BLACK]);
}

#[test]
fn colours_mix_and_points_and_rectangles_do_sums() {
    let mixes = [-1.0, 0.5, 9.0, f32::NAN]
        .map(|share| Color::hex(0xff0010).mix(Color::hex(0x00ff20), share));
    assert_eq!(mixes, [0xff0010, 0x808018, 0x00ff20, 0xff0010].map(Color::hex));

    let mut point = Point::new(1, 2) * 3 - Point::from((0, 2));
    assert_eq!(point.distance(Point::ZERO), 5.0);
    point += -Point::new(1, i32::MIN);
    point -= Point::new(5, 0);
    assert_eq!(point, Point::new(-3, i32::MAX));

    let inside = Rect::new(1, 2, 4, 3).inset(1);
    assert_eq!((inside.right(), inside.bottom()), (4, 4));
    assert_eq!(Vec::from_iter(inside.cells()), [Point::new(2, 3), Point::new(3, 3)]);
}

#[test]
fn random_floats_and_choices_stay_in_range_and_cover_it() {
    let game = drawn(|con| {
        let floats: Vec<f32> = (0..1000).map(|_| con.random(-1.0..1.0)).collect();
        assert!(floats.iter().all(|float| (-1.0..1.0).contains(float)));
        assert!((450..550).contains(&floats.iter().filter(|&&float| float < 0.0).count()));
        assert_eq!([con.random(2.0..2.0), con.random(2.0..=f32::NAN)], [2.0; 2]);

        let choices: BTreeSet<_> = (0..50).filter_map(|_| con.random(&['A', 'B', 'C'])).collect();
        assert_eq!(con.random(&Vec::<char>::new()), None);
        // A whole number still has its type with no help.
        con.print(format!("{}{}", String::from_iter(choices), con.random(-7..=-7).abs()));
    });
    game.assert_screen(&["ABC7"]);
}

#[test]
fn a_shake_moves_the_picture_by_whole_dots_and_settles() {
    let mut game = drawn(|con| {
        con.shake(4.0);
        con.shake(1.0);
    });
    let mut offsets = Vec::new();
    for _ in 0..21 {
        offsets.push((game.frame().look.center[0] - 0.5) * 80.0);
        game.run(1);
    }
    assert!(offsets.iter().all(|dots| (dots - dots.round()).abs() < 0.001));
    assert_eq!([0, 2, 20].map(|tick| offsets[tick].round()), [4.0, -4.0, 0.0]);
}

#[test]
fn painted_text_has_its_own_ink_and_leaves_the_consoles_alone() {
    let game = drawn(|con| {
        con.ink(Color::GREEN);
        con.println(Color::RED.paint('A'));
        con.put(0, 1, Color::RED.paint('B'));
        con.sprite(0, 2, Color::RED.paint('C'));
        con.center(3, Color::RED.paint("DDDDDDDDDD"));
        con.paragraph(Rect::new(0, 4, 5, 1), Color::RED.paint('E'));
        con.glide(Point::new(3, 43).dots_to_cells(), Color::RED.paint('F'));
        con.put(0, 6, 'G');
    });
    game.assert_screen(&["A", "B", "C", "DDDDDDDDDD", "E", "F", "G"]);
    for y in 0..6 {
        assert_eq!(game.screen().cell(0, y).ink, Color::RED, "row {y}");
    }
    assert_eq!(game.screen().cell(0, 6).ink, Color::GREEN);
}

#[test]
fn a_pause_begins_on_p_or_pause_and_ends_on_p_or_a_listed_key() {
    let mut game = Runner::new(0, async |con| {
        loop {
            match allow_pause(con, &[Key::Tab], || con.print("PAUSED ")).await {
                Some(key) => con.println(format!("{key:?}")),
                None => con.print('.'),
            }
            con.tick().await;
        }
    });
    game.tap(Key::Tab);
    game.hold('p');
    game.run(60);
    game.release('p');
    for key in [Key::Pause, Key::Space, Key::Tab, Key::Pause, Key::Char('p')] {
        game.tap(key);
    }
    game.assert_screen(&[".PAUSED Tab", "PAUSED Char('p')"]);
}
