//! Which glyph the built-in font shows for a character.

use std::collections::HashMap;

use yore::code_pages::CP437G;

use super::{Bitmap, Font, blocks, lines};

const SIZES: [[usize; 2]; 6] = [[5, 7], [8, 8], [8, 16], [9, 14], [16, 32], [64, 64]];

fn picture(text: &str) -> Vec<String> {
    let glyphs: Vec<_> = text.chars().map(|ch| Font::default().glyph(ch)).collect();
    let dot = |x: usize, y| if glyphs[x / 8].at(x % 8, y) > 0 { '#' } else { '.' };
    (0..8).map(|y| (0..8 * glyphs.len()).map(|x| dot(x, y)).collect()).collect()
}

fn assert_all_differ(chars: impl Iterator<Item = char>) {
    let mut seen = HashMap::new();
    for ch in chars.chain(['�']) {
        let twin = seen.insert(Font::default().glyph(ch).dots, ch);
        assert_eq!(twin, None, "{ch} looks the same");
    }
}

#[test]
fn every_character_of_text_art_has_a_glyph_of_its_own() {
    assert_all_differ((1..255).map(|code| CP437G.decode_byte(code)).chain(['€', '…', '×']));
    assert_all_differ('\u{2800}'..='\u{28FF}');
    assert_all_differ('─'..='▟');
}

#[test]
fn double_lines_turn_and_branch() {
    let expected = [
        "...................#.#.....#.#..",
        "...................#.#.....#.#..",
        "...................#.#.....#.#..",
        "...#################.###...#.#..",
        "...#.......................#.###",
        "...#.###############.###...#.#..",
        "...#.#......#......#.#.....#.#..",
        "...#.#......#......#.#.....#.#..",
    ];
    assert_eq!(picture("╔╤╬╟"), expected);
}

#[test]
fn lines_meet_their_neighbours_at_any_size() {
    let column = |glyph: &Bitmap, x| (0..glyph.height).map(|y| glyph.at(x, y)).collect::<Vec<_>>();
    let row = |glyph: &Bitmap, y| (0..glyph.width).map(|x| glyph.at(x, y)).collect::<Vec<_>>();
    for size @ [width, height] in SIZES {
        let draw = |ch| lines::draw(ch, size).unwrap();
        for set in ["─│┌┘┼", "━┃┏┛╋", "═║╔╝╬", "─│╭╯┼"] {
            let glyphs: Vec<_> = set.chars().map(draw).collect();
            let [across, down, top_left, bottom_right, cross] = &glyphs[..] else { panic!() };
            for (glyph, x, y) in
                [(top_left, width - 1, height - 1), (bottom_right, 0, 0), (cross, 0, height - 1)]
            {
                assert_eq!(column(glyph, x), column(across, 0), "{set} at {size:?}");
                assert_eq!(row(glyph, y), row(down, 0), "{set} at {size:?}");
            }
        }
    }
}

#[test]
fn the_rules_agree_with_the_superboards_own_lines_and_blocks() {
    for ch in '─'..='▟' {
        if let Some(glyph) = lines::draw(ch, [8, 8]).or_else(|| blocks::draw(ch, [8, 8])) {
            assert_eq!(glyph, Font::default().glyph(ch), "{ch}");
        }
    }
}

#[test]
fn shades_light_one_two_and_three_quarters() {
    let lit = |text| picture(text).concat().matches('#').count();
    assert_eq!(["░", "▒", "▓"].map(lit), [16, 32, 48]);
}

#[test]
fn a_fallback_keeps_the_meaning() {
    assert_eq!(picture("ěŁЖйά“’—\u{2003}Ａ"), picture("eLZiα\"'- A"));
    assert_eq!(picture("≠∉®♞☂₽→"), picture("������\u{E112}"));
}
