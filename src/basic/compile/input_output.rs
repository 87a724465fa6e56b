//! PRINT, INPUT, READ and DATA.

use super::{Compiler, Result};
use crate::basic::keyword::Keyword;
use crate::basic::program::Statement;
use crate::basic::slots::{Num, Slot};
use crate::basic::token::Token;
use crate::basic::{cost, items};

impl Compiler<'_> {
    pub(super) fn print(&mut self) -> Result {
        let mut ends_line = true;
        while !self.reader.is_at_end() {
            ends_line = false;
            if self.reader.take_sign(b',') {
                self.emit(Statement::NextZone);
            } else if self.reader.take_word(Keyword::Tab) {
                self.padding(Statement::Tab)?;
            } else if self.reader.take_word(Keyword::Spc) {
                self.padding(Statement::Spaces)?;
            } else if !self.reader.take_sign(b';') {
                let value = self.expression()?;
                self.emit(Statement::Print(value));
                ends_line = true;
            }
        }
        if ends_line {
            self.emit(Statement::NewLine);
        }
        Ok(())
    }

    /// Compiles the rest of `TAB(` or `SPC(`, whose opening bracket is part of the keyword.
    fn padding(&mut self, statement: fn(Num) -> Statement) -> Result {
        let count = self.number()?;
        self.reader.expect_sign(b')')?;
        self.emit(statement(count));
        Ok(())
    }

    pub(super) fn input(&mut self) -> Result {
        self.refuse_direct("INPUT")?;
        let restart = self.here();
        if let Token::Quoted(question) = self.reader.peek() {
            self.reader.advance();
            self.reader.expect_sign(b';')?;
            let question = self.slots.add_string(question);
            self.emit(Statement::Print(Slot::Str(question)));
        }
        self.emit(Statement::Ask { restart });
        self.fill_variables(Statement::Input)?;
        self.emit(Statement::EndInput);
        Ok(())
    }

    pub(super) fn read(&mut self) -> Result {
        self.fill_variables(Statement::Read)
    }

    /// Each variable is set before the next is looked at, so that `READ I,A(I)` works.
    fn fill_variables(&mut self, fetch: fn(Slot) -> Statement) -> Result {
        loop {
            self.column = self.reader.column();
            let variable = self.variable()?;
            let item = if variable.is_string() {
                Slot::Str(self.slots.add_string(b""))
            } else {
                Slot::Num(self.slots.add_number(0.0))
            };
            self.cycles += cost::ITEM;
            self.emit(fetch(item));
            self.assign(variable, item)?;
            if !self.reader.take_sign(b',') {
                return Ok(());
            }
        }
    }

    pub(super) fn data(&mut self) -> Result {
        let text = match self.reader.peek() {
            Token::Raw(text) => text,
            _ => b"",
        };
        if self.line.is_some() {
            let place = self.place();
            self.program
                .data
                .extend(items::split(text).items.into_iter().map(|item| (item, place)));
        }
        self.remark()
    }

    pub(super) fn restore(&mut self) -> Result {
        let line = self.line_number()?.unwrap_or(0);
        self.emit(Statement::Restore(line));
        Ok(())
    }
}
