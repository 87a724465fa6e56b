use glyphtube::{Key, Point, Runner};

use super::{FIELD, play};

/// Ticks from one step to the next, until the snake speeds up.
const STEP: u32 = 9;
const STEPS_TO_FIRST_HEART: u32 = 11;

fn started(mut game: Runner) -> Runner {
    game.tap(Key::Space);
    game
}

fn find(game: &Runner, ch: char) -> Point {
    let screen = game.screen();
    let found = screen.area().cells().find(|at| screen.cell(at.x, at.y).ch == ch);
    found.expect("it is on the screen")
}

#[track_caller]
fn assert_shows(game: &Runner, text: &str) {
    assert!(game.screen().to_string().contains(text), "no {text:?} in {:?}", game.screen());
}

#[test]
fn waits_with_its_instructions_showing() {
    let mut game = Runner::new(0, play);
    game.run(1);
    let first = game.screen();
    for text in ["SPACE STARTS", "WASD", "ESC LEAVES", "○○◆"] {
        assert_shows(&game, text);
    }
    game.run(100);
    assert_eq!(game.screen(), first);
}

#[test]
fn eating_grows_the_snake_and_saves_the_best_at_once() {
    let mut game = started(Runner::new(0, play));
    game.run(STEPS_TO_FIRST_HEART * STEP);
    assert_shows(&game, " ○○○◆");
    assert_shows(&game, "SCORE 1 ");
    assert!(FIELD.contains(find(&game, '♥')));
    assert_eq!(game.saved("snake-best"), Some(1));
    assert_eq!(game.sounds().len(), 1);
}

#[test]
fn a_lower_score_leaves_the_best_alone() {
    let mut game = started(Runner::new(0, play).with_save("snake-best", &40));
    game.run(STEPS_TO_FIRST_HEART * STEP);
    assert_shows(&game, "BEST  40");
    assert_eq!(game.saved("snake-best"), Some(40));
}

#[test]
fn two_turns_in_one_tick_are_both_made_in_order() {
    for keys in [[Key::Down, Key::Left], [Key::Char('s'), Key::Char('a')]] {
        let mut game = started(Runner::new(0, play));
        for key in keys {
            game.hold(key);
        }
        game.run(2 * STEP);
        assert_eq!(find(&game, '◆'), Point::new(4, 12));
    }
}

#[test]
fn it_cannot_turn_back_on_itself() {
    let mut game = started(Runner::new(0, play));
    game.hold(Key::Left);
    game.run(STEP);
    assert_eq!(find(&game, '◆'), Point::new(6, 11));
}

/// A game in which the snake has just eaten its first heart, and the second lies straight ahead.
fn game_with_second_heart_ahead() -> Runner {
    for seed in 0..1000 {
        let mut game = started(Runner::new(seed, play));
        game.run(STEPS_TO_FIRST_HEART * STEP);
        let (head, heart) = (find(&game, '◆'), find(&game, '♥'));
        if heart.y == head.y && heart.x > head.x {
            return game;
        }
    }
    panic!("no seed puts the second heart straight ahead");
}

/// Takes four steps around a square, which bring the head back to where it was.
fn go_in_a_circle(game: &mut Runner) {
    for key in [Key::Up, Key::Left, Key::Down, Key::Right] {
        game.tap(key);
        game.run(STEP - 1);
    }
}

#[test]
fn it_may_chase_its_tail_but_not_bite_its_body() {
    // A snake of four cells is safe, since its tail moves out of the way.
    let mut game = game_with_second_heart_ahead();
    go_in_a_circle(&mut game);
    assert!(!game.screen().to_string().contains("OUCH"), "{:?}", game.screen());

    let steps_to_heart = find(&game, '♥').x - find(&game, '◆').x;
    game.run(steps_to_heart as u32 * STEP);
    assert_shows(&game, "SCORE 2 ");
    go_in_a_circle(&mut game);
    assert_shows(&game, "OUCH");
}

#[test]
fn the_wall_ends_the_round_and_space_offers_another() {
    let mut game = started(Runner::new(0, play));
    game.hold(Key::Up);
    game.run(10 * STEP);
    assert_shows(&game, "OUCH");
    game.tap(Key::Space);
    assert_eq!(find(&game, '◆'), Point::new(5, 11));
}

#[test]
fn a_pause_is_still_until_space() {
    for key in [Key::Char('p'), Key::Pause] {
        let mut game = started(Runner::new(0, play));
        game.tap(key);
        assert_shows(&game, "PAUSED");
        let paused = game.screen();
        game.run(100);
        assert_eq!(game.screen(), paused);
        game.tap(Key::Space);
        game.run(STEP);
        assert_eq!(find(&game, '◆'), Point::new(6, 11));
    }
}

#[test]
fn the_pause_key_does_not_end_a_pause_while_p_is_still_down() {
    let mut game = Runner::new(0, play);
    game.tap(Key::Space);
    game.hold('p');
    game.run(2);
    game.tap(Key::Pause);
    game.run(2 * STEP);
    assert_eq!(find(&game, '◆'), Point::new(5, 11));
}
