//! How a game is to be run. `Game`'s methods and the command line both fill this in.

use std::path::PathBuf;
use std::sync::Arc;

use super::Feed;
use crate::font::Font;
use crate::game::replay::Replay;
use crate::look::{Choices, Look};
use crate::screen::Grid;

#[derive(Clone, Default)]
pub struct Config {
    pub title: String,
    /// Names the folder of saves. Without it, the program's file name does.
    pub id: Option<String>,
    pub revision: u32,
    /// The game watches something outside itself, so it can't be recorded.
    pub is_live: bool,
    pub seed: Option<u64>,
    pub feed: Option<Feed>,

    /// The look that the game begins with.
    pub look: Look,
    pub font: Font,
    /// The grid that the game is written for.
    pub game_grid: Option<Grid>,
    /// The grid that the player asks for. The game's own is centred on it.
    pub shown_grid: Option<Grid>,
    pub choices: Choices,
    pub mute: bool,
    /// The size of the window or the image, in physical pixels.
    pub size: Option<[u32; 2]>,
    pub fullscreen: bool,
    pub terminal: bool,

    pub replay: Option<Arc<Replay>>,
    /// Plays the replay at full speed, and then hands over the controls.
    pub resume: bool,
    pub record: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub print_screen: bool,
    /// How long a run with no window lasts.
    pub ticks: Option<u64>,
    /// The files that this run reads, which no output may replace.
    pub inputs: Vec<PathBuf>,
}

impl Config {
    pub fn is_headless(&self) -> bool {
        self.screenshot.is_some() || self.gif.is_some() || self.print_screen
    }
}
