//! Mutation fuzzing of the parsers that we wrote. `FUZZ_ROUNDS` makes it a long run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::font::builtin::Builtin;
use crate::game::replay::Replay;
use crate::platform::options::values;
use crate::platform::storage;
use crate::{Font, Sound};

const SPLICES: [&str; 22] = [
    "",
    "\n",
    "\r\n",
    " ",
    "é",
    "\u{FEFF}",
    "\0",
    "-",
    "0",
    "99999999999999999999",
    "1e39",
    "NaN",
    "(",
    ")",
    "[[[[[[[[",
    "\"",
    "'",
    "\\u{D800}",
    ":",
    "x",
    "#",
    "U+D800",
];

/// `parse` says whether it took the input. It must take the sample, and refuse some of the mutants.
fn fuzz(sample: &[u8], parse: impl Fn(&[u8]) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1000, |rounds| rounds.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1982);
    let mut mutant = || {
        let mut bytes = sample.to_vec();
        for _ in 0..random.random_range(1..5) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..6_usize));
            let splice = match random.random_range(0..4) {
                0 => vec![random.random()],
                1 => sample[random.random_range(0..sample.len())..]
                    .iter()
                    .copied()
                    .take(random.random_range(1..40))
                    .collect(),
                _ => SPLICES.choose(&mut random).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, splice);
        }
        bytes
    };
    assert!(parse(sample));
    assert!((0..rounds).filter(|_| !parse(&mutant())).count() > 0);
}

fn fuzz_text(sample: &str, parse: impl Fn(&str) -> bool) {
    fuzz(sample.as_bytes(), |bytes| parse(&String::from_utf8_lossy(bytes)));
}

#[test]
fn font_source() {
    fuzz_text(include_str!("../fonts/superboard.txt"), |text| Builtin::parse(text).is_ok());
}

#[test]
fn glyph_rows() {
    let font = Font::default();
    fuzz_text("#.# .#. #.#", |text| font.clone().define('x', text).is_ok());
}

#[test]
fn replays() {
    fuzz_text(include_str!("../tests/fixtures/format-1/guess.replay"), |text| {
        let Ok(replay) = Replay::parse(text.as_bytes()) else { return false };
        let written = replay
            .lines
            .iter()
            .fold(replay.opening.to_string(), |text, line| text + &line.to_string());
        assert_eq!(Replay::parse(written.as_bytes()), Ok(replay));
        true
    });
}

#[test]
fn saves() {
    fuzz(include_bytes!("../tests/fixtures/format-1/save-space-mines-scores.ron"), |bytes| {
        storage::data_file::value_in(bytes).is_ok()
    });
}

#[test]
fn note_strings() {
    fuzz_text("T120 C E G:2 R Bb3 F#5:0.5", |text| Sound::tune(text).fault().is_none());
}

#[test]
fn option_values() {
    fuzz_text("816x816", |text| {
        values::size(text).inspect(|size| assert!(!size.contains(&0))).is_ok()
    });
    fuzz_text("40x25", |text| {
        values::grid(text).inspect(|grid| assert_eq!(*grid, grid.clamped())).is_ok()
    });
    for (sample, parse) in
        [("4:3", values::aspect as fn(&str) -> _), ("2.5", values::zoom), ("-30", values::tilt)]
    {
        fuzz_text(sample, |text| parse(text).inspect(|value| assert!(value.abs() <= 80.0)).is_ok());
    }
}
