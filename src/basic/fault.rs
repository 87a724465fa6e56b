//! BASIC's errors. Each has the original's two-letter code, a reason in words, and a place.

use std::fmt;

use super::program::Place;
use super::{STRING_LIMIT, characters};

/// How much of a long line is shown on each side of the place.
const CONTEXT: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    NextWithoutFor,
    Syntax,
    ReturnWithoutGosub,
    OutOfData,
    FunctionCall,
    Overflow,
    OutOfMemory,
    UndefinedStatement,
    BadSubscript,
    DoubleDimension,
    DivisionByZero,
    IllegalDirect,
    TypeMismatch,
    LongString,
    CannotContinue,
    UndefinedFunction,
}

impl Code {
    fn letters(self) -> &'static str {
        match self {
            Self::NextWithoutFor => "NF",
            Self::Syntax => "SN",
            Self::ReturnWithoutGosub => "RG",
            Self::OutOfData => "OD",
            Self::FunctionCall => "FC",
            Self::Overflow => "OV",
            Self::OutOfMemory => "OM",
            Self::UndefinedStatement => "US",
            Self::BadSubscript => "BS",
            Self::DoubleDimension => "DD",
            Self::DivisionByZero => "/0",
            Self::IllegalDirect => "ID",
            Self::TypeMismatch => "TM",
            Self::LongString => "LS",
            Self::CannotContinue => "CN",
            Self::UndefinedFunction => "UF",
        }
    }
}

/// An error in a BASIC program. It is boxed, to keep the evaluator's `Result`s small.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: Code,
    reason: String,
    /// Where the mistake is, if that isn't where the program stopped.
    place: Option<Place>,
}

impl Fault {
    #[cold]
    pub fn new(code: Code, reason: impl Into<String>) -> Self {
        Self(Box::new(Details { code, reason: reason.into(), place: None }))
    }

    #[cold]
    pub fn string_too_long() -> Self {
        Self::new(Code::LongString, format!("a string holds up to {STRING_LIMIT} characters"))
    }

    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// `line` is the text of the line that `place` is in.
    pub fn report(&self, place: Place, line: &[u8]) -> Report {
        let letters = self.0.code.letters();
        let (before, after) = line.split_at(usize::from(place.column).min(line.len()));
        let before = characters::decode(&before[before.len().saturating_sub(CONTEXT)..]);
        let after = characters::decode(&after[..after.len().min(CONTEXT)]);
        let (heading, excerpt) = match place.line {
            Some(number) => {
                (format!("?{letters} ERROR IN  {number}"), format!("{number} {before}▶{after}"))
            }
            None => (format!("?{letters} ERROR"), format!("{before}▶{after}")),
        };
        Report { heading, reason: self.0.reason.clone(), excerpt }
    }
}

/// A fault as it is shown.
pub struct Report {
    pub heading: String,
    pub reason: String,
    /// The line, with a pointer at the place.
    pub excerpt: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}\n{}", self.heading, self.reason, self.excerpt)
    }
}
