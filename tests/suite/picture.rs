//! The three passes, measured from their pixels.

use glyphtube::{Cell, Color, Dots, Frame, Look, Phosphor, Renderer, Screen, Target};

use crate::support::CHECKOUT;
use crate::support::image::{Bounds, linear, spread};
use crate::support::scene::{Studio, field, filled, spot, white, with};

/// Each glyph's rows, read from the font's source by other means than the product's.
fn source_glyphs() -> Vec<Vec<String>> {
    let source = std::fs::read_to_string(format!("{CHECKOUT}/fonts/superboard.txt")).unwrap();
    let rows: Vec<_> =
        source.lines().filter(|line| line.starts_with(['#', '.'])).map(str::to_owned).collect();
    rows.chunks(8).map(<[_]>::to_vec).collect()
}

fn is_lit(glyph: &[String], x: usize, y: usize) -> bool {
    glyph[y].as_bytes()[x] == b'#'
}

fn glyph(code: usize) -> char {
    char::from_u32(0xE000 + code as u32).unwrap()
}

/// The darkest and the lightest of some lights.
fn extremes(lights: &[f32]) -> (f32, f32) {
    (lights.iter().copied().fold(1.0, f32::min), lights.iter().copied().fold(0.0, f32::max))
}

/// The light at an offset from a dot's centre, in dots.
fn model_spot(dots: Dots, x: f32, y: f32) -> f32 {
    match dots {
        Dots::Ellipse => ((1.0 - (x / 0.55).powi(2) - (y / 0.45).powi(2)) / 0.3).clamp(0.0, 1.0),
        Dots::Circle => ((0.5 - x.hypot(y)) / 0.2).clamp(0.0, 1.0),
        _ => 1.0,
    }
}

/// Spots on dark glass under a Gaussian blur of 0.15 dots, integrated finely.
fn model(dots: Dots, dot_light: impl Fn(usize, usize) -> f32, x: f32, y: f32) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for step in 0..31 * 31 {
        let (dx, dy) = ((step % 31 - 15) as f32 / 29.0, (step / 31 - 15) as f32 / 29.0);
        let weight = (-(dx * dx + dy * dy) / (2.0 * 0.15 * 0.15)).exp();
        let (x, y) = (x + dx, y + dy);
        sum += weight
            * dot_light(x as usize, y as usize)
            * model_spot(dots, x.fract() - 0.5, y.fract() - 0.5);
        total += weight;
    }
    sum / total
}

#[test]
#[ignore = "needs OpenGL"]
fn the_picture_matches_a_floating_point_model() {
    let (mut studio, glyphs) = (Studio::new(), source_glyphs());
    let code = |x: usize, y: usize| (229 + x + 57 * y) % 256;
    let (ink, paper) = (Color::hex(0xffc040), Color::hex(0x2060a0));
    for dots in [Dots::Ellipse, Dots::Circle, Dots::Square] {
        let look = with(Look::TUBE, |look| (look.dots, look.phosphor) = (dots, Phosphor::Color));
        // Eight pixels to a dot, inside a margin of 48. Scan lines lie half a pixel low.
        let frame =
            filled(look, |x, y| Cell { ch: glyph(code(x as usize, y as usize)), ink, paper });
        let image = studio.shoot(&frame, 1632);
        let channels = [(ink.r, paper.r), (ink.g, paper.g), (ink.b, paper.b)];
        let mut errors = Vec::new();
        for sample in 0..1500 {
            let (x, y) = (64 + sample * 37 % 499, 64 + sample * 53 % 503);
            for (channel, (ink, paper)) in channels.into_iter().enumerate() {
                let (ink, paper) = (linear(ink), linear(paper));
                let dot_light = |x: usize, y: usize| {
                    if is_lit(&glyphs[code(x / 8, y / 8)], x % 8, y % 8) { ink } else { paper }
                };
                let expected =
                    model(dots, dot_light, (x as f32 - 47.5) / 8.0, (y as f32 - 48.0) / 8.0);
                errors.push((image.light(x, y)[channel] - expected).abs());
            }
        }
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        let worst = errors.iter().copied().fold(0.0, f32::max);
        assert!(mean < 0.015 && worst < 0.1, "{dots:?}: mean {mean}, worst {worst}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn each_index_shows_its_own_glyph_and_nothing_of_its_neighbours() {
    let glyphs = source_glyphs();
    let code_at = |x: usize, y: usize| (x + 24 * y) % 256;
    let frame = filled(Look::TUBE, |x, y| white(glyph(code_at(x as usize, y as usize))));
    // Five pixels to a dot, inside a margin of 30.
    let image = Studio::new().shoot(&frame, 1020);
    for y in 0..192 {
        for x in 0..192 {
            let code = code_at(x / 8, y / 8);
            let expected = if is_lit(&glyphs[code], x % 8, y % 8) { 201..=255 } else { 0..=1 };
            let green = image.at(32 + 5 * x, 32 + 5 * y)[1];
            assert!(expected.contains(&green), "glyph {code}: {green}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_lit_screen_has_no_moire_and_one_brightness_at_any_size() {
    let (mut studio, frame) = (Studio::new(), field(Look::TUBE, Color::WHITE));
    // The picture and its margins are 204 dots across.
    // The worst sizes are those just off a whole number of pixels to a dot.
    let near_whole = (2..=8).flat_map(|pixels| [204 * pixels - 5, 204 * pixels + 3]);
    let mut brightnesses = Vec::new();
    for side in near_whole.chain([100, 300, 480, 700, 768, 1080, 2160]) {
        let image = studio.shoot(&frame, side);
        let middle = image.crop(image.all().inset(0.12));
        let banding = middle.banding(side as f32 / 204.0);
        assert!(banding <= 0.01, "{banding} at {side}");
        brightnesses.push(middle.brightness());
        if side == 1080 {
            let [rows, _] = middle.profiles();
            let (darkest, lightest) = extremes(&rows);
            assert!(darkest <= 0.5 * lightest, "the scan lines must show");
        }
    }
    assert!(spread(brightnesses) < 0.01);
}

fn eighty_columns(look: Look, cell: Cell) -> Frame {
    let mut frame = Frame::new(Screen::new(80, 24));
    frame.look = look;
    for at in 0..80 * 24 {
        frame.screen.set(at % 80, at / 80, cell);
    }
    frame
}

#[test]
#[ignore = "needs OpenGL"]
fn at_eighty_columns_the_tube_is_bright_and_has_no_moire() {
    let (mut studio, frame) = (Studio::new(), eighty_columns(Look::TUBE, white('█')));
    for height in [430, 500, 615, 640, 720, 819, 1080] {
        let image = studio.shoot_wide(&frame, height * 8 / 5, height);
        let middle = image.crop(image.all().inset(0.12));
        let (banding, brightness) = (middle.banding(height as f32 / 204.0), middle.brightness());
        assert!(banding <= 0.01 && brightness > 0.8, "{banding} and {brightness} at {height}");
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn at_eighty_columns_every_stroke_of_inverse_text_is_dark() {
    let mut studio = Studio::new();
    let inverse = Cell { ch: '!', ink: Color::BLACK, paper: Color::WHITE };
    for look in [Look::TUBE, with(Look::WORN, |look| look.wear.curvature = 0.0)] {
        let image = studio.shoot_wide(&eighty_columns(look, inverse), 1024, 640);
        // This row of pixels crosses the stems, and 13 pixels always hold one.
        let row: Vec<_> = (300..700).map(|x| image.light(x, 327)[1]).collect();
        for cell in row.chunks_exact(13) {
            let (darkest, lightest) = extremes(cell);
            assert!(lightest > 3.0 * darkest, "{cell:?}");
        }
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn an_inverse_word_has_light_above_its_capitals_and_leaves_none_behind() {
    let mut studio = Studio::new();
    let bar = |look, text: &str| {
        filled(look, |x, y| match text.chars().nth(x as usize) {
            Some(ch) if y == 1 => Cell { ch, ink: Color::BLACK, paper: Color::WHITE },
            _ => white(' '),
        })
    };
    // Four pixels to a dot, inside a margin of 24. This is the last row of dots of the first cell.
    let mut above = |text| studio.shoot(&bar(Look::TUBE, text), 816).at(42, 54)[1];
    assert_eq!(above("   "), 0);
    assert!((110..190).contains(&above(" HI")));
    assert_eq!(above(" H "), 0);
    assert_eq!(studio.dots(&bar(Look::PLAIN, " HI")).at(4, 7)[1], 0);
}

#[test]
#[ignore = "needs OpenGL"]
fn each_phosphor_has_its_colour_and_keeps_red_and_blue_readable() {
    let mut studio = Studio::new();
    for (phosphor, color) in [
        (Phosphor::White, [0xf0, 0xf6, 0xff]),
        (Phosphor::Amber, [0xff, 0xa7, 0]),
        (Phosphor::Green, [0x33, 0xff, 0x55]),
    ] {
        let look = with(Look::PLAIN, |look| look.phosphor = phosphor);
        let [white, red, blue] =
            [0xffffff, 0xff0000, 0x0000ff].map(|ink| studio.dots(&field(look, Color::hex(ink))));
        assert_eq!(white.at(9, 9)[..3], color);
        assert!(red.brightness() > blue.brightness());
        assert!(blue.brightness() > 0.25 * white.brightness());
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn the_picture_is_centred_keeps_its_shape_and_is_opaque() {
    let mut studio = Studio::new();
    let mut lit = |aspect, width, height| {
        let frame = field(with(Look::TUBE, |look| look.aspect = aspect), Color::WHITE);
        let image = studio.shoot_wide(&frame, width, height);
        assert!(image.pixels.iter().all(|pixel| pixel[3] == 255));
        image.lit().unwrap()
    };
    assert_eq!(lit(None, 1000, 408), Bounds { columns: 308..692, rows: 12..396 });
    assert_eq!(lit(None, 408, 1000), Bounds { columns: 12..396, rows: 308..692 });
    assert_eq!(lit(Some(2.0), 1000, 204), Bounds { columns: 308..692, rows: 6..198 });
}

#[test]
#[ignore = "needs OpenGL"]
#[allow(unsafe_code)]
fn a_target_with_no_area_is_passed_over_and_one_too_large_is_refused() {
    let mut context = glyphtube::Offscreen::new().unwrap();
    let frame = spot(Look::WORN);
    let mut renderer = unsafe { Renderer::new(context.gl()) }.unwrap();
    for (width, height) in [(0, 0), (0, 300), (300, 0)] {
        renderer.draw(&frame, Target { framebuffer: None, width, height, age: 0 }).unwrap();
    }
    assert_eq!(context.render(&frame, 1, 1).unwrap()[3], 255);
    assert!(context.render(&frame, 100_000, 10).unwrap_err().to_string().contains("too large"));
}
