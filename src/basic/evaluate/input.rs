//! INPUT and READ.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Evaluator, Event, Pause, Result, strings};
use crate::basic::fault::{Code, Fault};
use crate::basic::items::{self, Item};
use crate::basic::program::Address;
use crate::basic::slots::Slot;
use crate::basic::{characters, cost, number};

/// What is left of the line that was typed for an INPUT.
#[derive(Default)]
pub struct Reply {
    items: VecDeque<Item>,
    has_colon: bool,
    /// This is the first line that the statement has asked for.
    is_first: bool,
    restart: Address,
}

impl Evaluator {
    pub(super) fn ask(&mut self, restart: Address) -> Event {
        self.reply = Reply { is_first: true, restart, ..Reply::default() };
        self.machine.print(b"? ");
        Pause::NeedsLine.into()
    }

    /// Takes the reply to an INPUT.
    /// Returns whether the program goes on, since an empty first line stops it.
    pub fn answer(&mut self, line: &[u8]) -> bool {
        if line.is_empty() && self.reply.is_first {
            self.suspend_at_input();
            return false;
        }
        let items::List { items, has_colon } = items::split(line);
        self.reply = Reply { items: items.into(), has_colon, is_first: false, ..self.reply };
        true
    }

    /// Stops at an INPUT in such a way that CONT asks again.
    pub fn suspend_at_input(&mut self) {
        self.resume = Some(self.reply.restart);
    }

    pub(super) fn input(&mut self, to: Slot) -> Result<(), Event> {
        let Some(item) = self.reply.items.pop_front() else {
            self.machine.print(b"?? ");
            self.repeat_instruction();
            return Err(Pause::NeedsLine.into());
        };
        if !self.take_item(&item, to)? {
            self.machine.print(b"?REDO FROM START");
            self.machine.new_line();
            self.next = self.reply.restart;
        }
        Ok(())
    }

    pub(super) fn end_input(&mut self) {
        if self.reply.has_colon || !self.reply.items.is_empty() {
            self.machine.print(b"?EXTRA IGNORED");
            self.machine.new_line();
        }
    }

    pub(super) fn read(&mut self, to: Slot) -> Result {
        let program = Rc::clone(&self.program);
        let Some((item, place)) = program.data.get(self.next_data_item) else {
            return Err(Fault::new(Code::OutOfData, "READ has used up all the DATA"));
        };
        self.next_data_item += 1;
        if self.take_item(item, to)? {
            return Ok(());
        }
        let reason = match item.string() {
            Some(text) => {
                format!("READ wants a number, but found {:.20}", characters::decode(text))
            }
            None => "something follows an item's closing quote".to_owned(),
        };
        Err(Fault::new(Code::Syntax, reason).at(*place))
    }

    pub(super) fn restore(&mut self, line: u16) {
        self.next_data_item =
            self.program.data.partition_point(|(_, place)| place.line < Some(line));
    }

    /// Stores the item in the slot. Returns false if it is malformed, or text in place of a number.
    fn take_item(&mut self, item: &Item, to: Slot) -> Result<bool> {
        let Some(text) = item.string() else { return Ok(false) };
        match to {
            Slot::Num(to) => {
                let Some(value) = item.number() else { return Ok(false) };
                self.machine.pace.spend(cost::of_digits(text));
                self.slots[to] = number::fit(value)?;
            }
            Slot::Str(to) => {
                strings::check_length(text.len())?;
                text.clone_into(&mut self.slots[to]);
            }
        }
        Ok(true)
    }
}
