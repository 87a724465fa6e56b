//! The lists that DATA and a reply to INPUT share.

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

/// The items, of which there is always one, and whether a colon cut the list short.
pub fn split(mut text: &[u8]) -> (Vec<Item>, bool) {
    let mut items = Vec::new();
    loop {
        let (item, rest) = first(text.trim_ascii_start());
        items.push(item);
        match rest {
            [b',', more @ ..] => text = more,
            _ => return (items, !rest.is_empty()),
        }
    }
}

fn first(text: &[u8]) -> (Item, &[u8]) {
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
