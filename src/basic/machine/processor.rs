//! USR: real 6502 code, with stand-ins for the ROM routines that listings call.

use mos6502::cpu::CPU;
use mos6502::instruction::Nmos6502;
use mos6502::memory::Bus;
use mos6502::registers::{Registers, StackPointer, Status};

use super::{ARGUMENT, LAST_KEY, LAST_KEY_UNSHIFTED, Machine, USR_VECTOR, is_rom, keyboard};
use crate::basic::fault::{Code, Fault};

pub const READ_KEY: u16 = 0xFFEB;
pub const PRINT_CHARACTER: u16 = 0xFFEE;
pub const GET_ARGUMENT: u16 = 0xAE05;
pub const SET_RESULT: u16 = 0xAFC1;
const PRINT_ON_SCREEN: u16 = 0xBF2D;
/// Listings call any of these to wait for a key.
const KEY_ROUTINES: [u16; 4] = [READ_KEY, 0xFD00, 0xFEED, 0xFFE9];
const PROMPT: u16 = 0xA274;
const MONITOR: u16 = 0xFE00;
const RESET: u16 = 0xFF00;
/// Where USR leads until a program says otherwise.
pub const NO_ROUTINE: u16 = 0xBFFE;
/// Where a routine's last RTS leads.
const BACK_IN_BASIC: u16 = 0xBFFD;

const BRK: u8 = 0;
const STACK_PAGE: u16 = 0x100;
/// The work of emulating one instruction, for `Pace::spend_work`.
const INSTRUCTION_WORK: usize = 30;

/// A call of USR that may take many ticks.
#[derive(Clone, Copy, Default)]
pub struct Routine {
    registers: Registers,
    /// The argument, until the code sets a result.
    value: f32,
}

pub enum Outcome {
    Returned(f32),
    WentToPrompt,
    OutOfTime,
    NeedsKey,
}

type Processor<'a> = CPU<&'a mut Machine, Nmos6502>;

impl Bus for &mut Machine {
    fn get_byte(&mut self, address: u16) -> u8 {
        self.read(address)
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        self.write(address, value);
    }
}

impl Machine {
    pub fn start_routine(&mut self, argument: f32) {
        let mut registers = Registers::new();
        registers.program_counter = self.word(USR_VECTOR);
        // RTS adds one to the address that it finds on the stack.
        self.write_word(STACK_PAGE + 0xFE, BACK_IN_BASIC - 1);
        registers.stack_pointer = StackPointer(0xFD);
        self.routine = Routine { registers, value: argument };
    }

    pub fn run_routine(&mut self) -> Result<Outcome, Fault> {
        let registers = self.routine.registers;
        let mut processor = CPU::new(&mut *self, Nmos6502);
        processor.registers = registers;
        let outcome = run(&mut processor);
        self.routine.registers = processor.registers;
        if matches!(outcome, Ok(Outcome::Returned(_))) {
            self.reselect_row_0();
        }
        outcome
    }
}

fn run(processor: &mut Processor) -> Result<Outcome, Fault> {
    while processor.memory.pace.has_time() {
        let address = processor.registers.program_counter;
        if is_rom(address) {
            if let Some(outcome) = emulate_rom(processor, address)? {
                return Ok(outcome);
            }
            return_from_subroutine(processor);
        } else if processor.memory.read(address) == BRK || !processor.single_step() {
            return Err(usr_fault(format!(
                "USR found no code to run at {}",
                hex_and_decimal(address)
            )));
        }
        let cycles = std::mem::take(&mut processor.cycles);
        processor.memory.pace.spend(cycles.max(1) as u32);
        processor.memory.pace.spend_work(INSTRUCTION_WORK);
    }
    Ok(Outcome::OutOfTime)
}

/// Does what the ROM routine at this address did. `None` means that it returns to its caller.
fn emulate_rom(processor: &mut Processor, address: u16) -> Result<Option<Outcome>, Fault> {
    let (machine, registers) = (&mut *processor.memory, &mut processor.registers);
    match address {
        BACK_IN_BASIC => return Ok(Some(Outcome::Returned(machine.routine.value))),
        PROMPT | RESET => return Ok(Some(Outcome::WentToPrompt)),
        _ if KEY_ROUTINES.contains(&address) => {
            let Some(code) = machine.keyboard.take_code() else {
                return Ok(Some(Outcome::NeedsKey));
            };
            machine.write(LAST_KEY, code);
            machine.write(LAST_KEY_UNSHIFTED, keyboard::unshifted(code));
            registers.accumulator = code;
            registers.status.remove(Status::PS_ZERO | Status::PS_NEGATIVE);
        }
        PRINT_CHARACTER | PRINT_ON_SCREEN => machine.output(registers.accumulator),
        GET_ARGUMENT => {
            let argument = machine.routine.value.floor();
            if !(-32_768.0..32_768.0).contains(&argument) {
                return Err(usr_fault("USR's argument must be from -32768 to 32767"));
            }
            let [high, low] = (argument as i16).to_be_bytes();
            machine.write(ARGUMENT, high);
            machine.write(ARGUMENT + 1, low);
        }
        SET_RESULT => {
            let result = i16::from_be_bytes([registers.accumulator, registers.index_y]);
            machine.routine.value = result.into();
        }
        NO_ROUTINE => return Err(usr_fault("USR needs a routine's address POKEd into 11 and 12")),
        MONITOR => {
            return Err(usr_fault("USR called the monitor at $FE00, and there is none here"));
        }
        _ => {
            let address = hex_and_decimal(address);
            return Err(usr_fault(format!("USR called {address}, a ROM routine that isn't here")));
        }
    }
    Ok(None)
}

fn return_from_subroutine(processor: &mut Processor) {
    let mut pull = || {
        processor.registers.stack_pointer.increment();
        processor.memory.ram(STACK_PAGE + u16::from(processor.registers.stack_pointer.0))
    };
    let address = u16::from_le_bytes([pull(), pull()]);
    processor.registers.program_counter = address.wrapping_add(1);
}

fn hex_and_decimal(address: u16) -> String {
    format!("${address:04X} ({address})")
}

fn usr_fault(reason: impl Into<String>) -> Fault {
    Fault::new(Code::FunctionCall, reason)
}
