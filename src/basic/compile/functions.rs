//! Calls of the built-in functions, and of those that DEF makes.

use super::{Compiler, Result};
use crate::basic::keyword::Keyword;
use crate::basic::program::{Function, Op, Statement};
use crate::basic::slots::{Num, Slot, Str};
use crate::basic::{STRING_LIMIT, cost};

impl Compiler<'_> {
    pub(super) fn function(&mut self, word: Keyword) -> Result<Slot> {
        match word {
            Keyword::Sgn => self.numeric_function(Function::Sgn),
            Keyword::Int => self.numeric_function(Function::Int),
            Keyword::Abs => self.numeric_function(Function::Abs),
            Keyword::Sqr => self.numeric_function(Function::Sqr),
            Keyword::Log => self.numeric_function(Function::Log),
            Keyword::Exp => self.numeric_function(Function::Exp),
            Keyword::Sin => self.numeric_function(Function::Sin),
            Keyword::Cos => self.numeric_function(Function::Cos),
            Keyword::Tan => self.numeric_function(Function::Tan),
            Keyword::Atn => self.numeric_function(Function::Atn),
            Keyword::Rnd => self.numeric_function(Function::Rnd),
            Keyword::Peek => self.numeric_function(Function::Peek),
            Keyword::Pos => self.function_of_dummy(Function::Pos),
            Keyword::Fre => self.function_of_dummy(Function::Fre),
            Keyword::Len => self.function_of_string(Op::Len),
            Keyword::Asc => self.function_of_string(Op::Asc),
            Keyword::Val => self.function_of_string(Op::Val),
            Keyword::KeyOn => self.function_of_string(|to, key| Statement::KeyOn(to, key).into()),
            Keyword::Chr => self.string_function(cost::NEW_STRING, Op::Chr),
            Keyword::Str => self.string_function(cost::NUMBER_TO_TEXT, Op::NumberToString),
            Keyword::Left => self.left_or_right(Op::Left),
            Keyword::Right => self.left_or_right(Op::Right),
            Keyword::Mid => self.mid(),
            Keyword::Fn => self.defined_function(),
            Keyword::Usr => self.machine_code(),
            _ => Err(self.reader.expected("a value")),
        }
    }

    /// Skips the function's name, and compiles what is in its brackets.
    fn arguments<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reader.advance();
        self.bracketed(inside)
    }

    fn numeric_function(&mut self, function: Function) -> Result<Slot> {
        let value = self.arguments(Self::number)?;
        let cycles = cost::of_function(function);
        Ok(Slot::Num(self.emit_number(cycles, |to| Op::Function(to, function, value))))
    }

    /// The argument is ignored, so it may be a string.
    fn function_of_dummy(&mut self, function: Function) -> Result<Slot> {
        self.arguments(Self::expression)?;
        let cycles = cost::of_function(function);
        Ok(Slot::Num(self.emit_number(cycles, |to| Op::Function(to, function, to))))
    }

    fn function_of_string(&mut self, op: fn(Num, Str) -> Op) -> Result<Slot> {
        let text = self.arguments(Self::string)?;
        Ok(Slot::Num(self.emit_number(cost::SMALL_FUNCTION, |to| op(to, text))))
    }

    fn string_function(&mut self, cycles: u32, op: fn(Str, Num) -> Op) -> Result<Slot> {
        let value = self.arguments(Self::number)?;
        Ok(Slot::Str(self.emit_string(cycles, |to| op(to, value))))
    }

    fn left_or_right(&mut self, op: fn(Str, Str, Num) -> Op) -> Result<Slot> {
        let (text, count) = self.arguments(|this| Ok((this.string()?, this.next_number()?)))?;
        Ok(Slot::Str(self.emit_string(cost::NEW_STRING, |to| op(to, text, count))))
    }

    fn mid(&mut self) -> Result<Slot> {
        let (text, start, count) = self.arguments(|this| {
            Ok((this.string()?, this.next_number()?, this.next_number_or(STRING_LIMIT as f32)?))
        })?;
        Ok(Slot::Str(self.emit_string(cost::NEW_STRING, |to| Op::Mid(to, text, start, count))))
    }

    fn defined_function(&mut self) -> Result<Slot> {
        self.reader.advance();
        let name = self.number_name()?;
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
