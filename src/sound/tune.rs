//! Note strings, as `Sound::tune` describes them.

use super::{Note, Wave};

const FIRST_TEMPO: f32 = 480.0;
const NOTE_LIMIT: usize = 10_000;

pub fn parse(tune: &str) -> Result<Vec<Note>, String> {
    let mut beats_a_minute = FIRST_TEMPO;
    let mut notes = Vec::new();
    for word in tune.split_whitespace() {
        let mistake = || {
            format!("{word:?} is not a note like C, F#5 or Bb3:2, a rest R, or a tempo like T120")
        };
        match word.strip_prefix(['T', 't']) {
            Some(tempo) => beats_a_minute = positive(tempo).ok_or_else(mistake)?,
            None => notes.push(note(word, 60.0 / beats_a_minute).ok_or_else(mistake)?),
        }
        if notes.len() > NOTE_LIMIT {
            return Err(format!("it has over {NOTE_LIMIT} notes"));
        }
    }
    Ok(notes)
}

fn positive(number: &str) -> Option<f32> {
    number.parse().ok().filter(|number: &f32| number.is_finite() && *number > 0.0)
}

fn note(word: &str, seconds_a_beat: f32) -> Option<Note> {
    let (name, beats) = word.split_once(':').unwrap_or((word, "1"));
    let (wave, hz) = if name.eq_ignore_ascii_case("R") {
        (Wave::Rest, 0.0)
    } else {
        (Wave::Square, pitch(name)?)
    };
    Some(Note::new(wave, hz, hz, positive(beats)? * seconds_a_beat))
}

fn pitch(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let above_c =
        "C.D.EF.G.A.B".find(letter.to_ascii_uppercase().as_str()).filter(|_| letter != ".")?;
    let (shift, octave) = match rest.split_at_checked(1) {
        Some(("#", octave)) => (1, octave),
        Some(("b", octave)) => (-1, octave),
        _ => (0, rest),
    };
    let octave = if octave.is_empty() {
        4
    } else {
        octave.parse().ok().filter(|octave| (0..=8).contains(octave))?
    };
    let above_a4 = above_c as i32 + shift - 9 + 12 * (octave - 4);
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitch_and_length() {
        let notes = parse("T60 A c#5:2 Bb3:0.5 r T120 C").unwrap();
        let hz: Vec<_> = notes.iter().map(|note| note.from_hz.round()).collect();
        assert_eq!([hz[0], hz[1], hz[2], hz[4]], [440.0, 554.0, 233.0, 262.0]);
        assert_eq!(
            notes.iter().map(|note| note.seconds).collect::<Vec<_>>(),
            [1.0, 2.0, 0.5, 1.0, 0.5]
        );
        assert_eq!(notes[3].wave, Wave::Rest);
    }

    #[test]
    fn a_mistake_is_quoted() {
        for word in ["H", "C9", "C:0", "C:NaN", "T", "T-1", "é", ".", "C##", ":"] {
            assert!(parse(&format!("C {word}")).unwrap_err().starts_with(&format!("{word:?}")));
        }
        assert!(parse(&"C ".repeat(NOTE_LIMIT + 1)).unwrap_err().contains("10000 notes"));
    }
}
