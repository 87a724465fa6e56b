//! Arrays, of numbers or of strings.

use super::Result;
use super::arithmetic::out_of_range;
use crate::basic::fault::{Code, Fault};
use crate::basic::number;
use crate::basic::program::Element;
use crate::basic::slots::Slots;
use crate::basic::token::Name;

/// The most elements in all the numeric arrays together, and again in all the string arrays.
const ELEMENT_LIMIT: usize = 1_000_000;
/// The length of each dimension of an array that is used without DIM.
const DEFAULT_LENGTH: usize = 11;

pub struct Arrays<T> {
    /// There is one for every possible name.
    arrays: Vec<Array<T>>,
    elements: usize,
    /// `$` for arrays of strings. It is for error messages.
    suffix: &'static str,
}

/// An array has no `lengths` until it is created, by DIM or by its first use.
#[derive(Clone, Default)]
struct Array<T> {
    lengths: Vec<usize>,
    values: Vec<T>,
}

impl<T: Clone + Default> Arrays<T> {
    pub fn new(suffix: &'static str) -> Self {
        Self { arrays: vec![Array::default(); Name::COUNT], elements: 0, suffix }
    }

    pub fn clear(&mut self) {
        if self.elements > 0 {
            *self = Self::new(self.suffix);
        }
    }

    pub fn elements(&self) -> usize {
        self.elements
    }

    pub fn dimension(&mut self, bounds: &Element, slots: &Slots) -> Result {
        let name = bounds.array;
        if !self.arrays[name.index()].lengths.is_empty() {
            let reason = format!("{name}{}() exists already, from a DIM or from use", self.suffix);
            return Err(Fault::new(Code::DoubleDimension, reason));
        }
        let mut lengths = Vec::new();
        for &bound in &bounds.subscripts {
            if slots[bound] < 0.0 {
                return Err(out_of_range("an array's size", "0 or more", slots[bound]));
            }
            lengths.push((slots[bound] as usize).saturating_add(1));
        }
        self.create(name, lengths)
    }

    fn create(&mut self, name: Name, lengths: Vec<usize>) -> Result {
        let count = lengths.iter().copied().fold(1, usize::saturating_mul);
        if count > ELEMENT_LIMIT - self.elements {
            let reason = format!("arrays hold up to {ELEMENT_LIMIT} elements in all");
            return Err(Fault::new(Code::OutOfMemory, reason));
        }
        self.elements += count;
        self.arrays[name.index()] = Array { lengths, values: vec![T::default(); count] };
        Ok(())
    }

    #[inline(always)]
    pub fn element(&mut self, at: &Element, slots: &Slots) -> Result<&mut T> {
        let index = match self.arrays[at.array.index()].index(at, slots) {
            Some(index) => index,
            None => self.create_or_explain(at, slots)?,
        };
        Ok(&mut self.arrays[at.array.index()].values[index])
    }

    /// The element wasn't found: either this is the array's first use, or a subscript is wrong.
    #[cold]
    fn create_or_explain(&mut self, at: &Element, slots: &Slots) -> Result<usize> {
        if self.arrays[at.array.index()].lengths.is_empty() {
            self.create(at.array, vec![DEFAULT_LENGTH; at.subscripts.len()])?;
        }
        let array = &self.arrays[at.array.index()];
        if let Some(index) = array.index(at, slots) {
            return Ok(index);
        }
        let asked: Vec<_> = at.subscripts.iter().map(|&subscript| slots[subscript]).collect();
        if let Some(&negative) = asked.iter().find(|&&subscript| subscript < 0.0) {
            return Err(out_of_range("a subscript", "0 or more", negative));
        }
        let last: Vec<_> = array.lengths.iter().map(|&length| (length - 1) as f32).collect();
        let (asked, last) = (self.spell(at.array, &asked), self.spell(at.array, &last));
        Err(Fault::new(Code::BadSubscript, format!("there is no {asked}: its DIM is {last}")))
    }

    fn spell(&self, name: Name, subscripts: &[f32]) -> String {
        let subscripts: Vec<_> = subscripts.iter().map(|&value| number::format(value)).collect();
        format!("{name}{}({})", self.suffix, subscripts.join(",").replace(' ', ""))
    }
}

impl<T> Array<T> {
    #[inline(always)]
    fn index(&self, at: &Element, slots: &Slots) -> Option<usize> {
        if at.subscripts.len() != self.lengths.len() {
            return None;
        }
        let mut index = 0;
        for (&subscript, &length) in at.subscripts.iter().zip(&self.lengths) {
            let subscript = slots[subscript];
            let whole = subscript as i32 as usize;
            if subscript < 0.0 || whole >= length {
                return None;
            }
            index = index * length + whole;
        }
        Some(index)
    }
}
