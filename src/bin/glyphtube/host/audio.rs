//! The escape sequence with which a program plays a tune or music.
//!
//! The emulator passes over sequences that it doesn't know, so the output is parsed again here.

use alacritty_terminal::vte::{Parser, Perform};
use glyphtube::{Console, Sound};

/// The number of our operating system command: `ESC ] 1982 ; ... BEL`.
const COMMAND: &[u8] = b"1982";
/// The most tunes in one tick. No more could be heard, so the earliest are dropped.
const TUNE_LIMIT: usize = 8;

#[derive(Default)]
pub struct Audio {
    parser: Parser,
    requests: Requests,
}

#[derive(Default)]
struct Requests {
    has_rung: bool,
    tunes: Vec<String>,
    music: Option<Vec<String>>,
}

impl Audio {
    pub fn read(&mut self, output: &[u8]) {
        self.parser.advance(&mut self.requests, output);
    }

    /// Plays what has been asked for since the last call.
    pub fn play(&mut self, con: &Console) {
        let Requests { has_rung, tunes, music } = std::mem::take(&mut self.requests);
        if has_rung {
            con.play(Sound::tone(880.0, 6));
        }
        for tune in tunes {
            con.play(Sound::tune(&tune));
        }
        if let Some(voices) = music {
            con.music(&Vec::from_iter(voices.iter().map(String::as_str)));
        }
    }
}

impl Perform for Requests {
    fn execute(&mut self, byte: u8) {
        self.has_rung |= byte == b'\x07';
    }

    fn osc_dispatch(&mut self, parameters: &[&[u8]], _ends_in_bell: bool) {
        let text = |bytes: &&[u8]| String::from_utf8_lossy(bytes).into_owned();
        match parameters {
            [COMMAND, b"play", tune] => {
                if self.tunes.len() == TUNE_LIMIT {
                    self.tunes.remove(0);
                }
                self.tunes.push(text(tune));
            }
            [COMMAND, b"music", voices @ ..] => {
                self.music =
                    Some(voices.iter().filter(|voice| !voice.is_empty()).map(text).collect());
            }
            _ => {}
        }
    }
}

#[test]
fn a_program_plays_a_tune_and_starts_and_stops_music_however_its_output_is_split() {
    let mut game = glyphtube::Runner::new(0, async |con| {
        let mut audio = Audio::default();
        for output in
            ["\x1b]1982;play;C E\x07\x1b]1982;mus", "ic;A B;C3\x1b\\", "\x1b]1982;music\x07"]
        {
            audio.read(output.as_bytes());
            audio.play(con);
            con.tick().await;
        }
    });
    game.run(2);
    assert_eq!(game.sounds(), [Sound::tune("C E")]);
    assert_eq!(game.music(), ["A B", "C3"]);
    game.run(1);
    assert!(game.music().is_empty());
}
