//! Splits a DATA statement, or a reply to INPUT, into its comma-separated items.

use super::number;

#[derive(Clone, Debug)]
pub enum Item {
    Bare(Vec<u8>),
    Quoted(Vec<u8>),
    /// Something follows its closing quote.
    Malformed,
}

impl Item {
    pub fn number(&self) -> Option<f32> {
        match self {
            Self::Bare(text) => number::parse(text),
            Self::Quoted(_) | Self::Malformed => None,
        }
    }

    pub fn string(&self) -> Option<&[u8]> {
        match self {
            Self::Bare(text) | Self::Quoted(text) => Some(text),
            Self::Malformed => None,
        }
    }
}

pub struct List {
    /// There is always at least one, since empty text is an item too.
    pub items: Vec<Item>,
    /// Whether a colon cut the list short.
    pub has_colon: bool,
}

pub fn split(mut text: &[u8]) -> List {
    let mut items = Vec::new();
    loop {
        let (item, rest) = split_first(text.trim_ascii_start());
        items.push(item);
        match rest {
            [b',', more @ ..] => text = more,
            _ => return List { items, has_colon: !rest.is_empty() },
        }
    }
}

fn split_first(text: &[u8]) -> (Item, &[u8]) {
    let Some(inside) = text.strip_prefix(b"\"") else {
        let (bare, rest) = split_before(text, b",:");
        return (Item::Bare(bare.to_vec()), rest);
    };
    let (quoted, rest) = split_before(inside, b"\"");
    let (junk, rest) = split_before(rest.get(1..).unwrap_or_default(), b",:");
    if junk.trim_ascii().is_empty() {
        (Item::Quoted(quoted.to_vec()), rest)
    } else {
        (Item::Malformed, rest)
    }
}

fn split_before<'a>(text: &'a [u8], ends: &[u8]) -> (&'a [u8], &'a [u8]) {
    text.split_at(text.iter().position(|code| ends.contains(code)).unwrap_or(text.len()))
}
