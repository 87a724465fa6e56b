//! The command-line options that every game can take.

use std::path::PathBuf;

use super::recording;
use crate::error::{Error, Result};
use crate::font::{FILE_LIMIT, Font, Order};
use crate::look::{Choices, Dots, Phosphor, Preset, Subpixels};
use crate::platform::files;
use crate::screen::Grid;

/// Makes the struct a set of clap arguments, when the `options` feature brings clap in.
macro_rules! arguments {
    ($(#[$about:meta])* pub struct $name:ident { $(#[doc = $help:literal] #[arg($($arg:tt)*)] $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default)]
        #[cfg_attr(feature = "options", derive(clap::Args), command(about = None, long_about = None))]
        pub struct $name {
            $(#[doc = $help] #[cfg_attr(feature = "options", arg(long, global = true, $($arg)*))] pub(super) $field: $type,)*
        }
    };
}

arguments! {
    /// The runtime's command-line options, for a program that has others of its own: flatten
    /// this into a clap parser, and hand it to [`Game::options`](super::Game::options).
    pub struct Options {
        /// The colour of the light, as F1 to F4
        #[arg(help_heading = "Picture")]
        phosphor: Option<Phosphor>,
        /// The display, as F5
        #[arg(help_heading = "Picture")]
        display: Option<Preset>,
        /// The shape of the tube's dots
        #[arg(help_heading = "Picture")]
        dots: Option<Dots>,
        /// The layout of the panel
        #[arg(help_heading = "Picture")]
        subpixels: Option<Subpixels>,
        /// The picture's shape, such as 4:3
        #[arg(help_heading = "Picture", value_name = "W:H", value_parser = values::aspect)]
        aspect: Option<f32>,
        /// How near the viewer is, from 0.1 to 64
        #[arg(help_heading = "Picture", value_name = "FACTOR", value_parser = values::zoom)]
        zoom: Option<f32>,
        /// How far the picture leans back, from -80 to 80
        #[arg(help_heading = "Picture", value_name = "DEGREES", value_parser = values::tilt, allow_negative_numbers = true)]
        tilt: Option<f32>,
        /// No flashing, rolling or glitching, whatever the game asks for
        #[arg(help_heading = "Picture")]
        calm: bool,
        /// The window or image, in physical pixels
        #[arg(help_heading = "Screen", value_name = "WxH", value_parser = values::size)]
        size: Option<[u32; 2]>,
        /// Fill the monitor
        #[arg(help_heading = "Screen")]
        fullscreen: bool,
        /// The cells, from 8x8 to 256x256 [default: 24x24]
        #[arg(help_heading = "Screen", value_name = "COLSxROWS", value_parser = values::grid)]
        grid: Option<Grid>,
        /// A PNG sheet of 16x16 glyphs, or a TrueType or OpenType font
        #[arg(help_heading = "Screen", value_name = "FILE")]
        font: Option<PathBuf>,
        /// The order of a sheet's glyphs [default: cp437, unless we exported it]
        #[arg(help_heading = "Screen", value_name = "ORDER", requires = "font")]
        font_order: Option<Order>,
        /// Dots to the em, from 4 to 48 [default: a pixel font's own size, or else 16]
        #[arg(help_heading = "Screen", value_name = "DOTS", requires = "font", value_parser = clap::value_parser!(u8).range(4..=48))]
        font_size: Option<u8>,
        /// Play in this text terminal
        #[arg(help_heading = "Screen", conflicts_with_all = ["screenshot", "gif", "print_screen"])]
        terminal: bool,
        /// No sound, as F7
        #[arg(help_heading = "Play")]
        mute: bool,
        /// The same seed and keys give the same game
        #[arg(help_heading = "Play", value_name = "N", conflicts_with = "replay")]
        seed: Option<u64>,
        /// Write a replay as you play
        #[arg(help_heading = "Play", value_name = "FILE")]
        record: Option<PathBuf>,
        /// Play a replay back
        #[arg(help_heading = "Play", value_name = "FILE")]
        replay: Option<PathBuf>,
        /// Write the last picture
        #[arg(help_heading = "With no window", value_name = "PNG")]
        screenshot: Option<PathBuf>,
        /// Write the last ten seconds
        #[arg(help_heading = "With no window", value_name = "FILE")]
        gif: Option<PathBuf>,
        /// Print the last screen as text
        #[arg(help_heading = "With no window")]
        print_screen: bool,
        /// How long to run first, at 60 a second [default: 1, the whole replay, or until the program ends]
        #[arg(help_heading = "With no window", value_name = "N", value_parser = clap::value_parser!(u64).range(..=crate::time::TICK_LIMIT))]
        ticks: Option<u64>,
    }
}

impl Options {
    /// The font that `--font` names, if it was given.
    pub fn font(&self) -> Result<Option<Font>> {
        let Some(path) = &self.font else { return Ok(None) };
        let bytes = files::read(path, FILE_LIMIT).map_err(|error| error.to_string());
        let font = bytes
            .and_then(|bytes| Font::read(&bytes, self.font_size))
            .map_err(|why| Error::file("read the font", path, why))?;
        Ok(Some(self.font_order.into_iter().fold(font, Font::in_order)))
    }

    /// The title of the game that `--replay` names, for a program that has several.
    #[cfg_attr(not(feature = "options"), expect(dead_code))]
    pub fn replayed_game(&self) -> Result<Option<String>> {
        self.replay.as_deref().map(|path| Ok(recording::load(path)?.opening.game)).transpose()
    }

    pub(super) fn is_headless(&self) -> bool {
        self.screenshot.is_some() || self.gif.is_some() || self.print_screen
    }

    pub(super) fn choices(&self) -> Choices {
        let Self { phosphor, display, dots, subpixels, aspect, zoom, tilt, calm, .. } = *self;
        Choices { phosphor, display, dots, subpixels, aspect, zoom, tilt, calm, center: None }
    }
}

#[cfg(feature = "options")]
pub(crate) mod values {
    use std::ops::RangeInclusive;
    use std::str::FromStr;

    use crate::screen::Grid;

    const LONGEST_SIDE: u32 = 16_384;

    fn pair<T: FromStr>(text: &str, between: &[char], example: &str) -> Result<[T; 2], String> {
        let numbers = text
            .split_once(between)
            .and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
        numbers.ok_or(format!("write it like {example}"))
    }

    fn within(number: Option<f32>, range: RangeInclusive<f32>) -> Result<f32, String> {
        number.filter(|number| range.contains(number)).ok_or(format!(
            "it must come to between {} and {}",
            range.start(),
            range.end()
        ))
    }

    pub fn size(text: &str) -> Result<[u32; 2], String> {
        let size = pair(text, &['x', 'X', '×'], "816x816")?;
        let fits = size.iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        if fits { Ok(size) } else { Err(format!("each side must be from 1 to {LONGEST_SIDE}")) }
    }

    pub fn grid(text: &str) -> Result<Grid, String> {
        let [cols, rows] = pair(text, &['x', 'X', '×'], "40x25")?;
        Grid { cols, rows }.checked()
    }

    pub fn aspect(text: &str) -> Result<f32, String> {
        let [width, height]: [f32; 2] = pair(text, &[':'], "4:3")?;
        within((height > 0.0).then(|| width / height), 0.1..=10.0)
    }

    pub fn zoom(text: &str) -> Result<f32, String> {
        within(text.parse().ok(), 0.1..=64.0)
    }

    pub fn tilt(text: &str) -> Result<f32, String> {
        within(text.parse().ok(), -80.0..=80.0)
    }
}
