//! The page itself, with the game packed inside it.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use glyphtube::basic::File;

use super::bindings::Bindings;

/// The title shows until the game sets its own.
pub fn assemble(title: &str, bindings: &Bindings, scripts: &str) -> io::Result<String> {
    // The title goes in last, so that nothing in it is taken for a placeholder.
    Ok(include_str!("page.html")
        .replace("{{style}}", include_str!("style.css"))
        .replace("{{loader}}", include_str!("loader.js"))
        .replace("{{bindings}}", &pack(&bindings.script)?)
        .replace("{{module}}", &pack(&bindings.module)?)
        .replace("{{scripts}}", scripts)
        .replace("{{title}}", &title.replace('&', "&amp;").replace('<', "&lt;")))
}

/// The listing goes in the page, so that one build of BASIC serves for all of them.
pub fn basic_scripts(listing: Option<&File>) -> io::Result<String> {
    // Nothing in the listing may end its element, or be taken for a placeholder.
    let json = serde_json::to_string(&listing)?.replace('<', "\\u003c").replace("{{", "{\\u007b");
    let script = include_str!("basic.js");
    Ok(format!(
        "<script id=\"listing\" type=\"application/json\">{json}</script>\n<script>\n{script}</script>\n"
    ))
}

fn pack(bytes: &[u8]) -> io::Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

#[test]
fn a_title_stays_text() {
    let bindings = Bindings { script: Vec::new(), module: Vec::new() };
    let page = assemble("</title></script>&{{module}}", &bindings, "").unwrap();
    assert!(page.contains("<title>&lt;/title>&lt;/script>&amp;{{module}}</title>"));
}
