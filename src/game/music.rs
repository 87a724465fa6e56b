//! A game's music.

use super::Console;
use crate::sound::Music;

/// # Music
impl Console {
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
}
