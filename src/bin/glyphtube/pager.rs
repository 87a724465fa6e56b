//! `glyphtube show`: a text file on the tube.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use glyphtube::{Console, Key, Options, Rect};

use crate::Result;

const TEXT_LIMIT: usize = 16 << 20;

pub fn show(path: &Path, options: Options) -> Result<()> {
    let text = read(path).map_err(|why| format!("cannot show {path:?}: {why}"))?;
    Ok(crate::game("Glyphtube: show", options).run(async move |con| page(con, &text).await)?)
}

fn read(path: &Path) -> Result<String> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if source.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes)? > TEXT_LIMIT {
        return Err(format!("it is over {} MiB", TEXT_LIMIT >> 20).into());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        return Err(
            "it is neither UTF-8 nor UTF-16 with a byte-order mark. Save it as UTF-8.".into()
        );
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A line of the file, and the rows that it takes once wrapped.
struct Line<'a> {
    text: &'a str,
    top: i32,
    rows: i32,
}

async fn page(con: &Console, text: &str) {
    let screen = con.area();
    let mut bottom = 0;
    let measure = |text| {
        let rows = con.paragraph(Rect { height: 0, ..screen }, text).max(1);
        bottom += rows;
        Line { text, top: bottom - rows, rows }
    };
    let lines: Vec<_> = text.lines().map(measure).collect();

    let mut top = 0;
    loop {
        con.clear();
        let first = lines.partition_point(|line| line.top + line.rows <= top);
        for line in lines[first..].iter().take_while(|line| line.top < top + screen.height) {
            con.paragraph(Rect { y: line.top - top, height: line.rows, ..screen }, line.text);
        }
        top = match con.key().await {
            Key::Up => top - 1,
            Key::Down | Key::Enter => top + 1,
            Key::PageUp | Key::Left => top - screen.height,
            Key::PageDown | Key::Right | Key::Space => top + screen.height,
            Key::Home => 0,
            Key::End => bottom,
            Key::Escape | Key::Char('q') => return con.clear(),
            _ => top,
        }
        .clamp(0, (bottom - screen.height).max(0));
    }
}

#[test]
fn the_keys_scroll_by_wrapped_rows_and_stop_at_the_ends() {
    let text = format!("one two three four\n{}last\n", "-\n".repeat(7));
    let mut pager =
        glyphtube::Runner::new(0, async move |con| page(con, &text).await).with_grid(8, 8);
    pager.tap(Key::Up);
    pager.assert_screen(&["one two", "three", "four", "-", "-", "-", "-", "-"]);
    pager.tap(Key::Down);
    pager.assert_screen(&["three", "four", "-", "-", "-", "-", "-", "-"]);
    pager.tap(Key::PageDown);
    pager.assert_screen(&["-", "-", "-", "-", "-", "-", "-", "last"]);
    pager.tap('q');
    assert!(pager.finished());
}
