//! Drawing between the cells.

use std::fmt::Display;

use super::Console;

/// # Motion
impl Console {
    /// Draws a character, or lines of text, at a place between cells, exact to the dot. It lies
    /// over what is there already, which shows through its spaces and its unlit dots.
    ///
    /// It stays until the cells under it are written or cleared. A screen holds at least 4,096
    /// such glyphs, 256 deep. [`cell`](Self::cell) and a text terminal see each at its nearest
    /// cell. [`glyph::DOT`](crate::glyph::DOT) makes a spark.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console) {
    /// for step in 0..160 {
    ///     con.clear();
    ///     con.glide(step as f32 / 8.0, 11.5, '●');
    ///     con.tick().await;
    /// }
    /// # }
    /// ```
    pub fn glide(&self, x: f32, y: f32, text: impl Display) {
        self.draw(text, |screen, text, pen| screen.glide(x, y, text, pen.ink, screen.area()));
    }
}
