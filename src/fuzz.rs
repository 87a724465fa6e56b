//! Feeds damaged input to the parsers that we wrote. `FUZZ_ROUNDS=1000000` makes it a long run.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::font::builtin::Builtin;
use crate::game::replay::Replay;
use crate::platform::options::values;
use crate::platform::storage;
use crate::{Font, Sound};

const USUAL_ROUNDS: u32 = 1000;

/// Pieces of text that parsers tend to trip over.
#[rustfmt::skip]
const AWKWARD_TEXTS: &[&str] = &[
    "", "\n", "\r\n", " ", "é", "\u{FEFF}", "\0", "-", "0", "99999999999999999999", "1e39", "NaN",
    "(", ")", "[[[[[[[[", "\"", "'", "\\u{D800}", ":", "x", "#", "U+D800",
];

/// Replaces a few bytes with others. A failing case shrinks to its fewest and smallest edits.
#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    removed: usize,
    inserted: Vec<u8>,
}

fn edits(sample: &[u8]) -> impl Strategy<Value = Vec<Edit>> {
    let awkward_text = select(AWKWARD_TEXTS).prop_map(|text| text.as_bytes().to_vec());
    let any_byte = any::<u8>().prop_map(|byte| vec![byte]);
    let whole_sample = sample.to_vec();
    let piece_of_sample = (0..sample.len(), 1..40_usize).prop_map(move |(start, length)| {
        whole_sample[start..].iter().copied().take(length).collect()
    });
    let inserted = prop_oneof![2 => awkward_text, 1 => any_byte, 1 => piece_of_sample];
    let edit = (any::<Index>(), 0..6_usize, inserted).prop_map(|(at, removed, inserted)| Edit {
        at,
        removed,
        inserted,
    });
    prop::collection::vec(edit, 1..5)
}

fn edited(sample: &[u8], edits: Vec<Edit>) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for Edit { at, removed, inserted } in edits {
        let start = at.index(bytes.len() + 1);
        let end = (start + removed).min(bytes.len());
        bytes.splice(start..end, inserted);
    }
    bytes
}

/// `parse` says whether it accepts its input, and panics at a fault. To show that the run reached
/// the parser, it must accept the sample, refuse some edited copies, and accept others.
fn fuzz(sample: &[u8], parse: impl Fn(&[u8]) -> bool) {
    assert!(parse(sample), "the sample was refused");

    let cases = match std::env::var("FUZZ_ROUNDS") {
        Ok(rounds) => rounds.parse().expect("FUZZ_ROUNDS is a number"),
        Err(_) => USUAL_ROUNDS,
    };
    let rng_seed = RngSeed::Fixed(1982);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let (has_refused, has_accepted) = (Cell::new(false), Cell::new(false));
    let outcome = TestRunner::new(config).run(&edits(sample), |edits| {
        let input = edited(sample, edits);
        if !parse(&input) {
            has_refused.set(true);
        } else if input != sample {
            has_accepted.set(true);
        }
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    assert!(has_refused.get(), "no edited copy was refused");
    assert!(has_accepted.get(), "no edited copy was accepted");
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
        let mut written = replay.header.to_string();
        for line in &replay.lines {
            written += &line.to_string();
        }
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
    fuzz_text("T120 C E G:2 R Bb3 F#5:0.5", |text| Sound::tune(text).mistake().is_none());
}

#[test]
fn sizes() {
    fuzz_text("816x816", |text| {
        let Ok(size) = values::size(text) else { return false };
        assert!(!size.contains(&0), "{text:?}");
        true
    });
}

#[test]
fn grids() {
    fuzz_text("40x25", |text| {
        let Ok(grid) = values::grid(text) else { return false };
        assert_eq!(grid, grid.clamped(), "{text:?}");
        true
    });
}

#[test]
fn numbers() {
    fuzz_number("4:3", values::aspect);
    fuzz_number("2.5", values::zoom);
    fuzz_number("-30", values::tilt);
}

/// No option takes a number beyond the steepest tilt.
fn fuzz_number<E>(sample: &str, parse: fn(&str) -> Result<f32, E>) {
    fuzz_text(sample, |text| {
        let Ok(number) = parse(text) else { return false };
        assert!(number.abs() <= 80.0, "{text:?}");
        true
    });
}
