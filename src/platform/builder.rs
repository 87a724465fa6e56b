//! Starting a game.

#[cfg(not(target_family = "wasm"))]
use super::launch::launch;
use super::window;
#[cfg(target_family = "wasm")]
use super::window::launch;
use crate::error::Result;
use crate::font::Font;
use crate::game::Console;
use crate::look::Look;
use crate::player::{Config, Feed};
use crate::screen::Grid;

/// Plays a game in a window with this title, until the player closes it.
///
/// When the game returns, its last screen stays until a key is pressed. If that screen is blank,
/// the window closes at once.
/// In a web page this returns at once, and the game plays on.
pub fn run(title: &str, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
    Game::new(title).run(game)
}

/// Starts a game with more settings than [`run`] takes. An option on the command line overrides
/// the same setting here.
///
/// ```no_run
/// # use glyphtube::{Game, Look};
/// # fn main() -> glyphtube::Result<()> {
/// Game::new("Lander").id("lander").grid(40, 25).look(Look::WORN).run(async |con| con.println("READY"))
/// # }
/// ```
#[must_use]
pub struct Game {
    config: Config,
    #[cfg(feature = "options")]
    options: super::Options,
}

impl Game {
    /// A game with this title, which also names it in a replay.
    pub fn new(title: &str) -> Self {
        Self {
            config: Config { title: title.to_owned(), ..Config::default() },
            #[cfg(feature = "options")]
            options: super::Options::default(),
        }
    }

    /// Names the folder of the game's saves and settings. The default is the program's file name.
    pub fn id(mut self, id: &str) -> Self {
        self.config.id = Some(id.to_owned());
        self
    }

    /// Raise this when the game draws differently, but plays the same. A replay of another
    /// revision still plays, and its screens are not compared. The default is 0.
    pub fn revision(mut self, revision: u32) -> Self {
        self.config.revision = revision;
        self
    }

    /// The look that the game begins with.
    pub fn look(mut self, look: Look) -> Self {
        self.config.look = look;
        self
    }

    /// A font in place of the built-in one.
    pub fn font(mut self, font: Font) -> Self {
        self.config.font = font;
        self
    }

    /// The size of screen that the game is written for, from 8x8 to 256x256. A larger `--grid`
    /// centres it, and a smaller one is an error. Without this the game gets whatever `--grid` says.
    pub fn grid(mut self, cols: i32, rows: i32) -> Self {
        self.config.game_grid = Some(Grid { cols, rows });
        self
    }

    /// Makes [`Console::random`] give the same numbers on every run, as `--seed` does.
    pub fn seed(mut self, seed: u64) -> Self {
        self.config.seed = Some(seed);
        self
    }

    /// The window's size in physical pixels, from 1 to 16,384 a side, as `--size` gives it.
    pub fn size(mut self, width: u32, height: u32) -> Self {
        self.config.size = Some([width, height].map(|side| side.clamp(1, window::LONGEST_SIDE)));
        self
    }

    /// Begins in full screen, as `--fullscreen` does.
    pub fn fullscreen(mut self) -> Self {
        self.config.fullscreen = true;
        self
    }

    /// Marks a game that depends on something outside itself, such as another program.
    ///
    /// It can't be recorded, and it gets Ctrl+C and Ctrl+Z as keys. A run with no window goes at
    /// true speed, until the game returns.
    pub fn live(mut self) -> Self {
        self.config.is_live = true;
        self
    }

    /// Passes values from outside into a game, in a way that can still be recorded.
    ///
    /// `source` is called before each tick. When it returns a value, [`Console::load`] gives that
    /// value under `name`. It is not written to the disk. A replay holds each value, and doesn't
    /// call `source`.
    pub fn feed<T: serde::Serialize>(
        mut self,
        name: &str,
        source: impl FnMut() -> Option<T> + 'static,
    ) -> Self {
        self.config.feed = Some(Feed::new(name, source));
        self
    }

    /// Takes the runtime's options, such as `--seed` and `--record`, from the command line.
    /// Bad usage ends the process with status 2. A web page has no command line.
    #[cfg(feature = "options")]
    pub fn command_line(self) -> Self {
        #[cfg(windows)]
        super::windows_console::attach();
        if cfg!(target_family = "wasm") {
            return self;
        }
        let options = super::Options::from_command_line(&self.config.title);
        self.options(options)
    }

    /// Takes options that the program has parsed itself, among its own.
    #[cfg(feature = "options")]
    pub fn options(self, options: super::Options) -> Self {
        Self { options, ..self }
    }

    /// Plays the game, as [`run`] does. A process can open a window only once.
    pub fn run(self, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
        cfg_select! {
            windows => super::windows_console::run(&self.config.title.clone(), || self.play(game)),
            _ => self.play(game),
        }
    }

    fn play(self, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
        let config = self.config;
        #[cfg(all(feature = "options", not(target_family = "wasm")))]
        let config = self.options.applied_to(config)?;
        launch(config, game)
    }
}
