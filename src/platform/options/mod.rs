//! The command-line options that every game can take.

pub mod values;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use clap::{Args, FromArgMatches};

use super::destination::{Destination, FileKind};
use super::fonts::Hints;
use super::{files, report};
use crate::error::{Error, Result};
use crate::font::{FILE_LIMIT, Font, Layout};
use crate::game::replay::Replay;
use crate::look::{Choices, Dots, Phosphor, Preset, Subpixels};
use crate::player::Config;
use crate::screen::Grid;
use crate::time::TICK_LIMIT;

const REPLAY_LIMIT: usize = 256 << 20;

/// The runtime's command-line options, for a program that has others of its own: flatten this
/// into a clap parser, and hand it to [`Game::options`](super::Game::options).
#[derive(Clone, Debug, Default, Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The colour of the light, as F1 to F4
    #[arg(long, global = true, help_heading = "Picture", value_parser = values::phosphor())]
    phosphor: Option<Phosphor>,
    /// The display, as F5
    #[arg(long, global = true, help_heading = "Picture", value_parser = values::display())]
    display: Option<Preset>,
    /// The shape of the tube's dots
    #[arg(long, global = true, help_heading = "Picture", value_parser = values::dots())]
    dots: Option<Dots>,
    /// The layout of the panel
    #[arg(long, global = true, help_heading = "Picture", value_parser = values::subpixels())]
    subpixels: Option<Subpixels>,
    /// The picture's shape, such as 4:3
    #[arg(long, global = true, help_heading = "Picture", value_name = "W:H", value_parser = values::aspect)]
    aspect: Option<f32>,
    /// How near the viewer is, from 0.1 to 64
    #[arg(long, global = true, help_heading = "Picture", value_name = "FACTOR", value_parser = values::zoom)]
    zoom: Option<f32>,
    /// How far the picture leans back, from -80 to 80
    #[arg(long, global = true, help_heading = "Picture", value_name = "DEGREES", value_parser = values::tilt, allow_negative_numbers = true)]
    tilt: Option<f32>,
    /// No flashing, shaking, rolling or glitching, whatever the game asks for
    #[arg(long, global = true, help_heading = "Picture")]
    calm: bool,
    /// The window or image, in physical pixels
    #[arg(long, global = true, help_heading = "Screen", value_name = "WxH", value_parser = values::size)]
    size: Option<[u32; 2]>,
    /// Fill the monitor
    #[arg(long, global = true, help_heading = "Screen")]
    fullscreen: bool,
    /// The cells, from 8x8 to 256x256 [default: 24x24]
    #[arg(long, global = true, help_heading = "Screen", value_name = "COLSxROWS", value_parser = values::grid)]
    grid: Option<Grid>,
    /// A PNG or BMP sheet, or a TrueType, OpenType, BDF or PSF font
    #[arg(long, global = true, help_heading = "Screen", value_name = "FILE")]
    font: Option<PathBuf>,
    /// The order of a sheet's glyphs [default: worked out from the sheet]
    #[arg(long, global = true, help_heading = "Screen", value_name = "ORDER", requires = "font", value_parser = values::font_order())]
    font_order: Option<Layout>,
    /// Dots to the em, from 4 to 48 [default: a pixel font's own size, or else 16]
    #[arg(long, global = true, help_heading = "Screen", value_name = "DOTS", requires = "font", value_parser = clap::value_parser!(u8).range(4..=48))]
    font_size: Option<u8>,
    /// Play in this text terminal
    #[arg(long, global = true, help_heading = "Screen", conflicts_with_all = ["screenshot", "gif", "print_screen"])]
    terminal: bool,
    /// No sound, as F7
    #[arg(long, global = true, help_heading = "Play")]
    mute: bool,
    /// The same seed and keys give the same game
    #[arg(long, global = true, help_heading = "Play", value_name = "N", conflicts_with = "replay")]
    seed: Option<u64>,
    /// Write a replay as you play
    #[arg(long, global = true, help_heading = "Play", value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a replay back
    #[arg(long, global = true, help_heading = "Play", value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Play the replay at once, then hand over the controls; your saves are left alone
    #[arg(long, global = true, help_heading = "Play", requires = "replay")]
    resume: bool,
    /// Write the last picture
    #[arg(long, global = true, help_heading = "With no window", value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Write the last ten seconds
    #[arg(long, global = true, help_heading = "With no window", value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Print the last screen as text
    #[arg(long, global = true, help_heading = "With no window")]
    print_screen: bool,
    /// How long to run first, at 60 a second [default: 1, the whole replay, or until the program ends]
    #[arg(long, global = true, help_heading = "With no window", value_name = "N", value_parser = clap::value_parser!(u64).range(..=TICK_LIMIT))]
    ticks: Option<u64>,

    /// The replay is kept once it is read, since a pipe can't be read twice.
    #[arg(skip)]
    loaded_replay: OnceLock<Arc<Replay>>,
    #[arg(skip)]
    other_inputs: Vec<PathBuf>,
}

impl Options {
    /// Names a file that the program reads, so that no output option may replace it.
    pub fn protect(&mut self, input: impl Into<PathBuf>) {
        self.other_inputs.push(input.into());
    }

    /// Sets the grid, unless `--grid` or a replay says what it is.
    pub fn suggest_grid(&mut self, cols: i32, rows: i32) {
        if self.grid.is_none() && self.replay.is_none() {
            self.grid = Some(Grid { cols, rows }.clamped());
        }
    }

    /// The value of `--seed`, for a program that also runs without a [`Game`](super::Game).
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The title of the game that `--replay` names, for a program that has several.
    pub fn replayed_game(&self) -> Result<Option<String>> {
        Ok(self.replay()?.map(|replay| replay.header.game.clone()))
    }

    /// Writes the font that `--font` names, or else the built-in one, as a PNG sheet. An earlier
    /// sheet is moved to a numbered name, and a file of another kind is refused.
    pub fn export_font(&self, path: &Path) -> Result<()> {
        let sheet = self.font()?.unwrap_or_default().to_png();
        let destination = Destination::check(path, FileKind::FontSheet, &self.inputs())?;
        if let Some(moved) = destination.write(&sheet)? {
            report(moved);
        }
        Ok(())
    }

    /// For `glyphtube export`: checks that a web page may be written there, and only then builds it.
    #[cfg(feature = "cli")]
    #[doc(hidden)]
    pub fn export_page<E: From<Error>>(
        &self,
        path: &Path,
        build: impl FnOnce() -> Result<String, E>,
    ) -> Result<(), E> {
        let destination = Destination::check(path, FileKind::Page, &self.inputs())?;
        if let Some(moved) = destination.write(build()?.as_bytes())? {
            report(moved);
        }
        Ok(())
    }

    pub(super) fn from_command_line(title: &str) -> Self {
        let command = Self::augment_args(clap::Command::default());
        let matches = command.about(title.to_owned()).long_about(None).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// Overrides the game's own configuration with these options, and reads the files they name.
    pub(super) fn applied_to(self, game: Config) -> Result<Config> {
        let Self { phosphor, display, dots, subpixels, aspect, zoom, tilt, calm, .. } = self;
        let choices =
            Choices { phosphor, display, dots, subpixels, aspect, zoom, tilt, calm, center: None };
        let config = Config {
            font: self.font()?.unwrap_or(game.font),
            replay: self.replay()?,
            inputs: self.inputs(),
            seed: self.seed.or(game.seed),
            size: self.size.or(game.size),
            fullscreen: self.fullscreen || game.fullscreen,
            choices,
            shown_grid: self.grid,
            mute: self.mute,
            terminal: self.terminal,
            resume: self.resume,
            record: self.record,
            screenshot: self.screenshot,
            gif: self.gif,
            print_screen: self.print_screen,
            ticks: self.ticks,
            ..game
        };
        if config.ticks.is_some() && !config.is_headless() {
            return Err(Error::new("--ticks goes with --screenshot, --gif or --print-screen"));
        }
        Ok(config)
    }

    fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = self.other_inputs.clone();
        inputs.extend(self.font.clone());
        inputs.extend(self.replay.clone());
        inputs
    }

    fn font(&self) -> Result<Option<Font>> {
        let Some(path) = &self.font else { return Ok(None) };
        let failed = |why: String| Error::file("read the font", path, why);
        let bytes = files::read(path, FILE_LIMIT).map_err(|error| failed(error.to_string()))?;
        let hints = Hints { layout: self.font_order, size: self.font_size };
        Font::read(&bytes, hints).map(Some).map_err(failed)
    }

    fn replay(&self) -> Result<Option<Arc<Replay>>> {
        let Some(path) = &self.replay else { return Ok(None) };
        if let Some(replay) = self.loaded_replay.get() {
            return Ok(Some(replay.clone()));
        }
        let failed = |why: String| Error::file("replay", path, why);
        let bytes = files::read(path, REPLAY_LIMIT).map_err(|error| failed(error.to_string()))?;
        let replay = Replay::parse(&bytes).map_err(failed)?;
        Ok(Some(self.loaded_replay.get_or_init(|| replay.into()).clone()))
    }
}
