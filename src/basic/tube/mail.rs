//! How files and the clipboard reach the prompt. They come as events, so a replay carries them.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Console;
use crate::basic::pace::Speed;

/// What a host tells the prompt, through `Game::feed` under the name [`Mail::NAME`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mail {
    /// Resets the machine.
    Start {
        /// What to run. With none, the prompt has whatever was last typed in and not saved.
        program: Option<File>,
        /// How fast programs run.
        speed: Speed,
        /// Whether the host has files. If not, SAVE and LOAD use the game's saves. It is a part of
        /// the mail so that a replay from a browser does the same on a desktop.
        has_files: bool,
    },
    /// Answers [`Request::Load`].
    Loaded(File),
    /// Answers [`Request::Save`], with a sentence to show.
    Saved(String),
    /// Text to be typed. It answers [`Request::Paste`], or comes unasked.
    Pasted(String),
    /// Says why something could not be done.
    Failed(String),
}

impl Mail {
    /// The name to give `Game::feed`. Mail reaches the prompt as a save with this name.
    pub const NAME: &str = "basic-mail";

    pub(super) fn take(con: &Console) -> Option<Self> {
        let mail = con.load(Self::NAME)?;
        con.forget(Self::NAME);
        Some(mail)
    }
}

/// A listing and its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// BEST keeps one score for each name.
    pub name: String,
    /// The text of a [`Listing`](crate::basic::Listing), as its `to_string` gives it.
    pub text: String,
}

/// What the prompt asks of its host.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Read the file with this name.
    Load(String),
    /// Write this file.
    Save(File),
    /// Read the clipboard.
    Paste,
}

/// Where the prompt leaves a request. The host keeps a clone, and answers with [`Mail`].
#[derive(Clone, Default)]
pub struct Host(Rc<Cell<Option<Request>>>);

impl Host {
    /// The request that is waiting, if there is one.
    pub fn take_request(&self) -> Option<Request> {
        self.0.take()
    }

    pub(super) fn ask(&self, request: Request) {
        self.0.set(Some(request));
    }
}
