//! The key matrix, and what the keys are called.

use super::keystrokes::Keystrokes;
use crate::{Console, Key};

/// A low bit selects its row.
pub const ROW_0: u8 = !1;
const SHIFT_LOCK: Key = Key::F(6);

/// The keys of rows 1 to 7, from column 7 down. A tab is Line Feed, and `\x08` is Rubout.
const ROWS: [&str; 7] =
    ["qaz /;p", "xcvbnm,", "sdfghjk", "wertyui", ".lo\t\r", "890:-\x08", "1234567"];
/// The keys of row 0, with their columns. Home is Repeat.
const CONTROLS: [(Key, u8); 6] = [
    (Key::Home, 7),
    (Key::LeftCtrl, 6),
    (Key::RightCtrl, 6),
    (Key::Escape, 5),
    (Key::LeftShift, 2),
    (Key::RightShift, 1),
];
/// The signs that the Superboard types with Shift, and below each the key that it is on.
const SHIFTED: &[u8] = b"!\"#$%&'()*=+<>?";
const UNSHIFTED: &[u8] = b"123456789:-;,./";
/// The places at which any layout has its letters, digits and signs.
const PLACES: &str = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";

/// The keys that aren't characters, as GET and KEYON call them.
const NAMES: [(&str, Key); 12] = [
    ("LEFT", Key::Left),
    ("RIGHT", Key::Right),
    ("UP", Key::Up),
    ("DOWN", Key::Down),
    ("SPACE", Key::Space),
    ("ENTER", Key::Enter),
    ("TAB", Key::Tab),
    ("BACKSPACE", Key::Backspace),
    ("SHIFT", Key::LeftShift),
    ("SHIFT", Key::RightShift),
    ("CTRL", Key::LeftCtrl),
    ("CTRL", Key::RightCtrl),
];

pub struct Keyboard {
    /// While it is down, letters are typed as capitals.
    pub shift_lock: bool,
    pub typed: Keystrokes,
    held: Vec<HeldKey>,
    /// For each row, a high bit for each key that is down.
    matrix: [u8; 8],
    selected_rows: u8,
}

/// A game's instructions name a key by what is printed on it, which depends on the layout.
struct HeldKey {
    place: Key,
    legend: Key,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            shift_lock: true,
            typed: Keystrokes::default(),
            held: Vec::new(),
            matrix: [0; 8],
            selected_rows: ROW_0,
        }
    }
}

impl Keyboard {
    /// Takes in this tick's keys.
    pub fn poll(&mut self, con: &Console) {
        let typed = con.typed();
        self.shift_lock ^= con.pressed(SHIFT_LOCK);
        self.follow_held_keys(con, &typed);
        let has_press = self.held.iter().any(|key| con.pressed(key.place))
            || typed.iter().any(|&key| con.pressed(key));
        self.typed.begin_tick(&typed, has_press);
    }

    fn follow_held_keys(&mut self, con: &Console, typed: &[Key]) {
        self.held.retain(|key| con.held(key.place) && !con.pressed(key.place));
        // What was typed by a key that isn't where a US keyboard has it.
        let mut moved = typed
            .iter()
            .filter_map(|&key| legend_of(key))
            .filter(|&key| !matches!(key, Key::Char(ch) if PLACES.contains(ch) && con.pressed(ch)));
        for place in PLACES.chars().map(Key::Char).filter(|&place| con.pressed(place)) {
            let is_in_place = typed.iter().any(|&key| legend_of(key) == Some(place));
            let legend = if is_in_place { place } else { moved.next().unwrap_or(place) };
            self.held.push(HeldKey { place, legend });
        }
        let others = NAMES.iter().map(|name| name.1).chain([Key::Home, Key::Escape]);
        for place in others.filter(|&place| con.pressed(place)) {
            self.held.push(HeldKey { place, legend: place });
        }

        self.matrix = [0; 8];
        for key in &self.held {
            if let Some((row, column)) = crossing(key.legend) {
                self.matrix[row] |= 1 << column;
            }
        }
    }

    pub fn select_rows(&mut self, rows: u8) {
        self.selected_rows = rows;
    }

    /// A low bit for each column with a key down in a selected row.
    pub fn read_columns(&mut self) -> u8 {
        // Keys that steer a game must not turn up at its next INPUT.
        self.typed.clear();
        let mut columns = 0;
        for (row, keys) in self.matrix.iter().enumerate() {
            if self.selected_rows & (1 << row) == 0 {
                columns |= keys | u8::from(row == 0 && self.shift_lock);
            }
        }
        !columns
    }

    /// For KEYON. It is `None` if no key has that name.
    pub fn is_held(&mut self, name: &[u8]) -> Option<bool> {
        self.typed.clear();
        let is_down = |key: Key| self.held.iter().any(|held| held.legend == key);
        if let &[code] = name {
            return Some(is_down(Key::from(char::from(unshifted(code).to_ascii_lowercase()))));
        }
        let mut keys =
            NAMES.iter().filter(|key| name.eq_ignore_ascii_case(key.0.as_bytes())).peekable();
        keys.peek()?;
        Some(keys.any(|key| is_down(key.1)))
    }

    /// For GET: a character, a key's name, or nothing.
    pub fn take_last(&mut self) -> Vec<u8> {
        self.typed.clear();
        let Some(key) = self.typed.take_last() else { return Vec::new() };
        match (key, NAMES.iter().find(|name| name.1 == key)) {
            (Key::Char(_) | Key::Space, _) => Vec::from_iter(code_of(key, self.shift_lock)),
            (_, Some((name, _))) => name.as_bytes().to_vec(),
            _ => Vec::new(),
        }
    }

    /// For the key routine that machine code calls.
    pub fn take_code(&mut self) -> Option<u8> {
        loop {
            if let Some(code) = code_of(self.typed.take_slowly()?, self.shift_lock) {
                return Some(code);
            }
        }
    }
}

/// What the Superboard's key routine gives for a keystroke.
fn code_of(key: Key, shift_lock: bool) -> Option<u8> {
    match key {
        Key::Char(ch) if ch.is_ascii() && shift_lock => Some(ch.to_ascii_uppercase() as u8),
        Key::Char(ch) if ch.is_ascii() => Some(ch as u8),
        Key::Ctrl(ch) if ch.is_ascii_alphabetic() => Some(ch as u8 & 31),
        Key::Space => Some(b' '),
        Key::Enter => Some(b'\r'),
        Key::Tab => Some(b'\n'),
        Key::Escape => Some(27),
        Key::Backspace | Key::Delete => Some(127),
        _ => None,
    }
}

pub fn unshifted(code: u8) -> u8 {
    match SHIFTED.iter().position(|&sign| sign == code) {
        Some(index) => UNSHIFTED[index],
        None => code.to_ascii_uppercase(),
    }
}

/// The Superboard's key that has this character on it.
fn legend_of(typed: Key) -> Option<Key> {
    let Key::Char(ch) = typed else { return None };
    let key = Key::Char(char::from(unshifted(u8::try_from(ch).ok()?).to_ascii_lowercase()));
    crossing(key).map(|_| key)
}

/// A key's row and column.
fn crossing(key: Key) -> Option<(usize, u8)> {
    if let Some(&(_, column)) = CONTROLS.iter().find(|control| control.0 == key) {
        return Some((0, column));
    }
    (1..).zip(ROWS).find_map(|(row, keys)| {
        let index = keys.chars().position(|ch| Key::from(ch) == key)?;
        Some((row, 7 - index as u8))
    })
}
