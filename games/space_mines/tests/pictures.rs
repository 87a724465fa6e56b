use std::collections::HashSet;

use glyphtube::{Key, Runner, glyph};

use super::in_flight;
use crate::games::space_mines::play;
use crate::games::space_mines::rules::field::SECOND;
use crate::games::space_mines::view::art::{self, PICTURES};
use crate::games::space_mines::view::picture::PAGE_SIDE;

#[test]
fn every_picture_fills_its_cells_and_has_a_page_of_its_own() {
    let mut pages = HashSet::new();
    for picture in PICTURES {
        let (columns, rows) = (picture.text[0].chars().count(), picture.text.len());
        let frames = picture.frames() as usize;
        assert!(columns.max(rows * frames) <= PAGE_SIDE as usize, "{:?}", picture.text);
        let widths: Vec<_> = picture.dots.split_whitespace().map(str::len).collect();
        assert_eq!(widths, vec![8 * columns * frames; 8 * rows], "{:?}", picture.text);
        assert!(pages.insert(picture.page), "{:?}", picture.text);
    }
    assert_eq!(art::SHIP.text, [glyph::PLANE_UP.to_string()]);
}

#[test]
fn a_text_terminal_never_sees_the_private_characters_of_the_trim() {
    let mut runner = in_flight();
    runner.hold(Key::Space);
    for _ in 0..10 * SECOND {
        runner.run(1);
        let screen = runner.screen();
        assert!(screen.to_string().chars().all(|ch| ch < '\u{F0000}'), "{screen:?}");
    }
}

#[test]
fn leaving_gives_the_font_back() {
    let mut runner = Runner::new(1, play);
    let font = runner.frame().font;
    runner.run(1);
    assert!(runner.frame().font != font);
    runner.tap(Key::Escape);
    assert!(runner.frame().font == font);
}
