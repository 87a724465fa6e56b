//! Loops, subroutines and defined functions, and stopping and going on.
//!
//! Nothing pairs a NEXT with a FOR in the text. Each looks down the stack when it runs, which is
//! what lets old programs jump out of loops.

use super::arithmetic::byte;
use super::{Evaluator, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::number::fit;
use crate::basic::program::Address;
use crate::basic::slots::Num;
use crate::basic::token::Name;

/// The most open loops and subroutines, and also the most open function calls. The real machine
/// had room for 26.
const STACK_LIMIT: usize = 10_000;

#[derive(Clone, Copy)]
pub enum Frame {
    Loop(Loop),
    Gosub { return_to: Address },
}

#[derive(Clone, Copy)]
pub struct Loop {
    variable: Num,
    limit: f32,
    step: f32,
    body: Address,
}

impl Loop {
    fn is_over_at(&self, value: f32) -> bool {
        if self.step > 0.0 {
            value > self.limit
        } else if self.step < 0.0 {
            value < self.limit
        } else {
            value == self.limit
        }
    }
}

#[derive(Clone, Copy)]
pub struct Definition {
    parameter: Num,
    body: Address,
}

pub struct Call {
    result: Num,
    /// The parameter is an ordinary variable, whose value is put back afterwards.
    parameter: Num,
    saved_value: f32,
    return_to: Address,
}

impl Evaluator {
    #[inline]
    fn push(&mut self, frame: Frame) -> Result {
        if self.stack.len() == STACK_LIMIT {
            let reason = format!("{STACK_LIMIT} GOSUBs and loops are open: is a RETURN missing?");
            return Err(Fault::new(Code::OutOfMemory, reason));
        }
        self.stack.push(frame);
        Ok(())
    }

    #[inline]
    pub(super) fn gosub(&mut self, to: Address, return_to: Address) -> Result {
        self.push(Frame::Gosub { return_to })?;
        self.next = to;
        Ok(())
    }

    #[inline]
    pub(super) fn return_from_gosub(&mut self) -> Result {
        while let Some(frame) = self.stack.pop() {
            if let Frame::Gosub { return_to } = frame {
                self.next = return_to;
                return Ok(());
            }
        }
        Err(Fault::new(Code::ReturnWithoutGosub, "no GOSUB led to this RETURN"))
    }

    pub(super) fn on(&mut self, index: Num, count: usize, is_gosub: bool) -> Result {
        let index = usize::from(byte(self.slots[index], "the number after ON")?);
        let after_table = self.next + count;
        if index == 0 || index > count {
            self.next = after_table;
        } else if is_gosub {
            self.gosub(self.next + index - 1, after_table)?;
        } else {
            self.next += index - 1;
        }
        Ok(())
    }

    /// Finds the innermost loop in the current subroutine, and its depth in the stack.
    /// With a variable, only a loop on that variable counts.
    #[inline(always)]
    fn find_loop(&self, variable: Option<Num>) -> Option<(usize, Loop)> {
        for (depth, frame) in self.stack.iter().enumerate().rev() {
            let Frame::Loop(found) = frame else { return None };
            if variable.is_none_or(|variable| variable == found.variable) {
                return Some((depth, *found));
            }
        }
        None
    }

    #[inline]
    pub(super) fn begin_loop(&mut self, variable: Num, limit: Num, step: Num) -> Result {
        if let Some((depth, _)) = self.find_loop(Some(variable)) {
            self.stack.truncate(depth);
        }
        let (limit, step) = (self.slots[limit], self.slots[step]);
        self.push(Frame::Loop(Loop { variable, limit, step, body: self.next }))
    }

    #[inline(always)]
    pub(super) fn repeat_loop(&mut self, variable: Option<Num>) -> Result {
        let Some((depth, found)) = self.find_loop(variable) else {
            return Err(Fault::new(Code::NextWithoutFor, "no FOR is open for this NEXT"));
        };
        let value = fit(self.slots[found.variable] + found.step)?;
        self.slots[found.variable] = value;
        if found.is_over_at(value) {
            self.stack.truncate(depth);
        } else {
            self.stack.truncate(depth + 1);
            self.next = found.body;
        }
        Ok(())
    }

    pub(super) fn define(&mut self, name: Name, parameter: Num, end: Address) {
        self.definitions[name.index()] = Some(Definition { parameter, body: self.next });
        self.next = end;
    }

    pub(super) fn call(&mut self, result: Num, name: Name, argument: Num) -> Result {
        let Some(Definition { parameter, body }) = self.definitions[name.index()] else {
            return Err(Fault::new(Code::UndefinedFunction, format!("no DEF FN{name} has run")));
        };
        if self.calls.len() == STACK_LIMIT {
            return Err(Fault::new(Code::OutOfMemory, format!("FN{name} calls itself for ever")));
        }
        let saved_value = self.slots[parameter];
        self.calls.push(Call { result, parameter, saved_value, return_to: self.next });
        self.slots[parameter] = self.slots[argument];
        self.next = body;
        Ok(())
    }

    pub(super) fn end_function(&mut self, value: Num) {
        let Some(call) = self.calls.pop() else { return };
        let value = self.slots[value];
        self.slots[call.parameter] = call.saved_value;
        self.slots[call.result] = value;
        self.next = call.return_to;
    }

    /// Makes the current instruction run again, because what it waits for has not happened.
    pub(super) fn repeat_instruction(&mut self) {
        self.next -= 1;
    }

    /// Notes where CONT goes on. A direct command leaves the program's place alone.
    pub fn suspend(&mut self) {
        if self.place().line.is_none() {
            return;
        }
        // Only direct commands follow the program's last END, and CONT must not run those.
        let next_place = self.program.places.get(self.next);
        let is_in_program = next_place.is_some_and(|place| place.line.is_some());
        self.resume = if is_in_program { Some(self.next) } else { None };
    }

    pub(super) fn resume(&mut self) -> Result {
        let Some(address) = self.resume.take() else {
            let reason = "nothing has been stopped since the last error or edit";
            return Err(Fault::new(Code::CannotContinue, reason));
        };
        self.next = address;
        Ok(())
    }

    pub(super) fn abandon(&mut self) {
        self.resume = None;
        self.stack.clear();
        self.calls.clear();
    }
}
