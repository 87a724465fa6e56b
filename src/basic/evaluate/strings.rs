//! Functions on strings. Each slot keeps its buffer, so a loop soon stops allocating.

use std::ops::Range;

use super::arithmetic::{byte, out_of_range};
use super::{Evaluator, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::slots::{Num, Slots, Str};
use crate::basic::{STRING_LIMIT, cost, number};

/// The work of turning a number into text or back, for `Pace::spend_work`.
const CONVERSION_WORK: usize = 100;

#[inline]
pub fn copy(slots: &mut Slots, to: Str, from: Str) {
    copy_part(slots, to, from, 0..STRING_LIMIT);
}

/// The range is clipped to the string.
#[inline]
fn copy_part(slots: &mut Slots, to: Str, from: Str, range: Range<usize>) {
    // Only `A$=A$` names a slot twice, and that changes nothing.
    let Some((to, from)) = slots.string_pair(to, from) else { return };
    let end = range.end.min(from.len());
    to.clear();
    to.extend_from_slice(&from[range.start.min(end)..end]);
}

#[inline]
pub fn join(slots: &mut Slots, to: Str, first: Str, second: Str) -> Result {
    check_length(slots[first].len() + slots[second].len())?;
    copy(slots, to, first);
    if let Some((to, second)) = slots.string_pair(to, second) {
        to.extend_from_slice(second);
    }
    Ok(())
}

#[inline]
pub fn check_length(length: usize) -> Result {
    if length > STRING_LIMIT {
        return Err(Fault::string_too_long());
    }
    Ok(())
}

#[inline]
pub fn left(slots: &mut Slots, to: Str, text: Str, count: Num) -> Result {
    let count = byte(slots[count], "the length for LEFT$")?;
    copy_part(slots, to, text, 0..count.into());
    Ok(())
}

#[inline]
pub fn right(slots: &mut Slots, to: Str, text: Str, count: Num) -> Result {
    let count = byte(slots[count], "the length for RIGHT$")?;
    let length = slots[text].len();
    copy_part(slots, to, text, length.saturating_sub(count.into())..length);
    Ok(())
}

#[inline]
pub fn middle(slots: &mut Slots, to: Str, text: Str, start: Num, count: Num) -> Result {
    if !(1.0..256.0).contains(&slots[start]) {
        return Err(out_of_range("the start for MID$", "from 1 to 255", slots[start]));
    }
    let start = usize::from(slots[start] as u8) - 1;
    let count = usize::from(byte(slots[count], "the length for MID$")?);
    copy_part(slots, to, text, start..start + count);
    Ok(())
}

pub fn character(slots: &mut Slots, to: Str, code: Num) -> Result {
    let code = byte(slots[code], "the code for CHR$")?;
    slots[to].clear();
    slots[to].push(code);
    Ok(())
}

#[inline]
pub fn first_code(text: &[u8]) -> Result<f32> {
    match text.first() {
        Some(&code) => Ok(code.into()),
        None => Err(Fault::new(Code::FunctionCall, "ASC needs a string that isn't empty")),
    }
}

impl Evaluator {
    pub(super) fn text_of(&mut self, value: Num) -> String {
        self.machine.pace.spend_work(CONVERSION_WORK);
        number::format(self.slots[value])
    }

    pub(super) fn value_of(&mut self, text: Str) -> Result<f32> {
        self.machine.pace.spend(cost::of_digits(&self.slots[text]));
        self.machine.pace.spend_work(CONVERSION_WORK);
        number::fit(number::scan(&self.slots[text]).0)
    }
}
