//! `glyphtube show`: a text file on the tube.

mod colors;
mod document;
#[cfg(test)]
mod tests;

use std::path::Path;

use document::Document;
use glyphtube::{Console, Key, Options, Rect};

use crate::Result;

const DEFAULT_SIDE: i32 = 24;
const ROWS_PER_BOOKMARK: i32 = 256;
const ROWS_PER_NOTCH: i32 = 3;

pub fn show(path: &Path, mut options: Options) -> Result<()> {
    let document = Document::read(path).map_err(|why| format!("cannot show {path:?}: {why}"))?;
    options.protect(path);
    options.suggest_grid(document.best_width().max(DEFAULT_SIDE), DEFAULT_SIDE);
    Ok(crate::game("Glyphtube: show", options).run(async move |con| page(con, &document).await)?)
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
            if row - noted_row >= ROWS_PER_BOOKMARK {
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

/// How many rows a line wraps to. An area with no height measures the text and draws nothing.
fn rows_of(con: &Console, line: &str) -> i32 {
    con.paragraph(Rect { height: 0, ..con.area() }, line).max(1)
}

async fn page(con: &Console, document: &Document) {
    let (layout, height) = (Layout::of(con, &document.text), con.area().height);
    let mut top = 0;
    let mut drawn_top = None;
    loop {
        for key in con.typed() {
            top = match key {
                Key::Up => top - 1,
                Key::Down | Key::Enter => top + 1,
                Key::WheelUp => top - ROWS_PER_NOTCH,
                Key::WheelDown => top + ROWS_PER_NOTCH,
                Key::PageUp | Key::Left => top - height,
                Key::PageDown | Key::Right | Key::Space => top + height,
                Key::Home => 0,
                Key::End => layout.rows,
                Key::Escape | Key::Char('q' | 'Q') => {
                    con.clear();
                    return;
                }
                _ => top,
            };
            top = top.clamp(0, (layout.rows - height).max(0));
        }
        if drawn_top != Some(top) {
            draw(con, document, &layout, top);
            drawn_top = Some(top);
        }
        con.tick().await;
    }
}

fn draw(con: &Console, document: &Document, layout: &Layout, top: i32) {
    let screen = con.area();
    con.clear();
    let Bookmark { mut offset, row } = layout.last_bookmark_up_to(top);
    let mut y = row - top;
    for line in document.text[offset..].split_terminator('\n') {
        if y >= screen.height {
            break;
        }
        // The lines above the screen are clipped away.
        let place = Rect { y, height: rows_of(con, line), ..screen };
        document.draw(con, place, offset..offset + line.len());
        y += place.height;
        offset += line.len() + 1;
    }
}
