//! A game's handle. The prompts, which are built on it, are in `prompts`.

use std::cell::{RefCell, RefMut};
use std::fmt::{Display, Write};
use std::future::poll_fn;
use std::ops::{Bound, RangeBounds};
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;

use rand::RngExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Key;
use super::saves::codec;
use super::state::State;
use crate::look::Look;
use crate::screen::{Cell, Color, Cursor, Point, Rect, Screen};
use crate::sound::Sound;

const GLITCH_TICKS: u64 = 30;

/// A game's handle on the screen, the keys, the clock, the beeper and its saves.
///
/// Coordinates count cells from the top left, and whatever falls outside the screen is clipped.
/// No argument makes a method panic.
pub struct Console {
    state: Rc<RefCell<State>>,
    /// Reused for formatting, so that drawing doesn't allocate.
    scratch: std::cell::Cell<String>,
}

impl Console {
    pub(super) fn new(state: Rc<RefCell<State>>) -> Self {
        Self { state, scratch: Default::default() }
    }

    pub(super) fn state(&self) -> RefMut<'_, State> {
        self.state.borrow_mut()
    }

    /// Formats before it borrows, since a `Display` is the game's code and may use this console.
    fn with_text<T>(&self, text: impl Display, action: impl FnOnce(&mut State, &str) -> T) -> T {
        let mut scratch = self.scratch.take();
        scratch.clear();
        // A `Display` that fails part-way shows what it wrote.
        let _ = write!(scratch, "{text}");
        let result = action(&mut self.state(), &scratch);
        self.scratch.set(scratch);
        result
    }

    pub(super) fn draw<T>(
        &self,
        text: impl Display,
        action: impl FnOnce(&mut Screen, &str, Cell) -> T,
    ) -> T {
        self.with_text(text, |state, text| {
            let pen = state.pen();
            action(&mut state.screen, text, pen)
        })
    }
}

/// # Printing
impl Console {
    /// Prints at the cursor, wrapping whole words and scrolling at the bottom.
    /// `\n`, `\r`, `\t`, backspace and form feed move the cursor as on a terminal.
    pub fn print(&self, text: impl Display) {
        self.with_text(text, State::print);
    }

    /// Prints, then starts a new line.
    pub fn println(&self, text: impl Display) {
        self.print(format_args!("{text}\n"));
    }

    /// Moves the cursor, as near to (`x`, `y`) as the screen allows.
    pub fn locate(&self, x: i32, y: i32) {
        self.state().cursor.move_to(Point::new(x, y));
    }

    /// Fills the screen with the paper colour and moves the cursor to the top left.
    pub fn clear(&self) {
        let state = &mut *self.state();
        state.screen.clear(state.colors);
        state.cursor = Cursor::home(&state.screen);
    }

    /// Sets the colour of the characters to come.
    pub fn ink(&self, color: Color) {
        self.state().colors.ink = color;
    }

    /// Sets the colour behind the characters to come.
    pub fn paper(&self, color: Color) {
        self.state().colors.paper = color;
    }

    /// While on, ink and paper change places.
    pub fn inverse(&self, on: bool) {
        self.state().inverse = on;
    }
}

/// # Drawing
impl Console {
    /// The rectangle that the whole screen covers.
    pub fn area(&self) -> Rect {
        self.state().screen.area()
    }

    /// Draws a character, or lines of text, from (`x`, `y`). The cursor stays where it is.
    pub fn put(&self, x: i32, y: i32, text: impl Display) {
        self.draw(text, |screen, text, pen| screen.put(Point::new(x, y), text, pen));
    }

    /// Like [`put`](Self::put), but what lies under a space shows through.
    pub fn sprite(&self, x: i32, y: i32, rows: impl Display) {
        self.draw(rows, |screen, rows, pen| screen.sprite(Point::new(x, y), rows, pen));
    }

    /// Draws each line of the text centred, from row `y` down.
    pub fn center(&self, y: i32, text: impl Display) {
        self.draw(text, |screen, text, pen| screen.center(y, text, pen));
    }

    /// Blanks `area` and fills it with word-wrapped text. Returns how many rows the whole text
    /// needs, which may be more than fit.
    pub fn paragraph(&self, area: Rect, text: impl Display) -> i32 {
        self.draw(text, |screen, text, pen| screen.paragraph(area, text, pen))
    }

    /// Draws a box on the outermost cells of `area`, and blanks its inside.
    pub fn frame(&self, area: Rect) {
        let pen = self.state().pen();
        self.state().screen.frame(area, pen);
    }

    /// Lights or clears a quarter of a cell. These coordinates are twice as fine: 48x48 in all.
    pub fn plot(&self, x: i32, y: i32, lit: bool) {
        let pen = self.state().pen();
        self.state().screen.plot(Point::new(x, y), lit, pen);
    }

    /// Reads a cell back. Beyond the edge every cell is blank.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        self.state().screen.cell(x, y)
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
}

/// # Time
impl Console {
    /// Shows the screen and waits for the next tick. There are 60 a second.
    pub async fn tick(&self) {
        self.wait(1).await;
    }

    /// Waits for so many ticks.
    pub async fn wait(&self, ticks: u32) {
        let end = self.ticks() + u64::from(ticks);
        poll_fn(|_| if self.ticks() < end { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// How many ticks have passed since the game began.
    pub fn ticks(&self) -> u64 {
        self.state().tick
    }

    /// True on one tick in every `ticks`.
    pub fn every(&self, ticks: u32) -> bool {
        self.ticks().is_multiple_of(u64::from(ticks.max(1)))
    }

    /// Runs a part of the game until it ends, or until `key` cuts it short with `None`.
    ///
    /// ```
    /// # use glyphtube::{Console, Key};
    /// # async fn game(con: &Console) {
    /// let name: Option<String> = con.until(Key::Escape, con.input("NAME? ")).await;
    /// # }
    /// ```
    pub async fn until<T>(&self, key: impl Into<Key>, part: impl Future<Output = T>) -> Option<T> {
        let key = key.into();
        let mut part = pin!(part);
        // A press on this very tick may be the one that ended the part before.
        let start = self.ticks();
        poll_fn(|context| {
            let interrupted = self.ticks() > start && self.state().input.take_press(key);
            if interrupted { Poll::Ready(None) } else { part.as_mut().poll(context).map(Some) }
        })
        .await
    }
}

/// # Keys and the mouse
impl Console {
    /// Whether the key is down. A tap shorter than a tick counts.
    pub fn held(&self, key: impl Into<Key>) -> bool {
        let key = key.into();
        self.state().keys_in_play().held(key)
    }

    /// Whether the key went down since the last tick.
    pub fn pressed(&self, key: impl Into<Key>) -> bool {
        let key = key.into();
        self.state().keys_in_play().pressed(key)
    }

    /// The keystrokes since the last tick, in order and with their case. A held key repeats
    /// after 15 ticks, or 30 for Enter, Space and Esc, and then on every fourth tick.
    pub fn typed(&self) -> Vec<Key> {
        self.state().keys_in_play().typed().to_vec()
    }

    /// The cell under the mouse, if it is over the screen. A click is [`Key::Click`].
    pub fn mouse(&self) -> Option<Point> {
        self.state().input.mouse
    }
}

/// # Chance, sound and saves
impl Console {
    /// A random number in the range, the same for the same seed. An empty range gives its start.
    pub fn random(&self, range: impl RangeBounds<i32>) -> i32 {
        let low = match range.start_bound() {
            Bound::Included(&low) => low,
            Bound::Excluded(&low) => low.saturating_add(1),
            Bound::Unbounded => i32::MIN,
        };
        let high = match range.end_bound() {
            Bound::Included(&high) => high,
            Bound::Excluded(&high) => high.saturating_sub(1),
            Bound::Unbounded => i32::MAX,
        };
        self.state().random.random_range(low..=high.max(low))
    }

    /// Starts a sound and returns at once. Four can play together; a fifth replaces the one
    /// nearest its end.
    pub fn play(&self, sound: Sound) {
        let mut state = self.state();
        match sound.fault() {
            Some(fault) => state.warn(format!("cannot play a tune: {fault}")),
            None => state.play(sound),
        }
    }

    /// Keeps a value under a name, for this run and later ones. It reaches the disk in the
    /// background, so a game may save on every tick.
    pub fn save(&self, name: &str, value: &impl Serialize) {
        let encoded = codec::encode(value);
        let mut state = self.state();
        if let Err(problem) = encoded.and_then(|text| state.saves.set(name, text)) {
            state.warn(format!("cannot save {name:?}: {problem}"));
        }
    }

    /// The value last saved under a name, by this copy of the game or by another that is running.
    /// If it is of another type, the player is told, this gives `None`, and the next `save` keeps
    /// a copy of it.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let text = self.state().saves.get(name)?;
        let decoded = codec::decode(&text);
        let mut state = self.state();
        match decoded {
            Ok(value) => {
                state.saves.mark_read(name);
                Some(value)
            }
            Err(error) => {
                state.saves.mark_unread(name);
                state.warn(format!("cannot load {name:?}: {}", error.code));
                None
            }
        }
    }

    /// Deletes the save with this name, if there is one.
    pub fn forget(&self, name: &str) {
        self.state().saves.delete(name);
    }
}
