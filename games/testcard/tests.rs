use glyphtube::{Color, Key, Runner};

use super::play;

fn on_page(digit: char) -> Runner {
    let mut game = Runner::new(0, play);
    game.tap(digit);
    game
}

fn caption(game: &Runner) -> String {
    game.screen().to_string().lines().next().unwrap_or_default().trim().to_owned()
}

#[test]
fn arrows_go_round_the_pages_and_digits_jump() {
    let mut game = Runner::new(0, play);
    game.run(1);
    assert_eq!(caption(&game), "1 TEST CARD");
    for (key, page) in [
        (Key::Left, "6 MOTION"),
        (Key::Right, "1 TEST CARD"),
        (Key::Char('3'), "3 COLOURS"),
        (Key::Char('7'), "3 COLOURS"),
        (Key::Right, "4 INVERSE TEXT"),
    ] {
        game.tap(key);
        assert_eq!(caption(&game), page);
    }
}

#[test]
fn the_sheet_has_every_glyph_once_and_in_order() {
    let sheet = '\u{E000}'..='\u{E0FF}';
    let screen = on_page('2').screen().to_string();
    assert!(screen.chars().filter(|ch| sheet.contains(ch)).eq(sheet.clone()));
}

#[test]
fn inverse_text_is_the_same_text_with_its_colours_swapped() {
    let screen = on_page('4').screen();
    let (plain, inverse) = (screen.cell(1, 3), screen.cell(1, 13));
    assert_eq!((plain.ch, plain.ink, plain.paper), ('T', Color::WHITE, Color::BLACK));
    assert_eq!((inverse.ch, inverse.ink, inverse.paper), ('T', Color::BLACK, Color::WHITE));
}

#[test]
fn the_field_is_wholly_lit_once_its_captions_go() {
    let mut game = on_page('5');
    assert_eq!(caption(&game), "5 LIT FIELD");
    game.run(120);
    let screen = game.screen();
    assert!(screen.area().cells().all(|at| screen.cell(at.x, at.y).paper == Color::WHITE));
    game.assert_screen(&[]);
}

#[test]
fn motion_changes_on_every_tick_until_paused() {
    let mut game = on_page('6');
    let changes = |game: &mut Runner| {
        let before = game.screen();
        game.run(1);
        game.screen() != before
    };
    assert!((0..30).all(|_| changes(&mut game)));
    game.tap('p');
    assert!(!(0..30).any(|_| changes(&mut game)));
}
