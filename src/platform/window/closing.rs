//! The window has gone, and its OpenGL context is finishing the captures.

use std::any::Any;

use super::captures::Captures;
use crate::platform::report;

pub struct Closing {
    // The captures must be dropped while their context lives.
    captures: Captures,
    _context: Box<dyn Any>,
}

impl Closing {
    pub fn new(captures: Captures, context: Box<dyn Any>) -> Self {
        Self { captures, _context: context }
    }

    pub fn is_busy(&self) -> bool {
        self.captures.is_busy()
    }

    pub fn advance(&mut self) {
        for finished in self.captures.advance() {
            if let Err(error) = finished {
                report(error);
            }
        }
    }
}
