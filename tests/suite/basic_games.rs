//! The listings that ship: the two games, the template, and those in the docs.

use glyphtube::{Key, Runner};

use crate::basic_machine::{running, words};

const SKYHOOK: &str = include_str!("../../games/skyhook.bas");
const ALIBI: &str = include_str!("../../games/alibi.bas");

fn listings_in_the_docs() -> Vec<&'static str> {
    let blocks = include_str!("../../docs/basic.md").split("```");
    blocks.filter_map(|block| block.strip_prefix("basic")).collect()
}

#[track_caller]
fn play_until(game: &mut Runner, text: &str, mut each_tick: impl FnMut(&mut Runner, u32)) {
    for tick in 0..3000 {
        each_tick(game, tick);
        game.run(1);
        if words(game).contains(text) {
            return;
        }
    }
    panic!("no {text}: {:?}", game.screen());
}

#[test]
fn the_games_are_short() {
    assert!(SKYHOOK.lines().count() < 100 && ALIBI.lines().count() < 100);
}

#[test]
fn swinging_in_rhythm_beats_hanging_on() {
    let score = |rhythm: fn(u32) -> bool| {
        let mut game = running(SKYHOOK);
        play_until(&mut game, "PRESS SPACE", |game, tick| match (rhythm(tick), tick) {
            (true, 1..) if rhythm(tick - 1) => {}
            (true, _) => game.hold(Key::Space),
            (false, _) => game.release(Key::Space),
        });
        assert_eq!(game.warnings(), [""; 0]);
        game.saved::<f32>("basic-best-test").unwrap()
    };
    assert!(score(|tick| tick % 75 < 50) > 2.0 * score(|_| true));
}

#[test]
fn a_gems_points_stay_up_when_a_missed_gem_ends_the_chain() {
    let mut game = running(SKYHOOK);
    let mut has_shown_points = false;
    play_until(&mut game, "PRESS SPACE", |game, tick| {
        // In this rhythm, a missed gem scrolls off just after another is caught.
        match tick % 75 {
            0 => game.hold(Key::Space),
            40 => game.release(Key::Space),
            _ => {}
        }
        let text = words(game);
        assert!(!text.contains("+0"), "{:?}", game.screen());
        has_shown_points |= text.contains("+10");
    });
    assert!(has_shown_points);
}

#[test]
fn the_thief_is_the_guest_whom_nobody_saw() {
    let mut game = running(ALIBI);
    game.type_line("SAM");
    for (case, count) in [5, 6, 7, 7, 8].into_iter().enumerate() {
        assert!(words(&game).starts_with(&format!("CASE {}", case + 1)));
        let initials: Vec<_> = ('A'..).take(count).collect();
        initials.iter().for_each(|initial| game.type_line(&initial.to_string()));
        let seen: Vec<_> =
            (0..count).map(|row| game.screen().cell(19, 6 + row as i32).ch).collect();
        let unseen: Vec<_> = initials.iter().filter(|initial| !seen.contains(initial)).collect();
        assert_eq!(unseen.len(), 1, "{:?}", game.screen());
        game.type_line("X");
        game.type_line(&unseen[0].to_string());
        assert!(words(&game).contains("CONFESSES"), "{:?}", game.screen());
        game.type_line("Y");
    }
    assert!(words(&game).contains("CONSTABLE SAM"));
    game.type_line("N");
    assert!(game.finished() && game.warnings().is_empty());
}

#[test]
fn the_template_plays_to_its_end_and_starts_again() {
    let mut game = running(include_str!("../../src/bin/glyphtube/template/game.bas"));
    play_until(&mut game, "GAME OVER", |_, _| {});
    game.tap(Key::Space);
    assert!(words(&game).contains("LIVES 3"));
}

#[test]
fn the_tutorial_works() {
    let [guess, plane, hearts] = listings_in_the_docs()[..] else { panic!("an untested listing") };
    let mut game = running(guess);
    for number in 1..=100 {
        game.type_line(&number.to_string());
    }
    assert!(game.finished() && words(&game).ends_with("THAT'S IT!"));

    let mut game = running(plane);
    game.hold(Key::Right);
    game.run(8);
    assert_eq!(game.screen().cell(13, 22).ch, glyphtube::glyph::PLANE_UP);

    let mut game = running(&format!("{plane}{hearts}"));
    game.hold(Key::Left);
    game.run(44);
    game.release(Key::Left);
    play_until(&mut game, "CAUGHT 1 BEST 1", |_, _| {});
}
