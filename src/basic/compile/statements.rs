//! Picks the compiler for each statement, and compiles those that are a word and its arguments.

use super::expressions::Variable;
use super::{Compiler, Result};
use crate::basic::cost;
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::listing::LAST_LINE;
use crate::basic::program::{Op, Statement};
use crate::basic::slots::{Slot, Str};
use crate::basic::token::Token;

impl Compiler<'_> {
    pub(super) fn statement(&mut self) -> Result {
        self.column = self.reader.column();
        if self.reader.take_sign(b':') {
            return Ok(());
        }
        if self.reader.take_word(Keyword::Else) {
            return self.else_branch();
        }
        self.cycles += cost::STATEMENT;
        match self.reader.peek() {
            Token::Word(Keyword::If) => return self.if_statement(),
            Token::Word(word) => self.keyword_statement(word)?,
            Token::Name(_) | Token::StringName(_) => self.assignment()?,
            _ => return Err(self.reader.expected("a statement")),
        }
        self.reader.expect_end()
    }

    fn keyword_statement(&mut self, word: Keyword) -> Result {
        let compile: fn(&mut Self) -> Result = match word {
            Keyword::Let => Self::assignment,
            Keyword::Dim => Self::dim,
            Keyword::Def => Self::define,
            Keyword::Rem => Self::remark,
            Keyword::Goto => Self::goto,
            Keyword::Gosub => Self::gosub,
            Keyword::On => Self::on,
            Keyword::For => Self::for_loop,
            Keyword::Next => Self::next,
            Keyword::Run => Self::run,
            Keyword::Return => |this| this.end_with(Op::Return),
            Keyword::End => |this| this.end_with(Statement::End),
            Keyword::Stop => |this| this.end_with(Statement::Stop),
            Keyword::Cont => |this| this.end_with(Statement::Continue),
            Keyword::New => |this| this.end_with(Statement::New),
            Keyword::Print => Self::print,
            Keyword::Input => Self::input,
            Keyword::Read => Self::read,
            Keyword::Data => Self::data,
            Keyword::Restore => Self::restore,
            Keyword::Clear => Self::clear,
            Keyword::List => Self::list,
            Keyword::Load => |this| this.file_command(Statement::LoadFile),
            Keyword::Save => |this| this.file_command(Statement::SaveFile),
            Keyword::Poke => Self::poke,
            Keyword::Wait => Self::wait,
            Keyword::Null => Self::null,
            Keyword::Cls => |this| this.end_with(Statement::Cls),
            Keyword::Put => Self::put,
            Keyword::Color => Self::color,
            Keyword::Get => Self::get,
            Keyword::Tick => Self::tick,
            Keyword::Sound => Self::sound,
            Keyword::Music => Self::music,
            Keyword::Best => Self::best,
            _ => return Err(self.reader.expected("a statement")),
        };
        self.reader.advance();
        compile(self)
    }

    /// Emits a statement's last instruction, if nothing is left of the statement.
    fn end_with(&mut self, op: impl Into<Op>) -> Result {
        self.reader.expect_end()?;
        self.emit(op);
        Ok(())
    }

    fn assignment(&mut self) -> Result {
        let variable = self.variable()?;
        let column = self.column;
        if !self.reader.take_sign(b'=') {
            let wanted = "a statement that BASIC knows, or \"=\" after a name";
            return Err(self.reader.expected(wanted));
        }
        let value = self.expression()?;
        self.column = column;
        self.assign(variable, value)
    }

    fn dim(&mut self) -> Result {
        loop {
            let op = match self.variable()? {
                Variable::NumberElement(bounds) => Op::Dim(bounds),
                Variable::StringElement(bounds) => Op::DimStrings(bounds),
                Variable::Simple(_) => Statement::Nothing.into(),
            };
            self.emit(op);
            if !self.reader.take_sign(b',') {
                return Ok(());
            }
        }
    }

    pub(super) fn remark(&mut self) -> Result {
        if let Token::Raw(text) = self.reader.peek() {
            self.reader.advance();
            self.cycles += cost::BYTE_SKIPPED * text.len() as u32;
        }
        Ok(())
    }

    /// In later BASICs a number reserved space for strings. It is accepted and ignored.
    fn clear(&mut self) -> Result {
        if !self.reader.is_at_end() {
            self.number()?;
        }
        self.end_with(Statement::Clear)
    }

    fn list(&mut self) -> Result {
        let first = self.line_number()?;
        let last = if self.reader.take_sign(b'-') { self.line_number()? } else { first };
        self.end_with(Statement::List(first.unwrap_or(0)..=last.unwrap_or(LAST_LINE)))
    }

    /// SAVE and LOAD touch files only when typed at the prompt. In a program, with no name, they
    /// used to switch the cassette on, and now do nothing.
    fn file_command(&mut self, command: fn(Str) -> Statement) -> Result {
        let name = match (self.line, self.reader.is_at_end()) {
            (None, false) => self.string()?,
            (None, true) => self.slots.add_string(b""),
            (Some(_), true) => return Ok(()),
            (Some(_), false) => {
                return Err(Fault::new(Code::Syntax, "files can be named only at the prompt"));
            }
        };
        self.end_with(command(name))
    }

    fn poke(&mut self) -> Result {
        let (address, value) = (self.number()?, self.next_number()?);
        self.cycles += cost::POKE;
        self.end_with(Statement::Poke(address, value))
    }

    fn wait(&mut self) -> Result {
        let (address, mask) = (self.number()?, self.next_number()?);
        let flip = self.next_number_or(0.0)?;
        // The arguments are paid for once, however long the wait is.
        self.emit(Statement::Nothing);
        self.end_with(Statement::Wait { address, mask, flip })
    }

    fn null(&mut self) -> Result {
        let count = self.number()?;
        self.end_with(Statement::Null(count))
    }

    fn put(&mut self) -> Result {
        let (x, y) = (self.number()?, self.next_number()?);
        self.reader.expect_sign(b',')?;
        let text = self.expression()?;
        self.end_with(Statement::Put { x, y, text })
    }

    fn color(&mut self) -> Result {
        let (ink, paper) = (self.number()?, self.next_number_or(0.0)?);
        self.end_with(Statement::Color { ink, paper })
    }

    fn get(&mut self) -> Result {
        let variable = self.variable()?;
        let key = self.emit_string(0, |to| Statement::Get(to).into());
        self.assign(variable, Slot::Str(key))
    }

    fn tick(&mut self) -> Result {
        let count =
            if self.reader.is_at_end() { self.slots.add_number(1.0) } else { self.number()? };
        self.end_with(Statement::Tick(count))
    }

    fn sound(&mut self) -> Result {
        let from = match self.expression()? {
            Slot::Str(notes) => return self.end_with(Statement::Tune(notes)),
            Slot::Num(pitch) => pitch,
        };
        let ticks = self.next_number()?;
        let to = if self.reader.take_sign(b',') { self.number()? } else { from };
        self.end_with(Statement::Tone { from, to, ticks })
    }

    fn music(&mut self) -> Result {
        let mut voices = Vec::new();
        if !self.reader.is_at_end() {
            voices.push(self.string()?);
            while self.reader.take_sign(b',') {
                voices.push(self.string()?);
            }
        }
        self.end_with(Statement::Music(voices.into()))
    }

    fn best(&mut self) -> Result {
        let variable = self.number_name()?.into();
        self.end_with(Statement::Best(variable))
    }
}
