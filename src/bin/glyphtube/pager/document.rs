//! A file as text to be shown: its characters, their colours, and the width that suits them.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use glyphtube::{Console, Rect};
use yore::code_pages::CP437G;

use super::colors::{self, Run};
use crate::Result;

const FILE_LIMIT: usize = 16 << 20;
const ART_EXTENSIONS: [&str; 4] = ["ans", "asc", "diz", "nfo"];
/// Ctrl+Z. In text art, what follows it is a record about the file.
const END_OF_ART: u8 = 0x1a;
const PROSE_WIDTH: usize = 80;
const WIDEST_GRID: usize = 256;
const TAB_STOP: usize = 8;

pub struct Document {
    pub text: String,
    /// Empty if the file has no escape codes.
    runs: Vec<Run>,
}

impl Document {
    /// The path `-` means standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        if source.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)? > FILE_LIMIT {
            return Err(format!("it is over {} MiB", FILE_LIMIT >> 20).into());
        }
        let extension = path.extension().unwrap_or_default();
        let is_art = ART_EXTENSIONS.iter().any(|art| extension.eq_ignore_ascii_case(art));
        let text = if is_art { decode_art(&bytes) } else { decode_text(&bytes)? };
        Self::new(&text, is_art)
    }

    pub fn new(text: &str, is_art: bool) -> Result<Self> {
        if !text.contains('\x1b') {
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            return Ok(Self { text, runs: Vec::new() });
        }
        let (text, runs) = colors::emulate(text, is_art)?;
        Ok(Self { text, runs })
    }

    /// Wide enough for every line. Beyond 80 columns prose wraps, but pictures and tables don't.
    pub fn best_width(&self) -> i32 {
        let mut best = 0;
        for line in self.text.lines() {
            let width = width_of(line.trim_end());
            let is_kept_whole = width <= PROSE_WIDTH || (width <= WIDEST_GRID && is_picture(line));
            best = best.max(if is_kept_whole { width } else { PROSE_WIDTH });
        }
        best as i32
    }

    /// Draws one line, which is this range of the text, wrapped in `place`.
    pub fn draw(&self, con: &Console, place: Rect, line: Range<usize>) {
        if self.runs.is_empty() {
            con.paragraph(place, &self.text[line]);
            return;
        }
        let view = con.view(place, (0, 0));
        let first = self.runs.partition_point(|run| run.start <= line.start).saturating_sub(1);
        for (index, run) in self.runs.iter().enumerate().skip(first) {
            if run.start >= line.end {
                break;
            }
            let end = self.runs.get(index + 1).map_or(line.end, |next| next.start.min(line.end));
            run.style.apply(&view);
            view.print(&self.text[run.start.max(line.start)..end]);
        }
    }
}

fn decode_text(bytes: &[u8]) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no byte-order mark has a NUL beside each ASCII letter.
    let looks_like_utf16 = text.matches('\0').count() * 3 > text.len();
    let is_binary = text.contains(|ch| ('\x01'..='\x06').contains(&ch));
    if text.contains('\0') && (is_binary || !looks_like_utf16) {
        return Err("it is not a text file".into());
    }
    if is_malformed || text.contains('\0') {
        let advice = "it is neither UTF-8 nor UTF-16 with a byte-order mark. Save it as UTF-8.";
        return Err(advice.into());
    }
    Ok(text.into_owned())
}

/// Art that isn't Unicode is in code page 437, where most control codes are pictures.
fn decode_art(bytes: &[u8]) -> String {
    let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
    // In UTF-16 that byte may be half of a character, so marked text is cut only after decoding.
    let art = match bytes.iter().position(|&byte| byte == END_OF_ART) {
        Some(end) if !has_mark => &bytes[..end],
        _ => bytes,
    };
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(art);
    if has_mark || !is_malformed {
        let before_record = text.split(char::from(END_OF_ART)).next().unwrap_or_default();
        return before_record.to_owned();
    }
    let decode = |&byte: &u8| match byte {
        b'\0' => ' ',
        b'\t' | b'\n' | b'\r' | b'\x1b' => char::from(byte),
        _ => CP437G.decode_byte(byte),
    };
    art.iter().map(decode).collect()
}

fn width_of(line: &str) -> usize {
    let mut width = 0;
    for ch in line.chars() {
        width += if ch == '\t' { TAB_STOP - width % TAB_STOP } else { 1 };
    }
    width
}

/// Whether a line has blocks, box lines or Braille, or a gap that lines up columns.
fn is_picture(line: &str) -> bool {
    line.contains(|ch| matches!(ch, '─'..='▟' | '⠀'..='⣿')) || line.trim().contains("    ")
}
