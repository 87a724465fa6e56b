//! A looping piece of music.

use std::sync::Arc;

use super::notation;
use super::note::Note;

const VOICE_LIMIT: usize = 3;
const MILLISECONDS_PER_MINUTE: u64 = 60_000;

/// What a game has asked to hear. The default is no music. It is cheap to clone and to compare.
#[derive(Clone, Debug, Default)]
pub struct Music {
    strings: Arc<[String]>,
    /// The notes of each string.
    voices: Arc<[Arc<[Note]>]>,
}

impl Music {
    /// Reads a note string for each voice, or describes the first mistake.
    pub fn parse(strings: &[&str]) -> Result<Self, String> {
        if strings.len() > VOICE_LIMIT {
            return Err(format!("it has {} voices, and the most is {VOICE_LIMIT}", strings.len()));
        }
        let mut voices = Vec::new();
        for (index, string) in strings.iter().enumerate() {
            match notation::parse(string) {
                Ok(notes) => voices.push(loopable(notes)),
                Err(mistake) => return Err(format!("in voice {}, {mistake}", index + 1)),
            }
        }
        let strings = strings.iter().map(|&string| string.to_owned()).collect();
        Ok(Self { strings, voices: voices.into() })
    }

    /// The note strings, as the game gave them.
    pub fn strings(&self) -> &[String] {
        &self.strings
    }

    pub(super) fn voices(&self) -> &[Arc<[Note]>] {
        &self.voices
    }

    /// Whether the two differ in no more than tempo, wave, volume and decay.
    pub(super) fn has_same_notes(&self, other: &Self) -> bool {
        self.voices.len() == other.voices.len()
            && self.voices.iter().zip(other.voices()).all(|(ours, theirs)| same_notes(ours, theirs))
    }
}

/// The notes follow from the strings, so there is no need to compare them.
impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        self.strings == other.strings
    }
}

/// Makes each note last at least a millisecond, so that a loop can't go round without time passing.
fn loopable(mut notes: Vec<Note>) -> Arc<[Note]> {
    for note in &mut notes {
        note.length = note.length.max(note.tempo.div_ceil(MILLISECONDS_PER_MINUTE));
    }
    notes.into()
}

fn same_notes(ours: &[Note], theirs: &[Note]) -> bool {
    ours.len() == theirs.len()
        && ours.iter().zip(theirs).all(|(a, b)| a.pitch == b.pitch && a.length == b.length)
}
