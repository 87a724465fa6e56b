//! Pixels, and measures of their light.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

pub fn linear(byte: u8) -> f32 {
    let value = f32::from(byte) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

pub fn luminance([r, g, b]: [f32; 3]) -> f32 {
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

pub fn spread(values: impl IntoIterator<Item = f32>) -> f32 {
    let values: Vec<_> = values.into_iter().collect();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    (values.iter().copied().fold(f32::MIN, f32::max)
        - values.iter().copied().fold(f32::MAX, f32::min))
        / mean
}

impl Bounds {
    pub fn center(&self) -> [usize; 2] {
        [&self.columns, &self.rows].map(|range| (range.start + range.end) / 2)
    }

    /// Without a share of its size on each side.
    pub fn inset(&self, share: f32) -> Self {
        let inset = |range: &Range<usize>| {
            let margin = (range.len() as f32 * share) as usize;
            range.start + margin..range.end - margin
        };
        Self { columns: inset(&self.columns), rows: inset(&self.rows) }
    }
}

impl Image {
    pub fn new(width: usize, rgba: &[u8]) -> Self {
        Self { width, height: rgba.len() / 4 / width, pixels: rgba.as_chunks().0.to_vec() }
    }

    pub fn open(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        Self::new(reader.next_frame(&mut rgba).unwrap().width as usize, &rgba)
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }

    pub fn light(&self, x: usize, y: usize) -> [f32; 3] {
        let [r, g, b, _] = self.at(x, y);
        [r, g, b].map(linear)
    }

    pub fn all(&self) -> Bounds {
        Bounds { columns: 0..self.width, rows: 0..self.height }
    }

    pub fn crop(&self, Bounds { columns, rows }: Bounds) -> Self {
        let pixels =
            rows.clone().flat_map(|y| columns.clone().map(move |x| self.at(x, y))).collect();
        Self { width: columns.len(), height: rows.len(), pixels }
    }

    /// Around the pixels that pass the test.
    pub fn bounds(&self, test: impl Fn([u8; 4]) -> bool) -> Option<Bounds> {
        let found = (0..self.pixels.len()).filter(|&at| test(self.pixels[at]));
        let (xs, ys): (Vec<_>, Vec<_>) = found.map(|at| (at % self.width, at / self.width)).unzip();
        let span = |places: Vec<usize>| Some(*places.iter().min()?..*places.iter().max()? + 1);
        Some(Bounds { columns: span(xs)?, rows: span(ys)? })
    }

    pub fn lit(&self) -> Option<Bounds> {
        self.bounds(|[r, g, b, _]| r.max(g).max(b) > 120)
    }

    pub fn mean(&self) -> [f32; 3] {
        let table: [f64; 256] = std::array::from_fn(|byte| linear(byte as u8).into());
        let sum = |channel: usize| {
            self.pixels.iter().map(|pixel| table[usize::from(pixel[channel])]).sum::<f64>()
        };
        [0, 1, 2].map(|channel| (sum(channel) / self.pixels.len() as f64) as f32)
    }

    pub fn brightness(&self) -> f32 {
        luminance(self.mean())
    }

    /// The mean luminance of each row, then of each column.
    pub fn profiles(&self) -> [Vec<f32>; 2] {
        let table: [f32; 256] = std::array::from_fn(|byte| linear(byte as u8));
        let (mut rows, mut columns) = (vec![0.0; self.height], vec![0.0; self.width]);
        for (at, &[r, g, b, _]) in self.pixels.iter().enumerate() {
            let light = luminance([r, g, b].map(|byte| table[usize::from(byte)]));
            rows[at / self.width] += light / self.width as f32;
            columns[at % self.width] += light / self.height as f32;
        }
        [rows, columns]
    }

    /// Peak-to-peak ripple that is wider than a dot, as a share of the mean: moiré.
    pub fn banding(&self, pixels_a_dot: f32) -> f32 {
        let reach = (5.0 * pixels_a_dot).ceil() as i32;
        let weights: Vec<_> = (-reach..=reach)
            .map(|tap| (-0.5 * (tap as f32 / pixels_a_dot).powi(2)).exp())
            .collect();
        let smooth = |window: &[f32]| {
            window.iter().zip(&weights).map(|(light, weight)| light * weight).sum()
        };
        self.profiles()
            .iter()
            .map(|profile| spread(profile.windows(weights.len()).map(smooth)))
            .fold(0.0, f32::max)
    }

    /// The largest difference in any byte.
    pub fn distance(&self, other: &Self) -> u8 {
        assert_eq!(self.all(), other.all());
        self.pixels
            .as_flattened()
            .iter()
            .zip(other.pixels.as_flattened())
            .map(|(a, b)| a.abs_diff(*b))
            .max()
            .unwrap()
    }
}
