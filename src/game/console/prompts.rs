//! The console's methods that wait for the player.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Console;
use super::editor::Editor;
use super::menu::Menu;
use crate::game::Key;

/// # Prompts
///
/// Keys typed ahead wait for the next prompt, unless the game has been reading them itself, with
/// `held`, `pressed` or `typed`. A key that a prompt takes is seen by nothing else.
impl Console {
    /// Waits for a key or a click. A letter comes in lower case, whatever Shift and Caps Lock say.
    pub async fn key(&self) -> Key {
        loop {
            match self.take_key() {
                Some(key) if key.is_wheel() => {}
                Some(key) => return key.lowercase(),
                None => self.tick().await,
            }
        }
    }

    /// Prints the prompt and lets the player edit a line, until Enter.
    /// The line can fill all rows of the screen or the view but one, or a view of one row.
    pub async fn input(&self, prompt: impl Display) -> String {
        self.print(prompt);
        let mut editor = Editor::at_cursor(self);
        loop {
            while let Some(key) = self.take_key() {
                if key == Key::Enter {
                    return editor.finish();
                }
                editor.edit(key);
            }
            editor.draw();
            self.request_text();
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
        let mut menu = Menu::at_cursor(self, labels);
        loop {
            menu.follow_mouse();
            while let Some(key) = self.take_key() {
                if menu.press(key) {
                    return menu.finish();
                }
            }
            menu.draw();
            self.tick().await;
        }
    }

    /// Says that a line is being typed in this tick, so that a phone shows its keyboard.
    pub(crate) fn request_text(&self) {
        self.state().wants_text = true;
    }

    fn take_key(&self) -> Option<Key> {
        self.state().input.take_for_prompt()
    }
}
