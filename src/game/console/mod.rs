//! A game's handle. Each group of its methods has a file, and these are what they share.

mod drawing;
mod editor;
mod keys;
pub(crate) mod line_buffer;
mod menu;
mod printing;
mod prompts;
mod services;
mod time;

use std::cell::{Cell, RefCell, RefMut};
use std::fmt::Write;
use std::rc::Rc;

use super::state::State;
use crate::screen::{Cursor, Pen, Region, Text, View};

/// A game's handle on the screen, the keys, the clock, the beeper and its saves.
///
/// Coordinates count cells from the top left, and whatever falls outside the screen is clipped.
/// No argument makes a method panic. [`view`](Self::view) gives a console for a part of the screen.
pub struct Console {
    state: Rc<RefCell<State>>,
    view: View,
    cursor: RefCell<Cursor>,
    pen: Cell<Pen>,
    /// Reused for formatting, so that drawing doesn't allocate.
    scratch: Cell<String>,
}

impl Console {
    pub(super) fn new(state: Rc<RefCell<State>>) -> Self {
        let view = View::whole(&state.borrow().screen);
        let cursor = Cursor::for_screen(view.area).into();
        Self { state, view, cursor, pen: Pen::DEFAULT.into(), scratch: Cell::default() }
    }

    pub(super) fn state(&self) -> RefMut<'_, State> {
        self.state.borrow_mut()
    }

    fn pen(&self) -> Pen {
        self.pen.get()
    }

    fn with_region<T>(&self, action: impl FnOnce(&mut Region) -> T) -> T {
        action(&mut self.state().screen.region(self.view))
    }

    /// Hands `draw` the text as a string, and the pen to draw it with.
    fn with_text<T>(&self, text: impl Text, draw: impl FnOnce(&mut Region, &str, Pen) -> T) -> T {
        let (ink, text) = text.ink_and_text();
        let mut scratch = self.scratch.take();
        scratch.clear();
        // A `Display` is the game's code and may use this console, so nothing is borrowed yet.
        // If it fails part-way, what it wrote is shown.
        let _ = write!(scratch, "{text}");
        let mut pen = self.pen();
        if let Some(ink) = ink {
            pen.ink = ink;
        }
        let result = self.with_region(|region| draw(region, &scratch, pen));
        self.scratch.set(scratch);
        result
    }
}
