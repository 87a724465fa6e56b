//! The key matrix, and what the keys are called.

use super::keystrokes::Keystrokes;
use crate::{Console, Key};

/// The value that selects only row 0. The matrix is active low, so a 0 bit selects a row.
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
/// The signs that the Superboard types with Shift. `UNSHIFTED` has the key that each is on.
const SHIFTED: &[u8] = b"!\"#$%&'()*=+<>?";
const UNSHIFTED: &[u8] = b"123456789:-;,./";
/// The physical keys that type characters, named as on a US keyboard.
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

struct HeldKey {
    /// The physical key.
    place: Key,
    /// What is printed on it in the player's layout. A game's instructions name a key by this.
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
        self.add_pressed_character_keys(con, typed);
        let named_keys = NAMES.map(|(_, key)| key);
        for place in named_keys.into_iter().chain([Key::Home, Key::Escape]) {
            if con.pressed(place) {
                self.held.push(HeldKey { place, legend: place });
            }
        }

        self.matrix = [0; 8];
        for key in &self.held {
            if let Some((row, column)) = matrix_position(key.legend) {
                self.matrix[row] |= 1 << column;
            }
        }
    }

    /// The console says which keys went down and what was typed, but not which key typed what.
    /// A key that typed its US legend is paired with that, and the rest are paired in order.
    fn add_pressed_character_keys(&mut self, con: &Console, typed: &[Key]) {
        let places: Vec<_> =
            PLACES.chars().map(Key::Char).filter(|&place| con.pressed(place)).collect();
        let legends: Vec<_> = typed.iter().filter_map(|&key| legend_of(key)).collect();
        let mut unpaired = legends.iter().copied().filter(|legend| !places.contains(legend));
        for &place in &places {
            let legend =
                if legends.contains(&place) { place } else { unpaired.next().unwrap_or(place) };
            self.held.push(HeldKey { place, legend });
        }
    }

    pub fn select_rows(&mut self, rows: u8) {
        self.selected_rows = rows;
    }

    /// Returns a 0 bit for each column that has a key down in a selected row.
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

    /// KEYON: whether the key with this name is down, or `None` if there is no such key.
    pub fn read_key(&mut self, name: &[u8]) -> Option<bool> {
        // Keys that steer a game must not turn up at its next INPUT.
        self.typed.clear();
        if let &[code] = name {
            return Some(self.is_down(Key::from(char::from(unshifted(code).to_ascii_lowercase()))));
        }
        // SHIFT and CTRL each name two keys.
        let (mut is_known, mut is_down) = (false, false);
        for (key_name, key) in NAMES {
            if name.eq_ignore_ascii_case(key_name.as_bytes()) {
                is_known = true;
                is_down |= self.is_down(key);
            }
        }
        is_known.then_some(is_down)
    }

    fn is_down(&self, legend: Key) -> bool {
        self.held.iter().any(|key| key.legend == legend)
    }

    /// GET: the last keystroke's character or name. It is empty if there is none.
    pub fn take_last(&mut self) -> Vec<u8> {
        self.typed.clear();
        let Some(key) = self.typed.take_last() else { return Vec::new() };
        if matches!(key, Key::Char(_) | Key::Space) {
            return match code_of(key, self.shift_lock) {
                Some(code) => vec![code],
                None => Vec::new(),
            };
        }
        match NAMES.iter().find(|&&(_, named)| named == key) {
            Some((name, _)) => name.as_bytes().to_vec(),
            None => Vec::new(),
        }
    }

    /// The ROM's key routine: the code of the next keystroke that has one.
    pub fn take_code(&mut self) -> Option<u8> {
        loop {
            if let Some(code) = code_of(self.typed.take_with_slow_repeat()?, self.shift_lock) {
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
    matrix_position(key).is_some().then_some(key)
}

/// A key's row and column.
fn matrix_position(key: Key) -> Option<(usize, u8)> {
    if let Some(&(_, column)) = CONTROLS.iter().find(|&&(control, _)| control == key) {
        return Some((0, column));
    }
    for (row, keys) in (1..).zip(ROWS) {
        if let Some(index) = keys.chars().position(|ch| Key::from(ch) == key) {
            return Some((row, 7 - index as u8));
        }
    }
    None
}
