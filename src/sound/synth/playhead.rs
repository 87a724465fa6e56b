//! A place in a list of notes, kept in whole numbers so that it never drifts.

use std::sync::Arc;

use crate::sound::note::Note;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Once,
    Forever,
}

#[derive(Clone)]
pub struct Playhead {
    notes: Arc<[Note]>,
    repeat: Repeat,
    samples_per_minute: u128,
    index: usize,
    /// How far the note has played: its parts of a beat, times the samples in a minute. In these
    /// units one sample is exactly `tempo`, even when a beat is not a whole number of samples.
    position: u128,
}

impl Playhead {
    pub fn new(notes: Arc<[Note]>, repeat: Repeat, sample_rate: u32) -> Self {
        let samples_per_minute = 60 * u128::from(sample_rate);
        let mut playhead = Self { notes, repeat, samples_per_minute, index: 0, position: 0 };
        // This passes over any notes of no length.
        playhead.advance(0);
        playhead
    }

    /// The same place in notes of the same lengths, which may have another tempo.
    pub fn with_notes(&self, notes: Arc<[Note]>) -> Self {
        Self { notes, ..*self }
    }

    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        let samples_per_minute = 60 * u128::from(sample_rate);
        self.position = self.position * samples_per_minute / self.samples_per_minute;
        self.samples_per_minute = samples_per_minute;
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The note that is playing, or `None` after the last.
    pub fn note(&self) -> Option<Note> {
        self.notes.get(self.index).copied()
    }

    /// How much of that note has been played, in parts of a beat.
    pub fn parts_played(&self) -> f64 {
        self.position as f64 / self.samples_per_minute as f64
    }

    /// The time until the end of the last note.
    pub fn seconds_left(&self) -> f64 {
        let Some(note) = self.note() else { return 0.0 };
        let seconds: f64 = self.notes[self.index..].iter().map(Note::seconds).sum();
        seconds - 60.0 * self.parts_played() / note.tempo as f64
    }

    pub fn advance(&mut self, samples: u32) {
        let Some(mut note) = self.note() else { return };
        self.position += u128::from(samples) * u128::from(note.tempo);
        loop {
            let end = u128::from(note.length) * self.samples_per_minute;
            if self.position < end {
                return;
            }
            self.index += 1;
            if self.index == self.notes.len() && self.repeat == Repeat::Forever {
                self.index = 0;
            }
            let Some(next) = self.note() else { return };
            // The time left over belongs to the next note, at that note's tempo. Rounding up
            // keeps a note that is due exactly on a sample from starting one sample late.
            let left_over = self.position - end;
            self.position = (left_over * u128::from(next.tempo)).div_ceil(u128::from(note.tempo));
            note = next;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::notation::parse;

    fn looping(string: &str, rate: u32) -> Playhead {
        Playhead::new(parse(string).unwrap().into(), Repeat::Forever, rate)
    }

    /// Checks that for an hour the first note begins on the very sample that it is due, given
    /// that the loop lasts `beats` at `tempo`.
    fn assert_loops_on_time(string: &str, beats: u64, tempo: u64) {
        for rate in [44_100, 48_000] {
            let mut playhead = looping(string, rate);
            let last = playhead.notes.len() - 1;
            let mut now = 0;
            for lap in 1..=60 * tempo / beats {
                let due = (lap * beats * 60 * u64::from(rate)).div_ceil(tempo);
                playhead.advance((due - 1 - now) as u32);
                assert_eq!(playhead.index, last, "{string} is early on lap {lap}");
                playhead.advance(1);
                assert_eq!(playhead.index, 0, "{string} is late on lap {lap}");
                now = due;
            }
        }
    }

    #[test]
    fn voices_of_any_length_are_exact_to_the_sample_for_an_hour() {
        // At most of these tempos a beat is not a whole number of samples.
        for tempo in [97, 120, 133, 487] {
            assert_loops_on_time(&format!("T{tempo} C D E"), 3, tempo);
            assert_loops_on_time(&format!("T{tempo} C:0.1 D:0.7 E:4.2"), 5, tempo);
            assert_loops_on_time(&format!("T{tempo} C:1/3 D:1/3 E:1/3"), 1, tempo);
            assert_loops_on_time(&format!("T{tempo}/4 C D"), 8, tempo);
            assert_loops_on_time(&format!("T{tempo} C T{} D E F", 3 * tempo), 2, tempo);
        }
        // A beat at 70 and a beat at 130 last as long as two at 91.
        assert_loops_on_time("T70 C T130 D", 2, 91);
    }

    #[test]
    fn a_leap_ends_where_single_samples_do() {
        let mut leaping = looping("T133 C D:0.3 T97 E:1/3", 44_100);
        let mut stepping = leaping.clone();
        leaping.advance(1_000_000);
        for _ in 0..1_000_000 {
            stepping.advance(1);
        }
        assert_eq!(leaping.index, stepping.index);
        assert_eq!(leaping.position, stepping.position);
    }

    #[test]
    fn voices_stay_together_while_the_tempo_changes_on_every_tick_for_an_hour() {
        let mut long = looping("C:3 D:3", 44_100);
        let mut short = looping("C:1/3 D:2/3", 44_100);
        for tick in 0..60 * 60 * 60 {
            let tempo = 61 + tick % 419;
            long = long.with_notes(parse(&format!("T{tempo} C:3 D:3")).unwrap().into());
            short = short.with_notes(parse(&format!("T{tempo} C:1/3 D:2/3")).unwrap().into());
            long.advance(735);
            short.advance(735);
            let third = u128::from(short.notes[0].length) * short.samples_per_minute;
            assert_eq!(long.position % (3 * third), short.index as u128 * third + short.position);
        }
    }
}
