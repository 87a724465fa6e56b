//! Glyphs that glide between the cells, measured from their pixels.

use glyphtube::{Cell, Color, Font, Frame, Look, Phosphor, Runner, Screen, glyph};

use crate::support::image::{Bounds, Image};
use crate::support::scene::{Sprite, Studio, filled, gliding, white, with};

fn sprite(x: f32, y: f32, ch: char) -> Sprite {
    Sprite { x, y, ch, ink: Color::WHITE }
}

fn frame_of(look: Look, cells: &Screen, sprites: &[Sprite]) -> Frame {
    let mut frame = Frame::new(gliding(cells, sprites));
    frame.look = look;
    frame
}

/// A sheet of any glyph size in which every glyph but the space has a pattern with no symmetry.
fn patterned_font([width, height]: [usize; 2]) -> Font {
    let mut dots = Vec::new();
    for y in 0..16 * height {
        for x in 0..16 * width {
            let is_space = (x / width, y / height) == (0, 2);
            let is_lit = !is_space && (x % width + 2 * (y % height)) % 5 < 2;
            dots.push(if is_lit { 255 } else { 0 });
        }
    }
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, 16 * width as u32, 16 * height as u32);
    encoder.write_header().unwrap().write_image_data(&dots).unwrap();
    Font::from_bytes(&bytes).unwrap()
}

fn lit_dots(image: &Image) -> Vec<[usize; 2]> {
    let lit = (0..image.pixels.len()).filter(|&at| image.pixels[at][0] > 0);
    lit.map(|at| [at % image.width, at / image.width]).collect()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_sprite_is_exact_to_the_dot_in_any_font() {
    let mut studio = Studio::new();
    for [width, height] in [[8, 8], [5, 7], [9, 16], [64, 33]] {
        let font = patterned_font([width, height]);
        let mut shoot = |cells: &Screen, sprites: &[Sprite]| {
            let mut frame = frame_of(Look::PLAIN, cells, sprites);
            (frame.font, frame.look.aspect) = (font.clone(), Some(width as f32 / height as f32));
            lit_dots(&studio.shoot_wide(&frame, 8 * width as u32, 8 * height as u32))
        };
        let blank = Screen::new(8, 8);
        let mut written = blank.clone();
        written.set(0, 0, white('A'));
        let pattern = shoot(&written, &[]);
        assert!(pattern.len() > width);

        for step in 0..=2 * width.max(height) {
            let (left, top) = (width + step, 3 * step % (5 * height));
            // A little under half a dot either way still rounds to the same dot.
            let error = [0.0, 0.45, -0.45][step % 3];
            let (x, y) =
                ((left as f32 + error) / width as f32, (top as f32 - error) / height as f32);
            let moved: Vec<_> = pattern.iter().map(|[x, y]| [x + left, y + top]).collect();
            assert_eq!(shoot(&blank, &[sprite(x, y, 'A')]), moved, "{width}x{height}, {step}");
            let middle = [left + width / 2, top + height / 2];
            assert_eq!(shoot(&blank, &[sprite(x, y, glyph::DOT)]), [middle]);
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn sprites_lie_over_the_cells_and_each_other_in_their_own_inks() {
    let paper = Color::hex(0x000080);
    let cells = filled(Look::PLAIN, |_, _| Cell { paper, ..white(' ') }).screen;
    let red = Sprite { ink: Color::hex(0xff0000), ..sprite(1.5, 1.5, '█') };
    let green = Sprite { ink: Color::hex(0x00ff00), ..sprite(1.75, 1.5, '▀') };
    let image = Studio::new().dots(&frame_of(Look::PLAIN, &cells, &[red, green]));
    let bounds_of = |color| image.bounds(|pixel| pixel == color).unwrap();
    assert_eq!(bounds_of([255, 0, 0, 255]), Bounds { columns: 12..20, rows: 12..20 });
    assert_eq!(bounds_of([0, 255, 0, 255]), Bounds { columns: 14..22, rows: 12..16 });
    assert_eq!([image.at(15, 17), image.at(21, 17)], [[255, 0, 0, 255], [0, 0, 128, 255]]);
}

#[test]
#[ignore = "needs OpenGL"]
fn every_display_and_effect_treats_a_sprite_as_it_does_a_cell() {
    let mut studio = Studio::new();
    let ink = Color::ORANGE;
    let mut cells = Screen::new(24, 24);
    let mut sprites = Vec::new();
    // A block that is half a cell out each way lights a quarter of four cells.
    for at in (0..24).step_by(3) {
        for (x, y, ch) in [(0, 0, '▗'), (1, 0, '▖'), (0, 1, '▝'), (1, 1, '▘')] {
            cells.set(at + x, at + y, Cell { ink, ..white(ch) });
        }
        sprites.push(Sprite { ink, ..sprite(at as f32 + 0.5, at as f32 + 0.5, '█') });
    }
    for look in [
        Look::TUBE,
        Look::LCD,
        Look::VHS,
        with(Look::WORN, |look| look.phosphor = Phosphor::Green),
        with(Look::TUBE, |look| (look.glitch.strength, look.tilt) = (1.0, 30.0)),
    ] {
        let written = studio.shoot_anew(&frame_of(look, &cells, &[]), 500, 500);
        let glided = studio.shoot_anew(&frame_of(look, &Screen::new(24, 24), &sprites), 500, 500);
        assert!(written.brightness() > 0.0 && written == glided, "{look:?}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_screen_draws_as_many_sprites_as_it_promises() {
    let place = |index: i32| 0.5 + index as f32;
    let sprites: Vec<_> =
        (0..4096).map(|index| sprite(place(index % 64), place(index / 64), '█')).collect();
    let image = Studio::new().shoot(&frame_of(Look::PLAIN, &Screen::new(65, 65), &sprites), 520);
    assert_eq!(lit_dots(&image).len(), 4096 * 64);
}

#[test]
fn a_game_sees_a_sprite_at_its_nearest_cell_until_a_box_covers_it() {
    let mut game = Runner::new(0, async |con| {
        con.ink(Color::RED);
        con.glide((1.4, 0.6), "<=>");
        con.tick().await;
        con.put(2, 1, ' ');
    });
    game.run(1);
    game.assert_screen(&["", " <=>"]);
    assert_eq!(game.screen().cell(1, 1).ink, Color::RED);
    game.run(1);
    game.assert_screen(&["", " < >"]);
}
