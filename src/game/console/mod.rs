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
use std::fmt::{Display, Write};
use std::rc::Rc;

use super::state::State;
use crate::screen::{Cursor, Pen, Region, View};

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

    /// Formats before it borrows, since a `Display` is the game's code and may use this console.
    fn with_text<T>(&self, text: impl Display, action: impl FnOnce(&mut Region, &str) -> T) -> T {
        let mut scratch = self.scratch.take();
        scratch.clear();
        // A `Display` that fails part-way shows what it wrote.
        let _ = write!(scratch, "{text}");
        let result = self.with_region(|region| action(region, &scratch));
        self.scratch.set(scratch);
        result
    }
}
