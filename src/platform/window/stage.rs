//! The life of a window or a page: opening, playing and closing.

use winit::event_loop::ActiveEventLoop;

use super::closing::Closing;
use super::playing::Playing;
use crate::error::Result;
use crate::platform::session::Session;
use crate::player::Config;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Stage {
    Opening(Session),
    Playing(Playing),
    Closing(Closing),
    Closed,
}

impl Stage {
    /// Opens the window, if that is still to be done. A failure leaves it closed.
    pub fn open(&mut self, config: &Config, event_loop: &ActiveEventLoop) -> Result<()> {
        *self = match std::mem::replace(self, Self::Closed) {
            Self::Opening(session) => Self::Playing(Playing::open(config, session, event_loop)?),
            other => other,
        };
        Ok(())
    }

    /// Every way of ending comes here. The window goes first, since the rest may take a while.
    pub fn close(&mut self) -> Result<()> {
        match std::mem::replace(self, Self::Closed) {
            Self::Playing(playing) => {
                let (session, closing) = playing.hide();
                *self = Self::Closing(closing);
                session.finish()
            }
            other => {
                *self = other;
                Ok(())
            }
        }
    }
}
