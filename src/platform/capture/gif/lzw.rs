//! A GIF's LZW coder, whose caller chooses each string from the dictionary.

/// Codes have at most twelve bits.
const CODE_LIMIT: usize = 1 << 12;

/// The number of a string in the dictionary. A string of one palette index has that index as its code.
pub type Code = u16;

pub struct Lzw {
    index_bits: u8,
    entries: Vec<Entry>,
    /// The last string that was written, unless the dictionary has been cleared since.
    previous: Option<Code>,
    bytes: Vec<u8>,
    /// Bits that don't yet fill a byte, and how many they are.
    spare_bits: u32,
    spare_count: u32,
}

/// A string is a shorter string with one more index.
struct Entry {
    prefix: Option<Code>,
    index: u8,
    /// The strings that are one index longer than this one, each with that index.
    extensions: Vec<(u8, Code)>,
}

impl Lzw {
    pub fn new(index_bits: u8) -> Self {
        // After the single indices come the codes for clearing and for the end.
        let entries = (0..(1_usize << index_bits) + 2)
            .map(|index| Entry { prefix: None, index: index as u8, extensions: Vec::new() })
            .collect();
        let bytes = vec![index_bits];
        let mut lzw =
            Self { index_bits, entries, previous: None, bytes, spare_bits: 0, spare_count: 0 };
        lzw.clear();
        lzw
    }

    pub fn extensions(&self, code: Code) -> &[(u8, Code)] {
        &self.entries[usize::from(code)].extensions
    }

    /// Writes a string, and appends its indices to `indices`.
    pub fn write(&mut self, code: Code, indices: &mut Vec<u8>) {
        let start = indices.len();
        let mut rest = Some(code);
        while let Some(code) = rest {
            let entry = &self.entries[usize::from(code)];
            indices.push(entry.index);
            rest = entry.prefix;
        }
        indices[start..].reverse();

        self.write_bits(code);
        // A decoder makes the same entry when it reads this code.
        if let Some(previous) = self.previous {
            let (index, new_code) = (indices[start], self.entries.len() as Code);
            self.entries.push(Entry { prefix: Some(previous), index, extensions: Vec::new() });
            self.entries[usize::from(previous)].extensions.push((index, new_code));
        }
        self.previous = Some(code);
        if self.entries.len() == CODE_LIMIT - 1 {
            self.clear();
        }
    }

    /// The size of an index and then the codes, which is how the `gif` crate takes them.
    pub fn finish(mut self) -> Vec<u8> {
        self.write_bits(self.clear_code() + 1);
        if self.spare_count > 0 {
            self.bytes.push(self.spare_bits as u8);
        }
        self.bytes
    }

    fn clear_code(&self) -> Code {
        1 << self.index_bits
    }

    fn clear(&mut self) {
        self.write_bits(self.clear_code());
        self.entries.truncate(usize::from(self.clear_code()) + 2);
        for entry in &mut self.entries {
            entry.extensions.clear();
        }
        self.previous = None;
    }

    /// A code is wide enough to hold the number of the dictionary's next entry.
    fn write_bits(&mut self, code: Code) {
        self.spare_bits |= u32::from(code) << self.spare_count;
        self.spare_count += self.entries.len().ilog2() + 1;
        while self.spare_count >= 8 {
            self.bytes.push(self.spare_bits as u8);
            self.spare_bits >>= 8;
            self.spare_count -= 8;
        }
    }
}
