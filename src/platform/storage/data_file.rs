//! The format of a save or a setting: a comment with the format's number, then the value in RON.

use serde::de::IgnoredAny;

use crate::game::codec;

const HEADING: &str = "// glyphtube data ";
const FORMAT: u32 = 1;

pub fn contents(value: &str) -> Vec<u8> {
    text(value).into_bytes()
}

pub fn text(value: &str) -> String {
    format!("{HEADING}{FORMAT}\n{value}\n")
}

/// `Err` says what is wrong with the file.
pub fn value_in(bytes: &[u8]) -> Result<String, String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err("it is damaged, or is not saved as UTF-8".to_owned());
    }
    value_in_text(&text)
}

pub fn value_in_text(text: &str) -> Result<String, String> {
    let (heading, value) = text.split_once('\n').unwrap_or((text, ""));
    let format = heading.trim().strip_prefix(HEADING).and_then(|number| number.parse().ok());
    match format {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            return Err(format!("it is from a newer Glyphtube (format {newer})"));
        }
        _ => return Err(format!("it is damaged: line 1 should be \"{HEADING}{FORMAT}\"")),
    }
    // The heading is a comment to RON, so the lines are counted as an editor counts them.
    if let Err(error) = codec::decode::<IgnoredAny>(text) {
        let place = error.span.end;
        return Err(format!(
            "it is damaged at line {}, column {}: {}",
            place.line, place.col, error.code
        ));
    }
    Ok(value.trim().to_owned())
}
