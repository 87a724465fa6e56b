//! GIF frames that hold only what changed, and last as long as it did.

use std::io::Write;
use std::ops::Range;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use crate::time::TICKS_PER_SECOND;

/// The palette's last entry, which lets the frame before show through.
const UNCHANGED: u8 = 255;
const SHORTEST_HUNDREDTHS: u16 = 2;
/// The quantiser learns from no more changed pixels than this.
const QUANTIZER_SAMPLES: usize = 12_000;

type Rgba = [u8; 4];

pub struct Picture {
    pub tick: u64,
    pub rgba: Vec<u8>,
}

/// Each picture stays until the next, and the last until the end of `ticks`.
pub fn write(
    file: impl Write,
    size: [u32; 2],
    pictures: impl IntoIterator<Item = Picture>,
    ticks: Range<u64>,
) -> Result<(), EncodingError> {
    let [width, height] = size.map(|side| side as u16);
    let hundredths = |tick: u64| ((tick - ticks.start) * 100 / u64::from(TICKS_PER_SECOND)) as u16;
    let mut encoder = Encoder::new(file, width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut shown = vec![Rgba::default(); usize::from(width) * usize::from(height)];
    let mut pictures = pictures.into_iter().peekable();
    while let Some(picture) = pictures.next() {
        let changes = changes(&mut shown, &picture.rgba);
        let until = pictures.peek().map_or(ticks.end, |next| next.tick);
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
            - columns.start] = palette.indices[key(*color)];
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
    /// By `key`.
    indices: Vec<u8>,
}

impl Palette {
    fn of(changes: &[Change]) -> Self {
        let mut indices = vec![UNCHANGED; 1 << 18];
        let colors = changes.iter().map(|change| change.color);
        let is_new = |&color: &Rgba| std::mem::take(&mut indices[key(color)]) == UNCHANGED;
        let distinct: Vec<_> = colors.clone().filter(is_new).collect();
        let quantizer = (distinct.len() > UNCHANGED.into()).then(|| {
            let samples: Vec<_> =
                colors.step_by(changes.len().div_ceil(QUANTIZER_SAMPLES)).flatten().collect();
            NeuQuant::new(1, UNCHANGED.into(), &samples)
        });
        for (exact, color) in distinct.iter().enumerate() {
            indices[key(*color)] =
                quantizer.as_ref().map_or(exact, |quantizer| quantizer.index_of(color)) as u8;
        }
        let exact = || distinct.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut rgb = quantizer.map_or_else(exact, |quantizer| quantizer.color_map_rgb());
        rgb.resize(3 * 256, 0);
        Self { rgb, indices }
    }
}

fn key([r, g, b, _]: Rgba) -> usize {
    usize::from(r >> 2) << 12 | usize::from(g >> 2) << 6 | usize::from(b >> 2)
}
