//! The Superboard around the language: 64K of addresses, the screen, the keyboard and the 6502.

mod keyboard;
mod keystrokes;
mod printing;
mod processor;
mod screen;

use keyboard::Keyboard;
pub use processor::Outcome;
use processor::Routine;
pub use screen::{PALETTE, Pen, Screen};

use super::pace::Pace;

// What BASIC and the monitor keep in low memory.
const ARGUMENT_VECTOR: u16 = 6;
const RESULT_VECTOR: u16 = 8;
const USR_VECTOR: u16 = 11;
const NULL_COUNT: u16 = 13;
const COLUMN: u16 = 14;
const WIDTH: u16 = 15;
const COMMA_LIMIT: u16 = 16;
const TOP_OF_MEMORY: u16 = 133;
const ARGUMENT: u16 = 174;
const CURSOR: u16 = 512;
const OUTPUT_DELAY: u16 = 518;
const BREAK_DISABLED: u16 = 530;
const LAST_KEY: u16 = 531;
const LAST_KEY_UNSHIFTED: u16 = 533;
const INPUT_VECTOR: u16 = 536;
const OUTPUT_VECTOR: u16 = 538;
const PROGRAM_START: usize = 769;

/// What `CURSOR` holds when the cursor is at the left of the text window.
const CURSOR_HOME: u8 = 101;
/// The top of a 32K machine's memory. With any more, FRE would be negative.
const DEFAULT_TOP: u16 = 0x8000;
const SCREEN_START: u16 = 0xD000;

/// The work of clearing a cell and of drawing a character, for `Pace::spend_work`.
const CLEAR_CELL_WORK: usize = 4;
const CHARACTER_WORK: usize = 20;

/// What is mapped at an address.
enum Region {
    Ram,
    Cursor,
    Screen,
    Keyboard,
    /// The ROMs, of which we have no copy, and the memory of a larger screen.
    Absent,
}

impl Region {
    fn of(address: u16) -> Self {
        match address {
            CURSOR => Self::Cursor,
            SCREEN_START..=0xD3FF => Self::Screen,
            0xD400..=0xD7FF => Self::Absent,
            0xDF00..=0xDFFF => Self::Keyboard,
            _ if is_rom(address) => Self::Absent,
            _ => Self::Ram,
        }
    }
}

fn is_rom(address: u16) -> bool {
    matches!(address, 0xA000..=0xBFFF | 0xF800..=0xFFFF)
}

pub struct Machine {
    pub screen: Screen,
    pub keyboard: Keyboard,
    pub pace: Pace,
    /// A copy of all that is printed, for a filter to take.
    pub stream: Option<Vec<u8>>,
    /// Whether code 7 rings a bell, as on a teletype. On the Superboard it drew its glyph.
    pub has_bell: bool,
    pub has_rung: bool,
    ram: Vec<u8>,
    routine: Routine,
}

impl Machine {
    pub fn new(screen: Screen, pace: Pace) -> Self {
        let mut machine = Self {
            screen,
            keyboard: Keyboard::default(),
            pace,
            stream: None,
            has_bell: false,
            has_rung: false,
            ram: vec![0; 1 << 16],
            routine: Routine::default(),
        };
        machine.write(WIDTH, 72);
        machine.write(COMMA_LIMIT, 56);
        machine.write_word(TOP_OF_MEMORY, DEFAULT_TOP);
        machine.write_word(ARGUMENT_VECTOR, processor::GET_ARGUMENT);
        machine.write_word(RESULT_VECTOR, processor::SET_RESULT);
        machine.write_word(USR_VECTOR, processor::NO_ROUTINE);
        machine.write_word(INPUT_VECTOR, processor::READ_KEY);
        machine.write_word(OUTPUT_VECTOR, processor::PRINT_CHARACTER);
        machine
    }

    pub fn read(&mut self, address: u16) -> u8 {
        match Region::of(address) {
            Region::Ram => self.ram(address),
            Region::Cursor => CURSOR_HOME.wrapping_add(self.screen.cursor_column() as u8),
            Region::Screen => self.screen.read(address - SCREEN_START),
            Region::Keyboard => self.keyboard.read_columns(),
            // With nothing driving it, the bus still holds the high byte of the address.
            Region::Absent => address.to_be_bytes()[0],
        }
    }

    fn write(&mut self, address: u16, value: u8) {
        match Region::of(address) {
            Region::Ram => self.ram[usize::from(address)] = value,
            Region::Cursor => self.screen.move_to_column(i32::from(value) - i32::from(CURSOR_HOME)),
            Region::Screen => self.screen.write(address - SCREEN_START, value),
            Region::Keyboard => self.keyboard.select_rows(value),
            Region::Absent => {}
        }
    }

    pub fn poke(&mut self, address: u16, value: u8) {
        self.write(address, value);
        self.reselect_row_0();
    }

    /// BASIC looked for Ctrl+C before each statement, which left row 0 of the keyboard selected.
    /// Only POKE and USR can select another row, so it is enough to do this after them.
    fn reselect_row_0(&mut self) {
        if !self.is_break_disabled() {
            self.keyboard.select_rows(keyboard::ROW_0);
        }
    }

    pub fn is_break_disabled(&self) -> bool {
        self.ram(BREAK_DISABLED) != 0
    }

    pub fn free_bytes(&self, in_use: usize) -> i16 {
        usize::from(self.word(TOP_OF_MEMORY)).saturating_sub(PROGRAM_START + in_use) as i16
    }

    pub fn clear_screen(&mut self) {
        self.pace.spend_work(CLEAR_CELL_WORK * self.screen.cell_count());
        self.screen.clear();
        self.write(COLUMN, 0);
    }

    pub fn put(&mut self, x: f32, y: f32, text: &[u8]) {
        self.pace.spend_work(CHARACTER_WORK * text.len());
        self.screen.put(x, y, text);
    }

    fn ram(&self, address: u16) -> u8 {
        self.ram[usize::from(address)]
    }

    fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.ram(address), self.ram(address + 1)])
    }

    fn write_word(&mut self, address: u16, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.write(address, low);
        self.write(address + 1, high);
    }
}
