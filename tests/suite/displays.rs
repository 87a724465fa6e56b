//! The panel, the plain display, the worn tube, the viewer's place and the glitch.

use glyphtube::{Cell, Color, Frame, Look, Phosphor, Screen, Subpixels};

use crate::support::image::{Bounds, Image, luminance, spread};
use crate::support::scene::{Studio, at_tick, field, filled, spot, white, with};

const LAYOUTS: [Subpixels; 4] =
    [Subpixels::Stripe, Subpixels::Delta, Subpixels::Pentile, Subpixels::Diamond];

#[test]
#[ignore = "needs OpenGL"]
fn a_lit_panel_keeps_its_brightness_and_hue_up_to_twelve_pixels_a_dot() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        let means = [0.25, 0.5, 0.7, 1.0, 1.5, 2.0, 3.0].map(|zoom| {
            let image = studio.shoot(
                &field(
                    with(Look::LCD, |look| (look.subpixels, look.zoom) = (subpixels, zoom)),
                    Color::WHITE,
                ),
                816,
            );
            // Whole periods of the layout, even close up.
            let half = if zoom < 1.0 { 64 } else { 240 };
            image
                .crop(Bounds { columns: 408 - half..408 + half, rows: 408 - half..408 + half })
                .mean()
        });
        assert!(
            spread(means.into_iter().flatten()) < 0.03 && luminance(means[3]) >= 0.45,
            "{subpixels:?}: {means:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn from_twenty_four_pixels_a_dot_a_panel_is_pure_and_keeps_its_brightness_and_hue() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        let mut shoot = |zoom, mask| {
            let look = with(Look::LCD, |look| {
                (look.subpixels, look.zoom, look.mask) = (subpixels, zoom, mask)
            });
            studio
                .shoot(&field(look, Color::WHITE), 816)
                .crop(Bounds { columns: 24..792, rows: 24..792 })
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
    for (subpixels, side) in LAYOUTS
        .into_iter()
        .flat_map(|layout| [300, 516, 620, 708, 824, 920, 1028, 1230].map(|side| (layout, side)))
    {
        let image = studio
            .shoot(&field(with(Look::LCD, |look| look.subpixels = subpixels), Color::WHITE), side);
        let banding = image.crop(image.all().inset(0.3)).banding(side as f32 / 204.0);
        assert!(banding <= 0.02, "{subpixels:?} at {side}: {banding}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn close_up_a_panel_has_pure_subpixels_of_one_brightness_with_dark_gaps() {
    let mut studio = Studio::new();
    for subpixels in LAYOUTS {
        let look =
            with(Look::LCD, |look| (look.subpixels, look.zoom, look.mask) = (subpixels, 32.0, 1.0));
        let chequer =
            filled(look, |_, _| Cell { ch: '▒', ink: Color::WHITE, paper: Color::hex(0x808080) });
        let image = studio.shoot(&chequer, 408);
        let share = |test: &dyn Fn(&[u8; 4]) -> bool| {
            image.pixels.iter().filter(|pixel| test(pixel)).count() as f32
                / image.pixels.len() as f32
        };
        assert!(
            share(&|pixel| pixel[..3].iter().all(|&byte| byte < 30)) > 0.12,
            "{subpixels:?}: gaps"
        );
        for channel in 0..3 {
            let is_pure =
                |pixel: &[u8; 4]| (0..3).all(|other| other == channel || pixel[other] < 30);
            let is_level =
                |pixel: &[u8; 4]| pixel[channel] > 225 || (112..=128).contains(&pixel[channel]);
            assert!(
                share(&|pixel| is_pure(pixel) && is_level(pixel)) > 0.14,
                "{subpixels:?}: channel {channel}"
            );
        }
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
        spread(
            (0..middle.pixels.len())
                .map(|at| middle.light(at % middle.width, at / middle.width)[1]),
        )
    });
    assert!(contrasts[0] < 0.05 && contrasts[1] > 0.5 && contrasts[2] > 1.9, "{contrasts:?}");
}

#[test]
#[ignore = "needs OpenGL"]
fn a_tilted_field_is_in_perspective_and_has_no_moire() {
    let mut studio = Studio::new();
    for (look, tilt) in [Look::TUBE, Look::LCD, Look::PLAIN]
        .into_iter()
        .flat_map(|look| [(look, 25.0), (look, 60.0)])
    {
        let image = studio.shoot(&field(with(look, |look| look.tilt = tilt), Color::WHITE), 1000);
        let Bounds { rows, .. } = image.lit().unwrap();
        let width_at = |y: usize| {
            image.crop(Bounds { columns: 0..1000, rows: y..y + 4 }).lit().unwrap().columns.len()
                as f32
        };
        let lean = f32::to_radians(tilt).sin() / 4.0;
        assert!(
            (width_at(rows.end - 5) / width_at(rows.start) - (1.0 + lean) / (1.0 - lean)).abs()
                < 0.03
        );
        let banding = image
            .crop(Bounds { columns: 250..750, rows: rows.start + 15..rows.end - 15 })
            .banding(5.0);
        assert!(banding <= 0.02, "{:?} at {tilt}: {banding}", look.surface);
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
        assert!(
            picture.pixels[..picture.width]
                .chunk_by(<[u8; 4]>::eq)
                .all(|run| run.len() == side as usize / 192)
        );
    }
    let shades = studio.dots(&filled(Look::PLAIN, |x, y| Cell {
        paper: Color::hex((x + 24 * y) as u32 % 256 * 0x010101),
        ..white(' ')
    }));
    assert!(
        (0..256).all(|shade| usize::from(shades.at(shade % 24 * 8, shade / 24 * 8)[0]) == shade)
    );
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
    assert!((0..192 * 192).all(|at| image.pixels[at][..2]
        == [10 * (at % 192 / 24 * 3 + 1) as u8, 10 * (at / 192 / 48 * 6 + 3) as u8]));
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
            let expected = 0.1_f32.powf(2000.0 / 60.0 / milliseconds);
            assert!(
                (left[2 / ticks_a_frame as usize - 1] / expected - 1.0).abs() < 0.06,
                "{phosphor:?}: {left:?}"
            );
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
    assert!(
        along[0] > 25 && along.is_sorted_by(|near, far| near > far) && along[3] == 0,
        "{along:?}"
    );

    let hole = studio
        .shoot(&filled(Look::WORN, |x, y| white(if (x, y) == (12, 12) { ' ' } else { '█' })), 816);
    let patch = |x: usize| hole.crop(Bounds { columns: x..x + 12, rows: 416..428 }).brightness();
    assert!(patch(300) > 8.0 * patch(416));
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
    let patch =
        |at: usize| picture.crop(Bounds { columns: at..at + 40, rows: at..at + 40 }).brightness();
    assert!((0.6..0.85).contains(&(patch(30) / patch(330))));
    assert!(lit.crop(lit.all().inset(0.42)).banding(3.7) < 0.02);

    let dark = studio.shoot(&field(Look::WORN, Color::BLACK), 816);
    assert!((10..40).contains(&dark.at(408, 408)[1]));
    assert_eq!(dark.at(20, 20), [0, 0, 0, 255], "a rounded corner");
}

#[test]
#[ignore = "needs OpenGL"]
fn absurd_parameters_are_clamped() {
    let mut studio = Studio::new();
    let all = |value: f32| {
        with(Look::VHS, |Look { mask, aspect, zoom, tilt, center, glitch, vhs, wear, .. }| {
            (*mask, *aspect, *zoom, *tilt, *center) =
                (value, Some(value), value, value, [value; 2]);
            [
                glitch.strength,
                glitch.frequency,
                glitch.speed,
                vhs.lens,
                vhs.aberration,
                vhs.bleed,
                vhs.comb,
                vhs.tracking,
                vhs.roll,
            ] = [value; 9];
            [
                vhs.fade,
                vhs.grain,
                vhs.edge_noise,
                vhs.noise_lines,
                wear.afterglow,
                wear.halo,
                wear.curvature,
                wear.glass,
                wear.vignette,
            ] = [value; 9];
        })
    };
    let mut shoot = |look| studio.shoot_anew(&field(look, Color::WHITE), 300, 300);
    assert!(
        shoot(all(f32::NAN)) == shoot(with(Look::TUBE, |look| look.phosphor = Phosphor::Color))
    );
    for (absurd, large) in [(f32::INFINITY, 1000.0), (f32::MIN, -1000.0)] {
        let image = shoot(all(absurd));
        assert!(image == shoot(all(large)) && image.brightness() > 0.0);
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
            // The left half, less its top right quarter.
            (0..cols * rows)
                .filter(|at| {
                    at % cols < cols / 4 || (at % cols < cols / 2 && at / cols >= rows / 2)
                })
                .for_each(|at| frame.screen.set(at % cols, at / cols, white('█')));
            let side = if cols == rows { 400 } else { 640 };
            let image = studio.shoot_wide(&frame, side, 400);
            let patch = |x: usize, y: usize| {
                image
                    .crop(Bounds {
                        columns: x * side as usize / 10..x * side as usize / 10 + 9,
                        rows: y * 40..y * 40 + 9,
                    })
                    .brightness()
            };
            assert!(
                patch(2, 2).min(patch(4, 7)) > 0.3 && patch(4, 2).max(patch(7, 7)) < 0.08,
                "{cols}x{rows}, {look:?}"
            );
        }
    }
}
