//! `glyphtube run`: another program's terminal, copied to the screen on each tick.

mod audio;
mod input;
mod not_found;
mod paint;
#[cfg_attr(windows, path = "windows_process.rs")]
mod process;
mod program;

use std::cell::Cell;
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};
use std::rc::Rc;

use glyphtube::raw::{self, Action, Modifiers, RawEvent};
use glyphtube::{Console, Key, Options};
use input::Encoder;
use program::Program;

use crate::Result;
use crate::watch::{self, Watch};

pub fn run(command: Vec<String>, watch: Option<PathBuf>, mut options: Options) -> Result<ExitCode> {
    // Any argument may name a file that the program reads.
    for input in command.iter().map(PathBuf::from).chain(watch.clone()) {
        options.protect(input);
    }
    options.suggest_grid(80, 24);
    let watch = watch.map(Watch::new).transpose()?;
    // The game can't return a value, so it leaves one here, unless the window is closed first.
    let outcome = Rc::new(Cell::new(None));
    let game_outcome = Rc::clone(&outcome);
    crate::game(&command[0], options).live().run(async move |con| {
        let result = host(con, &command, watch).await;
        // A window stays open on a last screen, unless that is blank.
        if result.is_err() {
            con.clear();
        }
        game_outcome.set(Some(result));
    })?;
    match outcome.take() {
        Some(result) => Ok(exit_code(result?)),
        None => Ok(ExitCode::SUCCESS),
    }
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
            let event = apply_shortcuts(event, &program);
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
        if let Some(watch) = &mut watch
            && watch.poll()
        {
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

/// Turns the paste keys into a paste. Also takes Shift off a function key while the runtime has
/// those keys, since Shift is then only the way to send one to the program.
fn apply_shortcuts(event: RawEvent, program: &Program) -> RawEvent {
    let RawEvent::Key(action, mut press) = event else { return event };
    if input::is_paste_key(&press) {
        return match action {
            Action::Press => RawEvent::Paste(crate::clipboard_text().unwrap_or_default()),
            Action::Repeat | Action::Release => RawEvent::Paste(String::new()),
        };
    }
    // The runtime has no use for F6 and F10.
    let is_runtime_key = matches!(press.place, Key::F(number) if number != 6 && number != 10);
    if is_runtime_key && press.modifiers == Modifiers::SHIFT && !program.wants_every_key() {
        press.modifiers = Modifiers::NONE;
    }
    RawEvent::Key(action, press)
}

/// A program that is being rebuilt is missing or half written for a while, so this keeps trying.
/// Esc gives up.
async fn restart(con: &Console, command: &[String]) -> Option<Program> {
    raw::claim_function_keys(con, false);
    let keep_trying = async {
        loop {
            match Program::start(command, con.area()) {
                Ok(program) => return program,
                Err(error) => {
                    con.paragraph(con.area(), format!("{error}\n\nTrying again..."));
                }
            }
            con.wait(watch::INTERVAL_TICKS).await;
        }
    };
    let program = con.until(Key::Escape, keep_trying).await;
    con.clear();
    program
}

/// As in a shell, the code of a program that was killed is 128 plus the signal's number.
fn exit_code(status: ExitStatus) -> ExitCode {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return ExitCode::from(128 + signal as u8);
    }
    match status.code().map(u8::try_from) {
        Some(Ok(code)) => ExitCode::from(code),
        _ => ExitCode::FAILURE,
    }
}
