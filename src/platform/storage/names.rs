//! The names that values are stored under.

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::{Kind, Slot};

const EXTENSION: &str = ".ron";

pub(super) fn file_name(slot: &Slot) -> String {
    format!("{}{}{EXTENSION}", prefix(slot.kind), escaped(&slot.name))
}

/// The prefix also keeps a name like `con` or `nul` from meaning a device on Windows.
fn prefix(kind: Kind) -> &'static str {
    match kind {
        Kind::Save => "save-",
        Kind::Setting => "setting-",
    }
}

pub(super) fn slot_of(file_name: &str) -> Option<Slot> {
    let stem = file_name.strip_suffix(EXTENSION)?;
    for kind in [Kind::Save, Kind::Setting] {
        if let Some(escaped) = stem.strip_prefix(prefix(kind)) {
            let name = percent_decode_str(escaped).decode_utf8().ok()?;
            return Some(Slot { kind, name: name.into_owned() });
        }
    }
    None
}

/// Percent-encodes all but lower-case letters, digits, `-` and `_`. So no name leads out of the
/// folder, and names that differ only in case stay apart on every file system.
pub fn escaped(name: &str) -> String {
    let mut escaped = String::new();
    for byte in name.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => escaped.push(byte.into()),
            _ => escaped.push_str(percent_encode_byte(byte)),
        }
    }
    escaped
}
