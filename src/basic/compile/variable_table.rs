//! The order in which simple variables first appear. The real machine searched a list of them from
//! its start, so a later one took longer to find.

use crate::basic::token::Name;

pub struct VariableTable {
    /// For each name, the positions of its number and of its string.
    positions: Vec<[Option<u32>; 2]>,
    count: u32,
}

impl VariableTable {
    pub fn new() -> Self {
        Self { positions: vec![[None; 2]; Name::COUNT], count: 0 }
    }

    /// Returns how many variables come before this one, which is added if it is new.
    pub fn find_or_add(&mut self, name: Name, is_string: bool) -> u32 {
        let entry = &mut self.positions[name.index()][usize::from(is_string)];
        if let Some(position) = *entry {
            return position;
        }
        let position = self.count;
        *entry = Some(position);
        self.count += 1;
        position
    }
}
