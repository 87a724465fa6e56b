//! The console's methods that wait for the player.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::editor::Editor;
use super::state::State;
use super::{Console, Key};
use crate::screen::{Point, Rect};

/// # Prompts
///
/// Keys typed ahead wait for the next prompt, unless they belong to play: a loop that reads them
/// with `held`, `pressed` or `typed`. A key that a prompt takes is seen by nothing else.
impl Console {
    /// Waits for a key or a click. A letter comes in lower case, whatever Shift and Caps Lock say.
    pub async fn key(&self) -> Key {
        loop {
            match self.waiting_key() {
                Some(key) if key.is_wheel() => {}
                Some(key) => return key.lowercase(),
                None => self.tick().await,
            }
        }
    }

    /// Prints the prompt and lets the player edit a line, until Enter.
    /// The line can fill all rows of the screen but one.
    pub async fn input(&self, prompt: impl Display) -> String {
        self.print(prompt);
        let mut editor = Editor::at_cursor(&self.state());
        loop {
            while let Some(key) = self.waiting_key() {
                if key == Key::Enter {
                    return editor.finish(&mut self.state());
                }
                editor.edit(key);
            }
            editor.draw(&mut self.state());
            self.tick().await;
        }
    }

    /// Asks until the player gives a whole number in the range.
    /// An empty range gives its start without asking.
    pub async fn number(&self, prompt: impl Display, range: RangeInclusive<i32>) -> i32 {
        while !range.is_empty() {
            match self.input(&prompt).await.trim().parse() {
                Ok(number) if range.contains(&number) => return number,
                _ => self.println(format_args!("{} TO {}, PLEASE.", range.start(), range.end())),
            }
        }
        *range.start()
    }

    /// Lists the items at the cursor, and returns the index of the one that the player picks
    /// with the arrows and Enter, a digit or the mouse. With no items it returns 0 at once.
    pub async fn menu(&self, items: &[impl Display]) -> usize {
        if items.is_empty() {
            return 0;
        }
        let labels = items.iter().map(ToString::to_string).collect();
        let mut menu = Menu::at_cursor(labels, &mut self.state());
        loop {
            menu.follow(self.mouse());
            let picked = std::iter::from_fn(|| self.waiting_key()).any(|key| menu.press(key));
            menu.draw(&mut self.state());
            if picked {
                self.locate(0, menu.area.bottom() - 1);
                self.print('\n');
                return menu.selected;
            }
            self.tick().await;
        }
    }

    fn waiting_key(&self) -> Option<Key> {
        self.state().input.take_for_prompt()
    }
}

struct Menu {
    labels: Vec<String>,
    area: Rect,
    selected: usize,
    /// The item in the top row. A long menu scrolls.
    first: usize,
    mouse: Option<Point>,
}

impl Menu {
    /// Cells beside a label: a blank, its digit and a blank before it, and a blank after.
    const PADDING: i32 = 4;

    fn at_cursor(labels: Vec<String>, state: &mut State) -> Self {
        let screen = state.screen.area();
        if state.cursor.place().x == screen.width {
            state.print("\n");
        }
        let Point { x, y } = state.cursor.place();
        let longest =
            labels.iter().map(|label| label.chars().take(screen.width as usize).count()).max();
        let width = (longest.unwrap_or(0) as i32 + Self::PADDING).min(screen.width - x);
        let height = labels.len().min(screen.height as usize) as i32;
        let area = Rect::new(x, y - state.reveal(y + height - 1), width, height);
        Self { labels, area, selected: 0, first: 0, mouse: state.input.mouse }
    }

    fn item_under_mouse(&self) -> Option<usize> {
        let mouse = self.mouse.filter(|&mouse| self.area.contains(mouse))?;
        Some(self.first + (mouse.y - self.area.y) as usize)
    }

    /// A mouse at rest leaves the choice to the keys.
    fn follow(&mut self, mouse: Option<Point>) {
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            self.selected = self.item_under_mouse().unwrap_or(self.selected);
        }
    }

    /// Returns whether the key picks an item.
    fn press(&mut self, key: Key) -> bool {
        let count = self.labels.len();
        let (item, picked) = match key {
            Key::Up => (Some((self.selected + count - 1) % count), false),
            Key::Down => (Some((self.selected + 1) % count), false),
            Key::WheelUp => (self.selected.checked_sub(1), false),
            Key::WheelDown => (Some(self.selected + 1), false),
            Key::Home => (Some(0), false),
            Key::End => (Some(count - 1), false),
            Key::Enter | Key::Space => (Some(self.selected), true),
            Key::Click => (self.item_under_mouse(), true),
            Key::Char(digit @ '1'..='9') => (Some(digit as usize - '1' as usize), true),
            _ => (None, false),
        };
        let Some(item) = item.filter(|&item| item < count) else { return false };
        self.selected = item;
        self.first = self.first.clamp((item + 1).saturating_sub(self.area.height as usize), item);
        picked
    }

    fn draw(&self, state: &mut State) {
        for (y, item) in (self.area.y..self.area.bottom()).zip(self.first..) {
            let pen = if item == self.selected { state.pen().inverted() } else { state.pen() };
            let digit = char::from_digit(item as u32 + 1, 10).unwrap_or(' ');
            let label = self.labels[item].lines().next().unwrap_or("");
            state.screen.fill(Rect { y, height: 1, ..self.area }, pen.with(' '));
            state.screen.put(Point::new(self.area.x + 1, y), &format!("{digit} {label}"), pen);
        }
    }
}
