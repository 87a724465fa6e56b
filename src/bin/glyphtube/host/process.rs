//! Starting and ending a program in a Unix pseudo-terminal.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use alacritty_terminal::event::WindowSize;
use alacritty_terminal::tty::{self, EventedPty, EventedReadWrite, Pty, Shell};
use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
use rustix::termios::{LocalModes, tcgetattr};

/// How long output may still arrive after a program has ended. On Unix it is all there at once.
pub const OUTPUT_DELAY: Duration = Duration::ZERO;
/// How long a program has to end by itself before it is killed.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
const CHECK_INTERVAL: Duration = Duration::from_micros(200);

/// Ends the program, and whatever it started, when dropped.
pub struct Process {
    pty: Pty,
}

impl Process {
    pub fn start(command: &[String], options: tty::Options, size: WindowSize) -> io::Result<Self> {
        let shell = Shell::new(command[0].clone(), command[1..].to_vec());
        let options = tty::Options { shell: Some(shell), ..options };
        Ok(Self { pty: tty::new(&options, size, 0)? })
    }

    pub fn pty(&mut self) -> &mut Pty {
        &mut self.pty
    }

    /// Whether the terminal is in raw mode, where even Ctrl+C is a key and not a signal.
    pub fn is_raw(&self) -> bool {
        tcgetattr(self.pty.file()).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ISIG))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let group = Pid::from_child(self.pty.child());
        let _ = kill_process_group(group, Signal::HUP);
        let start = Instant::now();
        while test_kill_process_group(group).is_ok() {
            if start.elapsed() > GRACE_PERIOD {
                let _ = kill_process_group(group, Signal::KILL);
                break;
            }
            // The child stays in its group until it is reaped, and may block until it is read.
            self.pty.next_child_event();
            let _ = self.pty.reader().read(&mut [0; 4096]);
            std::thread::sleep(CHECK_INTERVAL);
        }
    }
}
