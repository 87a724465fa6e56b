//! Each of the video tape's faults alone, measured in dots.

use glyphtube::{Color, Look, Vhs};

use crate::support::image::{Bounds, Image, spread};
use crate::support::scene::{Studio, at_tick, field, filled, spot, white, with};

const GRAY: Color = Color::hex(0x808080);

fn only(fault: impl FnOnce(&mut Vhs)) -> Look {
    with(Look::PLAIN, |look| fault(&mut look.vhs))
}

fn row(image: &Image, y: usize) -> Image {
    image.crop(Bounds { columns: 0..image.width, rows: y..y + 1 })
}

#[test]
#[ignore = "needs OpenGL"]
fn faults_near_zero_leave_the_picture_untouched() {
    let mut studio = Studio::new();
    let faint = only(|vhs| {
        [vhs.aberration, vhs.comb, vhs.tracking, vhs.fade] = [1e-7; 4];
        [vhs.grain, vhs.edge_noise, vhs.noise_lines] = [1e-7; 3];
    });
    let text = |look| filled(look, |x, y| white(char::from(b'A' + (x + y) as u8)));
    assert!(studio.dots(&text(faint)).distance(&studio.dots(&text(Look::PLAIN))) <= 1);
}

#[test]
#[ignore = "needs OpenGL"]
fn aberration_parts_red_from_blue_by_the_same_dots_at_any_size() {
    let mut studio = Studio::new();
    for scale in [1, 3] {
        let image = studio.shoot(&spot(only(|vhs| vhs.aberration = 2.0)), 192 * scale as u32);
        let starts = [0, 1, 2]
            .map(|channel| image.bounds(|pixel| pixel[channel] > 128).unwrap().columns.start);
        assert_eq!(starts, [98, 96, 94].map(|dot| dot * scale));
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn bleed_trails_colour_to_the_right() {
    let image = Studio::new().dots(&spot(only(|vhs| vhs.bleed = 5.0)));
    assert_eq!(image.bounds(|pixel| pixel[0] > 0).unwrap().columns, 96..109);
    assert!(image.at(105, 100)[0] > image.at(105, 100)[1] + 40);
}

#[test]
#[ignore = "needs OpenGL"]
fn comb_displaces_alternate_lines() {
    let image = Studio::new().dots(&spot(only(|vhs| vhs.comb = 2.0)));
    assert_eq!([96, 97, 98].map(|y| row(&image, y).lit().unwrap().columns.start), [94, 98, 94]);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_wavy_tracking_band_crosses_the_picture() {
    let mut studio = Studio::new();
    let post =
        filled(only(|vhs| vhs.tracking = 8.0), |x, _| white(if x == 12 { '█' } else { ' ' }));
    let [early, late] = [100, 300].map(|tick| {
        let image = studio.dots(&at_tick(&post, tick));
        let pushes: Vec<_> =
            (0..192).map(|y| row(&image, y).lit().unwrap().columns.start as i32 - 96).collect();
        assert!((-8..=-5).contains(pushes.iter().min().unwrap()), "{pushes:?}");
        assert!((5..=8).contains(pushes.iter().max().unwrap()), "{pushes:?}");
        pushes.iter().position(|push| push.abs() >= 5).unwrap()
    });
    assert!(early > late + 90);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_roll_takes_the_picture_round_once_in_two_seconds_at_most() {
    let mut studio = Studio::new();
    let frame = spot(only(|vhs| vhs.roll = 1.0));
    let tops: Vec<_> = (0..240)
        .map(|tick| studio.dots(&at_tick(&frame, tick)).lit().map(|lit| lit.rows.start))
        .collect();
    let at_rest = Some(96);
    let rolls = tops.windows(2).filter(|pair| pair[0] == at_rest && pair[1] != at_rest).count();
    assert_eq!(rolls, 2);
    assert!(tops.iter().flatten().any(|&top| top < 40));
    assert!(tops.iter().flatten().any(|&top| top > 150));
}

#[test]
#[ignore = "needs OpenGL"]
fn fade_lifts_black_and_lowers_white() {
    let image = Studio::new().dots(&spot(only(|vhs| vhs.fade = 0.5)));
    assert!((image.light(0, 0)[0] - 0.0625).abs() < 0.005);
    assert!((image.light(99, 99)[0] - 0.5625).abs() < 0.01);
}

#[test]
#[ignore = "needs OpenGL"]
fn grain_is_repeatable_and_as_fine_after_thirty_days() {
    let mut studio = Studio::new();
    let frame = field(only(|vhs| vhs.grain = 0.5), GRAY);
    let [now, next, much_later, again] =
        [0, 2, 30 * 24 * 3600 * 60, 0].map(|tick| studio.dots(&at_tick(&frame, tick)));
    assert!(now == again && now.distance(&next) > 40);
    let roughness = |image: &Image| {
        let steps = image.pixels.windows(2).map(|pair| f32::from(pair[0][0].abs_diff(pair[1][0])));
        steps.sum::<f32>() / image.pixels.len() as f32
    };
    assert!(roughness(&now) > 15.0 && spread([&now, &much_later].map(roughness)) < 0.03);
    assert!(
        spread([&now, &next, &much_later].map(Image::brightness)) < 0.01,
        "it must not flicker"
    );
}

#[test]
#[ignore = "needs OpenGL"]
fn noise_keeps_to_the_edges_and_to_passing_lines() {
    let mut studio = Studio::new();
    let mut noisy_rows = |look, tick| {
        let image = studio.dots(&at_tick(&field(look, Color::BLACK), tick));
        (0..192).filter(|&y| row(&image, y).brightness() > 0.0).collect::<Vec<_>>()
    };
    assert_eq!(noisy_rows(only(|vhs| vhs.edge_noise = 3.0), 5), [0, 1, 2, 189, 190, 191]);
    let [first, later] = [20, 30].map(|tick| noisy_rows(only(|vhs| vhs.noise_lines = 1.0), tick));
    assert!((1..=2).contains(&first.len()) && later[0] == first[0] + 3, "{first:?} {later:?}");
}

#[test]
#[ignore = "needs OpenGL"]
fn the_lens_pulls_the_corners_in() {
    let image = Studio::new().shoot(&field(only(|vhs| vhs.lens = 8.0), Color::WHITE), 204);
    assert_eq!(image.lit().unwrap().columns, 6..198);
    assert!((12..=14).contains(&(0..99).find(|&at| image.at(at, at)[0] > 128).unwrap()));
}

#[test]
#[ignore = "needs OpenGL"]
fn the_preset_leaves_text_readable_and_steady() {
    let mut studio = Studio::new();
    let text = |look| filled(look, |x, y| white(char::from(b'A' + (x + y) as u8 % 26)));
    let clean = studio.dots(&text(Look::PLAIN));
    let taped = text(only(|vhs| (*vhs, vhs.lens, vhs.roll) = (Look::VHS.vhs, 0.0, 0.0)));
    let images: Vec<_> = (0..30).map(|moment| studio.dots(&at_tick(&taped, moment * 7))).collect();
    for image in &images {
        let is_lit = |pixel: &[u8; 4]| pixel[1] > 150;
        let pairs = image.pixels.iter().zip(&clean.pixels);
        let misread = pairs.filter(|(taped, clean)| is_lit(taped) != is_lit(clean)).count();
        assert!(misread < 192 * 192 / 20, "{misread}");
    }
    assert!(spread(images.iter().map(Image::brightness)) < 0.1);
}
