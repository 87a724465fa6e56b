//! A program in a pseudo-terminal, and the emulator that its output goes to.

use std::io::{ErrorKind, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use alacritty_terminal::event::{Event, WindowSize};
use alacritty_terminal::term::TermMode;
use alacritty_terminal::tty::{self, ChildEvent, EventedPty, EventedReadWrite};
use alacritty_terminal::vte::ansi::{Processor, Rgb};
use glyphtube::{Color, Console, Rect};

use super::audio::Audio;
use super::not_found::why_not_found;
use super::process::{OUTPUT_DELAY, Process};
use crate::Result;
use crate::emulator::{self, Size, Terminal};

/// The most time in a tick that is spent on reading output. A program that writes more must wait.
const READING_TIME: Duration = Duration::from_millis(8);
/// The pipe is small, so a program that has just written is given this long to write more.
const PAUSE: Duration = Duration::from_micros(200);
/// The most bytes that are read after the program has ended, since its children may write for
/// ever. It is more than a pipe holds, so none of the program's own output is lost.
const FINAL_OUTPUT_LIMIT: usize = 2 << 20;
/// The most time that is spent on waiting for those bytes.
const FINAL_OUTPUT_TIME: Duration = Duration::from_secs(1);
/// Keys and replies beyond this, which the program isn't reading, are dropped.
const UNSENT_LIMIT: usize = 1 << 20;

pub struct Program {
    /// It is `None` once the program has ended.
    process: Option<Process>,
    pub status: Option<ExitStatus>,
    terminal: Terminal,
    parser: Processor,
    requests: Receiver<Event>,
    size: WindowSize,
    unsent: Vec<u8>,
    audio: Audio,
    has_drawn: bool,
}

impl Program {
    pub fn start(command: &[String], area: Rect) -> Result<Self> {
        let size = WindowSize {
            num_cols: area.width as u16,
            num_lines: area.height as u16,
            cell_width: 8,
            cell_height: 8,
        };
        // Curses believes COLUMNS and LINES before the terminal, so ours must replace any inherited.
        let env = [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("COLUMNS", &area.width.to_string()),
            ("LINES", &area.height.to_string()),
        ];
        let options = tty::Options {
            env: env.map(|(name, value)| (name.to_owned(), value.to_owned())).into(),
            ..Default::default()
        };
        let process = Process::start(command, options, size)
            .map_err(|error| cannot_run(&command[0], error.kind()))?;

        let (sender, requests) = channel();
        let cells = Size { cols: size.num_cols.into(), rows: size.num_lines.into() };
        let terminal = emulator::new(&cells, 0, sender);
        Ok(Self {
            process: Some(process),
            status: None,
            terminal,
            parser: Processor::new(),
            requests,
            size,
            unsent: Vec::new(),
            audio: Audio::default(),
            has_drawn: true,
        })
    }

    pub fn terminal(&self) -> &Terminal {
        &self.terminal
    }

    pub fn mode(&self) -> TermMode {
        *self.terminal.mode()
    }

    /// A program that has the alternate screen, or that reads even Ctrl+C as a key, wants them all.
    pub fn wants_every_key(&self) -> bool {
        let has_alternate_screen = self.mode().contains(TermMode::ALT_SCREEN);
        self.process.as_ref().is_some_and(|process| has_alternate_screen || process.is_raw())
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        if self.unsent.len() < UNSENT_LIMIT {
            self.unsent.extend(bytes.as_ref());
        }
    }

    pub fn play_audio(&mut self, con: &Console) {
        self.audio.play(con);
    }

    /// Trades input and output with the program, for part of a tick at most. Returns whether its
    /// screen may have changed.
    pub fn poll(&mut self) -> bool {
        let start = Instant::now();
        let mut expects_more = !self.unsent.is_empty();
        while start.elapsed() < READING_TIME {
            if self.exchange() > 0 {
                expects_more = true;
            } else if expects_more {
                expects_more = false;
                std::thread::sleep(PAUSE);
            } else {
                break;
            }
        }
        if let Some(process) = &mut self.process
            && let Some(ChildEvent::Exited(status)) = process.pty().next_child_event()
        {
            self.read_final_output();
            self.status = Some(status.unwrap_or_default());
            self.process = None;
            self.has_drawn = true;
        }
        // A program may begin a synchronised update, which holds its output back, and never end it.
        if let Some(deadline) = self.parser.sync_timeout().sync_timeout()
            && (deadline < start || self.status.is_some())
        {
            self.parser.stop_sync(&mut self.terminal);
            self.has_drawn = true;
        }
        std::mem::take(&mut self.has_drawn)
    }

    /// Reads what an ended program wrote, until no more can be on its way.
    fn read_final_output(&mut self) {
        let start = Instant::now();
        let mut last_heard = start;
        let mut total = 0;
        while total < FINAL_OUTPUT_LIMIT {
            let count = self.exchange();
            if count > 0 {
                total += count;
                last_heard = Instant::now();
            } else if last_heard.elapsed() >= OUTPUT_DELAY || start.elapsed() > FINAL_OUTPUT_TIME {
                break;
            } else {
                std::thread::sleep(PAUSE);
            }
        }
    }

    /// One write and one read, neither of which waits. Returns how many bytes were read.
    fn exchange(&mut self) -> usize {
        let Some(process) = &mut self.process else { return 0 };
        let pty = process.pty();
        if !self.unsent.is_empty() {
            let sent = pty.writer().write(&self.unsent).unwrap_or(0);
            self.unsent.drain(..sent);
        }
        let mut bytes = [0; 4096];
        let count = pty.reader().read(&mut bytes).unwrap_or(0);
        self.parser.advance(&mut self.terminal, &bytes[..count]);
        self.audio.read(&bytes[..count]);
        self.has_drawn |= count > 0;
        while let Ok(request) = self.requests.try_recv() {
            self.answer(request);
        }
        count
    }

    /// Answers a query. Requests for the clipboard or the window's title are ignored.
    fn answer(&mut self, request: Event) {
        match request {
            Event::PtyWrite(reply) => self.send(reply),
            Event::TextAreaSizeRequest(reply) => self.send(reply(self.size)),
            Event::ColorRequest(index, reply) => {
                let Color { r, g, b } = emulator::palette(&self.terminal, index);
                self.send(reply(Rgb { r, g, b }));
            }
            _ => {}
        }
    }
}

fn cannot_run(program: &str, error: ErrorKind) -> String {
    match error {
        ErrorKind::NotFound => format!("cannot run {program:?}: {}", why_not_found(program)),
        _ => format!("cannot run {program:?}: {error}"),
    }
}
