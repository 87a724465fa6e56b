//! Expressions, by precedence climbing. Compiling one gives the slot that will hold its value.

use super::{Compiler, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::program::{Element, Function, Op, Relation};
use crate::basic::slots::{Num, Slot, Str};
use crate::basic::token::{Name, Token};
use crate::basic::{STRING_LIMIT, cost, number};

/// The real machine managed 38 brackets.
const DEPTH_LIMIT: usize = 100;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Nothing,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Power,
}

/// An operator between two numbers: its binding, its cost and its instruction.
type Arithmetic = (Binding, u32, fn(Num, Num, Num) -> Op);

fn arithmetic(token: Token) -> Option<Arithmetic> {
    Some(match token {
        Token::Word(Keyword::Or) => (Binding::Or, cost::LOGIC, Op::Or),
        Token::Word(Keyword::And) => (Binding::And, cost::LOGIC, Op::And),
        Token::Sign(b'+') => (Binding::Sum, cost::ADD, Op::Add),
        Token::Sign(b'-') => (Binding::Sum, cost::ADD, Op::Subtract),
        Token::Sign(b'*') => (Binding::Product, cost::MULTIPLY, Op::Multiply),
        Token::Sign(b'/') => (Binding::Product, cost::DIVIDE, Op::Divide),
        Token::Sign(b'^') => (Binding::Power, cost::POWER, Op::Power),
        _ => return None,
    })
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Result<Slot> {
        self.tighter_than(Binding::Nothing)
    }

    pub(super) fn number(&mut self) -> Result<Num> {
        as_number(self.expression()?)
    }

    pub(super) fn string(&mut self) -> Result<Str> {
        as_string(self.expression()?)
    }

    /// A comma and a number.
    pub(super) fn next_number(&mut self) -> Result<Num> {
        self.reader.expect_sign(b',')?;
        self.number()
    }

    pub(super) fn next_number_or(&mut self, default: f32) -> Result<Num> {
        if self.reader.take_sign(b',') { self.number() } else { Ok(self.slots.add_number(default)) }
    }

    fn tighter_than(&mut self, floor: Binding) -> Result<Slot> {
        if self.depth == DEPTH_LIMIT {
            let reason = format!("the expression is over {DEPTH_LIMIT} levels deep");
            return Err(Fault::new(Code::OutOfMemory, reason));
        }
        self.depth += 1;
        let value = self.operations(floor);
        self.depth -= 1;
        value
    }

    fn operations(&mut self, floor: Binding) -> Result<Slot> {
        let mut left = self.operand()?;
        loop {
            let token = self.reader.peek();
            left = match (token, arithmetic(token)) {
                (_, Some(operator)) if operator.0 > floor => self.calculation(left, operator)?,
                (Token::Sign(b'<' | b'=' | b'>'), _) if Binding::Comparison > floor => {
                    self.comparison(left)?
                }
                _ => return Ok(left),
            };
        }
    }

    fn calculation(&mut self, left: Slot, (binding, cycles, op): Arithmetic) -> Result<Slot> {
        let column = self.reader.column();
        let is_plus = self.reader.advance() == b"+";
        let right = self.tighter_than(binding)?;
        self.column = column;
        if is_plus && let Slot::Str(left) = left {
            let right = as_string(right)?;
            return Ok(Slot::Str(self.emit_string(cost::JOIN, |to| Op::Join(to, left, right))));
        }
        let (left, right) = (as_number(left)?, as_number(right)?);
        Ok(Slot::Num(self.emit_number(cycles, |to| op(to, left, right))))
    }

    fn comparison(&mut self, left: Slot) -> Result<Slot> {
        let mut relation = Relation::default();
        loop {
            match self.reader.peek() {
                Token::Sign(b'<') if !relation.less => relation.less = true,
                Token::Sign(b'=') if !relation.equal => relation.equal = true,
                Token::Sign(b'>') if !relation.greater => relation.greater = true,
                _ => break,
            }
            self.reader.advance();
        }
        let right = self.tighter_than(Binding::Comparison)?;
        Ok(Slot::Num(match left {
            Slot::Num(left) => {
                let right = as_number(right)?;
                self.emit_number(cost::COMPARE, |to| Op::Compare(to, left, relation, right))
            }
            Slot::Str(left) => {
                let right = as_string(right)?;
                self.emit_number(cost::COMPARE, |to| Op::CompareStrings(to, left, relation, right))
            }
        }))
    }

    fn operand(&mut self) -> Result<Slot> {
        while self.reader.take_sign(b'+') {}
        match self.reader.peek() {
            Token::Number(value) => {
                let slot = self.slots.add_number(number::fit(value)?);
                self.cycles += cost::of_digits(self.reader.advance());
                Ok(Slot::Num(slot))
            }
            Token::Quoted(text) if text.len() > STRING_LIMIT => {
                Err(Fault::new(Code::LongString, "a string holds up to 255 characters"))
            }
            Token::Quoted(text) => {
                self.reader.advance();
                self.cycles += cost::STRING_LITERAL;
                Ok(Slot::Str(self.slots.add_string(text)))
            }
            Token::Name(_) | Token::StringName(_) => {
                let variable = self.variable()?;
                Ok(self.value_of(variable))
            }
            Token::Sign(b'(') => self.bracketed(Self::expression),
            Token::Sign(b'-') => self.prefixed(Function::Negate, Binding::Negation),
            Token::Word(Keyword::Not) => self.prefixed(Function::Not, Binding::Not),
            Token::Word(word) => self.function(word),
            _ => Err(self.reader.expected("a value")),
        }
    }

    fn prefixed(&mut self, function: Function, binding: Binding) -> Result<Slot> {
        self.reader.advance();
        let value = as_number(self.tighter_than(binding)?)?;
        let cycles = cost::of_function(function);
        Ok(Slot::Num(self.emit_number(cycles, |to| Op::Function(to, function, value))))
    }

    /// An error in the instruction that follows is shown at the opening bracket.
    pub(super) fn bracketed<T>(
        &mut self,
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let column = self.reader.column();
        self.reader.expect_sign(b'(')?;
        let value = inside(self)?;
        self.reader.expect_sign(b')')?;
        self.column = column;
        Ok(value)
    }

    pub(super) fn variable(&mut self) -> Result<Variable> {
        let (name, is_string) = match self.reader.peek() {
            Token::Name(name) => (name, false),
            Token::StringName(name) => (name, true),
            _ => return Err(self.reader.expected("a variable")),
        };
        self.reader.advance();
        if self.reader.peek() != Token::Sign(b'(') {
            self.charge_for_variable(name, is_string);
            let slot = if is_string { Slot::Str(name.into()) } else { Slot::Num(name.into()) };
            return Ok(Variable::Simple(slot));
        }
        let element = Element { array: name, subscripts: self.bracketed(Self::subscripts)? };
        Ok(if is_string { Variable::InStrings(element) } else { Variable::InNumbers(element) })
    }

    /// The name of a simple numeric variable.
    pub(super) fn plain_name(&mut self) -> Result<Name> {
        match self.reader.peek() {
            Token::Name(name) => {
                self.reader.advance();
                self.charge_for_variable(name, false);
                Ok(name)
            }
            Token::StringName(_) => Err(needs_number()),
            _ => Err(self.reader.expected("a variable")),
        }
    }

    fn subscripts(&mut self) -> Result<Box<[Num]>> {
        let mut subscripts = vec![self.number()?];
        while self.reader.take_sign(b',') {
            subscripts.push(self.number()?);
        }
        self.cycles += cost::SUBSCRIPT * subscripts.len() as u32;
        Ok(subscripts.into())
    }

    fn value_of(&mut self, variable: Variable) -> Slot {
        match variable {
            Variable::Simple(slot) => slot,
            Variable::InNumbers(at) => Slot::Num(self.emit_number(0, |to| Op::Load(to, at))),
            Variable::InStrings(at) => Slot::Str(self.emit_string(0, |to| Op::LoadString(to, at))),
        }
    }

    pub(super) fn assign(&mut self, variable: Variable, value: Slot) -> Result {
        self.emit(match variable {
            Variable::Simple(Slot::Num(to)) => Op::Copy(to, as_number(value)?),
            Variable::Simple(Slot::Str(to)) => Op::CopyString(to, as_string(value)?),
            Variable::InNumbers(element) => Op::Store(element, as_number(value)?),
            Variable::InStrings(element) => Op::StoreString(element, as_string(value)?),
        });
        Ok(())
    }
}

/// Something that can be assigned to.
pub enum Variable {
    Simple(Slot),
    InNumbers(Element),
    InStrings(Element),
}

impl Variable {
    pub fn is_string(&self) -> bool {
        matches!(self, Self::Simple(Slot::Str(_)) | Self::InStrings(_))
    }
}

fn as_number(slot: Slot) -> Result<Num> {
    match slot {
        Slot::Num(number) => Ok(number),
        Slot::Str(_) => Err(needs_number()),
    }
}

fn as_string(slot: Slot) -> Result<Str> {
    match slot {
        Slot::Str(string) => Ok(string),
        Slot::Num(_) => Err(Fault::new(Code::TypeMismatch, "this needs a string, not a number")),
    }
}

fn needs_number() -> Fault {
    Fault::new(Code::TypeMismatch, "this needs a number, not a string")
}
