//! The list that `menu` picks from.

use super::Console;
use crate::game::Key;
use crate::screen::{Cell, Pen, Point, Rect};

/// The cells that a row has besides its label: a blank, a digit and a blank, and one at the end.
const PADDING: i32 = 4;
/// The selected row's paper has this much of the ink mixed in. It is not inverse video, since the
/// light of a full bar would blur over its dark letters.
const HIGHLIGHT_SHARE: f32 = 0.36;

pub struct Menu<'a> {
    con: &'a Console,
    labels: Vec<String>,
    area: Rect,
    selected: usize,
    /// The item in the top row. A long menu scrolls.
    first: usize,
    mouse: Option<Point>,
}

impl<'a> Menu<'a> {
    pub fn at_cursor(con: &'a Console, labels: Vec<String>) -> Self {
        let room = con.area();
        if con.cursor().x == room.width {
            con.print('\n');
        }
        let Point { x, y } = room.corner() + con.cursor();
        let width_of = |label: &String| label.chars().take(room.width as usize).count() as i32;
        let longest = labels.iter().map(width_of).max().unwrap_or(0);
        let width = (longest + PADDING).min(room.right() - x);
        let height = labels.len().min(room.height as usize) as i32;
        let rows_scrolled = con.scroll_to_show(y + height - 1);
        let area = Rect::new(x, y - rows_scrolled, width, height);
        Self { con, labels, area, selected: 0, first: 0, mouse: con.mouse() }
    }

    /// Selects the item under the mouse, but only if it has moved, or the arrows could never win.
    pub fn follow_mouse(&mut self) {
        if self.mouse != self.con.mouse() {
            self.mouse = self.con.mouse();
            self.selected = self.item_under_mouse().unwrap_or(self.selected);
        }
    }

    fn item_under_mouse(&self) -> Option<usize> {
        let mouse = self.mouse.filter(|&mouse| self.area.contains(mouse))?;
        Some(self.first + (mouse.y - self.area.y) as usize)
    }

    /// Returns whether the key picks an item.
    pub fn press(&mut self, key: Key) -> bool {
        let count = self.labels.len();
        let item = match key {
            Key::Up => Some((self.selected + count - 1) % count),
            Key::Down => Some((self.selected + 1) % count),
            Key::WheelUp => self.selected.checked_sub(1),
            Key::WheelDown => Some(self.selected + 1),
            Key::Home => Some(0),
            Key::End => Some(count - 1),
            Key::Enter | Key::Space => Some(self.selected),
            Key::Click => self.item_under_mouse(),
            Key::Char(digit @ '1'..='9') => Some(digit as usize - '1' as usize),
            _ => None,
        };
        let Some(item) = item.filter(|&item| item < count) else { return false };
        self.selected = item;
        // The list scrolls just far enough to show the item.
        let first_if_at_bottom = (item + 1).saturating_sub(self.area.height as usize);
        self.first = self.first.clamp(first_if_at_bottom, item);
        matches!(key, Key::Enter | Key::Space | Key::Click | Key::Char(_))
    }

    pub fn draw(&self) {
        let Cell { ink, paper, .. } = self.con.pen().cell(' ');
        for (y, item) in (self.area.y..self.area.bottom()).zip(self.first..) {
            let paper = if item == self.selected { paper.mix(ink, HIGHLIGHT_SHARE) } else { paper };
            let digit = char::from_digit(item as u32 + 1, 10).unwrap_or(' ');
            let label = self.labels[item].lines().next().unwrap_or("");
            self.con.with_region(|region| {
                let pen = Pen::new(ink, paper);
                region.fill(Rect { y, height: 1, ..self.area }, pen);
                region.put(Point::new(self.area.x + 1, y), &format!("{digit} {label}"), pen);
            });
        }
    }

    /// Leaves the menu on the screen, and the cursor on the line below it.
    pub fn finish(self) -> usize {
        self.draw();
        self.con.new_line_below(self.area.bottom() - 1);
        self.selected
    }
}
