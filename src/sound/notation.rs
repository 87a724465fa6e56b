//! Note strings, as `Sound::tune` describes them.

use super::note::{Decay, Note, PARTS_PER_BEAT, Pitch, Wave};

const DEFAULT_TEMPO: u64 = 480 * PARTS_PER_BEAT;
const NOTE_LIMIT: usize = 10_000;
/// Larger lengths and tempos count as this, so that no arithmetic on them overflows.
const BEAT_LIMIT: f64 = 100_000.0;

enum Word {
    Note { pitch: Option<Pitch>, length: u64 },
    Tempo(u64),
    Volume(f32),
    Wave(Wave),
    Decay(Decay),
    BarLine,
}

/// The notes of a string, or its first mistake.
pub fn parse(string: &str) -> Result<Vec<Note>, String> {
    let mut tempo = DEFAULT_TEMPO;
    let mut wave = Wave::Square;
    let mut volume = 1.0;
    let mut decay = Decay::Hold;
    let mut notes = Vec::new();
    for text in string.split_whitespace() {
        match parse_word(text) {
            Some(Word::Note { pitch, length }) => {
                notes.push(Note { pitch, length, tempo, wave, volume, decay });
            }
            Some(Word::Tempo(new)) => tempo = new,
            Some(Word::Volume(new)) => volume = new,
            Some(Word::Wave(new)) => wave = new,
            Some(Word::Decay(new)) => decay = new,
            Some(Word::BarLine) => {}
            None => return Err(describe_mistake(text)),
        }
        if notes.len() > NOTE_LIMIT {
            return Err(format!("it has over {NOTE_LIMIT} notes"));
        }
    }
    Ok(notes)
}

fn describe_mistake(text: &str) -> String {
    format!(
        "{text:?} is not a note like C, F#5 or Bb3:2, a rest R, a tempo like T120, \
         a volume from V0 to V100, or square, pulse, triangle, noise, decay or hold"
    )
}

fn parse_word(text: &str) -> Option<Word> {
    let lowercase = text.to_ascii_lowercase();
    match lowercase.as_str() {
        "square" => return Some(Word::Wave(Wave::Square)),
        "pulse" => return Some(Word::Wave(Wave::Pulse)),
        "triangle" => return Some(Word::Wave(Wave::Triangle)),
        "noise" => return Some(Word::Wave(Wave::Noise)),
        "hold" => return Some(Word::Decay(Decay::Hold)),
        "decay" => return Some(Word::Decay(Decay::OverTheNote)),
        "|" => return Some(Word::BarLine),
        _ => {}
    }
    if let Some(beats) = lowercase.strip_prefix("decay:") {
        return Some(Word::Decay(Decay::Over(parse_beats(beats)?)));
    }
    if let Some(beats_per_minute) = lowercase.strip_prefix('t') {
        return Some(Word::Tempo(parse_beats(beats_per_minute)?));
    }
    if let Some(percent) = lowercase.strip_prefix('v') {
        let percent: f32 = percent.parse().ok()?;
        return (0.0..=100.0).contains(&percent).then_some(Word::Volume(percent / 100.0));
    }
    let (name, beats) = text.split_once(':').unwrap_or((text, "1"));
    let pitch = if name.eq_ignore_ascii_case("R") { None } else { Some(parse_pitch(name)?) };
    Some(Word::Note { pitch, length: parse_beats(beats)? })
}

/// Reads a number of beats, such as `2`, `0.5` or `1/3`, as parts of a beat.
fn parse_beats(beats: &str) -> Option<u64> {
    let (numerator, denominator) = beats.split_once('/').unwrap_or((beats, "1"));
    let beats = parse_positive(numerator)? / parse_positive(denominator)?;
    let parts = (beats.min(BEAT_LIMIT) * PARTS_PER_BEAT as f64).round() as u64;
    Some(parts.max(1))
}

fn parse_positive(number: &str) -> Option<f64> {
    let number: f64 = number.parse().ok()?;
    (number.is_finite() && number > 0.0).then_some(number)
}

fn parse_pitch(name: &str) -> Option<Pitch> {
    let (letter, rest) = name.split_at_checked(1)?;
    let semitones_from_a = match letter.to_ascii_uppercase().as_str() {
        "C" => -9,
        "D" => -7,
        "E" => -5,
        "F" => -4,
        "G" => -2,
        "A" => 0,
        "B" => 2,
        _ => return None,
    };
    let (accidental, octave) = match rest.split_at_checked(1) {
        Some(("#", octave)) => (1, octave),
        Some(("b", octave)) => (-1, octave),
        _ => (0, rest),
    };
    let octave: i32 = if octave.is_empty() { 4 } else { octave.parse().ok()? };
    if !(0..=8).contains(&octave) {
        return None;
    }
    let semitones_from_a4 = semitones_from_a + accidental + 12 * (octave - 4);
    let hz = 440.0 * (semitones_from_a4 as f32 / 12.0).exp2();
    Some(Pitch::new(hz, hz))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn each<T>(string: &str, property: impl Fn(&Note) -> T) -> Vec<T> {
        parse(string).unwrap().iter().map(property).collect()
    }

    #[test]
    fn notes_have_their_pitch_and_length() {
        let string = "T60 A c#5:2 Bb3:0.5 r T120 C";
        let hz = each(string, |note| note.pitch.map(|pitch| pitch.from_hz.round()));
        assert_eq!(hz, [Some(440.0), Some(554.0), Some(233.0), None, Some(262.0)]);
        assert_eq!(each(string, Note::seconds), [1.0, 2.0, 0.5, 1.0, 0.5]);
    }

    #[test]
    fn plain_notes_are_square_loud_held_and_quick() {
        let style = each("C", |note| (note.wave, note.volume, note.decay, note.seconds()));
        assert_eq!(style, [(Wave::Square, 1.0, Decay::Hold, 0.125)]);
    }

    #[test]
    fn a_setting_lasts_until_it_is_changed() {
        assert_eq!(
            each("pulse C C | Triangle C NOISE C square C", |note| note.wave),
            [Wave::Pulse, Wave::Pulse, Wave::Triangle, Wave::Noise, Wave::Square]
        );
        assert_eq!(each("V50 C C v0 C V100 C", |note| note.volume), [0.5, 0.5, 0.0, 1.0]);
        assert_eq!(
            each("decay C C decay:2 C hold C", |note| note.decay),
            [Decay::OverTheNote, Decay::OverTheNote, Decay::Over(2 * PARTS_PER_BEAT), Decay::Hold]
        );
    }

    #[test]
    fn decimals_and_fractions_add_up_exactly() {
        for string in ["C:1/3 C:1/3 C:1/3", "C:0.1 C:0.2 C:0.7", "C:2/7 C:5/7", "C:1/256 C:255/256"]
        {
            assert_eq!(each(string, |note| note.length).iter().sum::<u64>(), PARTS_PER_BEAT);
        }
    }

    #[test]
    fn a_mistake_is_quoted() {
        let words = "H C9 C:0 C:NaN T T-1 é . C## : C:1/0 C:/ V V101 V-1 Vnan decay: decay:0 saw";
        for word in words.split(' ') {
            assert!(parse(&format!("C {word}")).unwrap_err().starts_with(&format!("{word:?}")));
        }
        assert!(parse(&"C ".repeat(NOTE_LIMIT + 1)).unwrap_err().contains("10000 notes"));
    }
}
