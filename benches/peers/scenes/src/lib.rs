//! The screens that each program shows, read from the file that `SCENE` names.

pub const SIDE: usize = 24;

/// A printable ASCII character, then its red, green and blue.
pub type Cell = [u8; 4];

/// They repeat for ever.
pub fn screens() -> impl Iterator<Item = Vec<Cell>> {
    let bytes = std::fs::read(std::env::var("SCENE").expect("SCENE names a file")).unwrap();
    let cells: Vec<Cell> = bytes.as_chunks().0.to_vec();
    let count = cells.len() / (SIDE * SIDE);
    (0..count).cycle().map(move |index| cells[index * SIDE * SIDE..][..SIDE * SIDE].to_vec())
}
