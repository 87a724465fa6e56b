//! GIF frames that hold only what changed, and last as long as it did.

use std::collections::HashMap;
use std::io::Write;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use crate::game::TICKS_PER_SECOND;

/// The palette's last entry, which lets the frame before show through.
const UNCHANGED: u8 = 255;
const SHORTEST_HUNDREDTHS: u16 = 2;
/// The quantiser learns from one changed pixel in this many.
const QUANTIZER_STRIDE: i32 = 10;

type Rgba = [u8; 4];

pub struct Picture {
    /// From the start of the GIF.
    pub tick: u64,
    pub rgba: Vec<u8>,
}

/// The last picture stays until `end`, in ticks.
pub fn write(
    file: impl Write,
    size: [u32; 2],
    pictures: impl IntoIterator<Item = Picture>,
    end: u64,
) -> Result<(), EncodingError> {
    let [width, height] = size.map(|side| side as u16);
    let hundredths = |tick: u64| (tick * 100 / u64::from(TICKS_PER_SECOND)) as u16;
    let mut encoder = Encoder::new(file, width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut shown = vec![Rgba::default(); usize::from(width) * usize::from(height)];
    let mut pictures = pictures.into_iter().peekable();
    while let Some(picture) = pictures.next() {
        let changes = changes(&mut shown, &picture.rgba);
        let until = pictures.peek().map_or(end, |next| next.tick);
        let delay = (hundredths(until) - hundredths(picture.tick)).max(SHORTEST_HUNDREDTHS);
        encoder.write_frame(&gif::Frame { delay, ..frame(&changes, width.into()) })?;
    }
    Ok(encoder.into_inner()?.flush()?)
}

struct Change {
    pixel: usize,
    color: Rgba,
}

fn changes(shown: &mut [Rgba], rgba: &[u8]) -> Vec<Change> {
    // At six bits a channel, all of a phosphor's shades fit in one palette.
    let colors =
        rgba.as_chunks().0.iter().map(|color: &Rgba| color.map(|byte| byte & !3 | byte >> 6));
    let change = |(pixel, (old, color)): (usize, (&mut Rgba, Rgba))| {
        (std::mem::replace(old, color) != color).then_some(Change { pixel, color })
    };
    shown.iter_mut().zip(colors).enumerate().filter_map(change).collect()
}

fn frame(changes: &[Change], full_width: usize) -> gif::Frame<'static> {
    let span = |of: fn(usize, usize) -> usize| {
        let places = changes.iter().map(|change| of(change.pixel, full_width));
        places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
    };
    let (columns, rows) = (span(|pixel, width| pixel % width), span(|pixel, width| pixel / width));
    let palette = Palette::of(changes);
    let mut indices = vec![UNCHANGED; columns.len() * rows.len()];
    for Change { pixel, color } in changes {
        indices[(pixel / full_width - rows.start) * columns.len() + pixel % full_width
            - columns.start] = palette.index[color];
    }
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        dispose: DisposalMethod::Keep,
        ..gif::Frame::from_palette_pixels(
            columns.len() as u16,
            rows.len() as u16,
            indices,
            palette.rgb,
            Some(UNCHANGED),
        )
    }
}

struct Palette {
    rgb: Vec<u8>,
    index: HashMap<Rgba, u8>,
}

impl Palette {
    fn of(changes: &[Change]) -> Self {
        let mut colors: Vec<Rgba> = changes.iter().map(|change| change.color).collect();
        let samples = colors.as_flattened().to_vec();
        colors.sort_unstable_by_key(|&color| u32::from_ne_bytes(color));
        colors.dedup();
        let (mut rgb, index): (Vec<u8>, _) = if colors.len() <= UNCHANGED.into() {
            (
                colors.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect(),
                colors.into_iter().zip(0..=UNCHANGED).collect(),
            )
        } else {
            let quantizer = NeuQuant::new(QUANTIZER_STRIDE, UNCHANGED.into(), &samples);
            (
                quantizer.color_map_rgb(),
                colors.into_iter().map(|color| (color, quantizer.index_of(&color) as u8)).collect(),
            )
        };
        rgb.resize(3 * 256, 0);
        Self { rgb, index }
    }
}
