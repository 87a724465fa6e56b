//! Sound effects, which play once.

use super::notation;
use super::note::{Decay, NOISE_LEVELS_PER_CYCLE, Note, PARTS_PER_BEAT, Pitch, Wave, playable};
use crate::time::TICKS_PER_SECOND;

/// The tempo at which a beat is a tick.
const TICK_TEMPO: u64 = 60 * TICKS_PER_SECOND as u64 * PARTS_PER_BEAT;

/// A sound effect. Lengths are in ticks, and pitches in hertz, from 20 to 12,000.
///
/// ```
/// # use glyphtube::{Console, Sound};
/// # async fn game(con: &Console) {
/// con.play(Sound::sweep(1200.0, 300.0, 6).volume(0.5));
/// con.play(Sound::tune("C E G C5:2"));
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    /// The notes, or the mistake in a tune.
    notes: Result<Vec<Note>, String>,
    volume: f32,
}

impl Sound {
    /// A square wave of one pitch.
    pub fn tone(hz: f32, ticks: u32) -> Self {
        Self::sweep(hz, hz, ticks)
    }

    /// A square wave that glides from one pitch to another.
    pub fn sweep(from_hz: f32, to_hz: f32, ticks: u32) -> Self {
        Self::single(Wave::Square, Pitch::new(from_hz, to_hz), Decay::Hold, ticks)
    }

    /// Noise that dies away: a rumble at 500 Hz, a hiss at 8,000.
    pub fn noise(hz: f32, ticks: u32) -> Self {
        // `hz` counts random levels a second, but a note's pitch counts cycles of several levels.
        let cycles = playable(hz) / NOISE_LEVELS_PER_CYCLE;
        Self::single(
            Wave::Noise,
            Pitch { from_hz: cycles, to_hz: cycles },
            Decay::OverTheNote,
            ticks,
        )
    }

    /// A note string: words with spaces between, such as `"T120 triangle C E G:2 R Bb3 F#5:0.5"`.
    ///
    /// | Word | Meaning |
    /// |---|---|
    /// | `C`, `F#5`, `Bb3` | A note of one beat. The octave is 4 unless given, where A is 440 Hz |
    /// | `R` | A rest |
    /// | `C:2`, `C:0.5`, `C:1/3` | A note or rest of so many beats |
    /// | `T120` | Beats a minute; 480 at first |
    /// | `V50` | Volume, from 0 to 100; 100 at first |
    /// | `square`, `pulse`, `triangle`, `noise` | The wave; `square` at first |
    /// | `decay`, `decay:0.5` | Each note dies away over its own length, or over so many beats |
    /// | `hold` | Notes keep their volume, as they do at first |
    /// | `\|` | A bar line, which is only for the reader |
    ///
    /// A tune with a mistake is not played, and the player is told why.
    pub fn tune(notes: &str) -> Self {
        Self { notes: notation::parse(notes), volume: 1.0 }
    }

    /// The same sound, quieter: from 0 for silence to 1 for full volume.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        let volume = if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) };
        Self { volume, ..self }
    }

    fn single(wave: Wave, pitch: Pitch, decay: Decay, ticks: u32) -> Self {
        let length = u64::from(ticks) * PARTS_PER_BEAT;
        let note = Note { pitch: Some(pitch), length, tempo: TICK_TEMPO, wave, volume: 1.0, decay };
        Self { notes: Ok(vec![note]), volume: 1.0 }
    }

    pub(crate) fn mistake(&self) -> Option<&String> {
        self.notes.as_ref().err()
    }

    /// The notes as they are played. A tune with a mistake has none.
    pub(super) fn into_notes(self) -> Vec<Note> {
        let mut notes = self.notes.unwrap_or_default();
        for note in &mut notes {
            note.volume *= self.volume;
            // A game can't stop an effect, so no note of one lasts over a minute.
            let parts_in_a_minute = note.tempo;
            note.length = note.length.min(parts_in_a_minute);
        }
        notes
    }
}
