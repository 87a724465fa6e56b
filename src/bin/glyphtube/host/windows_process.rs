//! Takes the place of `process` on Windows, whose pseudo-terminal is ConPTY.
#![allow(unsafe_code)]

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr;
use std::time::{Duration, Instant};

use alacritty_terminal::event::WindowSize;
use alacritty_terminal::tty::{self, EventedReadWrite, Pty, Shell};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JobObjectBasicAccountingInformation, QueryInformationJobObject, TerminateJobObject,
};

/// ConPTY is a process of its own, and may pass on a program's output after that has ended.
pub const OUTPUT_DELAY: Duration = Duration::from_millis(250);
/// How long a program has to end by itself before it is killed.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// How much output the library holds for us.
const BUFFER_SIZE: u64 = 1 << 20;
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// Ends the program, and whatever it started, when dropped.
pub struct Process {
    /// `None` only while this is being dropped.
    pty: Option<Pty>,
    job: Job,
}

impl Process {
    pub fn start(command: &[String], options: tty::Options, size: WindowSize) -> io::Result<Self> {
        // The library quotes only the arguments, and Windows would split the path at a space.
        let shell = Shell::new(quoted(&command[0]), command[1..].to_vec());
        let options = tty::Options { shell: Some(shell), escape_args: true, ..options };
        let job = Job::new()?;
        let pty = tty::new(&options, size, 0)?;
        job.add(&pty);
        Ok(Self { pty: Some(pty), job })
    }

    pub fn pty(&mut self) -> &mut Pty {
        self.pty.as_mut().expect("only dropping takes the pseudo-terminal")
    }

    /// ConPTY doesn't say how a program reads its keys.
    pub fn is_raw(&self) -> bool {
        false
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let Some(mut pty) = self.pty.take() else { return };
        // Closing ConPTY asks its programs to end. It may then wait for ever, for them or for its
        // output to be read, so another thread does it.
        std::thread::spawn(move || {
            // The pipe is emptied first, to make room for what ConPTY writes as it closes.
            let _ = io::copy(&mut pty.reader().take(BUFFER_SIZE), &mut io::sink());
            drop(pty);
        });
        self.job.wait_until_empty(GRACE_PERIOD);
        self.job.terminate();
    }
}

/// A path can't have a quotation mark in it, so nothing needs escaping.
fn quoted(program: &str) -> String {
    if program.contains([' ', '\t']) { format!("\"{program}\"") } else { program.to_owned() }
}

/// A program and all that it starts, like a process group on Unix.
struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: null pointers ask for the default security and no name.
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        Ok(Self(unsafe { OwnedHandle::from_raw_handle(handle) }))
    }

    /// This fails for a program that has ended already, which needs no job.
    fn add(&self, pty: &Pty) {
        // SAFETY: both handles are open.
        unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), pty.child_watcher().raw_handle())
        };
    }

    fn wait_until_empty(&self, limit: Duration) {
        let start = Instant::now();
        while !self.is_empty() && start.elapsed() < limit {
            std::thread::sleep(CHECK_INTERVAL);
        }
    }

    /// A job that can't be asked is taken to be in use.
    fn is_empty(&self) -> bool {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the handle is open, and the struct is the one for this class of information.
        let succeeded = unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut accounts).cast(),
                size_of_val(&accounts) as u32,
                ptr::null_mut(),
            )
        };
        succeeded != 0 && accounts.ActiveProcesses == 0
    }

    fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}
