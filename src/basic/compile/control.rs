//! IF, the jumps, loops and DEF.

use super::{Compiler, Result};
use crate::basic::cost;
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::program::{Op, Statement};
use crate::basic::slots::Slot;
use crate::basic::token::Token;

impl Compiler<'_> {
    /// Compiles as far as THEN. The statements after it are compiled as usual, and the jump over
    /// them is patched at the next ELSE or at the end of the line.
    pub(super) fn if_statement(&mut self) -> Result {
        self.reader.advance();
        let test = match self.expression()? {
            Slot::Num(number) => number,
            Slot::Str(text) => self.emit_number(0, |to| Op::Len(to, text)),
        };
        if self.reader.peek() != Token::Word(Keyword::Goto) {
            self.reader.expect_word(Keyword::Then)?;
        }
        let skipping = cost::BYTE_SKIPPED * self.reader.stored_size_of_rest() as u32;
        let jump = self.emit(Op::JumpUnless { test, to: 0, skipping });
        self.open_ifs.push(jump);
        self.implied_goto()
    }

    pub(super) fn else_branch(&mut self) -> Result {
        let Some(test) = self.open_ifs.pop() else {
            return Err(Fault::new(Code::Syntax, "this ELSE has no IF before it on its line"));
        };
        let exit = self.emit(Op::Jump(0));
        self.else_jumps.push(exit);
        self.patch_jump(test, self.here());
        self.implied_goto()
    }

    fn implied_goto(&mut self) -> Result {
        if matches!(self.reader.peek(), Token::Number(_)) { self.goto() } else { Ok(()) }
    }

    pub(super) fn goto(&mut self) -> Result {
        self.jump_to_line(Op::Jump(0))?;
        self.reader.skip_statement();
        Ok(())
    }

    pub(super) fn gosub(&mut self) -> Result {
        self.jump_to_line(Op::Gosub(0))?;
        self.reader.skip_statement();
        Ok(())
    }

    pub(super) fn run(&mut self) -> Result {
        let is_from_the_top = self.reader.is_at_end();
        if !is_from_the_top && !matches!(self.reader.peek(), Token::Number(_)) {
            return Err(self.reader.expected("a line number"));
        }
        self.emit(Statement::Clear);
        if is_from_the_top {
            self.emit(Op::Jump(0));
            return Ok(());
        }
        self.goto()
    }

    pub(super) fn on(&mut self) -> Result {
        let index = self.number()?;
        let is_gosub = self.reader.take_word(Keyword::Gosub);
        if !is_gosub {
            self.reader.expect_word(Keyword::Goto)?;
        }
        // This is replaced once the table's length is known, even if a mistake cuts it short.
        let on = self.emit(Statement::Nothing);
        let result = self.jump_table();
        let count = self.here() - on - 1;
        self.program.instructions[on].op = Op::On { index, count, is_gosub };
        result
    }

    fn jump_table(&mut self) -> Result {
        self.jump_to_line(Op::Jump(0))?;
        while self.reader.take_sign(b',') {
            self.jump_to_line(Op::Jump(0))?;
        }
        self.reader.skip_statement();
        Ok(())
    }

    pub(super) fn for_loop(&mut self) -> Result {
        let variable = self.number_name()?.into();
        self.reader.expect_sign(b'=')?;
        let start = self.number()?;
        self.emit(Op::Copy(variable, start));
        self.reader.expect_word(Keyword::To)?;
        let limit = self.number()?;
        let has_step = self.reader.take_word(Keyword::Step);
        let step = if has_step { self.number()? } else { self.slots.add_number(1.0) };
        self.cycles += cost::FOR;
        self.emit(Op::For { variable, limit, step });
        Ok(())
    }

    pub(super) fn next(&mut self) -> Result {
        loop {
            let variable =
                if self.reader.is_at_end() { None } else { Some(self.number_name()?.into()) };
            self.cycles += cost::NEXT;
            // An empty loop is a delay, so it stays slow even at full speed.
            if let Some(last) = self.program.instructions.last()
                && matches!(last.op, Op::For { .. })
            {
                self.cycles = self.cycles.saturating_mul(self.empty_loop_factor);
            }
            self.emit(Op::Next(variable));
            if !self.reader.take_sign(b',') {
                return Ok(());
            }
        }
    }

    pub(super) fn define(&mut self) -> Result {
        self.refuse_direct("DEF")?;
        self.reader.expect_word(Keyword::Fn)?;
        let name = self.number_name()?;
        let parameter = self.bracketed(Self::number_name)?.into();
        self.reader.expect_sign(b'=')?;
        let define = self.emit(Op::Define { name, parameter, end: 0 });
        // A mistake in the body waits until the function is called.
        if let Err(fault) = self.function_body() {
            self.fail(fault);
        }
        self.patch_jump(define, self.here());
        Ok(())
    }

    fn function_body(&mut self) -> Result {
        let value = self.number()?;
        self.reader.expect_end()?;
        self.emit(Op::EndFunction(value));
        Ok(())
    }

    pub(super) fn refuse_direct(&self, word: &str) -> Result {
        match self.line {
            Some(_) => Ok(()),
            None => Err(Fault::new(Code::IllegalDirect, format!("{word} needs a numbered line"))),
        }
    }
}
