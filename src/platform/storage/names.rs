//! The names that values are stored under.

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::{Kind, Slot};

const EXTENSION: &str = ".ron";

pub(super) fn file_name(slot: &Slot) -> String {
    format!("{}{}{EXTENSION}", prefix(slot.kind), escaped(&slot.name))
}

/// It also keeps a name like `con` or `nul` from meaning a device on Windows.
fn prefix(kind: Kind) -> &'static str {
    match kind {
        Kind::Save => "save-",
        Kind::Setting => "setting-",
    }
}

pub(super) fn slot_of(file_name: &str) -> Option<Slot> {
    let stem = file_name.strip_suffix(EXTENSION)?;
    let kind =
        [Kind::Save, Kind::Setting].into_iter().find(|&kind| stem.starts_with(prefix(kind)))?;
    let name = percent_decode_str(&stem[prefix(kind).len()..]).decode_utf8().ok()?;
    Some(Slot { kind, name: name.into_owned() })
}

/// Only lower-case letters, digits and dashes stay, so no name leaves the folder, and names that
/// differ in case differ on every file system.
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
