use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::budget::SIZE_LIMIT;
use super::color::{error, error_limit, to_six_bits};
use super::*;
use crate::{Cell, Color, Frame, Look, Offscreen, Screen};

const TEN_SECONDS: Range<u64> = 0..600;

/// What a viewer shows, and from when, in hundredths of a second.
struct Shown {
    start: u64,
    pixels: Vec<Rgba>,
}

/// Calls `watch` for each frame, and returns the whole length in hundredths of a second.
fn play(file: &[u8], mut watch: impl FnMut(&Shown)) -> u64 {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut shown = Shown { start: 0, pixels: vec![Rgba::default(); width * height] };
    for frame in decoder {
        let frame = frame.unwrap();
        for (at, &color) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let x = usize::from(frame.left) + at % usize::from(frame.width);
            let y = usize::from(frame.top) + at / usize::from(frame.width);
            if color[3] > 0 {
                shown.pixels[y * width + x] = color;
            }
        }
        watch(&shown);
        assert!(frame.delay >= SHORTEST_DELAY);
        shown.start += u64::from(frame.delay);
    }
    shown.start
}

/// Ten seconds at thirty pictures a second.
fn encode_gif(side: usize, mut picture_at: impl FnMut(u64) -> Vec<Rgba>) -> Vec<u8> {
    let pictures = TEN_SECONDS
        .step_by(2)
        .map(|tick| Picture { tick, rgba: picture_at(tick).into_flattened() });
    let mut file = Vec::new();
    write(&mut file, [side as u32; 2], pictures, TEN_SECONDS).unwrap();
    file
}

fn tick_of(shown: &Shown) -> u64 {
    (shown.start * u64::from(TICKS_PER_SECOND)).div_ceil(100)
}

fn noise(side: usize, seed: u64) -> Vec<Rgba> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..side * side).map(|_| [random.random(), random.random(), random.random(), 255]).collect()
}

/// Shades of amber, with a bright band that moves down them.
fn band(side: usize, tick: u64) -> Vec<Rgba> {
    let color = |pixel: usize| {
        let is_in_band = pixel / side == tick as usize % side;
        let shade = if is_in_band { 255 } else { (pixel * pixel % 199) as u8 };
        to_six_bits([shade, shade / 2, 0, 255])
    };
    (0..side * side).map(color).collect()
}

#[test]
fn the_signature_follows_the_header() {
    let file = encode_gif(4, |tick| band(4, tick));
    // The header ends with a colour table of two entries.
    let comment = &file[13 + 6..];
    assert_eq!(comment[..3], [0x21, 0xFE, SIGNATURE.len() as u8]);
    assert!(comment[3..].starts_with(b"Glyphtube\0"));
}

#[test]
fn a_quiet_gif_has_every_picture_exactly() {
    let mut frames = 0;
    let length = play(&encode_gif(100, |tick| band(100, tick)), |shown| {
        assert!(shown.pixels == band(100, tick_of(shown)));
        frames += 1;
    });
    assert_eq!((frames, length), (300, 1000));
}

#[test]
fn even_noise_keeps_to_the_limit_and_to_true_speed() {
    let file = encode_gif(400, |tick| noise(400, tick));
    assert!((SIZE_LIMIT * 9 / 10..=SIZE_LIMIT).contains(&(file.len() as u64)), "{}", file.len());
    let length = play(&file, |shown| {
        // Each frame is far nearer to the picture of its own moment than to any other.
        let distance_to = |tick| -> u64 {
            let pixels = shown.pixels.iter().zip(noise(400, tick));
            pixels.map(|(&shown, color)| u64::from(error(shown, color))).sum()
        };
        assert!(2 * distance_to(tick_of(shown)) < distance_to(tick_of(shown) + 2));
    });
    assert_eq!(length, 1000);
}

#[test]
fn a_first_picture_that_is_too_large_for_its_share_is_still_whole() {
    let pictures = [0, 2].map(|tick| Picture { tick, rgba: noise(1500, tick).into_flattened() });
    let mut file = Vec::new();
    write(&mut file, [1500; 2], pictures, TEN_SECONDS).unwrap();
    let mut starts = Vec::new();
    play(&file, |shown| {
        assert!(shown.pixels.iter().all(|pixel| pixel[3] == 255));
        starts.push(shown.start);
    });
    assert!(starts == [0, 3] && file.len() as u64 <= SIZE_LIMIT);
}

#[test]
fn after_a_burst_of_motion_the_picture_is_exact_again() {
    let picture_at = |tick| if tick < 120 { noise(300, tick) } else { band(300, tick) };
    play(&encode_gif(300, picture_at), |shown| {
        let tick = tick_of(shown);
        assert!(tick < 180 || shown.pixels == band(300, tick), "{tick}");
    });
}

#[test]
fn a_lossy_frame_keeps_to_its_tolerance_and_knows_what_it_shows() {
    for tolerance in [5, 16, 40] {
        let mut encoder = Encoder::new(Vec::new(), 200, 200, &[]).unwrap();
        let mut believed = vec![Rgba::default(); 200 * 200];
        let mut expected = Vec::new();
        for shift in [0, 1, 1, 450] {
            let mut picture = band(200, 7);
            picture.rotate_left(shift);
            let patch = lossy::encode(&believed, &picture, 200, tolerance);
            for change in &patch.changes {
                believed[change.pixel] = change.color;
            }
            for (&shown, &color) in believed.iter().zip(&picture) {
                assert!(error(shown, color) <= error_limit(color, tolerance));
            }
            let (size, before) = (patch.size(), encoder.get_ref().len());
            let frame = gif::Frame { delay: SHORTEST_DELAY, ..patch.frame };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            assert!((encoder.get_ref().len() - before) as u64 <= size);
            expected.push(believed.clone());
        }
        let mut decoded = Vec::new();
        play(&encoder.into_inner().unwrap(), |shown| decoded.push(shown.pixels.clone()));
        assert!(decoded == expected);
    }
}

#[test]
#[ignore = "needs OpenGL"]
#[cfg(target_os = "linux")]
fn a_shaking_tape_full_of_text_fits_and_still_moves() {
    let mut frame = Frame::new(Screen::new(24, 24));
    for (at, ch) in (0..24 * 24).zip("SHAKEN, NOT STIRRED. ".chars().cycle()) {
        let ink = [Color::WHITE, Color::YELLOW, Color::CYAN][at as usize / 24 % 3];
        frame.screen.set(at % 24, at / 24, Cell { ch, ink, ..Cell::BLANK });
    }
    frame.look = Look::VHS;
    let mut offscreen = Offscreen::new().unwrap();
    let file = encode_gif(612, |tick| {
        frame.tick = tick;
        frame.look.center = [7, 11].map(|period| 0.48 + (tick * 5 % period) as f32 / 192.0);
        offscreen.render(&frame, 612, 612).unwrap().as_chunks().0.to_vec()
    });
    let mut frames = 0;
    assert_eq!(play(&file, |_| frames += 1), 1000);
    assert!(file.len() as u64 <= SIZE_LIMIT && frames >= 75, "{} in {frames}", file.len());
}
