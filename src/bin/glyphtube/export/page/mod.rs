//! The page itself, with the game packed inside it.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::bindings::Bindings;

/// The title shows until the game sets its own.
pub fn assemble(title: &str, bindings: &Bindings) -> io::Result<String> {
    // The title goes in last, so that nothing in it is taken for a placeholder.
    Ok(include_str!("page.html")
        .replace("{{style}}", include_str!("style.css"))
        .replace("{{loader}}", include_str!("loader.js"))
        .replace("{{bindings}}", &pack(&bindings.script)?)
        .replace("{{module}}", &pack(&bindings.module)?)
        .replace("{{title}}", &title.replace('&', "&amp;").replace('<', "&lt;")))
}

fn pack(bytes: &[u8]) -> io::Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

#[test]
fn a_title_stays_text() {
    let bindings = Bindings { script: Vec::new(), module: Vec::new() };
    let page = assemble("</title></script>&{{module}}", &bindings).unwrap();
    assert!(page.contains("<title>&lt;/title>&lt;/script>&amp;{{module}}</title>"));
}
