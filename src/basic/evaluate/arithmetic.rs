//! Operators and functions on numbers, and the ranges that arguments must be in.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Evaluator, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::number::{self, fit};
use crate::basic::program::Function;

pub struct Random {
    generator: Xoshiro256PlusPlus,
    last: f32,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { last: generator.random(), generator }
    }

    /// A positive argument gives the next number, 0 the last again, and a negative one reseeds.
    fn number(&mut self, argument: f32) -> f32 {
        if argument > 0.0 {
            self.last = self.generator.random();
        } else if argument < 0.0 {
            *self = Self::new(argument.to_bits().into());
        }
        self.last
    }
}

impl Evaluator {
    #[inline]
    pub(super) fn apply(&mut self, function: Function, x: f32) -> Result<f32> {
        // Systems differ in the last bit of these functions. Working in doubles hides that, so
        // that a replay holds on another machine.
        let in_doubles = |function: fn(f64) -> f64| fit(function(f64::from(x)) as f32);
        match function {
            // Unlike `-x`, this never gives a negative zero.
            Function::Negate => Ok(0.0 - x),
            Function::Not => Ok(f32::from(!integer(x)?)),
            Function::Sgn => Ok(if x == 0.0 { 0.0 } else { x.signum() }),
            Function::Int => Ok(x.floor()),
            Function::Abs => Ok(x.abs()),
            Function::Sqr if x < 0.0 => Err(out_of_range("the argument of SQR", "0 or more", x)),
            Function::Sqr => Ok(x.sqrt()),
            Function::Log if x <= 0.0 => Err(out_of_range("the argument of LOG", "above 0", x)),
            Function::Log => in_doubles(f64::ln),
            Function::Exp => in_doubles(f64::exp),
            Function::Sin => in_doubles(f64::sin),
            Function::Cos => in_doubles(f64::cos),
            Function::Tan => in_doubles(f64::tan),
            Function::Atn => in_doubles(f64::atan),
            Function::Rnd => Ok(self.random.number(x)),
            Function::Peek => Ok(self.machine.read(address(x)?).into()),
            Function::Pos => Ok(self.machine.column().into()),
            Function::Fre => Ok(self.machine.free_bytes(self.bytes_in_use()).into()),
        }
    }

    /// Roughly what the real machine would have used for the program and its arrays.
    fn bytes_in_use(&self) -> usize {
        self.program.size + 4 * self.array_elements()
    }
}

#[inline]
pub fn divide(a: f32, b: f32) -> Result<f32> {
    if b == 0.0 {
        return Err(Fault::new(Code::DivisionByZero, "division by zero"));
    }
    fit(a / b)
}

pub fn power(base: f32, exponent: f32) -> Result<f32> {
    if base == 0.0 && exponent != 0.0 {
        return Ok(0.0);
    }
    if base < 0.0 && exponent.fract() != 0.0 {
        return Err(out_of_range("the power of a negative number", "whole", exponent));
    }
    fit(f64::from(base).powf(exponent.into()) as f32)
}

/// Rounds down an operand of AND, OR or NOT.
#[inline]
pub fn integer(x: f32) -> Result<i16> {
    if !(-32_768.0..32_768.0).contains(&x) {
        return Err(out_of_range("a number for AND, OR or NOT", "from -32768 to 32767", x));
    }
    let truncated = x as i16;
    Ok(if f32::from(truncated) > x { truncated - 1 } else { truncated })
}

pub fn address(x: f32) -> Result<u16> {
    if !(0.0..65_536.0).contains(&x) {
        return Err(out_of_range("an address", "from 0 to 65535", x));
    }
    Ok(x as u16)
}

/// `what` names the argument, for the error.
#[inline]
pub fn byte(x: f32, what: &str) -> Result<u8> {
    if !(0.0..256.0).contains(&x) {
        return Err(out_of_range(what, "from 0 to 255", x));
    }
    Ok(x as u8)
}

#[cold]
pub fn out_of_range(what: &str, allowed: &str, value: f32) -> Fault {
    let value = number::format(value);
    Fault::new(Code::FunctionCall, format!("{what} must be {allowed}, not {}", value.trim()))
}
