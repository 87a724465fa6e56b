//! Runs each `Statement`: the instructions that use the machine, or need the outside world.

use super::arithmetic::{address, byte, out_of_range};
use super::{Evaluator, Event, Halt, Pause, Result};
use crate::basic::fault::{Code, Fault};
use crate::basic::machine::{Outcome, PALETTE, Pen};
use crate::basic::program::Statement;
use crate::basic::slots::{Num, Slot, Str};
use crate::basic::{characters, cost};
use crate::{Color, Sound};

/// The work of CLEAR, for `Pace::spend_work`: a fixed part, and a part for each array element.
const CLEAR_WORK: usize = 10_000;
const CLEAR_ELEMENT_WORK: usize = 4;

impl Evaluator {
    pub(super) fn execute(&mut self, statement: &Statement) -> Result<(), Event> {
        let (slots, machine) = (&mut self.slots, &mut self.machine);
        match *statement {
            Statement::Print(Slot::Str(text)) => machine.print(&slots[text]),
            Statement::Print(Slot::Num(value)) => {
                let digits = self.text_of(value);
                self.machine.pace.spend(cost::NUMBER_TO_TEXT);
                self.machine.print_number(digits.as_bytes());
            }
            Statement::Tab(column) => machine.tab(byte(slots[column], "the column for TAB")?),
            Statement::Spaces(count) => machine.spaces(byte(slots[count], "the count for SPC")?),
            Statement::NextZone => machine.next_zone(),
            Statement::NewLine => machine.new_line(),
            Statement::Ask { restart } => return Err(self.ask(restart)),
            Statement::Input(to) => self.input(to)?,
            Statement::EndInput => self.end_input(),
            Statement::Read(to) => self.read(to)?,
            Statement::Restore(line) => self.restore(line),

            Statement::Poke(at, value) => {
                machine.poke(address(slots[at])?, byte(slots[value], "the value for POKE")?);
            }
            Statement::Wait { address, mask, flip } => self.wait(address, mask, flip)?,
            Statement::Null(count) if !(0.0..9.0).contains(&slots[count]) => {
                return Err(out_of_range("the count for NULL", "from 0 to 8", slots[count]).into());
            }
            Statement::Null(count) => machine.set_nulls(slots[count] as u8),
            Statement::StartUsr(argument) => machine.start_routine(slots[argument]),
            Statement::FinishUsr(to) => self.finish_usr(to)?,

            Statement::Cls => machine.clear_screen(),
            Statement::Put { x, y, text } => self.put(x, y, text),
            Statement::Color { ink, paper } => {
                machine.screen.pen = Pen { ink: color(slots[ink])?, paper: color(slots[paper])? };
                machine.screen.is_in_color = true;
            }
            Statement::KeyOn(to, name) => self.key_on(to, name)?,
            Statement::Get(to) => return Err(Pause::Get(to).into()),
            Statement::Best(score) => return Err(Pause::Best(score).into()),
            Statement::Tick(count) => return Err(Pause::Ticks(slots[count] as u32).into()),
            Statement::Tone { from, to, ticks } => {
                let sound = Sound::sweep(slots[from], slots[to], slots[ticks] as u32);
                return Err(Pause::Sound(sound).into());
            }
            Statement::Tune(notes) => {
                return Err(Pause::Sound(Sound::tune(&self.decoded(notes))).into());
            }
            Statement::Music(ref voices) => {
                let voices = voices.iter().map(|&notes| self.decoded(notes)).collect();
                return Err(Pause::Music(voices).into());
            }

            Statement::Clear => {
                let work = CLEAR_WORK + CLEAR_ELEMENT_WORK * self.array_elements();
                self.machine.pace.spend_work(work);
                self.clear();
            }
            Statement::Continue => self.resume()?,
            Statement::Stop => return Err(self.halt(Halt::Break)),
            Statement::End => return Err(self.halt(Halt::End)),
            Statement::List(ref range) => return Err(Halt::List(range.clone()).into()),
            Statement::New => return Err(Halt::New.into()),
            Statement::LoadFile(name) => return Err(Halt::Load(self.decoded(name)).into()),
            Statement::SaveFile(name) => return Err(Halt::Save(self.decoded(name)).into()),
            Statement::Fail(ref fault) => return Err(fault.clone().into()),
            Statement::Nothing => {}
        }
        Ok(())
    }

    fn halt(&mut self, halt: Halt) -> Event {
        self.suspend();
        halt.into()
    }

    fn decoded(&self, text: Str) -> String {
        characters::decode(&self.slots[text])
    }

    fn wait(&mut self, at: Num, mask: Num, flip: Num) -> Result {
        let mask = byte(self.slots[mask], "the mask for WAIT")?;
        let flip = byte(self.slots[flip], "the last number of WAIT")?;
        if (self.machine.read(address(self.slots[at])?) ^ flip) & mask == 0 {
            self.machine.pace.spend(cost::WAIT);
            self.repeat_instruction();
        }
        Ok(())
    }

    fn finish_usr(&mut self, to: Num) -> Result<(), Event> {
        let pause = match self.machine.run_routine()? {
            Outcome::Returned(result) => {
                self.slots[to] = result;
                return Ok(());
            }
            Outcome::WentToPrompt => return Err(Halt::End.into()),
            Outcome::OutOfTime => Pause::OutOfTime,
            Outcome::NeedsKey => Pause::NeedsKey,
        };
        self.repeat_instruction();
        Err(pause.into())
    }

    /// A number is put without the space that PRINT leaves for its sign.
    fn put(&mut self, x: Num, y: Num, text: Slot) {
        let (x, y) = (self.slots[x], self.slots[y]);
        match text {
            Slot::Str(text) => self.machine.put(x, y, &self.slots[text]),
            Slot::Num(value) => {
                let digits = self.text_of(value);
                self.machine.put(x, y, digits.trim_start().as_bytes());
            }
        }
    }

    fn key_on(&mut self, to: Num, name: Str) -> Result {
        let Some(is_held) = self.machine.keyboard.read_key(&self.slots[name]) else {
            let reason = format!(
                "no key is called \"{:.20}\": give one character, or a name such as LEFT or SPACE",
                self.decoded(name)
            );
            return Err(Fault::new(Code::FunctionCall, reason));
        };
        self.slots[to] = if is_held { -1.0 } else { 0.0 };
        Ok(())
    }
}

fn color(number: f32) -> Result<Color> {
    match PALETTE.get(number as usize) {
        Some(&color) if number >= 0.0 => Ok(color),
        _ => Err(out_of_range("a colour", "from 0 to 15", number)),
    }
}
