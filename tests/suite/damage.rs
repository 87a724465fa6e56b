//! Redrawing only what has changed.

use glyphtube::{
    Cell, Color, Dots, Font, Frame, Look, Offscreen, Phosphor, Runner, Screen, Subpixels, glyph,
};
use proptest::prelude::*;

use crate::support::image::Bounds;
use crate::support::scene::{Sprite, at_tick, defining, field, filled, gliding, white, with};
use crate::support::seeded;
use crate::support::swap_chain::{SwapChain, UNDRAWN};

/// These are few, so that definitions often meet them on screen. `é` falls back on `e`, `A` is
/// glyph U+E041, and the font has no `☃`.
const CHARS: [char; 11] =
    [glyph::DOT, ' ', '.', '█', 'e', 'é', 'A', '\u{E041}', '☃', '▟', '\u{FFFD}'];
const DEFINITIONS: [&str; 5] = ["", "#", ".", "#... ....", ".. .. .#"];

#[derive(Clone, Debug)]
enum Step {
    Edit(Vec<(i32, i32, Cell)>),
    /// Takes away the oldest sprites, up to so many, and adds others.
    Glide(usize, Vec<Sprite>),
    /// Moves one sprite by a dot or so.
    Nudge(prop::sample::Index, f32, f32),
    Define(char, &'static str),
    Look(Look),
    Resize([u32; 2]),
    Grid(i32, i32),
}

fn chars() -> impl Strategy<Value = char> {
    prop_oneof![prop::sample::select(&CHARS), prop::char::range('\u{E000}', '\u{E0FF}')]
}

fn cells() -> impl Strategy<Value = Cell> {
    let papers = prop_oneof![3 => Just(0), 1 => any::<u32>()];
    (chars(), any::<u32>(), papers).prop_map(|(ch, ink, paper)| Cell {
        ch,
        ink: Color::hex(ink),
        paper: Color::hex(paper),
    })
}

fn sprites() -> impl Strategy<Value = Sprite> {
    // Half of them crowd together, so that they overlap.
    let place = || prop_oneof![-1.5..12.5_f32, 4.0..6.0_f32];
    (place(), place(), chars(), any::<u32>()).prop_map(|(x, y, ch, ink)| Sprite {
        x,
        y,
        ch,
        ink: Color::hex(ink),
    })
}

fn looks() -> impl Strategy<Value = Look> {
    prop::sample::select(vec![
        Look::TUBE,
        Look::LCD,
        Look::PLAIN,
        Look::WORN,
        with(Look::LCD, |look| look.wear.curvature = 1.0),
        with(Look::TUBE, |look| (look.phosphor, look.dots) = (Phosphor::Color, Dots::Square)),
        with(Look::TUBE, |look| {
            (look.phosphor, look.zoom, look.center) = (Phosphor::Amber, 2.3, [0.2, 0.3])
        }),
        with(Look::TUBE, |look| (look.dots, look.zoom) = (Dots::Square, 7.0)),
        with(Look::TUBE, |look| look.tilt = 30.0),
        with(Look::TUBE, |look| look.pixelate = Some([50, 50])),
        with(Look::LCD, |look| look.zoom = 1.3),
        with(Look::LCD, |look| (look.subpixels, look.zoom) = (Subpixels::Diamond, 3.0)),
    ])
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let definitions = (prop::sample::select(&CHARS), prop::sample::select(&DEFINITIONS));
    let step = prop_oneof![
        12 => prop::collection::vec((0..12, 0..12, cells()), 0..20).prop_map(Step::Edit),
        10 => (0..6_usize, prop::collection::vec(sprites(), 0..8))
            .prop_map(|(removed, added)| Step::Glide(removed, added)),
        6 => (any::<prop::sample::Index>(), -0.2..0.2_f32, -0.2..0.2_f32)
            .prop_map(|(which, x, y)| Step::Nudge(which, x, y)),
        6 => definitions.prop_map(|(ch, rows)| Step::Define(ch, rows)),
        2 => looks().prop_map(Step::Look),
        1 => [60..420_u32, 60..420_u32].prop_map(Step::Resize),
        1 => (8..14, 8..14).prop_map(|(cols, rows)| Step::Grid(cols, rows)),
    ];
    prop::collection::vec(step, 1..32)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    #[ignore = "needs OpenGL"]
    fn an_updated_buffer_of_any_age_is_the_same_as_one_drawn_anew(
        age in 0..=4_usize,
        look in looks(),
        steps in steps(),
    ) {
        let context = Offscreen::new().unwrap();
        let mut size = [333, 301];
        let mut chain = SwapChain::new(&context.gl(), age, size);
        let mut reference = SwapChain::new(&context.gl(), 1, size);
        let mut cells = Screen::new(12, 12);
        let mut frame = Frame::new(cells.clone());
        frame.look = look;
        let mut sprites = Vec::new();
        let mut definitions = Vec::new();
        for step in steps {
            match step {
                Step::Edit(edits) => {
                    for (x, y, cell) in edits {
                        cells.set(x, y, cell);
                    }
                }
                Step::Glide(removed, added) => {
                    sprites.drain(..removed.min(sprites.len()));
                    sprites.extend(added);
                }
                Step::Nudge(_, _, _) if sprites.is_empty() => {}
                Step::Nudge(which, x, y) => {
                    let sprite: &mut Sprite = which.get_mut(&mut sprites);
                    sprite.x += x;
                    sprite.y += y;
                }
                Step::Define(ch, rows) => {
                    definitions.push((ch, rows));
                    frame.font = defining(&definitions);
                }
                Step::Look(look) => frame.look = look,
                Step::Resize(new_size) => {
                    size = new_size;
                    chain.resize(size);
                }
                Step::Grid(cols, rows) => cells = Screen::new(cols, rows),
            }
            frame.screen = gliding(&cells, &sprites);
            frame.tick += 1;
            // Another grid in between makes the reference forget all that it has drawn.
            reference.resize([1, 1]);
            reference.draw(&Frame::new(Screen::new(8, 20)));
            reference.resize(size);
            prop_assert_eq!(chain.draw(&frame).distance(&reference.draw(&frame)), 0);
        }
    }
}

/// A chain that is longer than the renderer's memory, so that it draws every picture whole.
const TOO_LONG: usize = 5;

fn worn_looks() -> impl Strategy<Value = Look> {
    let phosphors = prop::sample::select(&[Phosphor::White, Phosphor::Green, Phosphor::Color]);
    let zooms = prop::sample::select(&[0.7, 1.0, 1.6]);
    (phosphors, zooms, [0.0..=1.0_f32, 0.0..=1.0, 0.0..=1.0]).prop_map(|(phosphor, zoom, wear)| {
        with(Look::WORN, |look| {
            (look.phosphor, look.zoom) = (phosphor, zoom);
            [look.wear.halo, look.wear.curvature, look.wear.glass] = wear;
        })
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    #[ignore = "needs OpenGL"]
    fn halo_bezel_and_afterglow_are_updated_as_if_drawn_whole(
        age in 0..=2_usize,
        look in worn_looks(),
        cols in 20..40,
        blinks in prop::collection::vec((-2..42_i32, -2..26_i32, 1..12), 1..8),
    ) {
        let context = Offscreen::new().unwrap();
        let mut chain = SwapChain::new(&context.gl(), age, [560, 430]);
        let mut reference = SwapChain::new(&context.gl(), TOO_LONG, [560, 430]);
        let mut frame = Frame::new(Screen::new(cols, 24));
        frame.look = look;
        for (x, y, ticks) in blinks {
            // Clamping puts many of them at an edge, where the bezel mirrors them.
            frame.screen = Screen::new(cols, 24);
            frame.screen.set(x.clamp(0, cols - 1), y.clamp(0, 23), white('█'));
            for _ in 0..ticks {
                frame.tick += 1;
                prop_assert_eq!(chain.draw(&frame).distance(&reference.draw(&frame)), 0);
            }
        }
    }
}

/// Lights one cell of a dark screen, and checks the redrawn part against a whole picture.
#[track_caller]
fn assert_cell_is_redrawn_fully(look: Look, grid_side: i32, window_side: u32, x: i32, y: i32) {
    let context = Offscreen::new().unwrap();
    let mut chain = SwapChain::new(&context.gl(), 1, [window_side; 2]);
    let mut frame = Frame::new(Screen::new(grid_side, grid_side));
    frame.look = look;
    chain.draw(&frame);
    frame.screen.set(x, y, white('█'));
    let expected = SwapChain::new(&context.gl(), 1, [window_side; 2]).draw(&frame);
    assert_eq!(chain.draw(&frame).distance(&expected), 0);
}

#[test]
#[ignore = "needs OpenGL"]
fn damage_reaches_the_reflection_in_the_bezel() {
    // Only in a large picture is the reflection further from a cell than the cell's halo reaches.
    let look = with(Look::TUBE, |look| (look.wear.halo, look.wear.glass) = (1.0, 1.0));
    assert_cell_is_redrawn_fully(look, 96, 1150, 92, 48);
}

#[test]
#[ignore = "needs OpenGL"]
fn damage_follows_a_corner_that_curved_glass_pulls_in() {
    // Only in a large picture does a corner move further than its halo reaches.
    let look = with(Look::TUBE, |look| (look.wear.curvature, look.vhs.lens) = (1.0, 32.0));
    assert_cell_is_redrawn_fully(look, 80, 1100, 0, 0);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_target_of_no_known_age_is_right_after_small_and_large_changes_in_turn() {
    let context = Offscreen::new().unwrap();
    let mut chain = SwapChain::new(&context.gl(), 0, [333, 301]);
    let mut reference = SwapChain::new(&context.gl(), TOO_LONG, [333, 301]);
    for ink in [Color::WHITE, Color::GRAY] {
        let mut frame = field(Look::TUBE, ink);
        for x in 0..3 {
            frame.screen.set(x, 0, white(' '));
            assert_eq!(chain.draw(&frame).distance(&reference.draw(&frame)), 0, "{ink:?}, {x}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn afterglow_fades_evenly_while_other_cells_keep_changing() {
    let context = Offscreen::new().unwrap();
    let mut chain = SwapChain::new(&context.gl(), 1, [192, 192]);
    let look = with(Look::PLAIN, |look| {
        (look.phosphor, look.wear.afterglow) = (Phosphor::Green, 2.0);
    });
    // A lit cell moves along the top row, so each cell in turn is left to fade.
    let mut greens_by_cell = vec![Vec::new(); 20];
    for tick in 0..40 {
        let frame = filled(look, |x, y| white(if (x, y) == (tick, 0) { '█' } else { ' ' }));
        let image = chain.draw(&at_tick(&frame, tick as u64));
        for (x, greens) in greens_by_cell.iter_mut().enumerate() {
            if (x..x + 20).contains(&(tick as usize)) {
                greens.push(image.at(8 * x + 4, 4)[1]);
            }
        }
    }
    let first = &greens_by_cell[0];
    assert!(first[..8].is_sorted_by(|earlier, later| earlier > later), "{first:?}");
    assert_eq!(first.last(), Some(&0));
    for greens in &greens_by_cell {
        assert_eq!(greens, first);
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn the_margins_are_opaque_black_and_cut_off_no_light() {
    let context = Offscreen::new().unwrap();
    for look in [Look::TUBE, Look::LCD, Look::PLAIN] {
        let off_center = with(look, |look| (look.zoom, look.center) = (2.5, [0.1, 0.95]));
        for (look, size) in [(look, [333, 261]), (look, [401, 555]), (off_center, [500, 400])] {
            let cleared = SwapChain::new(&context.gl(), 1, size).draw(&field(look, Color::WHITE));
            // With a vignette, however faint, the margins are shaded like the rest.
            let faint = with(look, |look| look.wear.vignette = 1e-9);
            let shaded = SwapChain::new(&context.gl(), 1, size).draw(&field(faint, Color::WHITE));
            assert!(cleared.distance(&shaded) <= 1, "{size:?}, {look:?}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn on_a_worn_tube_one_blinking_cell_redraws_under_a_third_of_the_window() {
    let context = Offscreen::new().unwrap();
    let mut chain = SwapChain::new(&context.gl(), 1, [600, 600]);
    let mut frame = Frame::new(Screen::new(24, 24));
    frame.look = with(Look::WORN, |look| look.phosphor = Phosphor::Green);
    chain.draw(&frame);
    for ch in ['█', ' ', ' '] {
        frame.screen.set(10, 10, white(ch));
        frame.tick += 1;
        chain.wipe();
        let drawn = chain.draw(&frame).pixels.iter().filter(|&&pixel| pixel != UNDRAWN).count();
        assert!(drawn > 0 && drawn < 600 * 600 / 3, "{drawn}");
    }
}

/// The pixels that are drawn to go from one frame to the other, at one pixel to a dot.
fn redrawn(mut first: Frame, mut second: Frame) -> Option<Bounds> {
    (first.look, second.look) = (Look::PLAIN, Look::PLAIN);
    let context = Offscreen::new().unwrap();
    let mut chain = SwapChain::new(&context.gl(), 1, [192, 192]);
    chain.draw(&first);
    chain.wipe();
    chain.draw(&second).bounds(|pixel| pixel != UNDRAWN)
}

#[test]
#[ignore = "needs OpenGL"]
fn an_equal_frame_made_separately_draws_nothing() {
    let frame = || {
        let mut game = Runner::new(0, async |con| {
            con.define('@', "#. .#");
            con.print("@ HELLO");
        });
        game.run(1);
        game.frame()
    };
    assert_eq!(frame(), frame());
    assert_eq!(redrawn(frame(), frame()), None);
}

#[test]
#[ignore = "needs OpenGL"]
fn redefining_a_glyph_redraws_only_the_cells_that_show_it() {
    let in_font = |font: Font| {
        let mut frame = Frame::new(Screen::new(24, 24));
        frame.screen.set(1, 1, white('A'));
        frame.screen.set(10, 5, white('@'));
        frame.screen.set(20, 20, white('B'));
        frame.font = font;
        frame
    };
    let cell_and_margin = Some(Bounds { columns: 79..89, rows: 39..49 });
    let lit = in_font(defining(&[('@', "#")]));
    for other in [Font::default(), defining(&[('@', "#.")]), defining(&[('\u{E040}', "#.")])] {
        assert_eq!(redrawn(lit.clone(), in_font(other.clone())), cell_and_margin);
        assert_eq!(redrawn(in_font(other), lit.clone()), cell_and_margin);
    }
    assert_eq!(redrawn(lit, in_font(defining(&[('@', "#"), ('Z', "#")]))), None);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_moving_spark_redraws_only_the_dots_around_it() {
    let spark_at = |x| {
        let still = Sprite { x: 3.3, y: 3.3, ch: 'A', ink: Color::WHITE };
        let spark = Sprite { x, y: 5.0, ch: glyph::DOT, ink: Color::WHITE };
        Frame::new(gliding(&Screen::new(24, 24), &[still, spark]))
    };
    assert_eq!(
        redrawn(spark_at(10.0), spark_at(10.125)),
        Some(Bounds { columns: 83..87, rows: 43..46 })
    );
    assert_eq!(redrawn(spark_at(10.0), spark_at(10.05)), None);
}
