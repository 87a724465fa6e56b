//! Values from outside a game. They arrive as events, so a replay carries them.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use crate::game::{Event, codec};

#[derive(Clone)]
pub struct Feed(Rc<RefCell<dyn FnMut() -> Option<Event>>>);

impl Feed {
    /// `source` is asked once a tick, and what it gives arrives as the save called `name`. A value
    /// that could not be saved is dropped.
    pub fn new<T: Serialize>(name: &str, mut source: impl FnMut() -> Option<T> + 'static) -> Self {
        let name = name.to_owned();
        Self(Rc::new(RefCell::new(move || {
            let value = codec::encode(&source()?).ok()?;
            Some(Event::Save { name: name.clone(), value: Some(value) })
        })))
    }

    pub fn poll(&self) -> Option<Event> {
        self.0.borrow_mut()()
    }
}
