//! Drawing at a place, and changing the look.

use super::Console;
use crate::look::Look;
use crate::screen::{Cell, Cursor, Point, Rect, Text};

const GLITCH_TICKS: u64 = 30;

/// # Drawing
impl Console {
    /// The rectangle that the whole screen covers. For a view, it is what the camera sees.
    pub fn area(&self) -> Rect {
        self.view.area
    }

    /// A console that is confined to a rectangle of this one, with the point `camera` at its top
    /// left. It has a cursor and colours of its own, and it clips, wraps and scrolls within the
    /// rectangle. It is cheap to make, and is simply dropped.
    ///
    /// ```
    /// # use glyphtube::{Console, Point, Rect};
    /// # async fn game(con: &Console, hero: Point) {
    /// let map = con.view(Rect::new(0, 0, 24, 20), hero - Point::new(12, 10));
    /// map.put(hero.x, hero.y, '@');
    ///
    /// let log = con.view(Rect::new(0, 20, 24, 4), (0, 0));
    /// log.println("YOU HEAR A DRIP.");
    ///
    /// let pop_up = Rect::new(5, 5, 14, 4);
    /// con.frame(pop_up);
    /// let item = con.view(pop_up.inset(1), (0, 0)).menu(&["ROPE", "LAMP", "MAP"]).await;
    /// # }
    /// ```
    #[must_use]
    pub fn view(&self, area: Rect, camera: impl Into<Point>) -> Console {
        let view = self.view.within(area, camera.into());
        Self {
            state: self.state.clone(),
            view,
            cursor: Cursor::for_view(view.area).into(),
            pen: self.pen.clone(),
            scratch: Default::default(),
        }
    }

    /// Draws a character, or lines of text, from (`x`, `y`). The cursor stays where it is.
    pub fn put(&self, x: i32, y: i32, text: impl Text) {
        self.with_text(text, |region, text, pen| region.put(Point::new(x, y), text, pen));
    }

    /// Like [`put`](Self::put), but what lies under a space shows through.
    pub fn sprite(&self, x: i32, y: i32, rows: impl Text) {
        self.with_text(rows, |region, rows, pen| region.sprite(Point::new(x, y), rows, pen));
    }

    /// Draws a character, or lines of text, at a place between cells, exact to the dot. It lies
    /// over what is there already, which shows through its spaces and its unlit dots.
    /// `at` is x and y in cells. A game that counts in dots has [`Point::dots_to_cells`].
    ///
    /// It stays until the cells under it are written or cleared. A screen holds at least 4,096
    /// such glyphs, 256 deep. [`cell`](Self::cell) and a text terminal see each at its nearest
    /// cell. [`glyph::DOT`](crate::glyph::DOT) makes a spark.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console) {
    /// for step in 0..160 {
    ///     con.clear();
    ///     con.glide((step as f32 / 8.0, 11.5), '●');
    ///     con.tick().await;
    /// }
    /// # }
    /// ```
    pub fn glide(&self, at: impl Into<[f32; 2]>, text: impl Text) {
        let [x, y] = at.into();
        self.with_text(text, |region, text, pen| region.glide(x, y, text, pen));
    }

    /// Draws each line of the text centred, from row `y` down.
    pub fn center(&self, y: i32, text: impl Text) {
        self.with_text(text, |region, text, pen| region.center(y, text, pen));
    }

    /// Blanks `area` and fills it with word-wrapped text. Returns how many rows the whole text
    /// needs, which may be more than fit.
    pub fn paragraph(&self, area: Rect, text: impl Text) -> i32 {
        self.with_text(text, |region, text, pen| region.paragraph(area, text, pen))
    }

    /// Draws a box on the outermost cells of `area`, and blanks its inside.
    pub fn frame(&self, area: Rect) {
        self.with_region(|region| region.frame(area, self.pen()));
    }

    /// Lights or clears a quarter of a cell. These coordinates are twice as fine: 48x48 in all.
    pub fn plot(&self, x: i32, y: i32, lit: bool) {
        self.with_region(|region| region.plot(Point::new(x, y), lit, self.pen()));
    }

    /// Reads a cell back. Beyond the edge every cell is blank.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        self.with_region(|region| region.cell(Point::new(x, y)))
    }

    /// Gives `ch` a new glyph, wherever it is shown. `rows` has a word for each row of dots, with
    /// `#` lit and `.` dark, and is stretched to the font's glyph size. With no rows, `ch` gets
    /// the font's own glyph back.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console) {
    /// con.define('@', "..####.. .######. ##.##.## ######## ######## .#....#. #.#..#.# ........");
    /// # }
    /// ```
    pub fn define(&self, ch: char, rows: &str) {
        let mut state = self.state();
        if let Err(problem) = state.font.define(ch, rows) {
            state.warn(format!("cannot define {ch:?}: {problem}"));
        }
    }

    /// Changes how the picture looks. What the player has chosen still comes first.
    ///
    /// ```
    /// # async fn game(con: &glyphtube::Console) {
    /// con.look(|look| look.zoom = 2.0);
    /// # }
    /// ```
    pub fn look(&self, change: impl FnOnce(&mut Look)) {
        let mut look = self.state().look;
        change(&mut look);
        self.state().look = look;
    }

    /// Makes the picture glitch for half a second.
    pub fn glitch(&self) {
        let mut state = self.state();
        state.glitch_ends = state.tick + GLITCH_TICKS;
    }

    /// Jolts the picture by up to so many dots, from 1 to 16. It settles in a third of a second.
    /// A player who has asked for a calm picture doesn't see it.
    pub fn shake(&self, dots: f32) {
        let state = &mut *self.state();
        state.shake.begin(dots, state.tick);
    }
}
