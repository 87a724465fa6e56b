//! Waiting for the player: keys, lines, numbers and menus.

use glyphtube::{Color, Console, Key, Runner};

async fn echo(con: &Console) {
    loop {
        let line = con.input("? ").await;
        con.save("line", &line);
    }
}

fn taps(game: &mut Runner, keys: impl IntoIterator<Item = impl Into<Key>>) {
    for key in keys {
        game.tap(key);
    }
}

#[test]
fn a_line_is_edited_across_wrapping_and_scrolling() {
    let mut game = Runner::new(0, echo).with_grid(8, 8);
    for _ in 0..7 {
        game.type_line("");
    }
    taps(&mut game, "abcdefghijklmno".chars());
    game.assert_screen(&["?", "?", "?", "?", "?", "? abcdef", "ghijklmn", "o_"]);
    taps(
        &mut game,
        [
            Key::Backspace,
            Key::Backspace,
            Key::Home,
            Key::Backspace,
            Key::Left,
            Key::Delete,
            Key::Right,
            Key::Char('É'),
        ],
    );
    game.assert_screen(&["?", "?", "?", "?", "?", "? bÉcdef", "ghijklm"]);
    assert_eq!(game.screen().cell(4, 5).paper, Color::WHITE, "the caret");
    taps(&mut game, [Key::End, Key::Delete, Key::Right, Key::Char('!'), Key::Enter]);
    game.assert_screen(&["?", "?", "?", "?", "?", "? bÉcdef", "ghijklm!", "? _"]);
    assert_eq!(game.saved::<String>("line").unwrap(), "bÉcdefghijklm!");
}

#[test]
fn a_line_stops_growing_while_it_is_all_in_view() {
    let mut game = Runner::new(0, echo).with_grid(8, 8);
    game.type_line(&"x".repeat(100));
    assert_eq!(game.saved::<String>("line").unwrap().len(), 56);
}

#[test]
fn type_ahead_waits_for_the_next_prompts() {
    let mut game = Runner::new(0, async |con| {
        con.wait(10).await;
        echo(con).await;
    });
    game.type_line("one");
    game.type_line("two");
    game.run(10);
    game.assert_screen(&["? one", "? two", "? _"]);
}

#[test]
fn keys_mashed_in_an_arcade_phase_do_not_reach_the_prompt() {
    let mut game = Runner::new(0, async |con| {
        while !con.held('q') {
            con.tick().await;
        }
        con.wait(3).await;
        echo(con).await;
    });
    taps(&mut game, "ww q  ".chars());
    game.run(2);
    game.type_line("ADA");
    game.assert_screen(&["? ADA", "? _"]);
}

#[test]
fn one_look_at_the_keys_does_not_cost_the_type_ahead() {
    let mut game = Runner::new(0, async |con| {
        con.print(con.held('d'));
        con.wait(10).await;
        echo(con).await;
    });
    game.tap('d');
    game.type_line("one");
    game.run(10);
    game.assert_screen(&["true? one", "? _"]);
}

#[test]
fn asking_about_shift_after_each_key_does_not_stop_the_repeat() {
    let mut game = Runner::new(0, async |con| {
        loop {
            con.key().await;
            con.print(if con.held(Key::LeftShift) { 'R' } else { 'W' });
        }
    });
    game.hold(Key::Up);
    game.run(16);
    game.hold(Key::LeftShift);
    game.run(8);
    game.assert_screen(&["WWRR"]);
}

#[test]
fn the_wheel_moves_in_a_menu_but_is_not_any_key() {
    let wheel = [Key::WheelUp, Key::WheelDown, Key::WheelDown, Key::WheelDown, Key::Enter];
    assert_eq!(pick(3, |game| taps(game, wheel)), Some(2));
    let mut game = Runner::new(0, async |con| _ = con.key().await);
    game.tap(Key::WheelDown);
    assert!(!game.finished());
}

#[test]
fn a_prompt_consumes_its_key() {
    let mut game = Runner::new(0, async |con| {
        let key = con.key().await;
        con.print(format!("{key:?} {} {:?}", con.pressed('y'), con.typed()));
    });
    game.tap('Y');
    game.assert_screen(&["Char('y') false []"]);
}

#[test]
fn a_number_is_asked_for_until_it_is_in_range() {
    let mut game = Runner::new(0, async |con| con.save("number", &con.number("N? ", -5..=9).await));
    for line in ["ten", "10", " -3 "] {
        game.type_line(line);
    }
    game.assert_screen(&["N? ten", "-5 TO 9, PLEASE.", "N? 10", "-5 TO 9, PLEASE.", "N?  -3"]);
    assert_eq!(game.saved("number"), Some(-3));
}

fn pick(count: usize, act: impl FnOnce(&mut Runner)) -> Option<usize> {
    let items: Vec<_> = (0..count).map(|item| format!("ITEM {item}")).collect();
    let mut game = Runner::new(0, async move |con| con.save("item", &con.menu(&items).await));
    game.run(1);
    act(&mut game);
    game.saved("item")
}

#[test]
fn a_menu_takes_arrows_digits_and_the_mouse() {
    let click = |x, y| {
        move |game: &mut Runner| {
            game.point(x, y);
            game.tap(Key::Click);
        }
    };
    assert_eq!(pick(3, |game| taps(game, [Key::Up, Key::Up, Key::Enter])), Some(1));
    assert_eq!(pick(3, |game| taps(game, ['4', '3'])), Some(2));
    assert_eq!(pick(3, click(4, 1)), Some(1));
    assert_eq!(pick(3, click(4, 3)), None);
    assert_eq!(pick(0, |_| {}), Some(0));
}

#[test]
fn a_long_menu_scrolls() {
    let picked = pick(100, |game| {
        game.tap(Key::End);
        assert!(game.screen().to_string().ends_with("ITEM 99\n"));
        game.point(3, 0);
        game.tap(Key::Click);
    });
    assert_eq!(picked, Some(76));
}

#[test]
fn until_cuts_a_part_short_and_keeps_its_key() {
    let mut game = Runner::new(0, async |con| {
        let name = con.until(Key::Escape, con.input("")).await;
        con.put(0, 1, format!("{name:?}"));
        con.put(0, 2, format!("{:?}", con.key().await));
    });
    taps(&mut game, [Key::Char('a'), Key::Escape, Key::Tab]);
    game.assert_screen(&["a_", "None", "Tab"]);
}
