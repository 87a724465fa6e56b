//! `glyphtube run`: another program's terminal, copied to the screen on each tick.

mod keys;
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

use glyphtube::{Console, Key, Options, Sound};
use program::Program;

use crate::Result;

/// How often the watched file is looked at.
const WATCH_TICKS: u32 = 12;

pub fn run(command: Vec<String>, watch: Option<PathBuf>, mut options: Options) -> Result<ExitCode> {
    // Any argument may name a file that the program reads.
    for input in command.iter().map(PathBuf::from).chain(watch.clone()) {
        options.protect(input);
    }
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
    paint::define_lines(con);
    let mut program = Program::start(command, con.area())?;
    loop {
        let typed = con.typed();
        match program.status {
            Some(status) if typed.contains(&Key::Escape) => {
                con.clear();
                return Ok(status);
            }
            _ => typed.into_iter().for_each(|key| program.type_key(key)),
        }
        let news = program.poll();
        if news.has_drawn {
            paint::copy(con, program.terminal(), program.status.is_none());
        }
        if news.has_rung {
            con.play(Sound::tone(880.0, 6));
        }
        if let (None, Some(status)) = (&watch, program.status) {
            return Ok(status);
        }
        if con.every(WATCH_TICKS) && watch.as_mut().is_some_and(Watch::was_saved) {
            drop(program);
            program = Program::start(command, con.area())?;
        }
        con.tick().await;
    }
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
