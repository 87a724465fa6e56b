use super::super::{Config, Input, Loaded};
use super::{Harness, echo};
use crate::game::{Console, Key, Modifiers, Press, Runner};
use crate::screen::{Grid, Point};

/// Prints which of the keys are down, on each tick.
async fn watch(con: &Console, keys: &[Key]) {
    loop {
        con.println(String::from_iter(
            keys.iter().map(|&key| if con.held(key) { '#' } else { '.' }),
        ));
        con.tick().await;
    }
}

#[test]
fn a_held_key_repeats_on_the_same_ticks_for_a_player_and_in_a_test() {
    async fn ticks_of_keystrokes(con: &Console) {
        loop {
            con.key().await;
            con.print(format!("{} ", con.ticks()));
        }
    }
    for (key, ticks) in
        [(Key::Down, "0 15 19 23 27 31 35"), (Key::Enter, "0 30 34"), (Key::Click, "0")]
    {
        let (mut harness, mut runner) =
            (Harness::new(ticks_of_keystrokes), Runner::new(0, ticks_of_keystrokes));
        harness.hold(key);
        runner.hold(key);
        harness.run(36);
        runner.run(36);
        harness.release(key);
        harness.run(36);
        assert_eq!(harness.text(), ticks);
        runner.assert_screen(&[ticks]);
    }
}

#[test]
fn a_sign_is_held_by_whichever_key_types_it() {
    const KEYS: [Key; 4] = [Key::Char('+'), Key::Char('='), Key::Char(']'), Key::LeftShift];
    let german =
        Press { place: Key::Char(']'), modifiers: Modifiers::NONE, ..Press::typing(KEYS[0]) };
    for (press, held) in [(Press::typing(KEYS[0]), "##.#"), (german, "#.#.")] {
        let mut harness = Harness::new(async |con| watch(con, &KEYS).await);
        harness.player.handle(Input::Press(press.clone()));
        harness.run(2);
        harness.player.handle(Input::Release(press.place));
        harness.run(1);
        assert_eq!(harness.text(), format!("{held}\n{held}\n...."));
    }
}

#[test]
fn shift_and_ctrl_are_held_left_and_right_apart_and_type_nothing() {
    const KEYS: [Key; 4] = [Key::LeftShift, Key::RightShift, Key::LeftCtrl, Key::RightCtrl];
    let mut harness = Harness::new(async |con| watch(con, &KEYS).await);
    harness.hold(Key::RightShift);
    harness.hold(Key::LeftCtrl);
    harness.tap_with(Modifiers::CTRL_SHIFT, Key::Ctrl('a'));
    harness.release(Key::LeftCtrl);
    harness.run(1);
    harness.player.handle(Input::FocusLost);
    harness.run(1);
    assert_eq!(harness.text(), ".##.\n.#..\n....");

    let mut harness = Harness::new(echo);
    harness.hold(Key::LeftShift);
    harness.run(60);
    assert_eq!(harness.text(), "");
}

#[test]
fn a_key_with_two_names_is_down_under_both_until_neither_holder_is() {
    const KEYS: [Key; 2] = [Key::Char('4'), Key::Left];
    let mut harness = Harness::new(async |con| watch(con, &KEYS).await);
    let number_pad = Press { place: KEYS[0], alias: Some(Key::Left), ..Press::typing(Key::Left) };
    harness.player.handle(Input::Press(number_pad));
    harness.hold(Key::Left);
    for key in [Key::Tab, Key::Left, KEYS[0]] {
        harness.release(key);
        harness.run(1);
    }
    assert_eq!(harness.text(), "##\n##\n..");
}

#[test]
fn fractions_of_the_wheel_add_up_to_notches() {
    let mut harness = Harness::new(echo);
    for notches in [0.4, 0.4, 0.4, -2.2] {
        harness.player.handle(Input::Wheel(notches));
    }
    harness.run(60);
    assert_eq!(harness.text(), "WheelUp WheelDown\nWheelDown");
}

#[test]
fn the_mouse_is_in_the_games_own_cells_on_a_larger_grid() {
    let grid = |side| Some(Grid { cols: side, rows: side });
    let config = Config { game_grid: grid(24), shown_grid: grid(30), ..Config::default() };
    let mut harness = Harness::with(&config, Loaded::default(), async |con| {
        loop {
            con.key().await;
            con.println(format!("{:?}", con.mouse().map(|cell| [cell.x, cell.y])));
        }
    });
    for shown in [Point::new(5, 3), Point::new(2, 3)] {
        harness.player.handle(Input::Pointer(Some(shown)));
        harness.tap(Key::Click);
    }
    harness.assert_shows("Some([2, 0])\n   None");
}

#[test]
fn a_paste_is_typed_and_presses_nothing() {
    let mut harness = Harness::new(async |con| {
        con.print(con.pressed('a'));
        echo(con).await;
    });
    harness.player.handle(Input::Paste("aa\r\n".to_owned()));
    harness.run(60);
    assert_eq!(harness.text(), "falseChar('a') Char('a')\nEnter");
}

#[test]
fn a_key_that_goes_down_under_the_help_page_is_held_when_the_game_goes_on() {
    let mut harness = Harness::new(async |con| watch(con, &[Key::Right, Key::Left]).await);
    harness.tap(Key::F(8));
    harness.hold(Key::Right);
    harness.tap(Key::Left);
    harness.tap(Key::F(8));
    assert_eq!(harness.text(), "#.");
}

#[test]
fn a_terminals_keystroke_repeats_only_when_the_terminal_says_so() {
    let mut harness = Harness::new(echo);
    harness.player.handle(Input::Keystroke(Press::typing('x'.into())));
    harness.run(100);
    harness.player.handle(Input::Repeat('x'.into()));
    harness.run(100);
    assert_eq!(harness.text(), "Char('x') Char('x')");
}
