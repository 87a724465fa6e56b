//! Text that brings its own ink.

use std::fmt::Display;

use super::Color;

/// What a console can print or draw: anything that implements `Display`, or such a value in an
/// ink of its own from [`Color::paint`].
#[diagnostic::on_unimplemented(message = "`{Self}` is not text: it doesn't implement `Display`")]
pub trait Text {
    #[doc(hidden)]
    fn ink_and_text(&self) -> (Option<Color>, &dyn Display);
}

impl<T: Display> Text for T {
    fn ink_and_text(&self) -> (Option<Color>, &dyn Display) {
        (None, self)
    }
}

struct Painted<T> {
    ink: Color,
    text: T,
}

impl<T: Display> Text for Painted<T> {
    fn ink_and_text(&self) -> (Option<Color>, &dyn Display) {
        (Some(self.ink), &self.text)
    }
}

impl Color {
    /// The text in this ink. Drawing it leaves the console's own ink as it is.
    ///
    /// ```
    /// # use glyphtube::{Color, Console};
    /// # async fn game(con: &Console) {
    /// con.put(3, 12, Color::RED.paint('♥'));
    /// con.println(Color::YELLOW.paint("A NEW RECORD!"));
    /// # }
    /// ```
    #[must_use]
    pub fn paint(self, text: impl Display) -> impl Text {
        Painted { ink: self, text }
    }
}
