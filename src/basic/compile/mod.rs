//! The compiler: from tokens to instructions, in one pass.
//!
//! The original checked a statement only when it reached it. So a mistake never stops compiling:
//! it becomes an instruction that fails, and whatever comes before it still runs.

mod control;
mod expressions;
mod functions;
mod input_output;
mod jumps;
mod reader;
mod statements;
mod variable_table;

use jumps::Jump;
use reader::Reader;
use variable_table::VariableTable;

use super::cost;
use super::fault::Fault;
use super::listing::Listing;
use super::program::{Address, Instruction, Line, Op, Place, Program, Statement};
use super::slots::{Num, Slots, Str};
use super::token::{Name, Token};

/// The real machine kept each line's number, a link and an end mark.
const LINE_OVERHEAD: usize = 5;

type Result<T = ()> = std::result::Result<T, Fault>;

pub struct Compiler<'a> {
    program: &'a mut Program,
    slots: &'a mut Slots,
    empty_loop_factor: u32,
    reader: Reader<'a>,
    line: Option<u16>,
    /// Where an error in the next instruction is said to be.
    column: usize,
    /// The cycles that the next instruction will be charged: all that was spent since the last.
    cycles: u32,
    /// How deep the expression is, so far.
    depth: usize,
    variables: VariableTable,
    /// The jumps to numbered lines, which may not have been compiled yet.
    jumps: Vec<Jump>,
    /// This line's IFs that have met no ELSE.
    open_ifs: Vec<Address>,
    /// This line's jumps over what follows an ELSE.
    else_jumps: Vec<Address>,
}

impl<'a> Compiler<'a> {
    pub fn new(program: &'a mut Program, slots: &'a mut Slots, empty_loop_factor: u32) -> Self {
        Self {
            program,
            slots,
            empty_loop_factor,
            reader: Reader::new(b""),
            line: None,
            column: 0,
            cycles: 0,
            depth: 0,
            variables: VariableTable::new(),
            jumps: Vec::new(),
            open_ifs: Vec::new(),
            else_jumps: Vec::new(),
        }
    }

    pub fn compile_listing(mut self, listing: &'a Listing) {
        for (number, text) in listing.lines() {
            self.program.lines.push(Line { number, start: self.here() });
            self.compile_line(Some(number), text);
        }
        self.finish();
    }

    /// Adds a direct command after the program, and returns where it starts.
    pub fn compile_command(mut self, text: &'a [u8]) -> Address {
        let start = self.here();
        self.compile_line(None, text);
        self.finish();
        start
    }

    fn finish(mut self) {
        self.emit(Statement::End);
        self.link();
    }

    fn compile_line(&mut self, line: Option<u16>, text: &'a [u8]) {
        self.line = line;
        self.reader = Reader::new(text);
        if line.is_some() {
            self.program.size += LINE_OVERHEAD + self.reader.stored_size_of_rest();
        }
        while self.reader.peek() != Token::EndOfLine {
            if let Err(fault) = self.statement() {
                self.fail(fault);
            }
        }
        // Cycles that are left over would be charged to the next line, even after a jump to it.
        if self.cycles > 0 {
            self.emit(Statement::Nothing);
        }
        while let Some(jump) = self.open_ifs.pop() {
            self.patch_jump(jump, self.here());
        }
        while let Some(jump) = self.else_jumps.pop() {
            self.patch_jump(jump, self.here());
        }
    }

    /// Compiles the mistake that the reader has come to, and passes over the rest of its statement.
    fn fail(&mut self, fault: Fault) {
        self.column = self.reader.column();
        self.emit(Statement::Fail(fault));
        self.reader.skip_statement();
    }

    fn here(&self) -> Address {
        self.program.instructions.len()
    }

    fn place(&self) -> Place {
        Place { line: self.line, column: self.column as u16 }
    }

    fn emit(&mut self, op: impl Into<Op>) -> Address {
        let cycles = std::mem::take(&mut self.cycles);
        self.program.instructions.push(Instruction { op: op.into(), cycles });
        self.program.places.push(self.place());
        self.here() - 1
    }

    /// Emits an instruction whose result goes to a new slot.
    fn emit_number(&mut self, cycles: u32, op: impl FnOnce(Num) -> Op) -> Num {
        let result = self.slots.add_number(0.0);
        self.cycles += cycles;
        self.emit(op(result));
        result
    }

    fn emit_string(&mut self, cycles: u32, op: impl FnOnce(Str) -> Op) -> Str {
        let result = self.slots.add_string(b"");
        self.cycles += cycles;
        self.emit(op(result));
        result
    }

    fn charge_for_variable(&mut self, name: Name, is_string: bool) {
        let earlier = self.variables.find_or_add(name, is_string);
        self.cycles += cost::VARIABLE + cost::EARLIER_VARIABLE * earlier;
    }
}
