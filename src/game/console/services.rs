//! Random numbers, sound and saves.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Console;
use crate::game::codec;
use crate::game::random::Random;
use crate::sound::{Music, Sound};

/// # Random numbers, sound and saves
impl Console {
    /// A random number from a range of `i32` or `f32`, or a random item of a list. It is the same
    /// for the same seed. An empty range gives its start, and an empty list gives `None`.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console) {
    /// let die: i32 = con.random(1..=6);
    /// let speed: f32 = con.random(-0.5..0.5);
    /// let loot: Option<&char> = con.random(&['!', '?', '$']);
    /// # }
    /// ```
    pub fn random<T>(&self, choices: impl Random<T>) -> T {
        choices.pick(&mut self.state().random)
    }

    /// Starts a sound and returns at once. Four can play together; a fifth replaces the one
    /// nearest its end.
    pub fn play(&self, sound: Sound) {
        let mut state = self.state();
        match sound.mistake() {
            Some(mistake) => state.warn(format!("cannot play a tune: {mistake}")),
            None => state.play(sound),
        }
    }

    /// Loops a piece of up to three voices, each a note string as in
    /// [`Sound::tune`](crate::Sound::tune). With no voices, the music stops.
    ///
    /// Each voice loops on its own length. Asking for the piece that is playing changes nothing,
    /// so a game may do it on every tick. The same notes with another tempo, wave, volume or decay
    /// carry on from where they are. After a mistake, the player is told and the old music plays on.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console, wave: u32) {
    /// con.music(&["T240 V40 pulse A C5 E5 C5", "T240 triangle A2:4 E2:4"]);
    /// con.music(&[&format!("T{} triangle decay A2 G2", 100 + 10 * wave)]);
    /// con.music(&[]);
    /// # }
    /// ```
    pub fn music(&self, voices: &[&str]) {
        let mut state = self.state();
        if state.music.strings() == voices {
            return;
        }
        match Music::parse(voices) {
            Ok(music) => state.music = music,
            Err(mistake) => state.warn(format!("cannot play the music: {mistake}")),
        }
    }

    /// Keeps a value under a name, for this run and later ones. It reaches the disk in the
    /// background, so a game may save on every tick.
    pub fn save(&self, name: &str, value: &impl Serialize) {
        let encoded = codec::encode(value);
        let mut state = self.state();
        if let Err(problem) = encoded.and_then(|text| state.saves.set(name, text)) {
            state.warn(format!("cannot save {name:?}: {problem}"));
        }
    }

    /// The value last saved under a name, by this copy of the game or by another that is running.
    /// If it is of another type, the player is told, this gives `None`, and the next `save` keeps
    /// a copy of it.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let text = self.state().saves.get(name)?;
        let decoded = codec::decode(&text);
        let mut state = self.state();
        match decoded {
            Ok(value) => {
                state.saves.mark_read(name);
                Some(value)
            }
            Err(error) => {
                state.saves.mark_unread(name);
                state.warn(format!("cannot load {name:?}: {}", error.code));
                None
            }
        }
    }

    /// Deletes the save with this name, if there is one.
    pub fn forget(&self, name: &str) {
        self.state().saves.delete(name);
    }
}
