//! Where values live. Every variable, constant and intermediate result has a slot of its own, so
//! an instruction names its operands directly, and there is no stack of values.

use std::ops::{Index, IndexMut};

use super::token::Name;

/// The slot of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Num(u32);

/// The slot of a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Str(u32);

/// Types are known when a line is compiled, so a value needs no tag when it runs.
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    Num(Num),
    Str(Str),
}

impl From<Name> for Num {
    fn from(name: Name) -> Self {
        Self(name.index() as u32)
    }
}

impl From<Name> for Str {
    fn from(name: Name) -> Self {
        Self(name.index() as u32)
    }
}

/// The first slots of each kind are the variables, one for every possible name.
pub struct Slots {
    numbers: Vec<f32>,
    strings: Vec<Vec<u8>>,
}

impl Slots {
    pub fn new() -> Self {
        Self { numbers: vec![0.0; Name::COUNT], strings: vec![Vec::new(); Name::COUNT] }
    }

    pub fn add_number(&mut self, value: f32) -> Num {
        self.numbers.push(value);
        Num(self.numbers.len() as u32 - 1)
    }

    pub fn add_string(&mut self, value: &[u8]) -> Str {
        self.strings.push(value.to_vec());
        Str(self.strings.len() as u32 - 1)
    }

    pub fn clear_variables(&mut self) {
        self.numbers[..Name::COUNT].fill(0.0);
        self.strings[..Name::COUNT].iter_mut().for_each(Vec::clear);
    }

    /// A string to write and another to read, unless they are the same.
    pub fn string_pair(&mut self, to: Str, from: Str) -> Option<(&mut Vec<u8>, &[u8])> {
        let [to, from] = self.strings.get_disjoint_mut([to.0 as usize, from.0 as usize]).ok()?;
        Some((to, from))
    }
}

impl Index<Num> for Slots {
    type Output = f32;

    fn index(&self, slot: Num) -> &f32 {
        &self.numbers[slot.0 as usize]
    }
}

impl IndexMut<Num> for Slots {
    fn index_mut(&mut self, slot: Num) -> &mut f32 {
        &mut self.numbers[slot.0 as usize]
    }
}

impl Index<Str> for Slots {
    type Output = Vec<u8>;

    fn index(&self, slot: Str) -> &Vec<u8> {
        &self.strings[slot.0 as usize]
    }
}

impl IndexMut<Str> for Slots {
    fn index_mut(&mut self, slot: Str) -> &mut Vec<u8> {
        &mut self.strings[slot.0 as usize]
    }
}
