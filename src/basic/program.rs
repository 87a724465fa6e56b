//! What the compiler makes and the evaluator runs: one flat list of instructions.
//!
//! `A=K/2+1` becomes `Divide(t, K, two)` and `Add(A, t, one)`. An instruction's result comes
//! first. Nothing is nested, so a program can pause between any two instructions.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::fault::Fault;
use super::items::Item;
use super::slots::{Num, Slot, Str};
use super::token::Name;

/// An index into the instructions.
pub type Address = usize;

#[derive(Clone, Default)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    /// Where each instruction came from.
    pub places: Vec<Place>,
    /// The lines, sorted by number.
    pub lines: Vec<Line>,
    pub data: Vec<(Item, Place)>,
    /// How many bytes the real machine would need for it.
    pub size: usize,
}

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    /// How long the real machine took.
    pub cycles: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// A direct command has no number.
    pub line: Option<u16>,
    pub column: u16,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub number: u16,
    pub start: Address,
}

#[derive(Clone)]
pub enum Op {
    Copy(Num, Num),
    Add(Num, Num, Num),
    Subtract(Num, Num, Num),
    Multiply(Num, Num, Num),
    Divide(Num, Num, Num),
    Power(Num, Num, Num),
    Compare(Num, Num, Relation, Num),
    And(Num, Num, Num),
    Or(Num, Num, Num),
    Function(Num, Function, Num),

    CopyString(Str, Str),
    Join(Str, Str, Str),
    CompareStrings(Num, Str, Relation, Str),
    Left(Str, Str, Num),
    Right(Str, Str, Num),
    Mid(Str, Str, Num, Num),
    Chr(Str, Num),
    NumberToString(Str, Num),
    Len(Num, Str),
    Asc(Num, Str),
    Val(Num, Str),

    Dim(Element),
    DimStrings(Element),
    Load(Num, Element),
    LoadString(Str, Element),
    Store(Element, Num),
    StoreString(Element, Str),

    Jump(Address),
    /// `skipping` is what the real machine spent on passing over the rest of the line.
    JumpUnless {
        test: Num,
        to: Address,
        skipping: u32,
    },
    Gosub(Address),
    Return,
    /// A table of `count` jumps follows, and the index picks one.
    On {
        index: Num,
        count: usize,
        is_gosub: bool,
    },
    For {
        variable: Num,
        limit: Num,
        step: Num,
    },
    Next(Option<Num>),
    /// The function's body follows, and the program goes on at `end`.
    Define {
        name: Name,
        parameter: Num,
        end: Address,
    },
    Call(Num, Name, Num),
    EndFunction(Num),

    Statement(Statement),
}

/// The instructions that are rare or slow anyway. They are kept apart so that the evaluator's
/// main `match` stays small.
#[derive(Clone)]
pub enum Statement {
    Print(Slot),
    Tab(Num),
    Spaces(Num),
    NextZone,
    NewLine,
    /// Waits for a reply. A bad one starts the whole INPUT again.
    Ask {
        restart: Address,
    },
    Input(Slot),
    EndInput,
    Read(Slot),
    /// Rewinds DATA to this line.
    Restore(u16),

    Poke(Num, Num),
    Wait {
        address: Num,
        mask: Num,
        flip: Num,
    },
    Null(Num),
    /// Starts machine code. `FinishUsr` follows, and is repeated until that code returns.
    StartUsr(Num),
    FinishUsr(Num),

    Cls,
    Put {
        x: Num,
        y: Num,
        text: Slot,
    },
    Color {
        ink: Num,
        paper: Num,
    },
    KeyOn(Num, Str),
    Get(Str),
    Tick(Num),
    Tone {
        from: Num,
        to: Num,
        ticks: Num,
    },
    Tune(Str),
    Music(Box<[Str]>),
    Best(Num),

    Clear,
    Continue,
    Stop,
    End,
    List(RangeInclusive<u16>),
    New,
    LoadFile(Str),
    SaveFile(Str),
    /// A mistake that the compiler found. It matters only if the program comes here.
    Fail(Fault),
    /// A remark or the like, which takes time and does nothing.
    Nothing,
}

impl From<Statement> for Op {
    fn from(statement: Statement) -> Self {
        Self::Statement(statement)
    }
}

#[derive(Clone)]
pub struct Element {
    pub array: Name,
    pub subscripts: Box<[Num]>,
}

/// A built-in function or prefix operator that takes a number and gives a number.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Function {
    Negate, Not, Sgn, Int, Abs, Sqr, Log, Exp, Sin, Cos, Tan, Atn, Rnd, Peek, Pos, Fre,
}

/// A comparison operator, which is any mixture of `<`, `=` and `>`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Relation {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
}

impl Relation {
    /// True is -1, and false is 0.
    pub fn truth(self, ordering: Option<Ordering>) -> f32 {
        let holds = match ordering {
            Some(Ordering::Less) => self.less,
            Some(Ordering::Greater) => self.greater,
            _ => self.equal,
        };
        if holds { -1.0 } else { 0.0 }
    }
}
