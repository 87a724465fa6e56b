//! The player's choices that are remembered from one run to the next.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::{Change, Saved, codec};

pub const PHOSPHOR: &str = "phosphor";
pub const DISPLAY: &str = "display";
pub const MUTE: &str = "mute";

/// `Err` is a warning for the player.
pub fn read<T: DeserializeOwned>(settings: &Saved, name: &str) -> Result<Option<T>, String> {
    let Some(text) = settings.get(name) else { return Ok(None) };
    codec::decode(text)
        .map(Some)
        .map_err(|error| format!("cannot use the setting {name:?}: {}", error.code))
}

pub fn change(name: &str, value: &impl Serialize) -> Change {
    let value = codec::encode(value).expect("a setting is one word");
    Change { name: name.to_owned(), value: Some(value), keep_old: false }
}
