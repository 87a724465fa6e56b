//! `glyphtube run`: another program's terminal, copied to the screen on each tick.

mod audio;
mod input;
mod not_found;
mod paint;
#[cfg_attr(windows, path = "windows_process.rs")]
mod process;
mod program;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, ExitStatus};
use std::rc::Rc;
use std::time::SystemTime;

use glyphtube::raw::{self, Action, Modifiers, RawEvent};
use glyphtube::{Console, Key, Options};
use input::Encoder;
use program::Program;

use crate::Result;

/// How often the watched file is looked at.
const WATCH_TICKS: u32 = 12;

pub fn run(command: Vec<String>, watch: Option<PathBuf>, mut options: Options) -> Result<ExitCode> {
    // Any argument may name a file that the program reads.
    for input in command.iter().map(PathBuf::from).chain(watch.clone()) {
        options.protect(input);
    }
    options.suggest_grid(80, 24);
    let watch = watch.map(Watch::new).transpose()?;
    // If the player closes the window first, nothing has gone wrong.
    let outcome = Rc::new(RefCell::new(Ok(ExitCode::SUCCESS)));
    let report = outcome.clone();
    crate::game(&command[0], options).live().run(async move |con| {
        *report.borrow_mut() =
            host(con, &command, watch).await.map(exit_code).inspect_err(|_| con.clear());
    })?;
    outcome.replace(Ok(ExitCode::SUCCESS))
}

async fn host(con: &Console, command: &[String], mut watch: Option<Watch>) -> Result<ExitStatus> {
    paint::define_underline(con);
    let mut program = Program::start(command, con.area())?;
    let mut encoder = Encoder::default();
    loop {
        if let Some(status) = program.status
            && con.pressed(Key::Escape)
        {
            con.clear();
            return Ok(status);
        }
        for event in raw::events(con) {
            let event = as_meant(event, &program);
            program.send(encoder.encode(&event, program.mode()));
        }
        if program.poll() {
            paint::copy(con, program.terminal(), program.status.is_none());
        }
        program.play_audio(con);
        raw::claim_function_keys(con, program.wants_every_key());

        if let Some(status) = program.status {
            con.music(&[]);
            if watch.is_none() {
                return Ok(status);
            }
        }
        if con.every(WATCH_TICKS) && watch.as_mut().is_some_and(Watch::was_saved) {
            drop(program);
            con.music(&[]);
            let Some(restarted) = restart(con, command).await else {
                return Ok(ExitStatus::default());
            };
            program = restarted;
        }
        con.tick().await;
    }
}

/// Turns the paste keys into a paste. And while the runtime keeps the function keys, Shift is
/// only the way to get one past it.
fn as_meant(event: RawEvent, program: &Program) -> RawEvent {
    let RawEvent::Key(action, mut press) = event else { return event };
    if input::is_paste_key(&press) {
        return RawEvent::Paste(if action == Action::Press { clipboard() } else { String::new() });
    }
    let is_runtime_key = matches!(press.place, Key::F(number) if number != 6 && number != 10);
    if is_runtime_key && press.modifiers == Modifiers::SHIFT && !program.wants_every_key() {
        press.modifiers = Modifiers::NONE;
    }
    RawEvent::Key(action, press)
}

/// Empty if there is no clipboard, or no text on it.
fn clipboard() -> String {
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default()
}

/// A program that is being rebuilt is missing or half written for a while, so this keeps trying.
/// Esc gives up.
async fn restart(con: &Console, command: &[String]) -> Option<Program> {
    raw::claim_function_keys(con, false);
    let keep_trying = async {
        loop {
            match Program::start(command, con.area()) {
                Ok(program) => return program,
                Err(error) => _ = con.paragraph(con.area(), format!("{error}\n\nTrying again...")),
            }
            con.wait(WATCH_TICKS).await;
        }
    };
    let program = con.until(Key::Escape, keep_trying).await;
    con.clear();
    program
}

/// As a shell would give it: 128 and the signal's number for a program that was killed.
fn exit_code(status: ExitStatus) -> ExitCode {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return ExitCode::from(128 + signal as u8);
    }
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}

struct Watch {
    path: PathBuf,
    modified: SystemTime,
}

impl Watch {
    fn new(path: PathBuf) -> Result<Self> {
        let modified =
            modified(&path).map_err(|error| format!("cannot watch {path:?}: {error}"))?;
        Ok(Self { path, modified })
    }

    /// An editor may remove the file for a moment as it saves.
    fn was_saved(&mut self) -> bool {
        modified(&self.path).is_ok_and(|now| std::mem::replace(&mut self.modified, now) != now)
    }
}

fn modified(path: &Path) -> std::io::Result<SystemTime> {
    path.metadata()?.modified()
}
