//! From line numbers to addresses.

use super::{Compiler, Result};
use crate::basic::cost;
use crate::basic::fault::{Code, Fault};
use crate::basic::listing::LAST_LINE;
use crate::basic::program::{Address, Op, Statement};
use crate::basic::token::Token;

pub struct Jump {
    address: Address,
    target: u16,
    /// The index of the line at which the real machine began its search for the target.
    search_start: usize,
}

impl Compiler<'_> {
    pub(super) fn line_number(&mut self) -> Result<Option<u16>> {
        let Token::Number(value) = self.reader.peek() else { return Ok(None) };
        if value > f32::from(LAST_LINE) {
            return Err(self.reader.expected(&format!("a line number up to {LAST_LINE}")));
        }
        self.reader.advance();
        Ok(Some(value as u16))
    }

    /// Reads a line number, where none means 0, and emits a jump that `link` will patch.
    pub(super) fn jump_to_line(&mut self, op: Op) -> Result {
        self.column = self.reader.column();
        let target = self.line_number()?.unwrap_or(0);
        self.cycles += cost::BYTE_SKIPPED * self.reader.stored_size_of_rest() as u32;
        // The real machine compared high bytes only. Unless the target's was greater, it searched
        // from the first line.
        let is_far_ahead = self.line.is_some_and(|line| target / 256 > line / 256);
        let search_start = if is_far_ahead { self.program.lines.len() } else { 0 };
        let address = self.emit(op);
        self.jumps.push(Jump { address, target, search_start });
        Ok(())
    }

    /// Sets where a jump that has been emitted leads.
    pub(super) fn patch_jump(&mut self, jump: Address, target: Address) {
        match &mut self.program.instructions[jump].op {
            Op::Jump(to) | Op::Gosub(to) | Op::JumpUnless { to, .. } => *to = target,
            Op::Define { end, .. } => *end = target,
            _ => {}
        }
    }

    /// Patches the jumps to numbered lines, now that every line has an address.
    pub(super) fn link(&mut self) {
        for Jump { address, target, search_start } in std::mem::take(&mut self.jumps) {
            let instruction = &mut self.program.instructions[address];
            match self.program.lines.binary_search_by_key(&target, |line| line.number) {
                Ok(index) => {
                    instruction.cycles += cost::LINE_PASSED * (index - search_start) as u32;
                    self.patch_jump(address, self.program.lines[index].start);
                }
                Err(_) => {
                    let reason = format!("there is no line {target}");
                    let fault = Fault::new(Code::UndefinedStatement, reason);
                    instruction.op = Statement::Fail(fault).into();
                }
            }
        }
    }
}
