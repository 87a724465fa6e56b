//! The evaluator: runs instructions until it needs something from outside, or its tick is spent.

mod arithmetic;
mod arrays;
mod control;
mod input;
mod statements;
mod strings;

use std::ops::RangeInclusive;
use std::rc::Rc;

use arithmetic::{Random, divide, integer, power};
use arrays::Arrays;
use control::{Call, Definition, Frame};
use input::Reply;

use super::compile::Compiler;
use super::fault::{Fault, Report};
use super::listing::Listing;
use super::machine::Machine;
use super::number::fit;
use super::program::{Address, Op, Place, Program};
use super::slots::{Num, Slots, Str};
use super::token::Name;
use crate::Sound;

type Result<T = (), E = Fault> = std::result::Result<T, E>;

/// Why the evaluator has returned. After a pause, `run` goes on from where it was.
pub enum Event {
    Pause(Pause),
    Halt(Halt),
}

pub enum Pause {
    OutOfTime,
    /// INPUT waits for `answer`.
    NeedsLine,
    /// Machine code waits for a key to be typed on the machine's keyboard.
    NeedsKey,
    /// GET wants the last key in this slot.
    Get(Str),
    /// BEST wants this slot and the saved score to become the larger of the two.
    Best(Num),
    Ticks(u32),
    Sound(Sound),
    Music(Vec<String>),
}

pub enum Halt {
    End,
    /// STOP has run, or the player has broken in.
    Break,
    Fault(Fault),
    List(RangeInclusive<u16>),
    New,
    Load(String),
    Save(String),
}

impl From<Pause> for Event {
    fn from(pause: Pause) -> Self {
        Self::Pause(pause)
    }
}

impl From<Halt> for Event {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Fault> for Event {
    fn from(fault: Fault) -> Self {
        Self::Halt(Halt::Fault(fault))
    }
}

pub struct Evaluator {
    pub machine: Machine,
    pub slots: Slots,
    program: Rc<Program>,
    /// The program counter.
    next: Address,
    /// Where CONT goes on.
    resume: Option<Address>,
    number_arrays: Arrays<f32>,
    string_arrays: Arrays<Vec<u8>>,
    /// Loops and subroutines share one stack.
    stack: Vec<Frame>,
    definitions: Vec<Option<Definition>>,
    calls: Vec<Call>,
    next_data_item: usize,
    reply: Reply,
    random: Random,
}

impl Evaluator {
    pub fn new(machine: Machine, seed: u64) -> Self {
        Self {
            machine,
            slots: Slots::new(),
            program: Rc::default(),
            next: 0,
            resume: None,
            number_arrays: Arrays::new(""),
            string_arrays: Arrays::new("$"),
            stack: Vec::new(),
            definitions: vec![None; Name::COUNT],
            calls: Vec::new(),
            next_data_item: 0,
            reply: Reply::default(),
            random: Random::new(seed),
        }
    }

    /// Replaces the program, and makes ready to run it from its first line.
    pub fn load(&mut self, listing: &Listing) {
        let mut program = Program::default();
        self.slots = Slots::new();
        let empty_loop_factor = self.machine.pace.empty_loop_factor;
        Compiler::new(&mut program, &mut self.slots, empty_loop_factor).compile_listing(listing);
        self.program = Rc::new(program);
        self.next = 0;
        self.clear();
    }

    /// Makes ready to run a direct command.
    pub fn load_command(&mut self, command: &[u8]) {
        let program = Rc::make_mut(&mut self.program);
        let empty_loop_factor = self.machine.pace.empty_loop_factor;
        self.next =
            Compiler::new(program, &mut self.slots, empty_loop_factor).compile_command(command);
    }

    fn clear(&mut self) {
        self.slots.clear_variables();
        self.number_arrays.clear();
        self.string_arrays.clear();
        self.definitions.fill(None);
        self.stack.clear();
        self.calls.clear();
        self.next_data_item = 0;
        self.resume = None;
    }

    fn array_elements(&self) -> usize {
        self.number_arrays.elements() + self.string_arrays.elements()
    }

    /// Where the last instruction to run came from.
    pub fn place(&self) -> Place {
        self.program.places[self.next.saturating_sub(1)]
    }

    /// Ends the run at a fault, and says what went wrong. `command` is the last direct command.
    pub fn report(&mut self, fault: &Fault, listing: &Listing, command: &[u8]) -> Report {
        self.abandon();
        let place = fault.place().unwrap_or(self.place());
        let line = place.line.and_then(|number| listing.line(number));
        fault.report(place, line.unwrap_or(command))
    }

    pub fn run(&mut self) -> Event {
        let program = Rc::clone(&self.program);
        while self.machine.pace.has_time() {
            let instruction = &program.instructions[self.next];
            self.next += 1;
            self.machine.pace.spend(instruction.cycles);
            if let Err(event) = self.step(&instruction.op) {
                return event;
            }
        }
        Pause::OutOfTime.into()
    }

    /// Runs one instruction. `Err` is any reason for `run` to return, and not only a fault.
    #[inline(always)]
    fn step(&mut self, op: &Op) -> Result<(), Event> {
        let slots = &mut self.slots;
        match *op {
            Op::Copy(to, from) => slots[to] = slots[from],
            Op::Add(to, a, b) => slots[to] = fit(slots[a] + slots[b])?,
            Op::Subtract(to, a, b) => slots[to] = fit(slots[a] - slots[b])?,
            Op::Multiply(to, a, b) => slots[to] = fit(slots[a] * slots[b])?,
            Op::Divide(to, a, b) => slots[to] = divide(slots[a], slots[b])?,
            Op::Power(to, a, b) => slots[to] = power(slots[a], slots[b])?,
            Op::And(to, a, b) => slots[to] = f32::from(integer(slots[a])? & integer(slots[b])?),
            Op::Or(to, a, b) => slots[to] = f32::from(integer(slots[a])? | integer(slots[b])?),
            Op::Compare(to, a, relation, b) => {
                slots[to] = relation.truth(slots[a].partial_cmp(&slots[b]));
            }
            Op::Function(to, function, x) => {
                self.slots[to] = self.apply(function, self.slots[x])?
            }

            Op::CopyString(to, from) => strings::copy(slots, to, from),
            Op::Join(to, a, b) => strings::join(slots, to, a, b)?,
            Op::CompareStrings(to, a, relation, b) => {
                slots[to] = relation.truth(slots[a].partial_cmp(&slots[b]));
            }
            Op::Left(to, text, count) => strings::left(slots, to, text, count)?,
            Op::Right(to, text, count) => strings::right(slots, to, text, count)?,
            Op::Mid(to, text, start, count) => strings::middle(slots, to, text, start, count)?,
            Op::Chr(to, code) => strings::character(slots, to, code)?,
            Op::NumberToString(to, x) => self.slots[to] = self.text_of(x).into_bytes(),
            Op::Len(to, text) => slots[to] = slots[text].len() as f32,
            Op::Asc(to, text) => slots[to] = strings::first_code(&slots[text])?,
            Op::Val(to, text) => self.slots[to] = self.value_of(text)?,

            Op::Dim(ref bounds) => self.number_arrays.dimension(bounds, slots)?,
            Op::DimStrings(ref bounds) => self.string_arrays.dimension(bounds, slots)?,
            Op::Load(to, ref at) => slots[to] = *self.number_arrays.element(at, slots)?,
            Op::Store(ref at, from) => *self.number_arrays.element(at, slots)? = slots[from],
            Op::LoadString(to, ref at) => {
                let element = self.string_arrays.element(at, slots)?;
                slots[to].clone_from(element);
            }
            Op::StoreString(ref at, from) => {
                self.string_arrays.element(at, slots)?.clone_from(&slots[from]);
            }

            Op::Jump(to) => self.next = to,
            Op::JumpUnless { test, to, skipping } => {
                if slots[test] == 0.0 {
                    self.machine.pace.spend(skipping);
                    self.next = to;
                }
            }
            Op::Gosub(to) => self.gosub(to, self.next)?,
            Op::Return => self.return_from_gosub()?,
            Op::On { index, count, is_gosub } => self.on(index, count, is_gosub)?,
            Op::For { variable, limit, step } => self.begin_loop(variable, limit, step)?,
            Op::Next(variable) => self.repeat_loop(variable)?,
            Op::Define { name, parameter, end } => self.define(name, parameter, end),
            Op::Call(to, name, argument) => self.call(to, name, argument)?,
            Op::EndFunction(value) => self.end_function(value),

            Op::Statement(ref statement) => self.execute(statement)?,
        }
        Ok(())
    }
}
