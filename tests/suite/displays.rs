//! The panel, the plain display, the worn tube, the viewer's place and the glitch.

use glyphtube::{Cell, Color, Frame, Look, Phosphor, Screen, Subpixels};

use crate::support::image::{Bounds, Image, linear, luminance, spread};
use crate::support::scene::{Studio, at_tick, field, filled, spot, white, with};

const LAYOUTS: [Subpixels; 4] =
    [Subpixels::Stripe, Subpixels::Delta, Subpixels::Pentile, Subpixels::Diamond];

fn panel(subpixels: Subpixels, zoom: f32) -> Look {
    with(Look::LCD, |look| (look.subpixels, look.zoom) = (subpixels, zoom))
}

/// The brightness of a square patch, given its top left corner.
fn patch_brightness(image: &Image, x: usize, y: usize, side: usize) -> f32 {
    image.crop(Bounds { columns: x..x + side, rows: y..y + side }).brightness()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_lit_panel_keeps_its_brightness_and_hue_up_to_twelve_pixels_a_dot() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        let means = [0.25, 0.5, 0.7, 1.0, 1.5, 2.0, 3.0].map(|zoom| {
            let image = studio.shoot(&field(panel(subpixels, zoom), Color::WHITE), 816);
            // This holds whole periods of the layout, even close up.
            let middle = if zoom < 1.0 { 344..472 } else { 168..648 };
            image.crop(Bounds { columns: middle.clone(), rows: middle }).mean()
        });
        assert!(spread(means.into_iter().flatten()) < 0.03, "{subpixels:?}: {means:?}");
        assert!(luminance(means[3]) >= 0.45, "{subpixels:?}: {means:?}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn from_twenty_four_pixels_a_dot_a_panel_is_pure_and_keeps_its_brightness_and_hue() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        let mut shoot = |zoom, mask| {
            let look = with(panel(subpixels, zoom), |look| look.mask = mask);
            let image = studio.shoot(&field(look, Color::WHITE), 816);
            image.crop(Bounds { columns: 24..792, rows: 24..792 })
        };
        let [half_way, near, nearer] = [4.0, 6.0, 16.0].map(|zoom| shoot(zoom, Look::LCD.mask));
        assert!(near.distance(&shoot(6.0, 1.0)) <= 1, "{subpixels:?}");
        assert!(spread([near.mean(), nearer.mean()].into_iter().flatten()) < 0.03, "{subpixels:?}");
        assert!((1.1 * near.brightness()..0.45).contains(&half_way.brightness()), "{subpixels:?}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_lit_panel_has_no_moire() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        for side in [300, 516, 620, 708, 824, 920, 1028, 1230] {
            let image = studio.shoot(&field(panel(subpixels, 1.0), Color::WHITE), side);
            let banding = image.crop(image.all().inset(0.3)).banding(side as f32 / 204.0);
            assert!(banding <= 0.02, "{subpixels:?} at {side}: {banding}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn close_up_a_panel_has_pure_subpixels_of_one_brightness_with_dark_gaps() {
    let mut studio = Studio::new();
    let chequer = Cell { ch: '▒', ink: Color::WHITE, paper: Color::hex(0x808080) };
    let is_dark = |byte: u8| byte < 30;
    let is_ink_or_paper = |byte: u8| byte > 225 || (112..=128).contains(&byte);
    for subpixels in LAYOUTS {
        let look = with(panel(subpixels, 32.0), |look| look.mask = 1.0);
        let image = studio.shoot(&filled(look, |_, _| chequer), 408);
        let (mut gaps, mut pure) = (0, [0; 3]);
        for &[r, g, b, _] in &image.pixels {
            match [r, g, b].map(is_dark) {
                [true, true, true] => gaps += 1,
                [false, true, true] if is_ink_or_paper(r) => pure[0] += 1,
                [true, false, true] if is_ink_or_paper(g) => pure[1] += 1,
                [true, true, false] if is_ink_or_paper(b) => pure[2] += 1,
                _ => {}
            }
        }
        let share = |count: u32| count as f32 / image.pixels.len() as f32;
        assert!(share(gaps) > 0.12, "{subpixels:?}: {gaps}");
        assert!(pure.iter().all(|&count| share(count) > 0.14), "{subpixels:?}: {pure:?}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn from_afar_dots_blend_and_nearer_they_turn_crisp() {
    let mut studio = Studio::new();
    let contrasts = [0.1, 0.3, 0.5].map(|zoom| {
        let image =
            studio.shoot(&filled(with(Look::LCD, |look| look.zoom = zoom), |_, _| white('▒')), 816);
        let middle = image.crop(image.all().inset(0.47));
        assert!((0.225..0.25).contains(&middle.brightness()));
        spread(middle.pixels.iter().map(|pixel| linear(pixel[1])))
    });
    assert!(contrasts[0] < 0.05 && contrasts[1] > 0.5 && contrasts[2] > 1.9, "{contrasts:?}");
}

#[test]
#[ignore = "needs OpenGL"]
fn a_tilted_field_is_in_perspective_and_has_no_moire() {
    let mut studio = Studio::new();
    for look in [Look::TUBE, Look::LCD, Look::PLAIN] {
        for tilt in [25.0_f32, 60.0] {
            let tilted = with(look, |look| look.tilt = tilt);
            let image = studio.shoot(&field(tilted, Color::WHITE), 1000);
            let Bounds { rows, .. } = image.lit().unwrap();
            let width_at = |y: usize| {
                let strip = image.crop(Bounds { columns: 0..1000, rows: y..y + 4 });
                strip.lit().unwrap().columns.len() as f32
            };
            let widening = width_at(rows.end - 5) / width_at(rows.start);
            let lean = tilt.to_radians().sin() / 4.0;
            assert!((widening - (1.0 + lean) / (1.0 - lean)).abs() < 0.03, "{widening} at {tilt}");

            let inside = Bounds { columns: 250..750, rows: rows.start + 15..rows.end - 15 };
            let banding = image.crop(inside).banding(5.0);
            assert!(banding <= 0.02, "{:?} at {tilt}: {banding}", look.surface);
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn plain_dots_are_crisp_and_even_and_keep_every_shade() {
    let mut studio = Studio::new();
    for side in [200, 500, 777] {
        let image = studio.shoot(&filled(Look::PLAIN, |_, _| white('▒')), side);
        assert!(image.pixels.iter().all(|pixel| pixel[1] == 0 || pixel[1] == 255));
        let picture = image.crop(image.lit().unwrap());
        let top_row = &picture.pixels[..picture.width];
        for dot in top_row.chunk_by(|left, right| left == right) {
            assert_eq!(dot.len(), side as usize / 192);
        }
    }
    let shades = studio.dots(&filled(Look::PLAIN, |x, y| {
        let shade = (x + 24 * y) as u8;
        Cell { paper: Color { r: shade, g: shade, b: shade }, ..white(' ') }
    }));
    for shade in 0..256 {
        assert_eq!(usize::from(shades.at(shade % 24 * 8, shade / 24 * 8)[0]), shade);
    }
}

/// Every cell has its own colour, which says where it is.
fn map(look: Look) -> Frame {
    filled(look, |x, y| Cell {
        paper: Color { r: 10 * x as u8, g: 10 * y as u8, b: 0 },
        ..white(' ')
    })
}

#[test]
#[ignore = "needs OpenGL"]
fn pixelation_samples_each_block_at_its_centre() {
    let image = Studio::new().dots(&map(with(Look::PLAIN, |look| look.pixelate = Some([8, 4]))));
    for y in 0..192 {
        for x in 0..192 {
            // A block is 3 cells wide and 6 high.
            let (column, row) = (x / 24 * 3 + 1, y / 48 * 6 + 3);
            assert_eq!(image.at(x, y)[..2], [10 * column as u8, 10 * row as u8]);
        }
    }
}

/// The side of the blocks in each row of dots. It fails unless each block is whole and of one colour.
fn block_sides(glitched: &Image, clean: &Image) -> Vec<usize> {
    let fits = |y: usize, side: usize| {
        let top = y / side * side;
        (0..192 * side).all(|at| {
            glitched.at(at % 192, top + at / 192)
                == clean.at(at % 192 / side * side + side / 2, top + side / 2)
        })
    };
    (0..192)
        .map(|y| [16, 8, 4, 2, 1].into_iter().find(|&side| fits(y, side)).expect("a sliver"))
        .collect()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_glitch_band_travels_and_its_blocks_nest() {
    let mut studio = Studio::new();
    let busy = |look| {
        filled(look, |x, y| Cell {
            ink: Color::hex((x * 7919 + y * 104_729) as u32 * 997),
            ..white(['▒', '@', '╳', '&'][(x + y) as usize % 4])
        })
    };
    let clean = studio.dots(&busy(Look::PLAIN));
    let frame =
        busy(with(Look::PLAIN, |look| (look.glitch.strength, look.glitch.speed) = (1.0, 0.5)));
    let mut crest_at = |tick| {
        let sides = block_sides(&studio.dots(&at_tick(&frame, tick)), &clean);
        assert!([1, 2, 4, 16].iter().all(|side| sides.contains(side)), "{sides:?}");
        sides.iter().position(|&side| side == 16).unwrap()
    };
    let first = crest_at(0);
    assert_eq!(crest_at(20), first + 32);
    assert_eq!(crest_at(30 * 24 * 3600 * 60), first, "thirty days on");
}

#[test]
#[ignore = "needs OpenGL"]
fn afterglow_decays_with_time_and_reaches_true_black() {
    let mut studio = Studio::new();
    for (phosphor, afterglow, milliseconds) in
        [(Phosphor::Amber, 1.0, 19.0), (Phosphor::Green, 1.0, 25.0), (Phosphor::Green, 6.0, 150.0)]
    {
        let look =
            with(Look::PLAIN, |look| (look.phosphor, look.wear.afterglow) = (phosphor, afterglow));
        for ticks_a_frame in [1, 2] {
            let lit = studio.shoot_anew(&field(look, Color::WHITE), 192, 192).brightness();
            let mut dark_at =
                |tick| studio.dots(&at_tick(&field(look, Color::BLACK), tick)).brightness();
            let left: Vec<_> = (1..=120 / ticks_a_frame)
                .map(|frame| dark_at(frame * ticks_a_frame) / lit)
                .collect();
            let after_two_ticks = left[2 / ticks_a_frame as usize - 1];
            let expected = 0.1_f32.powf(2000.0 / 60.0 / milliseconds);
            assert!((after_two_ticks / expected - 1.0).abs() < 0.06, "{phosphor:?}: {left:?}");
            assert_eq!(left.last(), Some(&0.0));
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_worn_tube_has_a_halo_that_spares_inverse_text() {
    let mut studio = Studio::new();
    let halo = with(Look::TUBE, |look| look.wear.halo = Look::WORN.wear.halo);
    let glow = studio.shoot(&spot(halo), 816);
    let along = [450, 470, 500, 600].map(|x| glow.at(x, 424)[1]);
    assert!(along.is_sorted_by(|near, far| near > far), "{along:?}");
    assert!(along[0] > 25 && along[3] == 0, "{along:?}");

    let with_a_hole =
        filled(Look::WORN, |x, y| white(if (x, y) == (12, 12) { ' ' } else { '█' }));
    let image = studio.shoot(&with_a_hole, 816);
    assert!(patch_brightness(&image, 300, 416, 12) > 8.0 * patch_brightness(&image, 416, 416, 12));
}

#[test]
#[ignore = "needs OpenGL"]
fn a_worn_tube_is_curved_with_dim_corners_and_faintly_lit_glass() {
    let mut studio = Studio::new();
    let lit = studio.shoot(&field(Look::WORN, Color::WHITE), 816);
    let picture = lit.crop(lit.lit().unwrap());
    let top_at = |x: usize| {
        picture.crop(Bounds { columns: x..x + 4, rows: 0..99 }).lit().unwrap().rows.start
    };
    assert!((5..15).contains(&(top_at(30) - top_at(picture.width / 2))));
    let [corner, middle] = [30, 330].map(|at| patch_brightness(&picture, at, at, 40));
    assert!((0.6..0.85).contains(&(corner / middle)));
    assert!(lit.crop(lit.all().inset(0.42)).banding(3.7) < 0.02);

    let dark = studio.shoot(&field(Look::WORN, Color::BLACK), 816);
    assert!((10..40).contains(&dark.at(408, 408)[1]));
    assert_eq!(dark.at(20, 20), [0, 0, 0, 255], "a rounded corner");
}

/// A colour tube with every parameter set to the value.
fn every_parameter_at(value: f32) -> Look {
    with(Look::VHS, |Look { mask, aspect, zoom, tilt, center, glitch, vhs, wear, .. }| {
        (*aspect, *center) = (Some(value), [value; 2]);
        [*mask, *zoom, *tilt] = [value; 3];
        [glitch.strength, glitch.frequency, glitch.speed] = [value; 3];
        [vhs.lens, vhs.aberration, vhs.bleed, vhs.comb, vhs.tracking] = [value; 5];
        [vhs.roll, vhs.fade, vhs.grain, vhs.edge_noise, vhs.noise_lines] = [value; 5];
        [wear.afterglow, wear.halo, wear.curvature, wear.glass, wear.vignette] = [value; 5];
    })
}

#[test]
#[ignore = "needs OpenGL"]
fn absurd_parameters_are_clamped() {
    let mut studio = Studio::new();
    let mut shoot = |look| studio.shoot_anew(&field(look, Color::WHITE), 300, 300);
    let color_tube = with(Look::TUBE, |look| look.phosphor = Phosphor::Color);
    assert!(shoot(every_parameter_at(f32::NAN)) == shoot(color_tube));
    for (absurd, large) in [(f32::INFINITY, 1000.0), (f32::MIN, -1000.0)] {
        let image = shoot(every_parameter_at(absurd));
        assert!(image == shoot(every_parameter_at(large)) && image.brightness() > 0.0);
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn every_display_draws_every_grid_to_its_corners() {
    let mut studio = Studio::new();
    for look in [Look::TUBE, Look::WORN, Look::LCD, Look::VHS, Look::PLAIN] {
        for (cols, rows) in [(8, 8), (40, 25), (80, 24), (256, 256)] {
            let mut frame = Frame::new(Screen::new(cols, rows));
            frame.look = look;
            // An L fills the left half, less that half's top right quarter.
            for y in 0..rows {
                let lit_cols = if y < rows / 2 { cols / 4 } else { cols / 2 };
                for x in 0..lit_cols {
                    frame.screen.set(x, y, white('█'));
                }
            }
            let image = studio.shoot_wide(&frame, if cols == rows { 400 } else { 640 }, 400);
            let at_tenths = |x: usize, y: usize| {
                patch_brightness(&image, x * image.width / 10, y * image.height / 10, 9)
            };
            assert!(at_tenths(2, 2) > 0.3 && at_tenths(4, 7) > 0.3, "{cols}x{rows}, {look:?}");
            assert!(at_tenths(4, 2) < 0.08 && at_tenths(7, 7) < 0.08, "{cols}x{rows}, {look:?}");
        }
    }
}
