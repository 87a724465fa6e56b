//! `glyphtube show`: a text file on the tube.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use glyphtube::{Console, Key, Options, Rect};

use crate::Result;

const TEXT_LIMIT: usize = 16 << 20;
const ROWS_A_BOOKMARK: i32 = 256;

pub fn show(path: &Path, mut options: Options) -> Result<()> {
    options.protect(path);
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

/// The start of a line of the file, and the row on which it begins once the text is wrapped.
#[derive(Clone, Copy)]
struct Bookmark {
    offset: usize,
    row: i32,
}

/// Where the lines lie. Only a few are noted, so that a file of short lines takes little memory.
struct Layout {
    bookmarks: Vec<Bookmark>,
    rows: i32,
}

impl Layout {
    fn of(con: &Console, text: &str) -> Self {
        let mut bookmarks = vec![Bookmark { offset: 0, row: 0 }];
        let (mut offset, mut row, mut noted_row) = (0, 0, 0);
        for line in text.split_terminator('\n') {
            if row - noted_row >= ROWS_A_BOOKMARK {
                bookmarks.push(Bookmark { offset, row });
                noted_row = row;
            }
            offset += line.len() + 1;
            row += rows_of(con, line);
        }
        Self { bookmarks, rows: row }
    }

    fn last_bookmark_up_to(&self, row: i32) -> Bookmark {
        self.bookmarks[self.bookmarks.partition_point(|bookmark| bookmark.row <= row) - 1]
    }
}

fn rows_of(con: &Console, line: &str) -> i32 {
    con.paragraph(Rect { height: 0, ..con.area() }, line).max(1)
}

async fn page(con: &Console, text: &str) {
    let (layout, height) = (Layout::of(con, text), con.area().height);
    let mut top = 0;
    loop {
        draw(con, text, &layout, top);
        top = match con.key().await {
            Key::Up => top - 1,
            Key::Down | Key::Enter => top + 1,
            Key::PageUp | Key::Left => top - height,
            Key::PageDown | Key::Right | Key::Space => top + height,
            Key::Home => 0,
            Key::End => layout.rows,
            Key::Escape | Key::Char('q') => return con.clear(),
            _ => top,
        };
        top = top.clamp(0, (layout.rows - height).max(0));
    }
}

fn draw(con: &Console, text: &str, layout: &Layout, top: i32) {
    let screen = con.area();
    con.clear();
    let start = layout.last_bookmark_up_to(top);
    let mut y = start.row - top;
    for line in text[start.offset..].split_terminator('\n') {
        if y >= screen.height {
            break;
        }
        // The lines above the screen are clipped away.
        y += con.paragraph(Rect { y, height: screen.height - y, ..screen }, line).max(1);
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

#[test]
fn the_end_of_a_long_file_is_found_from_its_bookmarks() {
    let text: String = (0..1000).map(|line| format!("line {line} of it\n")).collect();
    let mut pager =
        glyphtube::Runner::new(0, async move |con| page(con, &text).await).with_grid(8, 8);
    pager.tap(Key::End);
    pager.tap(Key::Up);
    assert!(pager.screen().to_string().starts_with("of it\nline 996\n"), "{:?}", pager.screen());
}
