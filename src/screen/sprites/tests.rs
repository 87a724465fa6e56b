use super::*;
use crate::screen::{Grid, Pen};

fn glide(screen: &mut Screen, x: f32, y: f32, text: impl ToString) {
    screen.glide(x, y, &text.to_string(), Color::WHITE, screen.area());
}

fn with_sprite(x: f32, y: f32, text: &str) -> Screen {
    let mut screen = Screen::new(8, 8);
    glide(&mut screen, x, y, text);
    screen
}

fn touched(screen: &Screen) -> Vec<(u32, u32)> {
    let cols = screen.area().width as u32;
    screen.sprite_parts().map(|part| (part.cell % cols, part.cell / cols)).collect()
}

#[test]
fn a_sprite_has_a_part_in_each_cell_that_it_touches() {
    assert_eq!(touched(&with_sprite(2.0, 3.0, "A")), [(2, 3)]);
    assert_eq!(touched(&with_sprite(2.5, 3.0, "A")), [(2, 3), (3, 3)]);
    assert_eq!(touched(&with_sprite(2.1, 3.9, "A")), [(2, 3), (3, 3), (2, 4), (3, 4)]);
    assert_eq!(touched(&with_sprite(-0.5, 7.5, "A")), [(0, 7)]);
    assert_eq!(touched(&with_sprite(1.0, 1.0, "A B\n C")), [(1, 1), (3, 1), (2, 2)]);
}

#[test]
fn nothing_is_drawn_outside_the_clip() {
    let mut screen = Screen::new(8, 8);
    screen.glide(1.5, 1.5, "ABC", Color::WHITE, Rect::new(2, 2, 2, i32::MAX));
    assert_eq!(touched(&screen), [(2, 2), (2, 2), (3, 2), (3, 2)]);
}

#[test]
fn text_shows_each_glyph_at_its_nearest_cell_on_that_cells_paper() {
    assert_eq!(with_sprite(1.49, 0.5, "AB").to_string().trim_end(), "\n AB");
    assert_eq!(with_sprite(-0.5, -0.4, "A\u{7}").to_string().trim_end(), "A\u{FFFD}");

    let mut screen = Screen::new(8, 8);
    screen.set(2, 2, Cell { ch: 'X', ink: Color::GREEN, paper: Color::BLUE });
    glide(&mut screen, 2.1, 2.1, 'A');
    screen.glide(1.9, 1.9, "B", Color::RED, screen.area());
    assert_eq!(screen.cell(2, 2), Cell { ch: 'B', ink: Color::RED, paper: Color::BLUE });
}

#[test]
fn in_text_a_spark_hides_neither_a_character_nor_another_sprite() {
    let mut screen = with_sprite(1.2, 0.0, "B");
    screen.set(0, 0, Cell::BLANK.with('A'));
    glide(&mut screen, 0.1, 0.1, glyph::DOT.to_string().repeat(3));
    assert_eq!(screen.to_string().trim_end(), format!("AB{}", glyph::DOT));
}

#[test]
fn writing_a_cell_covers_the_parts_in_it() {
    let mut screen = with_sprite(2.2, 3.2, "A");
    screen.set(2, 3, Cell::BLANK);
    assert_eq!(touched(&screen), [(3, 3), (2, 4), (3, 4)]);
    assert!(!screen.is_blank() && screen != Screen::new(8, 8));
    screen.whole().fill(Rect::new(0, 4, 8, 1), Pen::DEFAULT);
    assert_eq!(touched(&screen), [(3, 3)]);
    screen.clear(Cell::BLANK);
    assert!(screen.is_blank() && screen == Screen::new(8, 8));
}

#[test]
fn scrolling_and_centring_move_sprites() {
    let mut screen = with_sprite(2.25, 0.75, "A\nB");
    screen.scroll(Cell::BLANK);
    assert_eq!(screen, with_sprite(2.25, -0.25, "A\nB"));

    let mut expected = Screen::new(12, 10);
    glide(&mut expected, 4.25, 2.75, "A");
    assert_eq!(with_sprite(2.25, 1.75, "A").centered_on(Grid { cols: 12, rows: 10 }), expected);
}

#[test]
fn scrolling_a_rectangle_leaves_the_rest_alone() {
    let mut screen = Screen::new(8, 8);
    screen.whole().put(Point::new(0, 0), "abcd\nefgh\nijkl\nmnop", Pen::DEFAULT);
    glide(&mut screen, 2.0, 1.0, "12\n34");
    screen.scroll_within(Rect::new(1, 1, 2, 2), Cell::BLANK);
    assert_eq!(screen.to_string().trim_end(), "abcd\nej32\ni  4\nmnop");

    screen.scroll_within(Rect::new(-5, -5, 6, i32::MAX), Cell::BLANK);
    screen.scroll_within(Rect::new(3, 3, 0, -1), Cell::BLANK);
    assert_eq!(screen.to_string().trim_end(), "ebcd\nij32\nm  4\n nop");
}

#[test]
fn places_that_are_far_away_or_not_numbers_draw_nothing() {
    for place in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e9, -1e9, 8.0] {
        assert!(with_sprite(place, 1.0, "AB").is_blank(), "{place}");
        assert!(with_sprite(1.0, place, "AB").is_blank(), "{place}");
    }
}

#[test]
fn a_game_that_never_clears_cannot_fill_the_memory() {
    let mut screen = with_sprite(1.5, 1.5, "A");
    glide(&mut screen, 1.5, 1.5, "A");
    assert_eq!(screen, with_sprite(1.5, 1.5, "A"));

    for step in 1..1000 {
        glide(&mut screen, 1.0 + step as f32 / 4000.0, 1.25, 'B');
    }
    glide(&mut screen, 1.25, 1.25, 'C');
    assert_eq!((screen.sprite_parts().count(), screen.cell(1, 1).ch), (4 * DEPTH_LIMIT, 'C'));

    let mut screen = Screen::new(100, 100);
    for row in 0..100 {
        glide(&mut screen, 0.5, row as f32 + 0.5, "A".repeat(100));
    }
    assert_eq!(screen.sprite_parts().count(), PART_LIMIT);
}
