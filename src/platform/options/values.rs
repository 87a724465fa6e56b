//! The values that options take.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::font::Layout;
use crate::look::{Dots, Phosphor, Preset, Subpixels};
use crate::platform::window::LONGEST_SIDE;
use crate::screen::Grid;

const TIMES_SIGNS: [char; 3] = ['x', 'X', '×'];

/// One of the words that an option takes.
struct Word<T> {
    name: &'static str,
    value: T,
    help: &'static str,
}

fn one_of<T, const N: usize>(words: [Word<T>; N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let names = words.each_ref().map(|word| PossibleValue::new(word.name).help(word.help));
    let words = std::sync::Arc::new(words);
    PossibleValuesParser::new(names).map(move |name| {
        words.iter().find(|word| word.name == name).expect("clap has checked the name").value
    })
}

pub fn phosphor() -> impl TypedValueParser<Value = Phosphor> {
    let word = |value: Phosphor, help| Word { name: value.name(), value, help };
    one_of([
        word(Phosphor::White, "P4, with a hint of blue (F1)"),
        word(Phosphor::Amber, "P3 (F2)"),
        word(Phosphor::Green, "P1 (F3)"),
        word(Phosphor::Color, "True colour (F4)"),
    ])
}

pub fn display() -> impl TypedValueParser<Value = Preset> {
    let word = |value: Preset, help| Word { name: value.name(), value, help };
    one_of([
        word(Preset::Tube, "The three passes alone"),
        word(Preset::Worn, "Curved glass, a halo and afterglow"),
        word(Preset::Lcd, "An RGB panel"),
        word(Preset::Vhs, "A tired video tape"),
        word(Preset::Plain, "Crisp squares, and never an effect"),
    ])
}

pub fn dots() -> impl TypedValueParser<Value = Dots> {
    one_of([
        Word { name: "ellipse", value: Dots::Ellipse, help: "Joined into scan lines" },
        Word { name: "circle", value: Dots::Circle, help: "Round and apart" },
        Word { name: "square", value: Dots::Square, help: "With no gaps" },
    ])
}

pub fn subpixels() -> impl TypedValueParser<Value = Subpixels> {
    one_of([
        Word { name: "stripe", value: Subpixels::Stripe, help: "Three upright bars" },
        Word { name: "delta", value: Subpixels::Delta, help: "Three spots in a triangle" },
        Word { name: "pentile", value: Subpixels::Pentile, help: "Thin green, wide red or blue" },
        Word { name: "diamond", value: Subpixels::Diamond, help: "Green spots between diamonds" },
    ])
}

pub fn font_order() -> impl TypedValueParser<Value = Layout> {
    one_of([
        Word { name: "superboard", value: Layout::Superboard, help: "As the built-in font" },
        Word { name: "cp437", value: Layout::Rows, help: "Code page 437, along the rows" },
        Word { name: "columns", value: Layout::Columns, help: "Code page 437, down the columns" },
        Word { name: "tcod", value: Layout::Tcod, help: "libtcod's 32x8 glyphs" },
        Word { name: "unicode", value: Layout::Unicode, help: "libtcod's 32x64 glyphs" },
    ])
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let size = pair(text, &TIMES_SIGNS).ok_or("write it like 816x816")?;
    if !size.iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Err(format!("each side must be from 1 to {LONGEST_SIDE}"));
    }
    Ok(size)
}

pub fn grid(text: &str) -> Result<Grid, String> {
    let [cols, rows] = pair(text, &TIMES_SIGNS).ok_or("write it like 40x25")?;
    Grid { cols, rows }.checked()
}

pub fn aspect(text: &str) -> Result<f32, String> {
    let [width, height]: [f32; 2] = pair(text, &[':']).ok_or("write it like 4:3")?;
    let ratio = if height > 0.0 { Some(width / height) } else { None };
    within(ratio, 0.1..=10.0)
}

pub fn zoom(text: &str) -> Result<f32, String> {
    within(text.parse().ok(), 0.1..=64.0)
}

pub fn tilt(text: &str) -> Result<f32, String> {
    within(text.parse().ok(), -80.0..=80.0)
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

fn within(number: Option<f32>, range: RangeInclusive<f32>) -> Result<f32, String> {
    match number {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("it must come to between {} and {}", range.start(), range.end())),
    }
}
