//! Choosing the front end on a desktop.

use super::session::Session;
use super::{headless, signals, window};
use crate::error::{Error, Result};
use crate::game::Console;
use crate::player::Config;

pub fn launch(config: Config, game: impl AsyncFnOnce(&Console) + 'static) -> Result<()> {
    let _signals = signals::catch();
    let session = Session::start(&config, game)?;
    if config.is_headless() {
        return headless::run(&config, session);
    }
    if config.terminal {
        return play_in_terminal(&config, session);
    }
    match window::connect() {
        Ok(event_loop) => window::run(&config, session, event_loop),
        #[cfg(feature = "terminal")]
        Err(window::NoDesktop::NoDisplay(_)) if super::terminal::is_interactive() => {
            let title = &config.title;
            super::report(format!("There is no display, so {title} plays in this terminal."));
            play_in_terminal(&config, session)
        }
        Err(no_desktop) => Err(Error::from(no_desktop)),
    }
}

#[cfg(feature = "terminal")]
use super::terminal::run as play_in_terminal;

#[cfg(not(feature = "terminal"))]
fn play_in_terminal(_: &Config, _: Session) -> Result<()> {
    Err(Error::new("--terminal needs a game built with glyphtube's `terminal` feature"))
}
