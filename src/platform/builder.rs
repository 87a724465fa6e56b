//! Starting a game.

use super::options::Options;
use super::player::Player;
use super::session::Session;
use super::{headless, window};
use crate::error::Result;
use crate::font::Font;
use crate::game::{Console, Saved};
use crate::look::Look;
use crate::screen::Grid;

/// Plays a game in a window with this title, until the player closes it.
///
/// When the game returns, its last screen stays until a key. A blank one closes at once.
pub fn run(title: &str, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
    Game::new(title).run(game)
}

/// The few things that [`run`] doesn't take.
///
/// ```no_run
/// # use glyphtube::{Game, Look};
/// # fn main() -> glyphtube::Result<()> {
/// Game::new("Lander").id("lander").grid(40, 25).look(Look::WORN).run(async |con| con.println("READY"))
/// # }
/// ```
#[must_use]
pub struct Game {
    pub(super) title: String,
    id: Option<String>,
    pub(super) look: Look,
    pub(super) font: Font,
    pub(super) grid: Option<Grid>,
    pub(super) is_live: bool,
    pub(super) options: Options,
}

impl Game {
    /// A game with this title, which also names it in a replay.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            id: None,
            look: Look::TUBE,
            font: Font::default(),
            grid: None,
            is_live: false,
            options: Options::default(),
        }
    }

    /// Names the folder of the game's saves and settings. The default is the program's file name.
    pub fn id(self, id: &str) -> Self {
        Self { id: Some(id.to_owned()), ..self }
    }

    /// The look that the game begins with.
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// A font in place of the built-in one.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The size of screen that the game is written for, from 8x8 to 256x256. A larger `--grid`
    /// centres it, and a smaller one is an error. Without this the game gets whatever `--grid` says.
    pub fn grid(self, cols: i32, rows: i32) -> Self {
        Self { grid: Some(Grid { cols, rows }), ..self }
    }

    /// For a game that watches something outside itself, such as another program. It can't be
    /// recorded, it gets Ctrl+C as a key, and with no window it runs at true speed until it returns.
    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// Takes the runtime's options, such as `--seed` and `--record`, from the command line.
    /// Bad usage ends the process with status 2.
    #[cfg(feature = "options")]
    pub fn command_line(self) -> Self {
        use clap::{Args, FromArgMatches};
        let command = Options::augment_args(clap::Command::default())
            .about(self.title.clone())
            .long_about(None);
        self.options(
            Options::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit()),
        )
    }

    /// Takes options that the program has parsed itself, among its own.
    #[cfg(feature = "options")]
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Plays the game, as [`run`] does. A process can open a window only once.
    pub fn run(self, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
        if self.options.is_headless() {
            return headless::run(&self, Session::new(&self, Saved::new(), game)?);
        }
        let mut player = Player::new(&self, game)?;
        self.show(&mut player)?;
        player.finish()
    }

    pub(super) fn save_id(&self) -> String {
        let program =
            || Some(std::env::current_exe().ok()?.file_stem()?.to_string_lossy().into_owned());
        self.id.clone().or_else(program).unwrap_or_else(|| self.title.clone())
    }

    #[cfg(feature = "terminal")]
    fn show(&self, player: &mut Player) -> Result<()> {
        use super::terminal;
        if self.options.terminal {
            return terminal::run(self, player);
        }
        match window::connect() {
            Ok(event_loop) => window::run(self, player, event_loop),
            Err(error) if error.is_no_display() && terminal::is_present() => {
                eprintln!("There is no display, so {} plays in this terminal.", self.title);
                terminal::run(self, player)
            }
            Err(error) => Err(error),
        }
    }

    #[cfg(not(feature = "terminal"))]
    fn show(&self, player: &mut Player) -> Result<()> {
        if self.options.terminal {
            return Err(crate::Error::setup(
                "--terminal needs a game built with glyphtube's `terminal` feature",
            ));
        }
        window::run(self, player, window::connect()?)
    }
}
