//! Calls of the built-in functions, and of those that DEF makes.

use super::{Compiler, Result};
use crate::basic::keyword::Keyword;
use crate::basic::program::{Function, Op, Statement};
use crate::basic::slots::{Num, Slot, Str};
use crate::basic::{STRING_LIMIT, cost};

impl Compiler<'_> {
    pub(super) fn function(&mut self, word: Keyword) -> Result<Slot> {
        match word {
            Keyword::Sgn => self.of_number(Function::Sgn),
            Keyword::Int => self.of_number(Function::Int),
            Keyword::Abs => self.of_number(Function::Abs),
            Keyword::Sqr => self.of_number(Function::Sqr),
            Keyword::Log => self.of_number(Function::Log),
            Keyword::Exp => self.of_number(Function::Exp),
            Keyword::Sin => self.of_number(Function::Sin),
            Keyword::Cos => self.of_number(Function::Cos),
            Keyword::Tan => self.of_number(Function::Tan),
            Keyword::Atn => self.of_number(Function::Atn),
            Keyword::Rnd => self.of_number(Function::Rnd),
            Keyword::Peek => self.of_number(Function::Peek),
            Keyword::Pos => self.of_anything(Function::Pos),
            Keyword::Fre => self.of_anything(Function::Fre),
            Keyword::Len => self.of_string(Op::Len),
            Keyword::Asc => self.of_string(Op::Asc),
            Keyword::Val => self.of_string(Op::Val),
            Keyword::KeyOn => self.of_string(|to, key| Statement::KeyOn(to, key).into()),
            Keyword::Chr => self.string_of_number(cost::NEW_STRING, Op::Chr),
            Keyword::Str => self.string_of_number(cost::NUMBER_TO_TEXT, Op::NumberToString),
            Keyword::Left => self.end_of_string(Op::Left),
            Keyword::Right => self.end_of_string(Op::Right),
            Keyword::Mid => self.middle_of_string(),
            Keyword::Fn => self.defined_function(),
            Keyword::Usr => self.machine_code(),
            _ => Err(self.reader.expected("a value")),
        }
    }

    /// Passes the function's name, and compiles what is in its brackets.
    fn arguments<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reader.advance();
        self.bracketed(inside)
    }

    fn of_number(&mut self, function: Function) -> Result<Slot> {
        let value = self.arguments(Self::number)?;
        let cycles = cost::of_function(function);
        Ok(Slot::Num(self.emit_number(cycles, |to| Op::Function(to, function, value))))
    }

    /// The argument is ignored, so it may be a string.
    fn of_anything(&mut self, function: Function) -> Result<Slot> {
        self.arguments(Self::expression)?;
        let cycles = cost::of_function(function);
        Ok(Slot::Num(self.emit_number(cycles, |to| Op::Function(to, function, to))))
    }

    fn of_string(&mut self, op: fn(Num, Str) -> Op) -> Result<Slot> {
        let text = self.arguments(Self::string)?;
        Ok(Slot::Num(self.emit_number(cost::SMALL_FUNCTION, |to| op(to, text))))
    }

    fn string_of_number(&mut self, cycles: u32, op: fn(Str, Num) -> Op) -> Result<Slot> {
        let value = self.arguments(Self::number)?;
        Ok(Slot::Str(self.emit_string(cycles, |to| op(to, value))))
    }

    fn end_of_string(&mut self, op: fn(Str, Str, Num) -> Op) -> Result<Slot> {
        let (text, count) = self.arguments(|this| Ok((this.string()?, this.next_number()?)))?;
        Ok(Slot::Str(self.emit_string(cost::NEW_STRING, |to| op(to, text, count))))
    }

    fn middle_of_string(&mut self) -> Result<Slot> {
        let (text, start, count) = self.arguments(|this| {
            Ok((this.string()?, this.next_number()?, this.next_number_or(STRING_LIMIT as f32)?))
        })?;
        Ok(Slot::Str(self.emit_string(cost::NEW_STRING, |to| Op::Mid(to, text, start, count))))
    }

    fn defined_function(&mut self) -> Result<Slot> {
        self.reader.advance();
        let name = self.plain_name()?;
        let argument = self.bracketed(Self::number)?;
        Ok(Slot::Num(self.emit_number(cost::FN_CALL, |to| Op::Call(to, name, argument))))
    }

    fn machine_code(&mut self) -> Result<Slot> {
        let argument = self.arguments(Self::number)?;
        self.cycles += cost::SMALL_FUNCTION;
        self.emit(Statement::StartUsr(argument));
        Ok(Slot::Num(self.emit_number(0, |to| Statement::FinishUsr(to).into())))
    }
}
