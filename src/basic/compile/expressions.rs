//! Expressions, by precedence climbing. Compiling one gives the slot that will hold its value.

use super::{Compiler, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::keyword::Keyword;
use crate::basic::program::{Element, Function, Op, Relation};
use crate::basic::slots::{Num, Slot, Str};
use crate::basic::token::{Name, Token};
use crate::basic::{STRING_LIMIT, cost, number};

/// How deeply an expression may nest. The real machine ran out of stack after 38 brackets.
const DEPTH_LIMIT: usize = 100;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Lowest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Power,
}

/// An operator between two numbers, other than a comparison.
struct Operator {
    precedence: Precedence,
    cycles: u32,
    op: fn(Num, Num, Num) -> Op,
}

impl Operator {
    fn of(token: Token) -> Option<Self> {
        let new =
            |precedence, cycles, op: fn(Num, Num, Num) -> Op| Some(Self { precedence, cycles, op });
        match token {
            Token::Word(Keyword::Or) => new(Precedence::Or, cost::LOGIC, Op::Or),
            Token::Word(Keyword::And) => new(Precedence::And, cost::LOGIC, Op::And),
            Token::Sign(b'+') => new(Precedence::Sum, cost::ADD, Op::Add),
            Token::Sign(b'-') => new(Precedence::Sum, cost::ADD, Op::Subtract),
            Token::Sign(b'*') => new(Precedence::Product, cost::MULTIPLY, Op::Multiply),
            Token::Sign(b'/') => new(Precedence::Product, cost::DIVIDE, Op::Divide),
            Token::Sign(b'^') => new(Precedence::Power, cost::POWER, Op::Power),
            _ => None,
        }
    }
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Result<Slot> {
        self.tighter_than(Precedence::Lowest)
    }

    pub(super) fn number(&mut self) -> Result<Num> {
        as_number(self.expression()?)
    }

    pub(super) fn string(&mut self) -> Result<Str> {
        as_string(self.expression()?)
    }

    /// Compiles a comma and then a number.
    pub(super) fn next_number(&mut self) -> Result<Num> {
        self.reader.expect_sign(b',')?;
        self.number()
    }

    pub(super) fn next_number_or(&mut self, default: f32) -> Result<Num> {
        if self.reader.take_sign(b',') { self.number() } else { Ok(self.slots.add_number(default)) }
    }

    /// Compiles an expression as far as the first operator that binds no tighter than `outer`.
    fn tighter_than(&mut self, outer: Precedence) -> Result<Slot> {
        if self.depth == DEPTH_LIMIT {
            let reason = format!("the expression is over {DEPTH_LIMIT} levels deep");
            return Err(Fault::new(Code::OutOfMemory, reason));
        }
        self.depth += 1;
        let value = self.operations(outer);
        self.depth -= 1;
        value
    }

    fn operations(&mut self, outer: Precedence) -> Result<Slot> {
        let mut left = self.operand()?;
        loop {
            let token = self.reader.peek();
            let is_comparison = matches!(token, Token::Sign(b'<' | b'=' | b'>'));
            if let Some(operator) = Operator::of(token)
                && operator.precedence > outer
            {
                left = self.calculation(left, operator)?;
            } else if is_comparison && Precedence::Comparison > outer {
                left = self.comparison(left)?;
            } else {
                return Ok(left);
            }
        }
    }

    fn calculation(&mut self, left: Slot, operator: Operator) -> Result<Slot> {
        let Operator { precedence, cycles, op } = operator;
        let column = self.reader.column();
        let is_plus = self.reader.advance() == b"+";
        let right = self.tighter_than(precedence)?;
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
        let right = self.tighter_than(Precedence::Comparison)?;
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
            Token::Quoted(text) if text.len() > STRING_LIMIT => Err(Fault::string_too_long()),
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
            Token::Sign(b'-') => self.prefixed(Function::Negate, Precedence::Negation),
            Token::Word(Keyword::Not) => self.prefixed(Function::Not, Precedence::Not),
            Token::Word(word) => self.function(word),
            _ => Err(self.reader.expected("a value")),
        }
    }

    fn prefixed(&mut self, function: Function, precedence: Precedence) -> Result<Slot> {
        self.reader.advance();
        let value = as_number(self.tighter_than(precedence)?)?;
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
        Ok(if is_string {
            Variable::StringElement(element)
        } else {
            Variable::NumberElement(element)
        })
    }

    /// The name of a simple numeric variable.
    pub(super) fn number_name(&mut self) -> Result<Name> {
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
            Variable::NumberElement(at) => Slot::Num(self.emit_number(0, |to| Op::Load(to, at))),
            Variable::StringElement(at) => {
                Slot::Str(self.emit_string(0, |to| Op::LoadString(to, at)))
            }
        }
    }

    pub(super) fn assign(&mut self, variable: Variable, value: Slot) -> Result {
        self.emit(match variable {
            Variable::Simple(Slot::Num(to)) => Op::Copy(to, as_number(value)?),
            Variable::Simple(Slot::Str(to)) => Op::CopyString(to, as_string(value)?),
            Variable::NumberElement(element) => Op::Store(element, as_number(value)?),
            Variable::StringElement(element) => Op::StoreString(element, as_string(value)?),
        });
        Ok(())
    }
}

/// Something that can be assigned to.
pub enum Variable {
    Simple(Slot),
    NumberElement(Element),
    StringElement(Element),
}

impl Variable {
    pub fn is_string(&self) -> bool {
        matches!(self, Self::Simple(Slot::Str(_)) | Self::StringElement(_))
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
