//! How long each step of a program took on the real machine, in cycles of its processor.

use super::program::Function;

pub const CYCLES_PER_TICK: i64 = 983_040 / 60;

pub const STATEMENT: u32 = 640;
pub const FOR: u32 = 470;
pub const NEXT: u32 = 240;
pub const POKE: u32 = 330;
/// For each turn of WAIT's loop.
pub const WAIT: u32 = 2000;
/// For each variable that READ or INPUT sets.
pub const ITEM: u32 = 140;
/// For each line that a jump passes in its search for the target.
pub const LINE_PASSED: u32 = 60;
pub const BYTE_SKIPPED: u32 = 37;
pub const VARIABLE: u32 = 320;
/// For each variable that is passed in the search for another.
pub const EARLIER_VARIABLE: u32 = 36;
pub const SUBSCRIPT: u32 = 1300;
pub const ADD: u32 = 710;
pub const MULTIPLY: u32 = 970;
pub const DIVIDE: u32 = 1500;
pub const POWER: u32 = 30_000;
pub const COMPARE: u32 = 450;
pub const LOGIC: u32 = 1100;
pub const STRING_LITERAL: u32 = 570;
pub const JOIN: u32 = 1100;
pub const NEW_STRING: u32 = 1700;
pub const FN_CALL: u32 = 360;
pub const SMALL_FUNCTION: u32 = 520;
pub const NUMBER_TO_TEXT: u32 = 3900;
pub const CHARACTER: u32 = 300;
/// For each unit of the output delay at address 518.
pub const OUTPUT_DELAY: u32 = 490;
pub const SCROLL: u32 = 24_000;

const DIGIT: u32 = 880;
const AFTER_THE_POINT: u32 = 2100;

/// The machine converted a constant's digits afresh each time that it met them.
pub fn of_digits(text: &[u8]) -> u32 {
    let mut cycles = 0;
    let mut price = DIGIT;
    for code in text {
        match code {
            b'0'..=b'9' => cycles += price,
            b'.' => price = DIGIT + AFTER_THE_POINT,
            b' ' | b'+' | b'-' => {}
            _ => break,
        }
    }
    cycles
}

pub fn of_function(function: Function) -> u32 {
    match function {
        Function::Negate => 240,
        Function::Not => LOGIC,
        Function::Sgn | Function::Abs | Function::Pos | Function::Fre => SMALL_FUNCTION,
        Function::Int => 550,
        Function::Peek => 880,
        Function::Rnd => 2700,
        Function::Log => 13_000,
        Function::Sin | Function::Cos => 15_000,
        Function::Exp => 16_000,
        Function::Atn => 24_000,
        Function::Tan => 30_000,
        Function::Sqr => 31_000,
    }
}
