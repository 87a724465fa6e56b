//! Runs a program as a filter: it reads one stream and writes another, with no screen.

use std::io::{self, BufRead, Read, Write};

use super::evaluate::{Evaluator, Event, Halt, Pause};
use super::listing::{LINE_LIMIT, Listing};
use super::machine::{Machine, Screen};
use super::pace::{Pace, Speed};
use super::survey::Survey;
use super::{STRING_LIMIT, characters};
use crate::Key;

/// Runs a listing at full speed on a pair of streams.
///
/// ```
/// use glyphtube::basic::{Filter, Listing};
///
/// let listing = Listing::read(b"10 INPUT A: PRINT A*2")?;
/// let mut output = Vec::new();
/// Filter { input: &b"21\n"[..], output: &mut output, echoes: true, seed: 0 }.run(&listing)?;
/// assert_eq!(output, b"? 21\n 42 \n");
/// # Ok::<(), String>(())
/// ```
pub struct Filter<R, W> {
    /// Where INPUT reads its replies, one a line.
    pub input: R,
    /// Where PRINT writes, with `\n` for line ends.
    pub output: W,
    /// Whether replies are copied to the output, as a terminal would do by itself.
    pub echoes: bool,
    /// The same seed gives the same numbers from RND.
    pub seed: u64,
}

impl<R: BufRead, W: Write> Filter<R, W> {
    /// Runs until the program ends, the input ends, or the output's pipe is closed.
    /// The error is a message for the user, about a mistake in the program or a failed stream.
    pub fn run(mut self, listing: &Listing) -> Result<(), String> {
        let pace = Pace::new(Speed::Max, &Survey::default());
        let mut machine = Machine::new(Screen::of_memory(32, 32), pace);
        machine.stream = Some(Vec::new());
        let mut evaluator = Evaluator::new(machine, self.seed);
        evaluator.load(listing);
        match self.run_to_halt(&mut evaluator, listing) {
            Ok(Halt::Fault(fault)) => Err(evaluator.report(&fault, listing, b"").to_string()),
            Ok(_) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            Err(error) => Err(format!("cannot use the program's input or output: {error}")),
        }
    }

    fn run_to_halt(&mut self, evaluator: &mut Evaluator, listing: &Listing) -> io::Result<Halt> {
        loop {
            evaluator.machine.pace.begin_tick();
            let event = evaluator.run();
            if let Some(stream) = &mut evaluator.machine.stream {
                self.output.write_all(stream)?;
                self.output.flush()?;
                stream.clear();
            }
            match event {
                Event::Pause(pause) => {
                    if !self.serve(evaluator, pause)? {
                        return Ok(Halt::End);
                    }
                }
                Event::Halt(Halt::List(range)) => {
                    writeln!(self.output)?;
                    for (number, text) in listing.part(range) {
                        writeln!(self.output, " {number} {}", characters::decode(text))?;
                    }
                    return Ok(Halt::End);
                }
                Event::Halt(halt) => return Ok(halt),
            }
        }
    }

    /// Returns whether the program goes on.
    fn serve(&mut self, evaluator: &mut Evaluator, pause: Pause) -> io::Result<bool> {
        match pause {
            Pause::NeedsLine => {
                let Some(line) = self.read_line()? else { return Ok(false) };
                evaluator.machine.end_line_on_screen();
                return Ok(evaluator.answer(&line));
            }
            Pause::NeedsKey => {
                let Some(key) = self.read_key()? else { return Ok(false) };
                evaluator.machine.keyboard.typed.push(key);
            }
            Pause::Get(to) => {
                let Some(key) = self.read_key()? else { return Ok(false) };
                evaluator.machine.keyboard.typed.push(key);
                evaluator.slots[to] = evaluator.machine.keyboard.take_last();
            }
            _ => {}
        }
        Ok(true)
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        if (&mut self.input).take(LINE_LIMIT as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() == LINE_LIMIT && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let mut line = characters::encode(&String::from_utf8_lossy(&bytes));
        line.truncate(STRING_LIMIT);
        if self.echoes {
            self.output.write_all(&line)?;
            writeln!(self.output)?;
        }
        Ok(Some(line))
    }

    fn read_key(&mut self) -> io::Result<Option<Key>> {
        let byte = (&mut self.input).bytes().next().transpose()?;
        Ok(byte.map(|byte| Key::from(char::from(byte))))
    }
}
